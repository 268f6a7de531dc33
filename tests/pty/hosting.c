/* A kiosk's visitors, and `ttycade host`. sshd is stood in for by its environment. */
#include <string.h>

#include "support/pty_game.h"
#include "ttycade/core/memory.h"

/* One click clears it, for 4 + 1000 points. */
#define TINY_BOARD "[blocks]\nrules = samegame\nsize = 2x2\nkinds = 1\n"

#define OLD_KIOSK                                                                                  \
    "mkdir -p .local/state; cp -r " SOURCE_ROOT "/tests/golden/state-1.1-kiosk " STATE_FOLDER

/* With no key if that is "". */
static struct pty *come(const char *key, const char *options)
{
    if (*key)
        run("test -e auth-%s || echo 'publickey ssh-ed25519 %s' >auth-%s", key, key, key);
    return pty_start((struct pty_options){0},
                     "SSH_USER_AUTH=auth-%s exec ttycade --kiosk blocks %s", key, options);
}

static void give_initials(struct pty *pty, const char *initials)
{
    pty_type(pty, initials);
    pty_tap(pty, "Enter");
}

static struct pty *sign_in(const char *key, const char *initials, const char *options)
{
    struct pty *pty = come(key, options);
    pty_wait_for(pty, "Type your initials");
    give_initials(pty, initials);
    pty_wait_for(pty, "moves");
    return pty;
}

static void leave(struct pty *pty)
{
    pty_tap(pty, "Ctrl+C");
    assert_int_equal(pty_wait_for_exit(pty), 0);
    pty_close(pty);
}

static void assert_ends_saying(struct pty *pty, const char *text)
{
    pty_wait_for_exit(pty);
    pty_wait_for(pty, text);
    pty_close(pty);
}

/* Goes on playing the terminal while the command waits for its visit to end. */
static void end_visit_by(struct pty *pty, const char *arguments, const char *farewell)
{
    struct pty *host = pty_start((struct pty_options){0}, "exec ttycade host %s", arguments);
    assert_ends_saying(pty, farewell);
    assert_ends_saying(host, "Ended 1 visit");
}

/* As in "ADA BOB ", from every table. */
static const char *ranked_names(const char *options)
{
    return run("ttycade scores --json %s | grep -o '\"name\":\"[^\"]*' | cut -c 9- | sort | tr "
               "'\\n' ' '",
               options)
        .out;
}

static void clear_board(struct pty *pty, const char *until)
{
    pty_wait_for(pty, "moves");
    pty_tap(pty, "Space");
    pty_wait_for(pty, until);
}

TEST(nobody_can_take_initials_that_are_in_use_or_refused)
{
    write_text(CONFIG_PATH, "refuse-initials = bum, Poo\nrefuse-initials = éé\n" TINY_BOARD);
    leave(sign_in("ADAKEY", "ada", ""));
    for (int is_guest = 0; is_guest < 2; is_guest++) {
        struct pty *pty = come(is_guest ? "" : "BOBKEY", "");
        if (is_guest)
            clear_board(pty, "Type your initials");
        pty_wait_for(pty, "Type your initials");
        give_initials(pty, "ada");
        pty_wait_for(pty, "ADA is taken");
        give_initials(pty, "poo");
        pty_wait_for(pty, "POO is not allowed");
        give_initials(pty, "éé");
        pty_wait_for(pty, "ÉÉ is not allowed");
        give_initials(pty, is_guest ? "gus" : "bob");
        pty_wait_for(pty, is_guest ? "play again" : "moves");
        leave(pty);
    }
    struct pty *pty = come("BOBKEY", "");
    clear_board(pty, "play again");
    give_initials(pty, "iada");
    pty_wait_for(pty, "ADA is taken");
    give_initials(pty, "rob");
    pty_wait_for(pty, "play again");
    leave(pty);
    assert_string_equal(query("SELECT name FROM players"), "ADA ROB");
    assert_string_equal(ranked_names(""), "GUS ROB ");
}

TEST(of_newcomers_who_give_the_same_initials_at_once_one_gets_them)
{
    struct pty *ptys[6];
    for (int i = 0; i < (int)COUNT_OF(ptys); i++) {
        ptys[i] = come(safe_text("KEY%d", i).text, "");
        pty_wait_for(ptys[i], "Type your initials");
    }
    for (size_t i = 0; i < COUNT_OF(ptys); i++)
        give_initials(ptys[i], "ada");
    int playing = 0;
    for (size_t i = 0; i < COUNT_OF(ptys); i++) {
        PTY_WAIT_UNTIL(ptys[i], pty_shows(ptys[i], "moves") || pty_shows(ptys[i], "ADA is taken"));
        playing += pty_shows(ptys[i], "moves");
        leave(ptys[i]);
    }
    assert_int_equal(playing, 1);
    assert_string_equal(query("SELECT name FROM players"), "ADA");
}

