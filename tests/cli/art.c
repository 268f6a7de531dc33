/* `ttycade art`, and the manual's example. */
#include "support/test.h"

#include "ttycade/core/memory.h"

static const char SPRITE[] = "\033]0;title\a\033[38;2;255;0;0m▄██▄\n▀██▀\033[0m\n";

TEST(check_lists_what_it_understood)
{
    write_text("pack/ball", SPRITE);
    write_text("pack/README", "A ball.\n");
    struct outcome outcome = run("ttycade art check pack");
    assert_int_equal(outcome.status, 0);
    assert_string_equal(outcome.out, "ball: 4x4, 1 facing, 1 frame\n1 sprite\n");
}

TEST(check_names_every_broken_file)
{
    write_text("pack/a", "██?\n");
    write_text("pack/b", SPRITE);
    write_text("pack/c.sheet", "sheet 1\nsprit c\n");
    struct outcome outcome = run("ttycade art check pack");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "ttycade: pack/a:1: ");
    assert_contains(outcome.err, "ttycade: pack/c.sheet:2: ");
    assert_string_equal(outcome.out, "b: 4x4, 1 facing, 1 frame\n1 sprite\n");
    assert_string_equal(run("ttycade art check pack 2>&1 | grep -c ^ttycade").out, "2\n");
}

TEST(show_prints_plain_drawings_when_there_is_no_terminal)
{
    write_text("ball", SPRITE);
    assert_string_equal(run("ttycade art show ball").out,
                        "ball: 4x4, 1 facing, 1 frame\n.db.\n'YP'\n\n1 sprite\n");
}

TEST(the_manuals_creature_loads_by_name_from_the_data_folder)
{
    struct outcome outcome = run("mkdir -p .local/share/ttycade/art && "
                                 "sed -n '/^sheet 1/,/^|(o_o)/p' '%s/man/ttycade-art.5' "
                                 "> .local/share/ttycade/art/puddle.sheet && "
                                 "ttycade art check puddle",
                                 SOURCE_ROOT);
    assert_string_equal(outcome.out, "puddle: 8x6, 3 facings, 2 frames\n1 sprite\n");
}

TEST(another_verb_is_bad_usage)
{
    struct outcome outcome = run("ttycade art draw pack");
    assert_int_equal(outcome.status, 2);
    assert_contains(outcome.err, "check or show");
}

TEST(a_path_with_an_unset_variable_is_named_and_no_other_pack_is_checked)
{
    write_text("ball", SPRITE);
    write_text(".config/ttycade/config.ini", "art = ball\n");
    struct outcome outcome = run("ttycade art check '$NOT_SET/pack'");
    assert_string_equal(outcome.err, "ttycade: $NOT_SET is not set\n");
    assert_int_equal(outcome.status, 2);
}

TEST(packs_that_other_programs_install_are_found_by_name)
{
    assert_contains(run("ttycade art check krabby").err, "the sprites of krabby were not found");
    write_text("store/colorscripts/small/regular/ball", SPRITE);
    write_text("store/script.py", "");
    write_text(".cargo/registry/src/index/krabby-0.3.0/assets/colorscripts/regular/orb", SPRITE);
    assert_contains(run("mkdir bin && ln -s ../store/script.py bin/pokemon-colorscripts && "
                        "PATH=$PWD/bin:$PATH ttycade art check pokemon-colorscripts")
                        .out,
                    "ball: 4x4");
    assert_contains(run("ttycade art check krabby").out, "orb: 4x4");
}

TEST(the_fork_of_colorscripts_with_one_flat_folder_is_found)
{
    write_text(".local/opt/pokemon-colorscripts/colorscripts/ball.txt", SPRITE);
    assert_contains(run("ttycade art check pokemon-colorscripts").out, "ball: 4x4");
}

static const char *chosen(const char *names)
{
    return run("ttycade art check pack --only '%s' | grep : | cut -d: -f1 | xargs", names).out;
}

TEST(only_chooses_by_name_or_else_by_word_or_folder)
{
    static const char *const FILES[] = {"pack/025-pikachu", "pack/dog/walk",  "pack/eevee",
                                        "pack/eevee-gmax",  "pack/mew",       "pack/mewtwo",
                                        "pack/mr-mime",     "pack/nidoran-f", "pack/nidoran-m"};
    for (size_t i = 0; i < COUNT_OF(FILES); i++)
        write_text(FILES[i], SPRITE);
    assert_string_equal(chosen("Eevee, pikachu,"), "025-pikachu eevee\n");
    assert_string_equal(chosen("mew,nidoran"), "mew nidoran-f nidoran-m\n");
    assert_string_equal(chosen("mr mime,dog"), "dog/walk mr-mime\n");
    struct outcome outcome = run("ttycade art check pack --only eevee,pikchu");
    assert_int_equal(outcome.status, 1);
    assert_string_equal(outcome.out, "");
    assert_contains(outcome.err, "no species is called 'pikchu'; did you mean pikachu?");
}

TEST(only_suggests_the_name_that_starts_most_like_a_typo)
{
    write_text("pack/flabebe", SPRITE);
    write_text("pack/pichu", SPRITE);
    write_text("pack/pikachu", SPRITE);
    assert_contains(run("ttycade art check pack --only pikchu").err, "did you mean pikachu?");
    assert_contains(run("ttycade art check pack --only flabébé").err, "did you mean flabebe?");
}

TEST(only_lists_our_creatures_when_there_is_no_pack)
{
    write_text("a.tape", "Set Game rain\nSet Option only frog\nSleep 1\n");
    struct outcome outcome = run("ttycade record a.tape -o a.cast");
    assert_contains(outcome.err, "give --art a pack, or choose from ");
    assert_contains(outcome.err, " brollop");
}

TEST(only_passes_over_the_broken_files_of_other_species)
{
    write_text("pack/comfey", "██?\n");
    write_text("pack/eevee", SPRITE);
    struct outcome outcome = run("ttycade art check pack --only eevee");
    assert_int_equal(outcome.status, 0);
    assert_string_equal(outcome.err, "");
    assert_contains(run("ttycade art check pack --only 'eevee, comfey'").err, "pack/comfey:1: ");
}

TEST(webp_is_named_as_unsupported)
{
    write_text("pack/ball", SPRITE);
    run("printf 'RIFF\\044\\0\\0\\0WEBPVP8 ' > pack/cat.webp");
    assert_contains(run("ttycade art check pack").err, "pack/cat.webp: WebP is not supported");
    assert_contains(run("ttycade art check pack/cat.webp").err, "WebP is not supported");
}
