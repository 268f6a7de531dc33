/* From a game to a finished clip: cutting, captions, dressing, and where the files go. */
#include <string.h>

#include "record_helpers.h"
#include "support/stored.h"
#include "ttycade/core/geometry.h"
#include "ttycade/core/text.h"

static const char *pixels_of_png(const char *format)
{
    return run("$CONVERT a.png -depth 8 -format '%s' info:", format).out;
}

TEST(width_and_height_are_exact_and_leave_the_game_as_it_is)
{
    need_pictures();
    const char *play = "Set Game blocks Set Graphics sixel Sleep 2 Click 30 15 Click 30 15 Sleep 1";
    record("replay", "%s", play);
    const char *undressed = read_text("a.replay");
    record("png replay", "Set Width 1281 Set Height 720 Screenshot b.png %s", play);
    assert_string_equal(output_of("identify -format '%wx%h ' a.png b.png"), "1281x720 1281x720 ");
    assert_string_equal(read_text("a.replay"), undressed);
    record("png", "Set Width 420 Set Padding 10");
    assert_string_equal(pixels_of_png("%wx%h"), "420x260");
}

TEST(a_side_too_long_for_a_gif_is_refused)
{
    write_text("wide.tape", "Set Columns 500 Set Rows 1 Set Height 270");
    write_text("tall.tape", "Set Columns 1 Set Rows 200 Set Width 170");
    assert_contains(run("ttycade record wide.tape -o a.txt").err, "67500x270 are too large");
    assert_contains(run("ttycade record tall.tape -o a.txt").err, "170x68000 are too large");
}

/* The part of a picture that is not the theme's background. */
#define GREEN "Set Theme {\"background\": \"#00ff00\"} "
static const char *drawn_part(void)
{
    return output_of("$CONVERT a.png -bordercolor '#00ff00' -border 1 -trim -format %wx%h info:");
}

TEST(the_game_fills_the_picture_at_any_size)
{
    need_pictures();
    record("png", GREEN "Set Graphics sixel Set Width 1080 Set Height 1920 " SEA);
    assert_string_equal(drawn_part(), "1080x648");
    record("png", GREEN "Set Width 1280 Set Height 720 Set Padding 33 " SEA);
    assert_string_equal(drawn_part(), "1090x654");
    record("png", GREEN "Set Scale 1 Set Width 1280 Set Height 720 " SEA);
    assert_string_equal(drawn_part(), "800x480");
}

TEST(a_replay_takes_the_shape_of_its_picture)
{
    need_pictures();
    record("replay", SEA);
    output_of("ttycade replay a.replay --width 540 --height 961 -o a.png -o a.txt");
    assert_string_equal(pixels_of_png("%wx%h"), "540x961");
    assert_null(strstr(pixels_of_png("%[hex:p{0,0}] %[hex:p{539,960}]"), "101018"));
    assert_int_equal(number_of("wc -l <a.txt"), 71);
    output_of("ttycade replay a.replay --width 500 --height 500 --window 80x24 -o a.txt");
    assert_int_equal(number_of("wc -l <a.txt"), 24);
    assert_contains(run("ttycade replay a.replay --width 9000 -o a.png").err, "from 1 to 8192");
    assert_int_equal(run("ttycade replay a.replay --width 900 --scale 2 -o a.png").status, 2);
    assert_contains(run("ttycade replay a.replay --height 720").err, "pictures of -o FILE");
}

TEST(a_house_of_creatures_does_not_overlap_in_an_upright_picture)
{
    record("replay", "Set Game rain Sleep 15");
    output_of("ttycade replay a.replay --to 14 --width 1080 --height 1920 -o a.txt");
    for (const char *line = read_text("a.txt"); *line; line += strcspn(line, "\n") + 1) {
        int widest = 0;
        for (int width = 0; *line != '\n'; widest = max_int(widest, width))
            width = text_next(&line) == ' ' ? 0 : width + 1;
        assert_in_range(widest, 0, 80 / 7);
    }
}

/* Where a caption changes the picture. */
static struct rect caption_area(const char *settings)
{
    record("png", "%s " SEA "Screenshot b.png Caption 'Hold tight, this is the last ship'",
           settings);
    char *rest =
        (char *)output_of("$CONVERT a.png b.png -compose difference -composite -threshold 0 "
                          "-trim -format '%X %Y %w %h' info:");
    struct rect area;
    int *parts[] = {&area.x, &area.y, &area.width, &area.height};
    for (int i = 0; i < 4; i++)
        *parts[i] = (int)strtol(rest, &rest, 10);
    return area;
}

