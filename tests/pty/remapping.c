/* config.ini in play: remapped keys, the help that shows them, and its warnings. */
#include "support/pty_game.h"

#include <string.h>

#include "ttycade/core/memory.h"

#define COMMAND "exec ttycade seabattle --seed 1 --record game.replay"

static const char REMAPPED[] = "\xef\xbb\xbf; my keys\r\n"
                               "[Keys]\r\n"
                               "  Quit = X\r\n"
                               "  fire = n\r\n"
                               "[keys.seabattle]\r\n"
                               "  fire = F, Ctrl+B ; this wins\r\n"
                               "  right = q\r\n"
                               "  mute = none\r\n";

TEST(remapped_keys_replace_the_usual_ones_in_both_protocols)
{
    write_text(CONFIG_PATH, REMAPPED);
    for (int kitty = 0; kitty < 2; kitty++) {
        struct pty *pty = pty_start((struct pty_options){.features.kitty = kitty}, COMMAND);
        pty_set_sail(pty);
        static const char *const KEYS[] = {"Space", "n", "Ctrl+B", "q"};
        for (size_t i = 0; i < COUNT_OF(KEYS); i++)
            pty_tap(pty, KEYS[i]);
        pty_wait_for_frames(pty);
        pty_tap(pty, "x");
        assert_int_equal(pty_wait_for_exit(pty), 0);
        assert_false(pty_shows(pty, "ttycade:"));
        pty_close(pty);
        assert_string_equal(run("grep -c fire game.replay").out, "1\n");
        assert_true(replay_number("game.replay", "ship_x") > 400);
    }
}

TEST(the_title_the_help_and_the_pause_show_the_keys_in_force)
{
    write_text(CONFIG_PATH, REMAPPED);
    struct pty *pty = pty_start((struct pty_options){0}, COMMAND);
    pty_wait_for(pty, "f fire");
    pty_tap(pty, "?");
    pty_wait_for(pty, "f Ctrl+B  drop a depth charge");
    pty_wait_for(pty, " q  sail right");
    pty_wait_for(pty, " x  quit");
    assert_false(pty_shows(pty, "mute") || pty_shows(pty, "Space"));
    pty_tap(pty, "Escape");
    pty_wait_for_no(pty, "sail right");
    pty_pause(pty);
    pty_wait_for(pty, "x  Quit");
    pty_close(pty);
}

TEST(shift_and_slash_open_the_help_under_the_kitty_protocol)
{
    struct pty *pty = pty_start((struct pty_options){.features.kitty = true}, COMMAND);
    pty_wait_for(pty, "set sail");
    pty_type(pty, "\033[57441;2u\033[47:63;2;63u\033[57441;1:3u\033[47;1:3u");
    pty_wait_for(pty, "Space Up w k  drop a depth charge");
    pty_quit(pty);
    pty_close(pty);
}

TEST(ctrl_c_quits_whatever_the_config_says)
{
    write_text(CONFIG_PATH, "[keys]\nquit = none\nfire = Ctrl+C\n");
    struct pty *pty = pty_start((struct pty_options){0}, COMMAND);
    pty_set_sail(pty);
    pty_tap(pty, "Ctrl+C");
    assert_int_equal(pty_wait_for_exit(pty), 0);
    pty_close(pty);
}

TEST(a_flag_wins_over_the_file)
{
    write_text(CONFIG_PATH, "graphics = ascii\n");
    for (int flagged = 0; flagged < 2; flagged++) {
        struct pty *pty =
            pty_start((struct pty_options){0}, COMMAND " %s", flagged ? "--graphics unicode" : "");
        pty_set_sail(pty);
        pty_quit(pty);
        assert_int_equal(strstr(pty->output.bytes, "\xe2\x96") != NULL, flagged);
        pty_close(pty);
    }
}

TEST(a_mistyped_name_is_pointed_out_once_the_screen_is_back)
{
    write_text(CONFIG_PATH, "[keys]\n\nfier = f\n");
    struct pty *pty = pty_start((struct pty_options){.columns = 160}, COMMAND);
    pty_set_sail(pty);
    pty_quit(pty);
    pty_wait_for(pty, "config.ini:3: unknown control 'fier'; did you mean fire?");
    pty_close(pty);
}

TEST(a_key_that_does_not_exist_is_refused_before_the_screen_is_touched)
{
    write_text(CONFIG_PATH, "[keys]\nfire = Spcae\n");
    struct pty *pty = pty_start((struct pty_options){0}, COMMAND);
    assert_int_not_equal(pty_wait_for_exit(pty), 0);
    assert_contains(pty->output.bytes, "config.ini:2: fire: no key is called 'Spcae'");
    assert_null(strchr(pty->output.bytes, '\033'));
    pty_close(pty);
}

TEST(a_replay_and_the_gallery_show_and_obey_the_keys_in_force)
{
    write_text(CONFIG_PATH, "[keys]\nquit = x\nhelp = v\n");
    static const char *const COMMANDS[] = {"replay '" SOURCE_ROOT "/tests/golden/rain.replay'",
                                           "art show '" SOURCE_ROOT "/tests/golden/puddle.sheet'"};
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        struct pty *pty = pty_start((struct pty_options){0}, "exec ttycade %s", COMMANDS[i]);
        pty_wait_for(pty, "x quit");
        pty_tap(pty, "q");
        pty_tap(pty, "v");
        pty_wait_for(pty, " v  show this help");
        pty_tap(pty, "x");
        assert_int_equal(pty_wait_for_exit(pty), 0);
        pty_close(pty);
    }
}

TEST(a_setting_meant_for_one_game_counts_in_the_launcher)
{
    write_text("page.txt", "words behind the rain\n");
    write_text(CONFIG_PATH, "[rain]\nbackdrop = page.txt\ngummi = yes\n");
    struct pty *pty = pty_start((struct pty_options){0}, "exec ttycade");
    pty_wait_for(pty, "top ten");
    pty_tap(pty, "2");
    pty_wait_for_no(pty, "top ten");
    pty_wait_for(pty, "words behind the rain");
    pty_close(pty);
}

TEST(a_flag_wins_over_an_option_in_the_file_that_clashes_with_it)
{
    write_text(CONFIG_PATH, "[blocks]\nlevel = 3\nkinds = 2\n");
    struct pty *pty = pty_start((struct pty_options){0},
                                "exec ttycade blocks --rules samegame --record game.replay");
    pty_wait_for(pty, "Moves");
    pty_quit(pty);
    pty_close(pty);
    assert_string_equal(run("grep option game.replay").out,
                        "option rules \"samegame\"\noption kinds \"2\"\n");
}

TEST(the_egg_is_neither_recorded_nor_a_kiosk)
{
    write_text(CONFIG_PATH, "record = game.replay\nkiosk = yes\nidle = 1ms\n");
    struct pty *pty =
        pty_start((struct pty_options){0}, "exec ttycade egg pokemon --duration 100ms");
    assert_int_equal(pty_wait_for_exit(pty), 0);
    assert_false(pty_shows(pty, "warning"));
    pty_close(pty);
    assert_int_not_equal(run("test -e game.replay").status, 0);
}

TEST(the_help_is_brief_in_a_window_too_narrow_for_it)
{
    struct pty *pty = pty_start((struct pty_options){.columns = 40, .rows = 14}, COMMAND);
    pty_wait_for(pty, "set sail");
    pty_tap(pty, "?");
    pty_wait_for(pty, "Space  fire");
    pty_wait_for(pty, "q  quit");
    pty_close(pty);
}
