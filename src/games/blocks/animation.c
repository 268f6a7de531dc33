/* Turns each change to the board into timelines and sounds. */
#include "animation.h"

#include <string.h>

#define FLASH_US (90 * MILLISECOND)
#define SPARKS_US (500 * MILLISECOND)
#define LABEL_US (900 * MILLISECOND)
#define SLIDE_US (180 * MILLISECOND)
#define COUNT_US (300 * MILLISECOND)
#define SWEEP_US (450 * MILLISECOND) /* from the first box dealt to the last */
#define LINE_US (500 * MILLISECOND)
#define READING_US (400 * MILLISECOND) /* for which the total stands before the tally ends */

enum { QUICKEST_DROP_MS = 280, SLOWEST_DROP_MS = 500, BIG_GROUP = 14 };

static int64_t drop_time(struct board_animation *animation)
{
    return random_between(&animation->random, QUICKEST_DROP_MS, SLOWEST_DROP_MS) * MILLISECOND;
}

static void rest_boxes(struct board_animation *animation, const struct board *board)
{
    animation->boxes = (struct timeline){0};
    animation->landing = animation->slide = animation->count = (struct span){0};
    for (int column = 0; column < board->width; column++)
        for (int row = 0; row < board->height; row++)
            animation->motions[column][row] = (struct box_motion){.from = {column, row}};
}

static void begin_deal(struct board_animation *animation, const struct board *board)
{
    for (int column = 0; column < board->width; column++) {
        for (int row = 0; row < board->height; row++) {
            int64_t delay_us = SWEEP_US * (2 * row + column) / (2 * board->height + board->width);
            animation->motions[column][row] = (struct box_motion){
                .from = {column, row + board->height},
                .drop =
                    timeline_with(&animation->boxes, delay_us, SWEEP_US + drop_time(animation) / 2),
            };
        }
    }
    animation->landing = timeline_with(&animation->boxes, 0, SWEEP_US);
}

static void begin_burst(struct board_animation *animation, const struct puzzle *puzzle)
{
    const struct change *change = &puzzle->change;
    struct burst *burst = animation->bursts;
    memmove(burst + 1, burst, (MAX_BURSTS - 1) * sizeof *burst);
    *burst = (struct burst){
        .spot = change->cursor,
        .kind = board_kind(&change->before, change->cursor.column, change->cursor.row),
        .seed = random_next(&animation->random),
    };
    board_group(&change->before, change->cursor, &burst->group);
    burst->points = scoring_points(puzzle->variant.scoring, burst->group.size);
    burst->multiplier = scoring_multiplier(puzzle->variant.scoring, burst->group.size);
    burst->flash = timeline_then(&burst->timeline, FLASH_US);
    burst->sparks = timeline_then(&burst->timeline, SPARKS_US);
    burst->label = timeline_with(&burst->timeline, 0, LABEL_US);
    animation->sounds |= sound_bit(burst->group.size >= BIG_GROUP ? SOUND_BIG_POP : SOUND_POP);
}

/* The group flashes; then every box above it drops, each in its own time; then columns slide. */
static void begin_collapse(struct board_animation *animation, const struct board *before,
                           const struct group *gone)
{
    timeline_then(&animation->boxes, FLASH_US);
    animation->count = timeline_then(&animation->boxes, COUNT_US);
    bool drops = false;
    bool slides = false;
    struct spot to = {0};
    for (int column = 0; column < before->width; column++) {
        for (int row = 0; board_kind(before, column, row); row++) {
            if (gone->has[column][row])
                continue;
            struct box_motion *motion = &animation->motions[to.column][to.row];
            motion->from = (struct spot){column, row};
            if (row != to.row)
                motion->drop = timeline_with(&animation->boxes, 0, drop_time(animation));
            drops |= row != to.row;
            slides |= column != to.column;
            to.row++;
        }
        to = (struct spot){to.column + (to.row > 0), 0};
    }
    if (drops)
        animation->landing =
            timeline_with(&animation->boxes, 0, QUICKEST_DROP_MS * MILLISECOND * 2 / 3);
    if (slides)
        animation->slide = timeline_then(&animation->boxes, SLIDE_US);
}

