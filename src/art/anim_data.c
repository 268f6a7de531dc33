/* Reading the few elements of AnimData.xml that its animations need, with expat. */
#include "sprite_collab.h"

#include <stdlib.h>

#include "build_config.h"
#include "ttycade/core/text.h"

#if HAVE_XML

#include <ctype.h>
#include <expat.h>
#include <stdio.h>

#include "ttycade/core/memory.h"

#if XML_MAJOR_VERSION * 100 + XML_MINOR_VERSION < 209
#define XML_GetCurrentLineNumber64 XML_GetCurrentLineNumber
#endif

enum { DURATIONS_PER_SECOND = 60, LONGEST_DURATION = 3600, LARGEST_FRAME = 1024 };

struct reader {
    XML_Parser parser;
    struct anim_data *data;
    struct anim anim;   /* the one being read */
    struct buffer text; /* since the last tag */
    struct error *error;
    bool failed;
};

static void on_start(void *self, const char *element, UNUSED const char **attributes)
{
    struct reader *reader = self;
    buffer_clear(&reader->text);
    if (text_is(element, "Anim"))
        reader->anim = (struct anim){0};
}

static void on_text(void *self, const char *text, int length)
{
    struct reader *reader = self;
    for (int i = 0; i < length; i++)
        if (!isspace((unsigned char)text[i]))
            buffer_add(&reader->text, &text[i], 1);
}

/* A name becomes part of a path, so it must not be able to lead anywhere else. */
static bool read_name(const char *text, char name[static SPRITE_NAME_SIZE], struct error *error)
{
    for (const char *next = text; *next; next++)
        if (!isalnum((unsigned char)*next))
            return error_set(error, "the name '%s' is not all letters and digits", text);
    snprintf(name, SPRITE_NAME_SIZE, "%s", text);
    return true;
}

static bool read_number(const char *element, const char *text, int low, int high, int *value,
                        struct error *error)
{
    return text_to_int(text, low, high, value) ||
           error_set(error, "<%s> must be from %d to %d, not '%s'", element, low, high, text);
}

static bool read_element(struct reader *reader, const char *element, const char *text)
{
    struct anim *anim = &reader->anim;
    struct anim_data *data = reader->data;
    if (text_is(element, "Name"))
        return read_name(text, anim->name, reader->error);
    if (text_is(element, "CopyOf"))
        return read_name(text, anim->copy_of, reader->error);
    if (text_is(element, "FrameWidth"))
        return read_number(element, text, 1, LARGEST_FRAME, &anim->width, reader->error);
    if (text_is(element, "FrameHeight"))
        return read_number(element, text, 1, LARGEST_FRAME, &anim->height, reader->error);
    if (text_is(element, "Duration") && anim->frame_count < SPRITE_MAX_FRAMES) {
        int duration = 0;
        if (!read_number(element, text, 0, LONGEST_DURATION, &duration, reader->error))
            return false;
        anim->durations_ms[anim->frame_count++] =
            max_int(1, duration) * 1000 / DURATIONS_PER_SECOND;
    } else if (text_is(element, "Anim")) {
        data->anims = memory_reserve(data->anims, &data->capacity, data->count + 1, sizeof *anim);
        data->anims[data->count++] = *anim;
    }
    return true;
}

static void on_end(void *self, const char *element)
{
    struct reader *reader = self;
    if (!read_element(reader, element, reader->text.size > 0 ? reader->text.bytes : "")) {
        reader->failed = true;
        XML_StopParser(reader->parser, XML_FALSE);
    }
}

bool anim_data_parse(struct anim_data *data, const struct buffer *xml, const char *path,
                     struct error *error)
{
    struct reader reader = {XML_ParserCreate(NULL), data, .error = error};
    if (!reader.parser)
        abort();
    XML_SetUserData(reader.parser, &reader);
    XML_SetElementHandler(reader.parser, on_start, on_end);
    XML_SetCharacterDataHandler(reader.parser, on_text);
    bool ok = XML_Parse(reader.parser, xml->bytes, (int)xml->size, XML_TRUE) == XML_STATUS_OK;
    if (!ok)
        error_at(error, path, (int)XML_GetCurrentLineNumber64(reader.parser), "%s",
                 reader.failed ? error->message : XML_ErrorString(XML_GetErrorCode(reader.parser)));
    XML_ParserFree(reader.parser);
    buffer_free(&reader.text);
    return ok;
}

#else

bool anim_data_parse(UNUSED struct anim_data *data, UNUSED const struct buffer *xml,
                     const char *path, struct error *error)
{
    return error_set(error, "%s: cannot be read: this ttycade was built without expat", path);
}

#endif

enum { LONGEST_COPY_CHAIN = 8 }; /* any longer, and it is a circle */

const struct anim *anim_data_find(const struct anim_data *data, const char *name)
{
    for (int copies = 0; copies < LONGEST_COPY_CHAIN; copies++) {
        size_t i = 0;
        while (i < data->count && !text_is(data->anims[i].name, name))
            i++;
        if (i == data->count)
            return NULL;
        if (!data->anims[i].copy_of[0])
            return &data->anims[i];
        name = data->anims[i].copy_of;
    }
    return NULL;
}

void anim_data_free(struct anim_data *data)
{
    free(data->anims);
    *data = (struct anim_data){0};
}
