/* The rain and the sprite gallery, on a terminal. */
#include "support/pty.h"

#include <string.h>

static void write_pack(void)
{
    write_text("pack/a.sheet", "sheet 1\nsprite first\nascii 5x1\n|(o_o)|\n");
    write_text("pack/b", "\033]2;from the pack\a\033[38;2;255;0;0m▄██▄\n▀██▀\n");
}

static void assert_quits_cleanly(struct pty *pty, const char *key)
{
    pty_tap(pty, key);
    assert_int_equal(pty_wait_for_exit(pty), 0);
    pty_assert_restored(pty);
    pty_close(pty);
}

TEST(a_click_on_the_gummi_brings_a_packs_creatures_down_over_the_backdrop)
{
    write_pack();
    write_text("page", "my\tpage\n");
    struct pty *pty =
        pty_start((struct pty_options){0}, "exec ttycade rain --gummi --art pack "
                                           "--backdrop page --graphics ascii --sound off");
    pty_wait_for(pty, "my      page");
    pty_wait_for(pty, "click or Enter");
    pty_click(pty, 74, 2);
    pty_wait_for(pty, "(o_o)");
    pty_wait_for(pty, "'YP'");
    assert_null(strstr(pty->output.bytes, "from the pack"));
    assert_quits_cleanly(pty, "q");
}

TEST(another_key_leaves_the_gummi)
{
    struct pty *pty = pty_start((struct pty_options){0}, "exec ttycade rain --gummi");
    pty_wait_for(pty, "click or Enter");
    assert_quits_cleanly(pty, "x");
}

TEST(the_gallery_steps_through_a_pack)
{
    write_pack();
    struct pty *pty =
        pty_start((struct pty_options){0}, "exec ttycade art show pack --graphics ascii");
    pty_wait_for(pty, "first  5x1  (1 of 2)");
    pty_wait_for(pty, "(o_o)");
    pty_tap(pty, "Up");
    pty_tap(pty, "PageDown");
    pty_wait_for(pty, "b  4x2  (2 of 2)");
    pty_resize(pty, 1, 1);
    pty_run_for(pty, 200 * MILLISECOND);
    pty_resize(pty, 60, 20);
    pty_wait_for(pty, "'YP'");
    assert_quits_cleanly(pty, "q");
}

TEST(a_key_typed_while_a_large_pack_loads_is_kept)
{
    run("mkdir pack; yes $(printf '▀▄%%.0s' $(seq 30)) | head -n 36000 | split -l 60 -a 3 - "
        "pack/");
    struct pty *pty = pty_start((struct pty_options){0}, "exec ttycade rain --art pack");
    PTY_WAIT_UNTIL(pty, pty->screen.modes[PTY_MODE_ALTERNATE_SCREEN]);
    pty_tap(pty, "?");
    pty_wait_for(pty, "clear and rain again");
    assert_quits_cleanly(pty, "q");
}
