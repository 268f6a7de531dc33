/* The screenshot key: saves a scene as the display shows it. */
#include "screen.h"

#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "ttycade/media/png.h"
#include "ttycade/render/raster.h"

static void choose_path(struct buffer *path)
{
    char moment[32] = "";
    struct tm now;
    if (localtime_r(&(time_t){time(NULL)}, &now))
        strftime(moment, sizeof moment, "%Y%m%d-%H%M%S", &now);
    char *folder = getcwd(NULL, 0);
    buffer_format(path, "%s/ttycade-%s.png", folder ? folder : ".", moment);
    for (int copy = 2; access(path->bytes, F_OK) == 0; copy++) {
        buffer_clear(path);
        buffer_format(path, "%s/ttycade-%s-%d.png", folder ? folder : ".", moment, copy);
    }
    free(folder);
}

bool screen_save_snapshot(const struct screen *screen, const struct scene *scene,
                          struct buffer *path, struct error *error)
{
    const struct grid *grid = display_grid(screen->display);
    struct picture picture = {0};
    rgb background = screen->channel.probe.background;
    background = background == RGB_NONE ? 0x000000 : background;
    if (grid) {
        raster_grid(grid, cell_set_window(&grid->changed), USUAL_CELL_WIDTH, USUAL_CELL_HEIGHT,
                    background, &picture);
    } else {
        struct canvas canvas = {0};
        canvas_paint(&canvas, scene);
        raster_canvas(&canvas, cell_set_window(&canvas.repainted), background, &picture);
        canvas_free(&canvas);
    }
    choose_path(path);
    bool ok = picture_save_png(&picture, path->bytes, error);
    picture_free(&picture);
    return ok;
}
