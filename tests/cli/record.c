/* `record` and `replay -o`: what their files hold, as other programs read them. */
#include <cJSON.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "record_helpers.h"
#include "support/pty_screen.h"
#include "ttycade/core/memory.h"
#include "ttycade/core/text.h"

static const char *const GAMES[] = {"launcher", "seabattle", "rain", "blocks"};

/* The cast's last screen, as libvterm has it, without trailing blanks. The caller frees it. */
static char *screen_after(const char *cast, char **snapshot)
{
    struct pty_screen screen;
    cJSON *header = cJSON_Parse(cast);
    pty_screen_init(&screen, cJSON_GetObjectItem(header, "width")->valueint,
                    cJSON_GetObjectItem(header, "height")->valueint, (struct pty_features){0});
    cJSON_Delete(header);
    for (const char *line = cast; *(line = strchr(line, '\n') + 1);) {
        cJSON *event = cJSON_Parse(line);
        char code = *cJSON_GetArrayItem(event, 1)->valuestring;
        const char *data = cJSON_GetArrayItem(event, 2)->valuestring;
        int columns;
        int rows;
        if (code == 'o')
            pty_screen_write(&screen, data, strlen(data));
        if (code == 'r' && text_to_size(data, 500, &columns, &rows))
            pty_screen_resize(&screen, columns, rows);
        cJSON_Delete(event);
    }
    struct buffer text = {0};
    char *padded = memory_copy_text(pty_screen_text(&screen));
    struct lines lines = lines_of(padded);
    for (const char *line; (line = lines_next(&lines));)
        buffer_format(&text, "%s\n", line);
    if (snapshot)
        *snapshot = pty_screen_snapshot(&screen);
    free(padded);
    pty_screen_free(&screen);
    return text.bytes;
}

TEST(runs_are_identical_whatever_the_user_and_the_load)
{
    need_pictures();
    write_text("a.tape", SEA "Output a.gif Output a.cast Output a.png Output a.txt Output a.ans\n"
                             "Output a.wav Output a.replay");
    write_text("user/.config/ttycade/config.ini", "graphics = ascii\n[keys]\nright = x\n");
    output_of("mkdir one two && cd one && LC_ALL=C.UTF-8 ttycade record ../a.tape");
    output_of(
        "yes >/dev/null & trap \"kill $!\" EXIT; cd two && HOME=$HOME/user LC_ALL=C TERM=vt100 "
        "NO_COLOR=1 LINES=5 COLUMNS=9 TZ=Asia/Tokyo ttycade record - <../a.tape");
    output_of("diff -r one two");
    assert_string_equal(output_of("find . -path '*state*'"), "");
}

TEST(a_clip_is_as_long_as_its_script)
{
    static const struct {
        const char *tape;
        int ms;
    } CASES[] = {
        {SEA, 1200},
        {"Set Framerate 30 Set PlaybackSpeed 2 " SEA, 600},
        {"Set Framerate 1 Set PlaybackSpeed 0.5 " SEA, 2400},
        {"Set Game blocks Hide Sleep 3 Show Tab@110ms 3 Hide Tab Show Sleep .5 Hide Tab", 830},
        {"Set Game blocks Type 'q' Sleep 2", 2050},
        {"Set Game blocks Sleep .31 Set PlaybackSpeed 4 Sleep 2 Set PlaybackSpeed .5 Tab", 910},
    };
    need_pictures();
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        record("gif cast wav", "%s", CASES[i].tape);
        double gif_cs = number_of("identify -format '%T\n' a.gif | awk '{s+=$1} END {print s}'");
        assert_float_equal(gif_cs * 10, CASES[i].ms, 0.5);
        assert_float_equal(cast_seconds() * 1000, CASES[i].ms, 0.5);
        assert_float_equal(number_of("tail -c +45 a.wav | wc -c") / 88.2, CASES[i].ms, 0.5);
    }
}

/* Either half of a cell may be sent as the other, with its colours swapped. */
static char *with_halves_alike(char *text)
{
    for (char *half = text; (half = strstr(half, "▐"));)
        memmove(half, "▌", sizeof "▌" - 1);
    return text;
}

TEST(a_terminal_shows_the_cast_as_the_text_file)
{
    static const char *const LOOKS[] = {"Set Graphics sixel", "Set Graphics ascii Set Color 8",
                                        "Set Color 256", "Set Color none"};
    for (size_t i = 0; i < COUNT_OF(GAMES) * COUNT_OF(LOOKS); i++) {
        record("cast txt",
               "Set Game %s %s Set ShowKeys on Bot 1 Resize 91 27 Type 'g\u754c' Bot .3",
               GAMES[i / COUNT_OF(LOOKS)], LOOKS[i % COUNT_OF(LOOKS)]);
        char *screen = screen_after(read_text("a.cast"), NULL);
        char *text = memory_copy_text(read_text("a.txt"));
        assert_string_equal(with_halves_alike(screen), with_halves_alike(text));
        assert_contains(screen, " g ");
        free(text);
        free(screen);
    }
}

