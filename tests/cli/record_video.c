/* Video: what ffmpeg makes of our frames, and what happens without it or when it fails. */
#include <signal.h>

#include "record_helpers.h"
#include "ttycade/core/memory.h"

#define SMALL "Set Width 401 Set Height 241 Set Framerate 5 Set Graphics sixel "

static void need_ffmpeg(void)
{
    need_pictures();
    skip_without("ffmpeg");
    skip_without("ffprobe");
}

static const char *streams_of(const char *path)
{
    return run("ffprobe -v error -show_entries stream=codec_name,width,height,pix_fmt -of csv=p=0 "
               "%s",
               path)
        .out;
}

/* Puts a script of that name first on the PATH of the commands that begin with STAND_IN. */
#define STAND_IN "export PATH=$PWD/bin:$PATH; "
#define IF_ASKED_FOR_ENCODERS "if [ \"$2\" = -encoders ]; then "

static void stand_in_for_ffmpeg(const char *script)
{
    write_text("script", script);
    run("mkdir -p bin; (echo '#!/bin/sh'; cat script) >bin/ffmpeg; rm script; chmod +x bin/ffmpeg");
}

TEST(videos_hold_the_clips_frames_and_its_sound_if_asked)
{
    need_ffmpeg();
    record("mp4 webm webp", "Set Soundtrack on " SMALL SEA "Screenshot a.png Sleep .2");
    assert_string_equal(streams_of("a.mp4"), "h264,402,242,yuv420p\naac\n");
    assert_string_equal(streams_of("a.webm"), "vp9,401,241,yuv420p\nopus\n");
    assert_float_equal(
        number_of("ffprobe -v error -show_entries format=duration -of csv=p=0 a.mp4"), 1.4, 0.03);
    assert_true(number_of("ffmpeg -v error -i a.mp4 -f u8 - | tr -d '\\177\\200' | wc -c") > 1000);
    assert_true(number_of("ffmpeg -v error -i a.mp4 -vf format=rgb24,crop=401:241:0:0 -update 1 "
                          "b.png && compare -metric PSNR a.png b.png null: 2>&1; true") > 26);
    output_of("$CONVERT a.webp -coalesce -delete 0--2 -depth 8 rgb:last && "
              "$CONVERT a.png -depth 8 rgb:- | cmp - last");

    output_of("echo " SMALL " | ttycade record - -o './-a: b;$c.mp4' && mv ./-a* b.mp4");
    assert_string_equal(streams_of("b.mp4"), "h264,402,242,yuv420p\n");
}

TEST(a_videos_colours_are_the_pictures)
{
    need_ffmpeg();
    record("mp4 webm", "Set Margin 40 Set MarginFill '#d70000' Set Graphics sixel " SEA);
    static const char *const FILES[] = {"a.mp4", "a.webm"};
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        char *rest = (char *)run("ffmpeg -v error -i %s -vf format=rgb24,crop=1:1:16:16 -frames 1 "
                                 "-f rawvideo - | od -An -tu1",
                                 FILES[i])
                         .out;
        assert_in_range(strtol(rest, &rest, 10), 0xd7 - 3, 0xd7 + 3);
        assert_in_range(strtol(rest, &rest, 10), 0, 3);
        assert_in_range(strtol(rest, &rest, 10), 0, 3);
    }
}

TEST(the_best_encoder_that_ffmpeg_has_is_used_and_having_none_is_explained)
{
    static const char *const CASES[][3] = {
        {"libopenh264 libx264", "a.mp4", " -c:v libx264 "},
        {"libx264rgb libopenh264", "a.mp4", " -c:v libopenh264 "},
        {"libx264rgb", "a.mp4", "cannot make a.mp4: this ffmpeg has no libx264 or libopenh264;"},
        {"libx264", "a.webm", "cannot make a.webm: this ffmpeg has no libvpx-vp9;"},
        {"libx264", "a.webp", "cannot make a.webp: this ffmpeg has no libwebp_anim;"},
    };
    stand_in_for_ffmpeg(IF_ASKED_FOR_ENCODERS "printf ' V....D %s its name\\n' $ENCODERS; exit; fi;"
                                              "echo \"$*\" | grep -o ' -c:v [^ ]* ' >&2; exit 1");
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        struct outcome outcome =
            run(STAND_IN "echo " SMALL " | ENCODERS='%s' ttycade record - -o %s", CASES[i][0],
                CASES[i][1]);
        assert_contains(outcome.err, CASES[i][2]);
        assert_string_equal(run("ls").out, "bin\n");
    }
}

TEST(without_ffmpeg_a_flag_is_an_error_and_a_tapes_line_a_warning)
{
    write_text("a.tape", "Output a.mp4 Output a.txt");
    const char *bare = "program=$(command -v ttycade); PATH=/nowhere $program record a.tape";
    struct outcome outcome = run("%s -o a.webm", bare);
    assert_int_equal(outcome.status, 2);
    assert_contains(outcome.err, "cannot make a.webm: video needs ffmpeg; install it");
    outcome = run("%s && ls", bare);
    assert_contains(outcome.err, "a.tape:1:8: warning: a.mp4 is ignored: video needs ffmpeg");
    assert_string_equal(outcome.out, "a.tape\na.txt\n");
}

static void prepare_old_files(void)
{
    write_text("a.tape", "Output old.txt Output old.mp4 Output new/a.cast " SEA);
    write_text("old.txt", "old");
    write_text("old.mp4", "old");
}

static void assert_nothing_changed(void)
{
    assert_string_equal(run("ls; cat old.*").out, "a.tape\nbin\nold.mp4\nold.txt\noldold");
}

TEST(if_ffmpeg_fails_no_file_is_replaced)
{
    static const char *const CASES[][2] = {
        {"echo 'Unknown encoder' >&2; exit 1", "old.mp4: ffmpeg failed: Unknown encoder"},
        {"head -c 100000 >/dev/null; kill -KILL $$", "ffmpeg failed: Killed"},
        {"cat >/dev/null; echo 'No space' >&2; exit 1", "ffmpeg failed: No space"},
        {"exit 0", "ffmpeg failed: it gave no reason"},
    };
    prepare_old_files();
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        stand_in_for_ffmpeg(CASES[i][0]);
        struct outcome outcome = run(STAND_IN "ttycade record a.tape");
        assert_contains(outcome.err, CASES[i][1]);
        assert_int_equal(outcome.status, 1);
        assert_nothing_changed();
    }
}

TEST(a_signal_ends_a_recording_whose_ffmpeg_hangs)
{
#define HANG "head -c 100000 >/dev/null; while kill $PPID; do sleep 0.1; done"
    static const char *const SCRIPTS[] = {HANG, IF_ASKED_FOR_ENCODERS "exit; fi; " HANG};
    prepare_old_files();
    for (size_t i = 0; i < COUNT_OF(SCRIPTS); i++) {
        stand_in_for_ffmpeg(SCRIPTS[i]);
        assert_int_equal(run(STAND_IN "exec ttycade record a.tape").status, 128 + SIGTERM);
        assert_nothing_changed();
    }
}