/* It lasts exactly as long as the model's tally, whatever is left over going to the count. */
static void begin_tally(struct board_animation *animation, enum scoring scoring)
{
    animation->tally_pop = timeline_then(&animation->tally, FLASH_US + SLIDE_US);
    timeline_then(&animation->tally, LINE_US - SLIDE_US);
    animation->tally_title = timeline_then(&animation->tally, LINE_US);
    for (int line = 0; line < TALLY_LINES; line++)
        animation->tally_lines[line] = timeline_then(
            &animation->tally, board_animation_has_tally_line(scoring, line) ? LINE_US : 0);
    int64_t length_us = (int64_t)PUZZLE_TALLY_TICKS * PUZZLE_TICK_US;
    animation->tally_count =
        timeline_then(&animation->tally, length_us - READING_US - animation->tally.end_us);
    timeline_then(&animation->tally, READING_US);
}

static void begin_change(struct board_animation *animation, const struct puzzle *puzzle)
{
    const struct change *change = &puzzle->change;
    animation->serial = change->serial;
    animation->is_deal = change->kind == CHANGE_DEAL;
    animation->tally = (struct timeline){0};
    rest_boxes(animation, &puzzle->board);
    if (change->kind == CHANGE_POP) {
        begin_burst(animation, puzzle);
        begin_collapse(animation, &change->before, &animation->bursts[0].group);
    } else {
        memset(animation->bursts, 0, sizeof animation->bursts);
    }
    if (animation->is_deal)
        begin_deal(animation, &puzzle->board);
    if (puzzle->phase != PUZZLE_PLAYING)
        begin_tally(animation, puzzle->variant.scoring);
}

bool board_animation_has_tally_line(enum scoring scoring, enum tally_line line)
{
    return scoring == SCORING_EBOC || line != TALLY_MOVES;
}

void board_animation_step(struct board_animation *animation, const struct puzzle *puzzle,
                          bool pressed)
{
    animation->sounds = 0;
    if (animation->serial != puzzle->change.serial)
        begin_change(animation, puzzle);
    else if (pressed)
        timeline_hurry(&animation->boxes);

    bool had_landed = timeline_passed(&animation->boxes, animation->landing);
    bool had_tallied = timeline_finished(&animation->tally);
    timeline_advance(&animation->boxes, PUZZLE_TICK_US);
    timeline_advance(&animation->tally, PUZZLE_TICK_US);
    for (int i = 0; i < MAX_BURSTS; i++)
        timeline_advance(&animation->bursts[i].timeline, PUZZLE_TICK_US);
    if (puzzle->phase == PUZZLE_TALLIED)
        timeline_skip(&animation->tally);
    animation->highest_score =
        max_int(animation->highest_score, board_animation_score(animation, puzzle));

    if (!had_landed && timeline_passed(&animation->boxes, animation->landing))
        animation->sounds |= sound_bit(SOUND_LAND);
    if (!had_tallied && timeline_finished(&animation->tally))
        animation->sounds |= sound_bit(puzzle_is_lost(puzzle) ? SOUND_LOSE : SOUND_WIN);
}

bool board_animation_is_over(const struct board_animation *animation)
{
    return timeline_finished(&animation->boxes) && timeline_finished(&animation->tally) &&
           timeline_finished(&animation->bursts[0].timeline);
}

int board_animation_score(const struct board_animation *animation, const struct puzzle *puzzle)
{
    int popped = puzzle->score - puzzle->end_bonus.total;
    if (puzzle->phase != PUZZLE_PLAYING &&
        timeline_reached(&animation->tally, animation->tally_count))
        return timeline_value(&animation->tally, animation->tally_count, EASE_OUT, popped,
                              puzzle->score);
    return timeline_value(&animation->boxes, animation->count, EASE_OUT,
                          popped - animation->bursts[0].points, popped);
}
