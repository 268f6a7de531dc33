/* Turns each change to the board into timelines and sounds. */
#include "show.h"

#include <string.h>

#define FLASH_US (90 * MILLISECOND)
#define SPARKS_US (650 * MILLISECOND)
#define LABEL_US (900 * MILLISECOND)
#define SLIDE_US (180 * MILLISECOND)
#define COUNT_US (300 * MILLISECOND)
#define SWEEP_US (450 * MILLISECOND) /* from the first box dealt to the last */
#define LINE_US (500 * MILLISECOND)

enum { QUICKEST_DROP_MS = 280, SLOWEST_DROP_MS = 500, BIG_GROUP = 14 };

static int64_t drop_time(struct show *show)
{
    return random_between(&show->random, QUICKEST_DROP_MS, SLOWEST_DROP_MS) * MILLISECOND;
}

static void rest_boxes(struct show *show, const struct board *board)
{
    show->boxes = (struct timeline){0};
    show->landing = show->slide = show->count = (struct span){0};
    for (int column = 0; column < board->width; column++)
        for (int row = 0; row < board->height; row++)
            show->journeys[column][row] = (struct journey){.from = {column, row}};
}

static void begin_deal(struct show *show, const struct board *board)
{
    for (int column = 0; column < board->width; column++) {
        for (int row = 0; row < board->height; row++) {
            int64_t delay_us = SWEEP_US * (2 * row + column) / (2 * board->height + board->width);
            show->journeys[column][row] = (struct journey){
                .from = {column, row + board->height},
                .drop = timeline_with(&show->boxes, delay_us, SWEEP_US + drop_time(show) / 2),
            };
        }
    }
    show->landing = timeline_with(&show->boxes, 0, SWEEP_US);
}

static void begin_burst(struct show *show, const struct puzzle *puzzle)
{
    const struct change *change = &puzzle->change;
    struct burst *burst = show->bursts;
    memmove(burst + 1, burst, (SHOW_BURSTS - 1) * sizeof *burst);
    *burst = (struct burst){
        .spot = change->cursor,
        .kind = board_kind(&change->before, change->cursor.column, change->cursor.row),
        .seed = random_next(&show->random),
    };
    board_group(&change->before, change->cursor, &burst->group);
    burst->points = scoring_points(puzzle->variant.scoring, burst->group.size);
    burst->multiplier = scoring_multiplier(puzzle->variant.scoring, burst->group.size);
    burst->flash = timeline_then(&burst->timeline, FLASH_US);
    burst->sparks = timeline_then(&burst->timeline, SPARKS_US);
    burst->label = timeline_with(&burst->timeline, 0, LABEL_US);
    show->sounds |= sound_bit(burst->group.size >= BIG_GROUP ? SOUND_BIG_POP : SOUND_POP);
}

/* The group flashes; then every box above it drops, each in its own time; then columns slide. */
static void begin_collapse(struct show *show, const struct board *before, const struct group *gone)
{
    timeline_then(&show->boxes, FLASH_US);
    show->count = timeline_then(&show->boxes, COUNT_US);
    bool drops = false;
    bool slides = false;
    struct spot to = {0};
    for (int column = 0; column < before->width; column++) {
        for (int row = 0; board_kind(before, column, row); row++) {
            if (gone->has[column][row])
                continue;
            struct journey *journey = &show->journeys[to.column][to.row];
            journey->from = (struct spot){column, row};
            if (row != to.row)
                journey->drop = timeline_with(&show->boxes, 0, drop_time(show));
            drops |= row != to.row;
            slides |= column != to.column;
            to.row++;
        }
        to = (struct spot){to.column + (to.row > 0), 0};
    }
    if (drops)
        show->landing = timeline_with(&show->boxes, 0, QUICKEST_DROP_MS * MILLISECOND * 2 / 3);
    if (slides)
        show->slide = timeline_then(&show->boxes, SLIDE_US);
}

/* It lasts exactly as long as the model's tally, whatever is left over going to the count. */
static void begin_tally(struct show *show, enum scoring scoring)
{
    timeline_then(&show->tally, FLASH_US + LINE_US);
    show->tally_title = timeline_then(&show->tally, LINE_US);
    for (int line = 0; line < TALLY_LINES; line++)
        show->tally_lines[line] =
            timeline_then(&show->tally, show_has_tally_line(scoring, line) ? LINE_US : 0);
    int64_t length_us = (int64_t)PUZZLE_TALLY_TICKS * PUZZLE_TICK_US;
    show->tally_count = timeline_then(&show->tally, length_us - show->tally.end_us);
}

static void begin_change(struct show *show, const struct puzzle *puzzle)
{
    const struct change *change = &puzzle->change;
    show->serial = change->serial;
    show->is_deal = change->kind == CHANGE_DEAL;
    show->tally = (struct timeline){0};
    rest_boxes(show, &puzzle->board);
    if (change->kind == CHANGE_POP) {
        begin_burst(show, puzzle);
        begin_collapse(show, &change->before, &show->bursts[0].group);
    } else {
        memset(show->bursts, 0, sizeof show->bursts);
    }
    if (show->is_deal)
        begin_deal(show, &puzzle->board);
    if (puzzle->phase != PUZZLE_PLAYING)
        begin_tally(show, puzzle->variant.scoring);
}

bool show_has_tally_line(enum scoring scoring, enum tally_line line)
{
    return scoring == SCORING_EBOC || line != TALLY_MOVES;
}

void show_step(struct show *show, const struct puzzle *puzzle, bool pressed)
{
    show->sounds = 0;
    if (show->serial != puzzle->change.serial)
        begin_change(show, puzzle);
    else if (pressed)
        timeline_hurry(&show->boxes);

    bool had_landed = timeline_passed(&show->boxes, show->landing);
    bool had_tallied = timeline_finished(&show->tally);
    timeline_advance(&show->boxes, PUZZLE_TICK_US);
    timeline_advance(&show->tally, PUZZLE_TICK_US);
    for (int i = 0; i < SHOW_BURSTS; i++)
        timeline_advance(&show->bursts[i].timeline, PUZZLE_TICK_US);
    if (puzzle->phase == PUZZLE_TALLIED)
        timeline_skip(&show->tally);

    if (!had_landed && timeline_passed(&show->boxes, show->landing))
        show->sounds |= sound_bit(SOUND_LAND);
    if (!had_tallied && timeline_finished(&show->tally))
        show->sounds |= sound_bit(puzzle_is_lost(puzzle) ? SOUND_LOSE : SOUND_WIN);
}

bool show_is_over(const struct show *show)
{
    return timeline_finished(&show->boxes) && timeline_finished(&show->tally) &&
           timeline_finished(&show->bursts[0].timeline);
}

int show_score(const struct show *show, const struct puzzle *puzzle)
{
    int popped = puzzle->score - puzzle->reckoning.total;
    if (puzzle->phase != PUZZLE_PLAYING && timeline_reached(&show->tally, show->tally_count))
        return timeline_value(&show->tally, show->tally_count, EASE_OUT, popped, puzzle->score);
    return timeline_value(&show->boxes, show->count, EASE_OUT, popped - show->bursts[0].points,
                          popped);
}
