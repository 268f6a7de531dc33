/* Disks that are full, that cannot be written, that have no locks, or that are somebody else's. */
#include "support/pty_game.h"
#include "ttycade/core/memory.h"
#include "ttycade/store/store.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <string.h>
#include <unistd.h>

#ifdef __linux__
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#endif

static const struct pty_options USUAL = {0};

TEST(a_failed_write_is_said_on_screen_and_leaves_the_earlier_save_whole)
{
    struct pty *pty = pty_start(USUAL, "exec ttycade blocks --seed 5");
    pty_pop_a_group(pty, 0);
    pty_quit(pty);
    pty_close(pty);

    pty = pty_start(USUAL, "ulimit -f 0; exec ttycade blocks");
    pty_wait_for(pty, "Continue your saved game?");
    pty_tap(pty, "Enter");
    pty_wait_for(pty, "Nothing is being saved");
    pty_pop_a_group(pty, 1);
    pty_quit(pty);
    assert_int_equal(pty_count(pty, "were not saved"), 1);
    assert_int_equal(pty_count(pty, "Your game is saved"), 0);
    pty_close(pty);
    assert_int_equal(saved_number("moves"), 1);
}

/* A file in the folder's place stops even root. */
TEST(what_could_not_be_written_is_written_once_it_can_be)
{
    write_text(".local/state", "");
    write_text("board", "11\n");
    struct pty *pty = pty_start(USUAL, "exec ttycade blocks --board board");
    pty_wait_for(pty, "Nothing is being saved");
    pty_tap(pty, "Space");
    pty_wait_for(pty, "i initials");
    pty_type(pty, "izoe\r");
    pty_wait_for(pty, " 1  ZOE");
    run("rm .local/state");
    PTY_WAIT_UNTIL(pty, strstr(run("ttycade scores").out, "ZOE"));
    pty_quit(pty);
    assert_false(pty_shows(pty, "warning"));
    pty_close(pty);
    assert_string_equal(query("SELECT name, state FROM games"), "ZOE finished");
}

TEST(a_database_that_was_read_only_is_written_once_it_is_not)
{
    if (geteuid() != 0 || run("setpriv --version").status != 0)
        skip();
    run("chmod 755 .; cp " TTYCADE_PATH " .; mkdir -p .local/state; cp -r '" SOURCE_ROOT
        "/tests/golden/state-1.1' .local/state/ttycade; ttycade scores; chown -R nobody .;"
        "chmod 444 " OWN_DATABASE);
    struct pty *pty = pty_start(USUAL, "exec setpriv --reuid nobody ./ttycade blocks");
    pty_wait_for(pty, "Nothing is being saved");
    pty_tap(pty, "Enter");
    pty_pop_a_group(pty, 2);
    run("chmod 600 " OWN_DATABASE);
    pty_quit(pty);
    pty_close(pty);
    assert_string_equal(stored_numbers("save_group = 'eboc'", "moves"), "3");
}

TEST(a_damaged_or_a_newer_database_is_said_on_screen_and_the_game_plays)
{
    static const char *const NOTICES[] = {"was damaged", "from a newer ttycade"};
    write_text(OWN_DATABASE,
               "This is not a database, though it is long enough to be taken for one.");
    for (int is_newer = 0; is_newer < 2; is_newer++) {
        struct pty *pty = pty_start((struct pty_options){200, 30}, "exec ttycade blocks --seed 5");
        pty_wait_for(pty, NOTICES[is_newer]);
        pty_pop_a_group(pty, 0);
        pty_quit(pty);
        pty_close(pty);
        assert_int_equal(saved_number("moves"), 1);
        query("PRAGMA user_version = 999");
    }
}

#ifdef __linux__

/* The script runs with a state folder of 1 MB that only it can see. */
static struct pty *start_on_small_disk(const char *script)
{
    run("mkdir -p " STATE_FOLDER);
    if (run("unshare -rm mount -t tmpfs small " STATE_FOLDER).status != 0) {
        print_message("a file system cannot be mounted here\n");
        skip();
    }
    write_text("script", script);
    return pty_start(USUAL, "exec unshare -rm sh -c 'mount -t tmpfs -o size=1m small " STATE_FOLDER
                            " && . ./script'");
}