TEST(a_caption_is_large_and_in_the_spare_room_if_there_is_any)
{
    need_pictures();
    struct rect upright = caption_area("Set Width 1080 Set Height 1920");
    assert_in_range(upright.y, (1920 + 648) / 2, 1500);
    assert_in_range(upright.height, 120, 160); /* two lines of 80 pixels */
    assert_in_range(caption_area("Set Width 1080 Set Height 1080").y, 800, 900);
    assert_in_range(caption_area("Set Width 1920 Set Height 720").x, 1280, 1400);
    assert_in_range(caption_area("Set Padding 60").y, 540, 560);
    assert_int_equal(caption_area("").y, 480 - 36);
    assert_int_equal(caption_area("Set ShowKeys true").y, 480 - 36 - 2 * 20);
}

TEST(the_dressing_surrounds_the_games_own_pixels)
{
    need_pictures();
    record("png", SEA);
    output_of("$CONVERT a.png -depth 8 rgb:plain");
    record("png", "Set Margin 20 Set MarginFill #674EFF Set Padding 10 Set BorderRadius 12\n"
                  "Set WindowBar Colorful Set Theme {\"background\": \"#102030\"} " SEA);
    assert_string_equal(pixels_of_png("%wx%h %[hex:p{0,0}] %[hex:p{21,548}] %[hex:p{25,300}] "
                                      "%[hex:p{38,35}]"),
                        "860x570 674EFF 674EFF 102030 FF5F57");
    output_of("$CONVERT a.png -crop 800x480+30+60 -depth 8 rgb:- | cmp - plain");
}

TEST(corners_stay_round_over_a_changing_game_and_a_margin_picture)
{
    need_pictures();
    output_of("$CONVERT -size 2x1 xc:red -fill blue -draw 'point 1,0' fill.png");
    record("gif", "Set Margin 4 Set MarginFill fill.png Set BorderRadius 200 Set Framerate 5 " SEA
                  "Screenshot a.png Sleep .2");
    assert_string_equal(pixels_of_png("%[hex:p{30,30}] %[hex:p{780,460}]"), "FF0000 0000FF");
    output_of("$CONVERT a.gif -coalesce -delete 0--3,-1 -depth 8 rgb:frame && "
              "$CONVERT a.png -depth 8 rgb:- | cmp - frame");
}

TEST(a_loop_offset_rotates_the_gif)
{
    need_pictures();
    const char *frames = "$CONVERT a.gif -coalesce -format '%# %T\n' info:";
    record("gif", "Set Framerate 5 " SEA);
    run("%s | cut -c -64 >plain", frames);
    record("gif", "Set LoopOffset 50%% Set Framerate 5 " SEA);
    assert_string_equal(run("%s", frames).out,
                        output_of("(sed -n 4,6p plain; sed 3q plain) | sed 's/$/ 20/'"));
}

TEST(a_caption_lasts_its_time_in_the_clip_and_is_wrapped)
{
    record("txt cast", "Set Game blocks Set PlaybackSpeed 2 Caption 'First words' 1s Sleep 1.9\n"
                       "Screenshot during.txt Sleep .1 Screenshot after.txt Resize 44 24\n"
                       "Caption 'These stay until the end, on two lines' Sleep 9");
    assert_contains(read_text("during.txt"), "First words");
    assert_null(strstr(read_text("after.txt"), "First"));
    assert_contains(read_text("a.txt"), " These stay until the end, on two ");
    assert_contains(read_text("a.txt"), " lines ");
    assert_contains(read_text("a.cast"), "First");
}

TEST(the_look_changes_from_its_line_on)
{
    need_pictures();
    const char *play = "Set Game seabattle Sleep .2";
    record("png ans", "Set Graphics kitty %s", play);
    output_of("mv a.png pixels.png; mv a.ans blocks.ans");
    record("ans", "Set Graphics ascii Set Color 8 %s", play);
    output_of("mv a.ans ascii.ans");
    record("png ans",
           "Set Graphics ascii %s Set Color 8 Screenshot b.ans\n"
           "Set Color auto Set Graphics sixel",
           play);
    output_of("cmp a.png pixels.png && cmp a.ans blocks.ans && cmp b.ans ascii.ans");
}