TEST(a_newcomer_who_cannot_be_stored_is_told_and_may_be_a_guest)
{
    run("mkdir -p " OWN_DATABASE);
    struct pty *pty = come("ADAKEY", "");
    pty_wait_for(pty, "Type your initials");
    give_initials(pty, "ada");
    pty_wait_for(pty, "Your initials cannot be saved");
    pty_wait_for(pty, "Enter plays as a guest");
    pty_tap(pty, "Enter");
    pty_wait_for(pty, "moves");
    leave(pty);
    assert_contains(run("ttycade host check").err, "nothing can be saved in");
}

/* The oldest's terminal answers nothing meanwhile, as on a link that has died. */
TEST(a_keys_fourth_connection_saves_and_closes_its_first_even_in_a_full_arcade)
{
    write_text(CONFIG_PATH, "max-visitors = 4\n");
    struct pty *oldest = sign_in("ADAKEY", "ada", "");
    pty_pop_a_group(oldest, 0);
    struct pty *others[] = {sign_in("BOBKEY", "bob", ""), NULL, NULL, NULL};
    for (int i = 1; i < 4; i++) {
        others[i] = come("ADAKEY", i < 3 ? "--seed 1" : "");
        pty_wait_for(others[i], i < 3 ? "moves" : "Continue your saved game");
    }
    assert_ends_saying(oldest, "newer connection with your key");
    assert_int_equal(saved_number("moves"), 1);
    assert_ends_saying(come("EVEKEY", ""), "the arcade is full");
    for (int i = 0; i < 4; i++)
        leave(others[i]);
    assert_string_equal(run("ls " STATE_FOLDER "visits").out, "");
}

static int count_running(struct pty **ptys, size_t count)
{
    int running = 0;
    for (size_t i = 0; i < count; i++) {
        pty_serve(ptys[i]);
        running += !pty_shows(ptys[i], "ttycade: ");
    }
    return running;
}

TEST(many_connections_of_one_key_at_once_leave_room_for_another)
{
    struct pty *ptys[10];
    write_text(CONFIG_PATH, "max-visitors = 3\n");
    leave(sign_in("ADAKEY", "ada", ""));
    for (size_t i = 0; i < COUNT_OF(ptys); i++)
        ptys[i] = come("ADAKEY", "");
    PTY_WAIT_UNTIL(ptys[0], count_running(ptys, COUNT_OF(ptys)) == 2);
    leave(sign_in("BOBKEY", "bob", ""));
    assert_int_equal(count_running(ptys, COUNT_OF(ptys)), 2);
    for (size_t i = 0; i < COUNT_OF(ptys); i++)
        pty_close(ptys[i]);
}

TEST(a_ban_ends_the_visit_and_hides_the_scores_until_it_is_lifted)
{
    for (int is_shared = 0; is_shared < 2; is_shared++) {
        const char *options = is_shared ? "--scores group" : "";
        run("rm -rf .local; mkdir -p group");
        struct pty *pty = sign_in(
            "ADAKEY", "ada", safe_text("--rules samegame --size 2x2 --kinds 1 %s", options).text);
        clear_board(pty, "play again");
        leave(pty);
        pty = come("ADAKEY", options);
        pty_pop_a_group(pty, 0);
        pty_pop_a_group(pty, 1);
        end_visit_by(pty, "ban ada", "the host has banned this key");

        assert_string_equal(ranked_names(options), "");
        assert_string_equal(run("ttycade who --json").out, "[]\n");
        assert_int_equal(run("ttycade replay best --json %s", options).status, 1);
        assert_contains(run("ttycade host players --json").out, "\"games\":2,");
        assert_contains(run("ttycade host players --json").out, "\"banned\":true");
        assert_ends_saying(come("ADAKEY", options), "the host has banned this key");

        assert_int_equal(run("ttycade host unban ada").status, 0);
        assert_string_equal(ranked_names(options), "ADA ADA ");
        assert_string_equal(ranked_names(""), is_shared ? "" : "ADA ADA ");
        pty = come("ADAKEY", options);
        pty_wait_for(pty, "Continue your saved game");
        leave(pty);
    }
}

TEST(a_game_in_progress_undoes_neither_a_new_name_nor_a_removal)
{
    struct pty *pty = sign_in("ADAKEY", "bum", "");
    pty_pop_a_group(pty, 0);
    assert_int_equal(run("ttycade host rename bum ada").status, 0);
    pty_pop_a_group(pty, 1);
    leave(pty);
    assert_string_equal(query("SELECT name FROM players UNION SELECT name FROM games"), "ADA");

    pty = come("ADAKEY", "--seed 3");
    pty_pop_a_group(pty, 0);
    end_visit_by(pty, "remove ada --yes", "the host has removed");
    assert_string_equal(query("SELECT key FROM players UNION SELECT player FROM games"
                              " UNION SELECT player FROM fingerprints"),
                        "");
    pty = sign_in("ADAKEY", "new", "");
    pty_pop_a_group(pty, 0);
    leave(pty);
    assert_string_equal(ranked_names(""), "NEW ");
}

