/* The end card's Copy. */
#include "support/pty_game.h"

#include <string.h>

TEST(the_result_goes_to_the_terminal_in_base64_and_is_printed_on_leaving)
{
    struct pty *pty =
        pty_start((struct pty_options){0},
                  "exec ttycade blocks --rules samegame --size 2x2 --kinds 1 --seed 5");
    pty_wait_for(pty, "Moves");
    pty_tap(pty, "Space");
    pty_wait_for(pty, "c Copy");
    pty_tap(pty, "c");
    pty_wait_for(pty, "if your terminal allows it");
    assert_contains(pty->output.bytes, "\033]52;c;");
    const char *digits = strstr(pty->output.bytes, "\033]52;c;") + strlen("\033]52;c;");
    assert_string_equal(
        run("echo %.*s | base64 -d", (int)strcspn(digits, "\a"), digits).out,
        "ttycade Blocks: Custom\nBoard cleared in 1 move, largest group 4\nScore 1004\n"
        "ttycade blocks --rules samegame --size 2x2 --kinds 1 --seed 5\n");
    pty_quit(pty);
    assert_true(pty_shows(pty, "Score 1004"));
    pty_close(pty);
}