#define FILL_DISK "cat /dev/zero >" STATE_FOLDER "filler 2>/dev/null\n"

TEST(a_disk_that_is_really_full_is_said_on_screen)
{
    struct pty *pty = start_on_small_disk(FILL_DISK "exec ttycade blocks\n");
    pty_wait_for(pty, "Nothing is being saved: the disk is full");
    pty_pop_a_group(pty, 0);
    pty_quit(pty);
    pty_close(pty);
}

TEST(on_a_full_disk_old_replays_make_room_for_a_new_game)
{
    struct store *store = store_open((struct store_options){0});
    for (int i = 0; i < 8; i++) {
        struct game_write unranked = finished_game("eboc", 0, 50000);
        store_write_game(store, &unranked);
    }
    store_close(store, &(struct buffer){0});
    run("mv .local/state/ttycade old");
    struct pty *pty =
        start_on_small_disk("cp old/* " STATE_FOLDER "\n" FILL_DISK
                            "ttycade blocks --seed 5; cp " OWN_DATABASE " after.db\n");
    pty_pop_a_group(pty, 0);
    for (int i = 0; i < 1000; i++) /* so that its log needs new pages */
        pty_type(pty, "\t");
    pty_quit(pty);
    assert_true(pty_shows(pty, "Your game is saved"));
    pty_close(pty);
    assert_string_equal(
        query_in("after.db", "SELECT count(*), count(log) < 9, max(score) FROM games"), "9 1 2");
}

#ifdef SYS_fcntl

/* The filter is this thread's alone, and passes to the process that it starts. */
static void *start_without_locks(void *command)
{
    enum { LOW_WORD = __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? 4 : 0 };
    struct sock_filter filter[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_flock, 4, 0),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_fcntl, 0, 4),
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, args[1]) + LOW_WORD),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, F_SETLK, 1, 0),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, F_GETLK, 0, 1),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOLCK),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
    };
    struct sock_fprog program = {COUNT_OF(filter), filter};
    if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) ||
        prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program))
        return NULL;
    return pty_start(USUAL, "%s", (const char *)command);
}

TEST(with_no_locks_a_kiosk_lets_visitors_in_saves_their_games_and_lists_them)
{
    pthread_t thread;
    void *started;
    write_text("auth", "publickey ssh-ed25519 AAAA\n");
    pthread_create(&thread, NULL, start_without_locks,
                   "export SSH_USER_AUTH=auth; flock auth true || ttycade --kiosk blocks; exit");
    pthread_join(thread, &started);
    struct pty *pty = started;
    if (!pty)
        skip();
    pty_wait_for(pty, "Type your initials");
    pty_type(pty, "ada\r");
    pty_pop_a_group(pty, 0);
    assert_contains(run("head -n 1 " STATE_FOLDER "arcade/*.game").out, "\"ADA\"");
    pty_quit(pty);
    assert_false(pty_shows(pty, "warning"));
    pty_close(pty);
    assert_int_equal(saved_number("moves"), 1);
}

#endif
#endif

TEST(what_root_makes_in_a_users_home_is_that_users)
{
    if (geteuid() != 0)
        skip();
    run("mkdir home; chown 4321:4321 home");
    for (int is_kiosk = 0; is_kiosk < 2; is_kiosk++) {
        struct pty *pty = pty_start(USUAL, "HOME=$PWD/home exec ttycade blocks --seed 5 %s",
                                    is_kiosk ? "--kiosk --initials gus --scores home/s.tsv" : "");
        pty_pop_a_group(pty, 0);
        pty_quit(pty);
        pty_close(pty);
    }
    assert_string_equal(query_in("home/" OWN_DATABASE, "SELECT count(*) FROM games"), "2");
    assert_string_equal(run("find home ! -user 4321").out, "");
}
