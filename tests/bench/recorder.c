/* What recording a tape of sea battle costs, and how that grows with its length. */
#include "build_config.h"
#include "report.h"
#include "sections.h"
#include "ttycade/core/child.h"
#include "usage.h"

static struct usage record(int seconds, const char *output)
{
    run("printf 'Set Game seabattle\\nBot %ds\\n' >clip.tape", seconds);
    return usage_of_command("exec ttycade record clip.tape -o %s >/dev/null", output);
}

static void measure(const char *subject, const char *output, double most_cpu_ms)
{
    struct usage brief = record(10, output);
    struct usage lengthy = record(100, output);
    report((struct figure){subject, "CPU for 10 s", brief.cpu_ms, "ms", AT_MOST, most_cpu_ms});

    /* A game grows busier as it goes on, so its later seconds cost somewhat more. */
    report((struct figure){subject, "CPU for 100 s", lengthy.cpu_ms, "ms", RATIO_AT_MOST, 12.5,
                           "10 s", brief.cpu_ms});
    report((struct figure){subject, "peak resident for 100 s", lengthy.peak_mb, "MB", RATIO_AT_MOST,
                           1.1, "10 s", brief.peak_mb});
}

static struct usage record_pixels(const char *settings, const char *output)
{
    run("echo Set Game seabattle Set Graphics sixel %s Bot 10s >clip.tape", settings);
    return usage_of_command("exec ttycade record clip.tape -o %s", output);
}

static void measure_pixel_gif(void)
{
    double cells_ms = record(10, "clip.gif").cpu_ms;
    report((struct figure){"Recording a pixel-art GIF", "CPU for 10 s",
                           record_pixels("", "clip.gif").cpu_ms, "ms", AT_MOST, 350, "half blocks",
                           cells_ms});
}

static void measure_video(const char *subject, struct usage usage, double most_cpu_ms)
{
    report((struct figure){subject, "our CPU for 10 s", usage.own_cpu_ms, "ms", AT_MOST,
                           most_cpu_ms, "ffmpeg", usage.cpu_ms - usage.own_cpu_ms});
}

/* The game fills all of this picture, and has its sound. */
static struct usage render_upright(void)
{
    record_pixels("Set Option mode arcade Hide Enter Bot 30s Show", "clip.replay");
    return usage_of_command("exec ttycade replay clip.replay --from 30s --to 40s --graphics sixel "
                            "--sound on --width 1080 --height 1920 -o clip.mp4");
}

void bench_recorder(UNUSED void **state)
{
    if (HAVE_GIF) {
        measure("Recording a GIF", "clip.gif", 1500);
        measure_pixel_gif();
    }
    if (child_is_installed("ffmpeg")) {
        measure_video("Recording a 1280x720 mp4",
                      record_pixels("Set Width 1280 Set Height 720", "clip.mp4"), 500);
        measure_video("Rendering a 1080x1920 mp4", render_upright(), 1000);
    }
    measure("Recording a cast", "clip.cast", 300);
}
