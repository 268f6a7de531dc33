/* Sky, water and the sea floor. */
#include "view.h"

void sea_draw_scenery(const struct chart *chart, const struct battle *battle)
{
    int width = chart->stage->width;
    int height = chart->stage->height;
    scene_fill(chart->scene, LAYER_FAR, (struct rect){0, 0, width, height}, 0x00005f);
    scene_fill(chart->scene, LAYER_FAR, (struct rect){0, chart->waterline, width, height},
               0x005f87);
    chart_stroke(chart, LAYER_FAR, 0, chart->waterline, width, 0x5fafd7, '~');
    for (int x = 0; x < FIELD_WIDTH; x++) {
        struct rect column = {chart_x(chart, x), chart_y(chart, battle->floor[x]), 1, height};
        scene_hatch(chart->scene, LAYER_NEAR, column, 0x5f5f5f, ':');
    }
}
