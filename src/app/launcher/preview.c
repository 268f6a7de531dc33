/* How each game is staged for its preview. One with no entry here is shown just as it is. */
#include "preview.h"

#include <stdio.h>

#include "ttycade/core/memory.h"
#include "ttycade/core/random.h"
#include "ttycade/core/text.h"

enum { MAX_STAGED_OPTIONS = 2, VALUE_SIZE = 24 };

struct staging {
    int columns, rows; /* of the game's window, whose middle is shown */
    struct {
        const char *name;
        char value[VALUE_SIZE];
    } options[MAX_STAGED_OPTIONS];
    int64_t head_start_us;
    int64_t patience_us; /* if set, a silence this long starts the game again */
};

/* A wider sea gets larger vessels, and the arcade keeps some of them in view. */
static struct staging stage_seabattle(const struct stage *shown)
{
    enum { WIDTH_PERCENT = 140 };
    return (struct staging){
        shown->columns * WIDTH_PERCENT / 100, shown->rows, {{"mode", "arcade"}}, 4 * SECOND};
}

/* Left to itself, the rain would make a crowd of its smallest drawings. */
static struct staging stage_rain(const struct stage *shown)
{
    return (struct staging){
        shown->columns, shown->rows, {{stage_has_pixels(shown) ? "slot" : NULL, "32"}}, SECOND / 3};
}

/* A board of large boxes that fills the view, with its frame just outside. The tally after it is
 * not shown, so it is cut short. */
static struct staging stage_blocks(const struct stage *shown)
{
    enum { BOXES_ACROSS = 7, SMALLEST_BOX = 4, LARGEST_BOX = 20, LARGEST_IN_ASCII = 7, MOST = 12 };
    bool is_lettered = stage_is_lettered(shown);
    int side = clamp_int(shown->width / BOXES_ACROSS / 2 * 2, SMALLEST_BOX, LARGEST_BOX);
    int width = is_lettered ? min_int(side | 1, LARGEST_IN_ASCII) : side;
    int height = is_lettered ? width - 1 : side;
    struct staging staging = {shown->columns + 2, shown->rows + 2, {{"size"}, {"kinds", "4"}}};
    staging.patience_us = 3 * SECOND / 2;

    /* On a slow link it may stand still, and the boxes must have fallen in by then. */
    staging.head_start_us = shown->slow_link ? SECOND : 0;
    snprintf(staging.options[0].value, VALUE_SIZE, "%dx%d",
             clamp_int(shown->width / width, 2, MOST), clamp_int(shown->height / height, 2, MOST));
    return staging;
}

static struct staging staging_of(const struct game *game, const struct stage *shown)
{
    static const struct {
        const char *game;
        struct staging (*stage)(const struct stage *shown);
    } STAGERS[] = {{"seabattle", stage_seabattle}, {"rain", stage_rain}, {"blocks", stage_blocks}};
    for (size_t i = 0; i < COUNT_OF(STAGERS); i++)
        if (text_is(game->name, STAGERS[i].game))
            return STAGERS[i].stage(shown);
    return (struct staging){shown->columns, shown->rows};
}

static bool has_lulled(struct preview *preview, int64_t patience_us)
{
    const struct match *match = &preview->demo.match;
    if (preview->demo.sounds)
        preview->heard_tick = match->ticks;
    preview->demo.sounds = 0;
    return patience_us && (match->ticks - preview->heard_tick) * match->game->tick_us > patience_us;
}

void preview_fit(struct preview *preview, const struct game *game, const struct host *host,
                 struct rect cells)
{
    struct stage shown = stage_resized(&host->stage, cells.width, cells.height);
    struct staging staging = staging_of(game, &shown);
    bool is_new = !stage_equals(&shown, &preview->shown);
    if (!is_new && !has_lulled(preview, staging.patience_us))
        return;
    preview->heard_tick = 0;
    preview->shown = shown;

    /* The player's own options and backdrop are for a whole window. */
    struct settings settings = {.has_seed = true,
                                .seed = hash_add(settings_seed(host->settings), ++preview->takes)};
    for (int i = 0; i < MAX_STAGED_OPTIONS && staging.options[i].name; i++)
        settings.games[settings_game_index(game)]
            .values[game_option_index(game, staging.options[i].name)] = staging.options[i].value;
    demo_start(&preview->demo, game, &settings, &(struct error){0});
    preview->demo.is_preview = true;
    demo_fit(&preview->demo, host, staging.columns, staging.rows);
    demo_skip(&preview->demo, is_new ? staging.head_start_us : 0);
}