TEST(asciinema_plays_the_cast)
{
    skip_without("asciinema");
    record("cast", "Set Game blocks Marker 'a \"start\"' Sleep .1 Resize 90 30 Set ShowKeys on F5");
    assert_contains(read_text("a.cast"), "\n[0.000000, \"m\", \"a \\\"start\\\"\"]\n");
    assert_contains(read_text("a.cast"), "\"r\", \"90x30\"]\n");
    assert_contains(output_of("LC_ALL=C.UTF-8 asciinema play -s 100 a.cast"), "F5");
}

static void assert_gif_ends_as_the_png(const char *size)
{
    output_of("$CONVERT a.gif -coalesce -delete 0--2 -depth 8 rgb:last && "
              "$CONVERT a.png -depth 8 rgb:- | cmp - last");
    assert_string_equal(output_of("identify -format %wx%h a.png"), size);
}

TEST(the_gif_ends_on_the_pixels_of_the_png)
{
    need_pictures();
    record("gif png", "Set Framerate 5 Set Graphics sixel " SEA);
    assert_gif_ends_as_the_png("800x480");
    record("gif png",
           "Set Framerate 2 Set Scale 2 Set Game blocks Hide Resize 200 60 Sleep 1 "
           "Resize 84 24 Show Sleep .5 Resize 80 26 Sleep .5 Hide Resize 100 40 Sleep 1");
    assert_gif_ends_as_the_png("1680x1040");
}

TEST(the_gif_ends_as_the_png_with_sprites_of_many_colours)
{
    need_pictures();
    output_of("mkdir -p demo/pack && for n in 1 2 3 4 5 6; do "
              "$CONVERT -seed $n -size 24x24 plasma: -depth 8 demo/pack/$n.png; done");
    write_text("demo/a.tape", "Set Game rain Set Art pack Set Graphics sixel Set Framerate 4\n"
                              "Hide Sleep 30 Show Sleep 1");
    output_of("ttycade record demo/a.tape -o a.gif -o a.png");
    assert_gif_ends_as_the_png("800x480");
    assert_true(number_of("identify -format %k a.png") > 64);
}

TEST(a_frame_made_of_patches_is_the_screenshot_of_its_moment)
{
    need_pictures();
    record("gif", "Set Framerate 5 " SEA "Screenshot shot.png Sleep .2");
    output_of("$CONVERT a.gif -coalesce -delete 0--3,-1 -depth 8 rgb:frame && "
              "$CONVERT shot.png -depth 8 rgb:- | cmp - frame");
}

TEST(the_ansi_file_has_the_casts_colours)
{
    static const char *const DEPTHS[] = {"24bit", "256", "8"};
    for (size_t i = 0; i < COUNT_OF(DEPTHS); i++) {
        struct pty_screen screen;
        char *expected;
        record("cast ans", "Set Color %s " SEA, DEPTHS[i]);
        free(screen_after(read_text("a.cast"), &expected));
        const char *lines =
            output_of("awk '{printf \"%s%s\", (NR > 1 ? \"\\r\\n\" : \"\"), $0}' a.ans");
        pty_screen_init(&screen, 80, 24, (struct pty_features){0});
        pty_screen_write(&screen, lines, strlen(lines));
        char *snapshot = pty_screen_snapshot(&screen);
        assert_string_equal(snapshot, expected);
        free(snapshot);
        free(expected);
        pty_screen_free(&screen);
    }
}

/* The actions of a.replay that have this verb, as "TICK TICK ". */
static const char *ticks_of(const char *verb)
{
    return run("awk '$2 == \"%s\" {printf \"%%s \", $1}' a.replay", verb).out;
}

TEST(keys_are_held_for_exactly_their_time_and_through_other_keys)
{
    record("replay", "Set Game seabattle Enter@0 Sleep 1.005 KeyDown Left Space@500ms 2 KeyUp Left "
                     "Hold Right 500ms Sleep .1");
    assert_string_equal(ticks_of("left"), "61 ");
    assert_string_equal(ticks_of("fire"), "61 91 ");
    assert_string_equal(ticks_of("right"), "121 ");
    assert_contains(ticks_of("stop"), " 151 ");
}

TEST(a_held_key_repeats)
{
    record("replay", "Set Game blocks Sleep 2 Hold Right 500ms Sleep 1");
    assert_int_equal(number_of("grep -c ' right' a.replay"), 4);
}