TEST(remove_says_what_it_will_delete_and_asks_and_leaves_a_ban)
{
    run(OLD_KIOSK);
    struct outcome outcome = run("ttycade host remove bob </dev/null");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.out, "This deletes 2 games of BOB (9bda05fe)");
    assert_int_equal(run("echo n | ttycade host remove bob").status, 1);
    assert_string_equal(ranked_names(""), "ADA ADA BOB ");
    assert_int_equal(run("ttycade host ban bob && echo Y | ttycade host remove bob").status, 0);
    assert_ends_saying(come("BOBKEY", ""), "banned");
    assert_int_equal(run("ttycade host unban 9bda05fe").status, 0);
    assert_string_equal(ranked_names(""), "ADA ADA ");
    assert_null(strstr(run("ttycade host players").out, "9bda"));
}

TEST(old_files_undo_nothing_even_if_they_change_or_the_database_is_damaged)
{
    run(OLD_KIOSK "; cd " STATE_FOLDER "; for line in 'ADA 1' 'BOB 2' 'BUM 3'; do printf"
                  " '2026-01-01T00:00:00Z\\tblocks\\teboc\\t9\\t%%s\\t1\\tunassisted\\t%%016d\\n' "
                  "$line; done >>scores.tsv");
    assert_int_equal(run("ttycade host remove bob --yes && ttycade host rename ada eve &&"
                         " ttycade host remove bum --yes && ttycade host ban eve")
                         .status,
                     0);
    run("cd " STATE_FOLDER "; sort -r -o scores.tsv scores.tsv; touch visitors visitors/*/*;"
        "for file in visitors/*/remembered/initials; do echo OLD >$file; done");
    assert_string_equal(ranked_names(""), "");
    assert_int_equal(run("ttycade host unban eve").status, 0);
    assert_string_equal(ranked_names(""), "EVE EVE EVE ");

    run("dd if=/dev/zero of=" OWN_DATABASE " bs=4096 count=1 conv=notrunc seek=%s",
        query("SELECT rootpage - 1 FROM sqlite_master WHERE name = 'imported_files'"));
    assert_contains(run("ttycade scores").err, "damaged");
    assert_string_equal(ranked_names(""), "EVE EVE EVE ");
    assert_string_equal(query("SELECT name FROM players"), "EVE");
}

TEST(a_name_that_several_have_lists_them_and_changes_nothing)
{
    write_text(CONFIG_PATH, TINY_BOARD);
    struct pty *pty = come("", "");
    clear_board(pty, "Type your initials");
    give_initials(pty, "bum");
    pty_wait_for(pty, "play again");
    leave(pty);
    assert_contains(run("ttycade host ban bum").err, "they have no key");
    query("INSERT INTO players VALUES ('aaaa1111', 'BUM', 1, 1), ('bbbb2222', 'BUM', 1, 1)");
    struct outcome outcome = run("ttycade host remove bum --yes");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "aaaa1111");
    assert_contains(outcome.err, "BUM#2  bbbb2222");
    assert_contains(outcome.err, "guest-BUM");
    assert_string_equal(query("SELECT count(*) FROM players UNION ALL SELECT name FROM games"),
                        "2 BUM");

    assert_contains(run("ttycade host unban 'bum#2'").out, "BUM (bbbb2222) is not banned");
    assert_int_equal(run("ttycade host rename aaaa ada").status, 0);
    assert_contains(run("ttycade host rename bbbb ada").err,
                    "another visitor has the initials ADA");
    assert_int_equal(run("ttycade host rename bbbb 'a b'").status, 2);
    assert_int_equal(run("ttycade host rename guest-BUM gus").status, 0);
    assert_string_equal(ranked_names(""), "GUS ");
    assert_int_equal(run("ttycade host remove gus --yes").status, 0);
    assert_string_equal(ranked_names(""), "");
    assert_string_equal(query("SELECT name FROM players"), "ADA BUM");
}

