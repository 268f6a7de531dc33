/* What recording a tape of sea battle costs, and how that grows with its length. */
#include "build_config.h"
#include "report.h"
#include "sections.h"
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

void bench_recorder(__attribute__((unused)) void **state)
{
    if (HAVE_GIF)
        measure("Recording a GIF", "clip.gif", 1500);
    measure("Recording a cast", "clip.cast", 300);
}
