/* What a kiosk makes of a visitor's command, and what it tells syslog. */
#include "app/commands/kiosk.h"

#include <stdio.h>
#include <stdlib.h>

#include "support/test.h"
#include "ttycade/core/text.h"

static char logged[512];

/* These stand in for the C library's. A fortified build calls the second. */
VPRINTF_LIKE(1) static void take_line(const char *format, va_list arguments)
{
    vsnprintf(logged, sizeof logged, format, arguments);
}

PRINTF_LIKE(2) void syslog(int priority, const char *format, ...);
void syslog(UNUSED int priority, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    take_line(format, arguments);
    va_end(arguments);
}

/* NOLINTBEGIN(bugprone-reserved-identifier) */
PRINTF_LIKE(3) void __syslog_chk(int priority, int flag, const char *format, ...);
void __syslog_chk(UNUSED int priority, UNUSED int flag, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    take_line(format, arguments);
    va_end(arguments);
}
/* NOLINTEND(bugprone-reserved-identifier) */

static struct invocation invocation;
static struct visit visit;

static enum status come(const char *command)
{
    write_text("auth", "publickey ssh-ed25519 AAAA\n");
    setenv("SSH_USER_AUTH", "auth", 1);
    setenv("SSH_CONNECTION", "192.0.2.7 50000 192.0.2.1 22", 1);
    setenv("SSH_ORIGINAL_COMMAND", command, 1);
    invocation = (struct invocation){&PLAY_COMMAND};
    settings_init(&invocation.settings);
    return kiosk_admit(&visit, &invocation, &(struct error){0});
}

static void go(void)
{
    kiosk_leave(&visit);
    settings_free(&invocation.settings);
    buffer_free(&invocation.warnings);
}

TEST(each_visit_leaves_one_safe_line)
{
    char expected[128];
    assert_int_equal(come("blocks"), STATUS_OK);
    snprintf(expected, sizeof expected, "admitted - from 192.0.2.7 key %s command: blocks",
             visit.id);
    assert_string_equal(logged, expected);
    assert_true(visit.is_first);
    kiosk_register(&visit, "ADA");
    go();

    assert_int_equal(come("%n\nroot logged in\033[2J"), STATUS_USAGE);
    assert_true(text_starts_with(logged, "refused ADA from"));
    assert_contains(logged, "command: %n?root logged in?[2J");
    go();
}

TEST(a_command_may_be_written_in_any_of_the_usual_ways)
{
    static const char *const SAME[] = {
        "seabattle --mode arcade --daily --graphics ascii --steering step",
        " ttycade  SeaBattle --Daily --steering=STEP --graphics=ascii Arcade ",
        "seabattle arcade --daily --graphics ascii --steering step",
        "--mode=arcade --daily --graphics ascii --steering step seabattle",
    };
    for (size_t i = 0; i < sizeof SAME / sizeof *SAME; i++) {
        assert_int_equal(come(SAME[i]), STATUS_OK);
        const struct settings *settings = &invocation.settings;
        struct game_setup setup = settings_setup(settings, invocation.game);
        assert_true(text_starts_with(invocation.game->rules(&setup).score_table, "arcade"));
        assert_true(settings->daily && settings->look == LOOK_ASCII &&
                    settings->steering == STEERING_STEP);
        go();
    }
}

TEST(when_no_more_can_be_stored_a_newcomer_is_a_guest_and_is_told)
{
    run("mkdir -p .local/state/ttycade/visitors; cd .local/state/ttycade/visitors; seq %d | xargs "
        "mkdir",
        MAX_STORED_VISITORS);
    assert_int_equal(come(""), STATUS_OK);
    assert_false(visit.is_first || invocation.settings.player_folder);
    assert_contains(invocation.warnings.bytes, "guest");
    go();
}
