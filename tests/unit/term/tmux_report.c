/* What tmux's reports are taken to mean. */
#include "term/tmux_report.h"

#include <string.h>

#include "support/test.h"
#include "ttycade/core/memory.h"

#define TTY "/dev/pts/3"
#define KITTY "client 01 00 700 05000 09 01 00 010 020 kitty(0.41.1)\n"
#define OUTSIDE " 1 xterm-kitty ,256,RGB, kitty(0.41.1)\n"

/* `state` is the option, the window's viewers, and whether a mode or a zoom hides the pane. */
#define PANE_AFTER(state, scrolling)                                                               \
    "pane %7 " TTY " " state " 161 40 81 0 998 b25f,161x40,0,0 =" scrolling OUTSIDE
#define PANE(state) PANE_AFTER(state, "0.0.")
#define SHOWING PANE("=on 01 0 00")

static struct tmux_report report_of(const char *lines)
{
    struct tmux_report report = {0};
    struct buffer text = {0};
    buffer_add_text(&text, lines);
    assert_int_equal(tmux_report_read(&report, &text, TTY), 1);
    buffer_free(&text);
    return report;
}

TEST(images_pass_only_if_every_client_can_show_them_and_the_pane_is_showing)
{
    static const struct {
        const char *lines;
        int images;
    } CASES[] = {
        {KITTY SHOWING, IMAGES_PASS},
        {KITTY KITTY PANE("=all 02 0 00"), IMAGES_PASS},
        {KITTY PANE("=1 01 0 00"), IMAGES_PASS},
        {KITTY "client 00 00 701 00 09 01 00 00 00 XTerm(379)\n" SHOWING,
         IMAGES_PASS}, /* elsewhere */
        {KITTY "client 01 01 701 00 09 01 00 00 00 XTerm(379)\n" SHOWING,
         IMAGES_PASS}, /* suspended */
        {KITTY PANE("=off 01 0 00"), IMAGES_FORBIDDEN},
        {KITTY PANE("=0 01 0 00"), IMAGES_FORBIDDEN},
        {KITTY PANE("=off 00 0 00"), IMAGES_FORBIDDEN},
        {KITTY PANE("= 01 0 00"), IMAGES_UNKNOWN},
        {KITTY PANE("=on 00 0 00"), IMAGES_HIDDEN},
        {KITTY PANE("=on 01 1 00"), IMAGES_HIDDEN},
        {KITTY PANE("=on 01 0 01"), IMAGES_HIDDEN},
        {SHOWING, IMAGES_HIDDEN},
        {KITTY "client 01 00 701 00 09 01 00 010 020 XTerm(379)\n" SHOWING, IMAGES_WRONG_TERMINAL},
        {KITTY "client 01 00 701 00 09 01 00 010 020 \n" SHOWING, IMAGES_WRONG_TERMINAL},
        {"client 01 00 700 00 09 01 00 010 020 kitty(0.26.5)\n" SHOWING, IMAGES_WRONG_TERMINAL},
        {KITTY "client 01 00 701 00 09 01 00 08 016 kitty(0.41.1)\n" SHOWING, IMAGES_MISFIT},
        {"client 01 00 700 00 09 01 01 010 020 kitty(0.41.1)\n" SHOWING, IMAGES_MISFIT},
        {KITTY "pane %7 /dev/pts/4 =on 01 0 00\n", IMAGES_UNKNOWN}, /* we are in a popup */
        {"client\npane %\n", IMAGES_UNKNOWN},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        if ((int)report_of(CASES[i].lines).outer.pane.images != CASES[i].images)
            fail_msg("misjudged:\n%s", CASES[i].lines);
}

TEST(a_kitty_that_is_locked_or_in_another_session_is_still_waited_for)
{
    assert_true(report_of("client 01 01 700 00 09 01 00 010 020 kitty(0.41.1)\n" SHOWING)
                    .has_client_for_images);
    assert_true(report_of("client 00 00 700 00 09 01 00 010 020 kitty(0.41.1)\n" SHOWING)
                    .has_client_for_images);
    assert_false(report_of("client 01 00 701 00 09 01 00 010 020 XTerm(379)\n" SHOWING)
                     .has_client_for_images);
}

TEST(a_report_gives_the_pane_its_cells_and_the_middle_of_its_window)
{
    struct outer_pane pane = report_of(KITTY SHOWING).outer.pane;
    assert_int_equal(pane.id, 7);
    assert_int_equal(pane.cell_width, 10);
    assert_int_equal(pane.cell_height, 20);
    assert_int_equal(pane.central_column, -1);
    assert_int_equal(pane.central_row, 20);
}

TEST(the_value_offered_for_passthrough_is_one_that_the_release_takes)
{
    assert_string_equal(report_of(KITTY PANE("=0 01 0 00")).outer.pane.allowing_value, "on");
    assert_string_equal(report_of(KITTY PANE("=off 01 0 00")).outer.pane.allowing_value, "all");
}

TEST(a_scrolling_neighbour_can_cost_images_unless_all_are_passed)
{
    assert_int_not_equal(report_of(KITTY PANE_AFTER("=on 01 0 00", "5.0.")).hash,
                         report_of(KITTY SHOWING).hash);
    assert_int_equal(report_of(KITTY PANE_AFTER("=all 01 0 00", "5.0.")).hash,
                     report_of(KITTY PANE("=all 01 0 00")).hash);
}

TEST(a_report_that_comes_in_pieces_counts_once_it_is_whole)
{
    static const char LINES[] = KITTY SHOWING;
    struct tmux_report report = {0};
    struct buffer text = {0};
    for (size_t i = 0; i < strlen(LINES); i++) {
        buffer_add(&text, LINES + i, 1);
        assert_int_equal(tmux_report_read(&report, &text, TTY), i + 1 == strlen(LINES));
    }
    assert_int_equal(report.outer.pane.images, IMAGES_PASS);
    assert_int_equal(text.size, 0);
    buffer_free(&text);
}
