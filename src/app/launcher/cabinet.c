/* Draws a cabinet: lit in its own colour if it is chosen, and dim if not. */
#include "view.h"

#include <ctype.h>
#include <stdio.h>

#include "ttycade/core/memory.h"

enum {
    UNLIT = 0x3c3478,
    UNLIT_256 = 0x5f5faf,
    COIN_SLOT = 0xff005f,
    BLACK = 0x000000,
    WHITE = 0xffffff,
    DECK = 0x1c1638,
    DECK_256 = 0x00005f,
    GLASS = 0x0e0c22,
};

enum { GLOW_PERCENT = 16, SPACED_TITLE_WIDTH = 36, TEXT_SIZE = 96 };

static const rgb ACCENTS[] = {0x00d7ff, 0xff5fd7, 0xffd700, 0x5fff87};

struct colors {
    bool is_lit;
    rgb accent, body, deck;
};

static struct colors colors_of(const struct game_menu *menu, int index, const struct stage *stage)
{
    rgb accent = ACCENTS[(size_t)index % COUNT_OF(ACCENTS)];
    bool is_lit = index == menu->chosen;
    bool is_256 = stage->depth == DEPTH_256;
    rgb unlit = is_256 ? UNLIT_256 : UNLIT;
    return (struct colors){is_lit, accent, is_lit ? accent : unlit, is_256 ? DECK_256 : DECK};
}

static void fill(struct scene *scene, struct rect dots, rgb color)
{
    scene_fill(scene, LAYER_NEAR, dots, color);
}

/* A slab with its corners off, lit from above. */
static void draw_slab(struct scene *scene, struct rect dots, rgb color)
{
    struct rect inner = rect_grown(dots, -1);
    fill(scene, (struct rect){dots.x, inner.y, dots.width, inner.height}, color);
    fill(scene, (struct rect){inner.x, dots.y, inner.width, 1}, rgb_mix(color, WHITE, 35));
    fill(scene, (struct rect){inner.x, inner.y + inner.height, inner.width, 1},
         scene->stage.depth == DEPTH_256 ? color : rgb_mix(color, BLACK, 40));
}

static void draw_coin_slots(struct scene *scene, struct rect front)
{
    enum { SIDE = 5, APART = 9 };
    for (int i = 0; i < 2; i++) {
        struct rect slot = {front.x + (front.width - APART - SIDE) / 2 + i * APART,
                            front.y + (front.height - SIDE) / 2, SIDE, SIDE};
        fill(scene, rect_grown(slot, 1), BLACK);
        fill(scene, slot, COIN_SLOT);
        fill(scene, (struct rect){slot.x + SIDE / 2, slot.y + 1, 1, SIDE - 2}, BLACK);
    }
}

/* A marquee and a deck that stand out from the case, and a glow round it all. */
static void draw_shaded(struct scene *scene, const struct cabinet *cabinet, struct colors colors)
{
    const struct stage *stage = &scene->stage;
    bool is_fine = stage_has_pixels(stage);
    int rim = is_fine ? 2 : 1;
    struct rect whole = stage_dots(stage, cabinet->whole);
    struct rect screen = stage_dots(stage, cabinet->screen);
    struct rect deck = stage_dots(stage, cabinet->deck);
    struct rect top = {whole.x, whole.y - 2 * is_fine, whole.width};
    top.height = screen.y - top.y - !is_fine;
    struct rect front = {whole.x, deck.y + !is_fine, whole.width, deck.height - !is_fine};
    for (int reach = 1; colors.is_lit && reach < 3 * rim; reach++)
        scene_shade(scene, LAYER_NEAR, rect_grown(rect_enclose(top, front), reach), colors.accent,
                    GLOW_PERCENT / rim);

    fill(scene, rect_grown(whole, -1), rgb_mix(colors.body, BLACK, 45));
    fill(scene, rect_grown(screen, 1), BLACK);
    draw_slab(scene, top, colors.body);
    draw_slab(scene, front, colors.body);

    /* The top of the deck, as far down as its text goes. */
    struct rect modes = stage_dots(stage, cabinet->modes);
    struct rect face = {front.x + rim, front.y, front.width - 2 * rim, front.height - rim};
    bool shows_front = cabinet->marquee.height == 1 && !rect_is_empty(cabinet->players);
    face.height = shows_front ? modes.y + modes.height - face.y : face.height;
    fill(scene, face, colors.deck);
    if (shows_front)
        draw_coin_slots(scene, (struct rect){front.x, face.y + face.height, front.width,
                                             front.height - face.height});
}