TEST(a_backup_taken_while_people_play_can_be_restored_while_they_do)
{
    struct pty *ptys[] = {sign_in("ADAKEY", "ada", ""), sign_in("BOBKEY", "bob", "")};
    struct pty *host =
        pty_start((struct pty_options){0}, "until test -e stop; do ttycade host backup $((i += "
                                           "1)).db || exit; done; ttycade host backup last.db");
    for (int move = 0; move < 4; move++) {
        for (int i = 0; i < 2; i++) {
            pty_pop_a_group(ptys[i], move);
            pty_pause(ptys[i]);
            pty_tap(ptys[i], "p");
            pty_serve(host);
        }
    }
    PTY_WAIT_UNTIL(host, strcmp(stored_numbers("state = 'open'", "moves"), "4 4") == 0);
    run("touch stop");
    assert_int_equal(pty_wait_for_exit(host), 0);
    pty_close(host);
    assert_int_equal(
        run("for file in *.db; do mkdir -p $file.d/ttycade; cp $file $file.d/ttycade/ttycade.db;"
            " XDG_STATE_HOME=$PWD/$file.d ttycade host check || exit; done")
            .status,
        0);
    assert_contains(run("ls -l last.db").out, "-rw-------");

    leave(ptys[1]);
    run("ttycade host remove bob --yes; cd " STATE_FOLDER "; cp ~/last.db restored.db;"
        "rm -f ttycade.db-journal; mv restored.db ttycade.db");
    pty_pop_a_group(ptys[0], 4);
    leave(ptys[0]);
    assert_string_equal(stored_numbers("name = 'ADA'", "moves"), "5");
    assert_string_equal(stored_numbers("name = 'BOB'", "moves"), "4");
    struct pty *pty = come("BOBKEY", "");
    pty_wait_for(pty, "Continue your saved game");
    leave(pty);
}

TEST(one_who_came_after_the_backup_and_plays_through_its_restoring_is_still_known)
{
    leave(sign_in("ADAKEY", "ada", ""));
    run("ttycade host backup b.db");
    struct pty *pty = sign_in("BOBKEY", "bob", "");
    run("rm -f " OWN_DATABASE "-journal; mv b.db " OWN_DATABASE);
    pty_pop_a_group(pty, 0);
    leave(pty);
    assert_contains(run("ttycade host ban bob").out, "Banned BOB");
}

TEST(check_loads_the_art_that_a_visit_would)
{
    write_text(CONFIG_PATH, "art = ~/empty\n");
    assert_contains(run("mkdir empty; ttycade host check").err, "no sprites found");
}

TEST(a_backup_needs_a_store_and_a_file_that_is_not_in_use)
{
    assert_contains(run("ttycade host backup b.db").err, "there is no database");
    run("mkdir group; ttycade host check --scores group");
    assert_contains(run("ttycade host backup " OWN_DATABASE).err, "in use");
    assert_contains(run("ttycade host backup group").err, "needs the name of a file");
    assert_contains(run("echo precious >notes; ttycade host backup notes").err, "is no backup");
    assert_string_equal(run("cat notes").out, "precious\n");
    for (int night = 0; night < 2; night++)
        assert_int_equal(run("ttycade host backup b.db --scores group").status, 0);
    assert_string_equal(run("ls b.db*").out, "b.db\nb.db.scores\n");
}

TEST(a_mistake_in_the_config_shuts_nobody_out_and_check_names_it)
{
    static const char *const IDLES[] = {"10 min", "1 hour", "never", "0"};
    for (size_t i = 0; i < COUNT_OF(IDLES); i++) {
        write_text(CONFIG_PATH, safe_text("idle = %s", IDLES[i]).text);
        assert_contains(run("ttycade host check").out, "All is well");
    }
    write_text(CONFIG_PATH, "idle = soon\nnonsense\nwelcome = Hello there\n[blocks]\nkinds = 99\n");
    struct outcome outcome = run("ttycade host check");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "config.ini:1: idle: 'soon' is not a time");
    assert_contains(outcome.err, "config.ini:2: expected");
    assert_contains(outcome.err, "config.ini:5: kinds");
    outcome = run("SSH_ORIGINAL_COMMAND=who ttycade --kiosk");
    assert_string_equal(outcome.out, "Nobody is playing.\n");
    assert_string_equal(outcome.err, "");
    struct pty *pty = come("", "");
    pty_wait_for(pty, "Hello there");
    leave(pty);
}

TEST(check_finds_damage_that_a_visit_has_yet_to_come_upon)
{
    assert_int_equal(run("ttycade host check").status, 0);
    run("dd if=/dev/zero of=" OWN_DATABASE " bs=4096 count=1 conv=notrunc seek=%s",
        query("SELECT rootpage - 1 FROM sqlite_master WHERE name = 'dailies'"));
    struct outcome outcome = run("ttycade host check");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "damaged");
}

TEST(a_visitor_cannot_be_the_host)
{
    static const char *const COMMANDS[] = {"host players", "ttycade host check", "host"};
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++)
        assert_contains(run("SSH_ORIGINAL_COMMAND='%s' ttycade --kiosk", COMMANDS[i]).err,
                        "this host only runs games");
}