TEST(a_cut_shows_the_moments_of_the_game_itself)
{
    record("replay", SEA "Bot 1.79 Screenshot game.ans Bot 3");
    output_of("ttycade replay a.replay --from 1s --to 2.99 --speed 0.5 -o cut.ans -o a.cast");
    assert_float_equal(cast_seconds(), 3.98, 0.001);
    output_of("cmp cut.ans game.ans");
    assert_contains(run("ttycade replay a.replay --from 1:00 -o b.txt").err, "the game ends at 6");
    assert_int_equal(run("ttycade replay a.replay --from 2 --to 1 -o b.txt").status, 2);

    record("ans", "Set Game blocks Sleep 1 Tab");
    output_of("mv a.ans blocks.ans");
    record("ans cast", "Set Game blocks Sleep 1 Replay a.replay 5 Replay a.replay 2 2.99 Sleep 1\n"
                       "Screenshot held.ans Tab");
    output_of("cmp held.ans game.ans && cmp a.ans blocks.ans");
    assert_float_equal(cast_seconds(), 4.04, 0.02);
}

TEST(last_is_the_kept_game_unless_a_file_has_that_name)
{
    assert_contains(run("ttycade replay last -o a.txt").err, "there is no last game yet");
    assert_contains(run("echo Replay best | ttycade record - -o a.txt").err,
                    "stdin:1:8: there is no best");
    record("replay", SEA);
    output_of("mkdir -p " STATE_FOLDER "replays && cp a.replay " STATE_FOLDER "replays/last");
    output_of("ttycade replay last -o b.replay && cmp a.replay b.replay && "
              "echo Replay last | ttycade record - -o c.replay && cmp a.replay c.replay");
    record("replay", "Set Game rain Sleep 1");
    assert_contains(output_of("mv a.replay last && ttycade replay last --json"), "\"rain\"");
}

TEST(outputs_go_to_new_folders_home_and_the_ends_of_links)
{
    write_text("a.tape", "Output new/deep/a.txt Output link/a.txt Screenshot ~/shots/a.txt");
    output_of("mkdir link work && ln -s ../end.txt link/a.txt && ttycade record a.tape && "
              "cd work && ttycade record ../a.tape --output=~/flag.txt");
    output_of("test -L link/a.txt && for copy in new/deep/a.txt shots/a.txt flag.txt; do "
              "test -s end.txt && cmp end.txt $copy || exit; done");
}

TEST(no_output_replaces_a_picture_that_a_sprite_collab_species_lists)
{
    need_pictures();
    if (!HAVE_XML)
        skip();
    write_text("mon[1]/AnimData.xml",
               "<AnimData><Anims><Anim><Name>Walk</Name><FrameWidth>8</FrameWidth>"
               "<FrameHeight>8</FrameHeight><Durations><Duration>6</Duration></Durations>"
               "</Anim></Anims></AnimData>");
    output_of("$CONVERT -size 8x8 xc:red a.png && mv a.png 'mon[1]/Walk-Anim.png'");
    assert_contains(run("echo 'Set Art mon[1]' | ttycade record - -o 'mon[1]/Walk-Anim.png'").err,
                    "it would replace mon[1]/Walk-Anim.png");
    assert_contains(
        run("cd 'mon[1]' && echo Set Art AnimData.xml | ttycade record - -o Walk-Anim.png").err,
        "it would replace");
}

TEST(outputs_of_one_format_are_alike_even_in_a_pipe)
{
    write_text("a.tape", SEA);
    output_of("ln -s /dev/stdout pipe.wav && export TMPDIR=$PWD && "
              "ttycade record a.tape -o pipe.wav -o a.wav -o b.wav | cat >piped && "
              "cmp a.wav b.wav && cmp a.wav piped");
    assert_string_equal(output_of("ls"), "a.tape\na.wav\nb.wav\npipe.wav\npiped\n");
}

TEST(a_folder_of_frames_replaces_an_earlier_one_and_nothing_else)
{
    need_pictures();
    write_text("frames/notes.txt", "mine");
    record("txt", "Output frames/ Set Framerate 5 Set Game rain Sleep 1");
    output_of("ttycade record a.tape");
    record("txt",
           "Output frames/ Set Framerate 5 Set Game rain Sleep .2 Screenshot a.png Sleep .2");
    output_of("ttycade record a.tape && cmp a.png frames/frame-00002.png");
    assert_string_equal(output_of("ls -A frames"), "frame-00001.png\nframe-00002.png\nnotes.txt\n");
}