TEST(a_click_pops_a_board_found_beside_the_tape)
{
    write_text("demo/board.txt", "1111\n1111\n1111\n");
    write_text("demo/a.tape",
               "Set Game eboc Set Option board board.txt\nSleep 2 Click 26 12 Sleep 1");
    output_of("ttycade record demo/a.tape -o a.replay && rm demo/board.txt");
    assert_contains(output_of("ttycade replay a.replay --json"), "\"left\":0");
}

TEST(wait_stops_at_its_text_and_a_hidden_end_is_not_shown)
{
    record("txt cast", "Set Game seabattle Wait /Press Enter/ Enter\n"
                       "Wait@5m /(?i)round lost/ Hide Type p Screenshot paused.txt");
    assert_in_range(cast_seconds(), 1, 299);
    assert_contains(read_text("paused.txt"), "Paused");
    assert_null(strstr(read_text("a.txt"), "Paused"));
}

TEST(a_text_still_keeps_a_backdrops_accents)
{
    write_text("page", "\033[31mcafe\u0301\033[m au lait\n");
    record("txt", "Set Game rain Set Option gummi Set Option backdrop page Sleep 100ms");
    assert_contains(read_text("a.txt"), "cafe\u0301 au lait");
}

static const char *aquarium_after(const char *commands, const char *last)
{
    record("txt", "Set Game Aquarium Set Graphics ascii %s %s", commands, last);
    return read_text("a.txt");
}

TEST(the_aquarium_takes_its_seed_and_options_and_swims_on_through_keys)
{
    static const char *const OTHERS[] = {"Set Seed 2", "Set Option density 10",
                                         "Set Option speed 10", "Sleep 1"};
    const char *picture = aquarium_after("", "Sleep 3");
    assert_contains(picture, "><");
    assert_string_equal(
        aquarium_after("Set Option rules-version 1 Type@.5 qp Escape@.5 Click@.5 1 1", "Bot 1"),
        picture);
    assert_string_equal(aquarium_after("Wait /></", "Sleep 3"), picture);
    for (size_t i = 0; i < COUNT_OF(OTHERS); i++)
        assert_string_not_equal(aquarium_after(OTHERS[i], "Sleep 3"), picture);
}

TEST(the_soundtrack_is_silent_until_something_is_heard)
{
    const char *loud_bytes = "tail -c +45 a.wav | tr -d '\\000' | wc -c";
    record("wav", "Set Game seabattle Sleep 1");
    assert_int_equal(number_of(loud_bytes), 0);
    assert_memory_equal(output_of("head -c 44 a.wav | od -An -tx1 | tr -d ' \\n'"),
                        "52494646ac58010057415645666d7420100000000100010044ac0000885801000200100064"
                        "61746188580100",
                        88);
    record("wav", SEA);
    assert_true(number_of(loud_bytes) > 1000);
}

TEST(a_rendered_replay_ends_as_its_game_did_whatever_the_config)
{
    record("replay ans", SEA "Bot 3");
    write_text(".config/ttycade/config.ini", "graphics = ascii\n");
    output_of("ttycade replay a.replay -o b.ans -o b.replay -o a.cast && cmp a.ans b.ans && "
              "cmp a.replay b.replay");
    assert_float_equal(cast_seconds(), 4.2, 0.04);
    assert_int_equal(number_of("ttycade replay a.replay -o b.txt --window 100x30 && "
                               "wc -l <b.txt"),
                     30);
}

TEST(the_demo_tapes_make_gifs_under_a_megabyte)
{
    need_pictures();
    output_of("mkdir docs; for tape in " SOURCE_ROOT "/art/demos/*.tape; do "
              "ttycade record \"$tape\" || exit; done");
    assert_string_equal(output_of("cd docs; find . -size -1000000c -type f | sort"),
                        "./aquarium.gif\n./blocks.gif\n./launcher.png\n./look-ascii.png\n"
                        "./look-sextant.png\n./look-unicode.png\n./rain.gif\n./seabattle.gif\n");
}

TEST(ctrl_c_ends_a_tapes_game_as_it_would_a_live_one)
{
    write_text("quit.tape", "Set Game seabattle Enter Sleep 950ms Ctrl+C Sleep 5");
    assert_contains(run("ttycade record quit.tape -o a.replay && tail -n 1 a.replay").out,
                    "60 end");
}

TEST(a_command_may_follow_an_option_that_has_no_value)
{
    write_text("home/board.txt", "11\n");
    assert_string_equal(
        run("echo Set Game blocks Set Option board home/board.txt | ttycade record - -o a.txt").err,
        "");
    write_text("line.tape", "Set Game blocks Set Option soluble Set Seed 9 Set Option bot Enter");
    assert_contains(run("ttycade record line.tape -o a.replay && cat a.replay").out,
                    "seed 9\nunattended true\nbot true\noption soluble \"true\"\n");
}