/* For half blocks in a small window, where every row counts. */
static void draw_flat(struct scene *scene, const struct cabinet *cabinet, struct colors colors)
{
    const struct stage *stage = &scene->stage;
    struct rect whole = stage_dots(stage, cabinet->whole);
    struct rect face = stage_dots(stage, cabinet->deck);
    face.height = stage_dots(stage, cabinet->modes).height;
    whole.height = face.y + face.height - whole.y;
    if (!rect_is_empty(cabinet->players))
        draw_slab(scene, (struct rect){whole.x, whole.y - 1, whole.width, whole.height + 2},
                  colors.body);
    else
        fill(scene, whole, colors.body);
    fill(scene, face, colors.deck);
}

/* Without colour, the chosen cabinet is told by its heavier line. */
static void draw_outlined(struct scene *scene, const struct cabinet *cabinet, struct colors colors)
{
    struct rect whole = cabinet->whole;
    struct style style = {colors.is_lit ? colors.accent : MENU_FAINT, RGB_NONE, colors.is_lit};
    for (int row = whole.y; row < whole.y + whole.height; row++) {
        bool is_across = row == whole.y || row == cabinet->screen.y - 1 ||
                         (cabinet->marquee.height > 1 && row == cabinet->deck.y) ||
                         rect_contains(cabinet->players, cabinet->players.x, row);
        const char *pieces = colors.is_lit ? (is_across ? "#=" : "#") : (is_across ? "+-" : "|");
        for (int column = 1; is_across && column < whole.width - 1; column++)
            scene_text(scene, LAYER_NEAR, whole.x + column, row, style, "%c", pieces[1]);
        scene_text(scene, LAYER_NEAR, whole.x, row, style, "%c", pieces[0]);
        scene_text(scene, LAYER_NEAR, whole.x + whole.width - 1, row, style, "%c", pieces[0]);
    }
}

void cabinet_draw_body(const struct game_menu *menu, int index, const struct cabinet *cabinet,
                       const struct environment *environment, struct scene *scene)
{
    const struct stage *stage = &scene->stage;
    struct colors colors = colors_of(menu, index, &scene->stage);
    if (stage_is_lettered(stage))
        draw_outlined(scene, cabinet, colors);
    else if (stage_has_pixels(stage) || cabinet->marquee.height > 1)
        draw_shaded(scene, cabinet, colors);
    else
        draw_flat(scene, cabinet, colors);
    if (!stage->monochrome)
        fill(scene, stage_dots(stage, cabinet->screen), GLASS);
    menu_draw_sprite(environment->art, "launcher-stick", cabinet->stick, scene);
    menu_draw_sprite(environment->art, "launcher-buttons", cabinet->buttons, scene);
}

/* In capitals, spaced out if there is room. */
static void write_title(struct scene *scene, struct rect marquee, struct colors colors, int number,
                        const char *title)
{
    char text[TEXT_SIZE];
    bool is_spaced = marquee.width >= SPACED_TITLE_WIDTH;
    int length = snprintf(text, sizeof text, " %d %s", number, is_spaced ? "  " : "");
    for (; *title && length < TEXT_SIZE - 3; title++)
        length += sprintf(text + length, is_spaced || !title[1] ? "%c " : "%c",
                          toupper((unsigned char)*title));
    struct style lit = {colors.accent, BLACK, .reverse = true};
    struct style unlit = {rgb_mix(colors.accent, WHITE, 60), RGB_NONE, .bold = true};
    scene_text_centered(scene, LAYER_TEXT, marquee.x + marquee.width / 2,
                        marquee.y + marquee.height / 2, colors.is_lit ? lit : unlit, "%s", text);
}

void cabinet_draw_face(const struct game_menu *menu, int index, const struct cabinet *cabinet,
                       struct scene *scene)
{
    const struct menu_entry *entry = &menu->entries[index];
    struct colors colors = colors_of(menu, index, &scene->stage);
    write_title(scene, cabinet->marquee, colors, index + 1, entry->game->title);
    mode_list_draw(menu, index, cabinet->modes, colors.accent, scene);
    players_draw(menu, entry, cabinet->players, scene);
}
