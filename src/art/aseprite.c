/* Reading Aseprite's JSON, with cJSON. */
#include "aseprite.h"

#include <cJSON.h>
#include <stdlib.h>
#include <string.h>

#include "picture_file.h"
#include "ttycade/core/file.h"
#include "ttycade/core/memory.h"
#include "ttycade/core/text.h"

static const char *text_of(const cJSON *object, const char *key)
{
    const char *text = cJSON_GetStringValue(cJSON_GetObjectItem(object, key));
    return text ? text : "";
}

static bool read_number(const cJSON *object, const char *key, int low, int high, int *number)
{
    const cJSON *item = cJSON_GetObjectItem(object, key);
    if (!cJSON_IsNumber(item) || item->valuedouble < low || item->valuedouble > high)
        return false;
    *number = item->valueint;
    return true;
}

char *aseprite_image_name(const char *json_path)
{
    struct buffer json = {0};
    char *name = NULL;

    /* Even a file that is refused leaves its start, to show whether that matters. */
    file_read(json_path, ASEPRITE_LIMIT, &json, &(struct error){0});
    if (json.bytes && strstr(json.bytes, "\"spriteSourceSize\"") &&
        strstr(json.bytes, "\"duration\"")) {
        cJSON *root = cJSON_Parse(json.bytes);
        const char *image = text_of(cJSON_GetObjectItem(root, "meta"), "image");
        while (strpbrk(image, "/\\"))
            image = strpbrk(image, "/\\") + 1;
        name = memory_copy_text(image);
        cJSON_Delete(root);
    }
    buffer_free(&json);
    return name;
}

static bool read_frame(const cJSON *item, struct aseprite_frame *frame)
{
    const cJSON *source = cJSON_GetObjectItem(item, "frame");
    const cJSON *place = cJSON_GetObjectItem(item, "spriteSourceSize");
    return read_number(source, "x", 0, IMAGE_MAX_SIDE, &frame->source.x) &&
           read_number(source, "y", 0, IMAGE_MAX_SIDE, &frame->source.y) &&
           read_number(source, "w", 0, IMAGE_MAX_SIDE, &frame->source.width) &&
           read_number(source, "h", 0, IMAGE_MAX_SIDE, &frame->source.height) &&
           read_number(place, "x", -IMAGE_MAX_SIDE, IMAGE_MAX_SIDE, &frame->x) &&
           read_number(place, "y", -IMAGE_MAX_SIDE, IMAGE_MAX_SIDE, &frame->y) &&
           read_number(item, "duration", 1, UINT16_MAX, &frame->duration_ms) &&
           !cJSON_IsTrue(cJSON_GetObjectItem(item, "rotated"));
}

static bool read_tag(const cJSON *item, int frame_count, struct aseprite_tag *tag)
{
    const char *direction = text_of(item, "direction");
    snprintf(tag->name, sizeof tag->name, "%s", text_of(item, "name"));
    tag->is_reversed = strstr(direction, "reverse") != NULL;
    tag->bounces = text_starts_with(direction, "pingpong");
    int last;
    if (!read_number(item, "from", 0, frame_count - 1, &tag->first) ||
        !read_number(item, "to", tag->first, frame_count - 1, &last))
        return false;
    tag->count = last - tag->first + 1;
    return true;
}

static bool read_export(struct aseprite *export, const cJSON *root, struct error *error)
{
    const cJSON *frames = cJSON_GetObjectItem(root, "frames");
    const cJSON *tags = cJSON_GetObjectItem(cJSON_GetObjectItem(root, "meta"), "frameTags");
    export->frames = memory_new((size_t)cJSON_GetArraySize(frames) + 1, sizeof *export->frames);
    export->tags = memory_new((size_t)cJSON_GetArraySize(tags) + 1, sizeof *export->tags);
    for (const cJSON *item = frames ? frames->child : NULL; item; item = item->next)
        if (!read_frame(item, &export->frames[export->frame_count++]))
            return error_set(error,
                             "frame %d needs a frame, a spriteSourceSize and a duration, "
                             "and must not be rotated",
                             export->frame_count - 1);
    if (export->frame_count == 0)
        return error_set(error, "it lists no frames");
    for (const cJSON *item = tags ? tags->child : NULL; item; item = item->next)
        if (!read_tag(item, export->frame_count, &export->tags[export->tag_count++]))
            return error_set(error, "the tag '%.40s' is not within its %d frames",
                             text_of(item, "name"), export->frame_count);
    return true;
}

bool aseprite_parse(struct aseprite *export, const char *json, const char *path,
                    struct error *error)
{
    cJSON *root = cJSON_Parse(json);
    bool ok = root ? read_export(export, root, error) : error_set(error, "not valid JSON");
    cJSON_Delete(root);
    return ok ||
           error_set(error, "%s: %s; export it again, or give --cell WxH", path, error->message);
}

void aseprite_free(struct aseprite *export)
{
    free(export->frames);
    free(export->tags);
    *export = (struct aseprite){0};
}
