/* What ./dev installs, on systems made of stand-ins: a package manager, pkg-config and meson. */
#include "support/test.h"

#include <string.h>

#include "ttycade/core/memory.h"

/* Each manager's stand-in logs what it is told to install, and then what is "absent" is only what
 * is also "unavailable". */
#define INSTALL                                                                                    \
    "echo \"${0##*/} $*\" >>log; for word; do ! grep -qxF -- \"$word\" unavailable || exit 1; "    \
    "done; cp unavailable absent"

static void stand_in(const char *name, const char *script)
{
    write_text("script", script);
    run("(echo '#!/bin/sh'; cat script) >bin/%s; chmod +x bin/%s", name, name);
}

/* `absent` names libraries as pkg-config does. */
static void make_system(const char *absent, const char *unavailable)
{
    run("rm -rf bin build-* log; mkdir -p bin scripts; : >log; cp '" SOURCE_ROOT "/dev' .; "
        "cp '" SOURCE_ROOT "/scripts/packages.sh' scripts; printf '%%s\\n' %s >absent; "
        "printf '%%s\\n' %s >unavailable; "
        "for name in awk cat chmod cp dirname env grep mkdir readlink tr; do "
        "ln -s \"$(command -v $name)\" bin; done",
        absent, unavailable);
    stand_in("id", "echo 1000");
    stand_in("sudo", "printf 'sudo ' >>log; exec \"$@\"");
    stand_in("cc", "");
    stand_in("pkg-config", "! grep -qxF \"$2\" absent");
    stand_in("ninja", "echo 'ninja: no work to do.'");
    stand_in("meson", "mkdir -p build-release; echo \"$* $PKG_CONFIG_PATH\" >>setups; "
                      "cd build-release; : >build.ninja; "
                      "printf '#!/bin/sh\\necho played' >ttycade; chmod +x ttycade");
}

static void stand_in_for_manager(const char *name)
{
    stand_in(name, "case $1 in --prefix) echo /brew; exit ;; -Q | info) exit ;; esac; " INSTALL);
    if (strcmp(name, "dnf") == 0)
        stand_in("rpm", "");
    if (strcmp(name, "apt-get") == 0) {
        stand_in("dpkg-query", "echo install ok installed");
        stand_in(name, "[ $1 != update ] || { echo update >>log; exit; }; " INSTALL);
    }
}

static struct outcome play(void)
{
    return run("PATH=$PWD/bin ./dev play");
}

static void assert_plays_silently(void)
{
    run(": >log");
    struct outcome outcome = play();
    assert_string_equal(outcome.err, "");
    assert_string_equal(outcome.out, "played\n");
    assert_string_equal(read_text("log"), "");
}

TEST(each_manager_is_given_its_own_names_once_and_the_user_is_told)
{
    static const char *const CASES[][3] = {
        {"apt-get", "Installing with sudo apt-get: libinih-dev libsqlite3-dev libcgif-dev\n",
         "sudo apt-get install -y -qq --no-install-recommends libinih-dev libsqlite3-dev\n"},
        {"brew", "Installing with brew: inih sqlite cgif\n", "brew install inih sqlite\nbrew"},
        {"pacman", "Installing with sudo pacman: libinih sqlite libcgif\n",
         "sudo pacman -S --needed --noconfirm libinih sqlite\n"},
        {"dnf", "Installing with sudo dnf: inih-devel sqlite-devel libcgif-devel\n",
         "sudo dnf install -y inih-devel sqlite-devel\n"},
        {"apk", "Installing with sudo apk: inih-dev sqlite-dev cgif-dev\n",
         "sudo apk add inih-dev sqlite-dev\nsudo apk add cgif-dev\n"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        make_system("inih sqlite3 cgif", "none");
        stand_in_for_manager(CASES[i][0]);
        struct outcome outcome = play();
        assert_string_equal(outcome.err, CASES[i][1]);
        assert_string_equal(outcome.out, "played\n");
        assert_contains(read_text("log"), CASES[i][2]);
        assert_plays_silently();
    }
}

TEST(a_manager_that_is_only_a_guest_is_passed_over)
{
    make_system("inih", "none");
    stand_in("apt-get", "exit 1");
    stand_in("dpkg-query", "exit 1");
    stand_in("pacman", "exit 1");
    stand_in_for_manager("brew");
    stand_in_for_manager("dnf");
    assert_string_equal(play().err, "Installing with sudo dnf: inih-devel\n");
}

TEST(it_can_be_run_through_symbolic_links)
{
    make_system("none", "none");
    run("mkdir far; ln -s ../dev far/first; ln -s ../far/first bin/second");
    assert_string_equal(run("PATH=$PWD/bin bin/second play").out, "played\n");
}

TEST(root_needs_no_sudo)
{
    make_system("inih", "none");
    stand_in_for_manager("apk");
    stand_in("id", "echo 0");
    assert_string_equal(play().err, "Installing with apk: inih-dev\n");
    assert_string_equal(read_text("log"), "apk add inih-dev\n");
}

TEST(homebrews_own_ncurses_comes_before_the_systems)
{
    make_system("none", "none");
    stand_in_for_manager("brew");
    stand_in("pkg-config", "[ $2 != ncursesw ] || "
                           "echo \"$PKG_CONFIG_PATH\" | grep -q /brew/opt/ncurses/lib/pkgconfig");
    assert_plays_silently();
    assert_contains(read_text("setups"), "/brew/opt/ncurses/lib/pkgconfig");
    assert_contains(read_text("setups"), "/brew/opt/sqlite/lib/pkgconfig");
}

TEST(play_goes_on_without_an_optional_library_and_takes_it_up_once_it_is_there)
{
    make_system("inih libsixel cgif", "libsixel");
    stand_in_for_manager("pacman");
    struct outcome outcome = play();
    assert_contains(outcome.err, "Going on without libsixel.");
    assert_null(strstr(outcome.err, "without libcgif"));
    assert_string_equal(outcome.out, "played\n");
    assert_contains(read_text("log"), "--noconfirm libcgif\n");
    assert_plays_silently();
    assert_null(strstr(read_text("setups"), "enabled"));
    assert_null(strstr(read_text("setups"), "--reconfigure"));

    write_text("absent", "");
    assert_plays_silently();
    assert_contains(read_text("setups"), "--reconfigure");
}

TEST(a_library_that_has_moved_is_looked_for_afresh)
{
    make_system("none", "none");
    stand_in_for_manager("brew");
    assert_plays_silently();
    stand_in("pkg-config", "echo -L/brew/Cellar/$2/2/lib");
    assert_plays_silently();
    assert_contains(read_text("setups"), "configure --clearcache");
}

TEST(a_required_library_that_cannot_be_had_stops_it)
{
    make_system("nettle", "nettle");
    stand_in_for_manager("pacman");
    struct outcome outcome = play();
    assert_int_not_equal(outcome.status, 0);
    assert_contains(outcome.err, "could not be installed: nettle\n");
    assert_string_equal(outcome.out, "");
}

TEST(with_no_known_manager_it_names_only_what_is_missing)
{
    make_system("nettle", "none");
    assert_string_equal(play().err,
                        "There is no apt-get, brew, pacman, dnf or apk here to install: nettle\n");
    write_text("absent", "");
    assert_plays_silently();
}
