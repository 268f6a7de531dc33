/* Reading a tape line by line, and the files that it sources. */
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "parser.h"
#include "ttycade/core/file.h"

/* VHS's defaults. */
#define TYPING_US (50 * MILLISECOND)
#define TIMEOUT_US (15 * SECOND)

struct open_file {
    struct scanner scanner;
    struct stat identity;
    struct open_file *outer; /* the file that sourced this one */
};

struct loader {
    struct tape_parser parser;
    bool may_source;
    size_t bytes;
    int sources;
};

static bool parse_source(struct loader *loader, struct open_file *file);

static bool parse_next(struct loader *loader, struct open_file *file)
{
    struct tape_parser *parser = &loader->parser;
    parser->scanner = &file->scanner;
    parser->is_sourced = file->outer != NULL;
    parser->command = scan_keyword(parser->scanner);
    if (text_is(parser->command.text, "Source"))
        return parse_source(loader, file);
    return text_is(parser->command.text, "Set") ? setting_parse(parser) : command_parse(parser);
}

/* A line may hold several commands. After a mistake the rest of it would only mislead. */
static void parse_file(struct loader *loader, struct open_file *file, char *text)
{
    file->scanner.lines = lines_of(text);
    while (!loader->parser.gave_up && scan_next_line(&file->scanner)) {
        while (!loader->parser.gave_up && !scan_at_end(&file->scanner) && parse_next(loader, file))
            continue;
    }
}

static bool is_being_read(const struct open_file *file, const struct stat *identity)
{
    for (; file; file = file->outer) {
        if (file->identity.st_ino == identity->st_ino && file->identity.st_dev == identity->st_dev)
            return true;
    }
    return false;
}

static bool parse_source(struct loader *loader, struct open_file *file)
{
    struct tape *tape = loader->parser.tape;
    struct tape_word name;
    file->scanner.usage = "Source intro.tape";
    if (!scan_word(&file->scanner, &name))
        return false;
    if (!loader->may_source)
        return tape_fail(tape, name, "only a tape in a file can use Source");
    const char *path = tape_find_input(tape, name);
    struct open_file inner = {{tape, path, .order = file->scanner.order}, .outer = file};
    bool exists = stat(path, &inner.identity) == 0;
    if (exists && !S_ISREG(inner.identity.st_mode))
        return tape_fail(tape, name, "%s is not a file; name a tape", path);
    if (exists && is_being_read(file, &inner.identity))
        return tape_fail(tape, name,
                         "%s is already being read, so this Source makes a cycle; remove it", path);
    loader->bytes += (size_t)inner.identity.st_size;
    loader->parser.gave_up = ++loader->sources > TAPE_MAX_SOURCES || loader->bytes > TAPE_MAX_BYTES;
    if (loader->parser.gave_up)
        return tape_fail(tape, name, "too much is sourced; the limit is %d files and %d kB in all",
                         TAPE_MAX_SOURCES, TAPE_MAX_BYTES / 1024);
    struct buffer text = {0};
    struct error error;
    bool ok = file_read_text(path, TAPE_MAX_BYTES, &text, &error);
    if (ok)
        parse_file(loader, &inner, text.bytes);
    file->scanner.order = inner.scanner.order;
    buffer_free(&text);
    return ok || tape_fail(tape, name, "%s", error.message);
}

struct tape tape_parse(char *text, const char *path)
{
    struct tape tape = tape_blank();
    struct loader loader = {{.tape = &tape, .typing_us = TYPING_US, .timeout_us = TIMEOUT_US},
                            .may_source = path != NULL,
                            .bytes = strlen(text)};
    struct open_file file = {{&tape, "stdin"}};
    if (path)
        tape_add_input(&tape, path);
    if (path && strcmp(path, "-") != 0) {
        file.scanner.file = tape_own_text(&tape, path, strlen(path));
        stat(path, &file.identity);
    }
    parse_file(&loader, &file, text);
    if (loader.parser.ignored.size > 0)
        tape_warn(&tape, loader.parser.first_ignored, "ignoring what applies only to VHS: %s",
                  loader.parser.ignored.bytes);
    buffer_free(&loader.parser.ignored);

    /* A tape that builds on another should not overwrite that one's clip as well. */
    if (tape.outputs.count == 0)
        tape.outputs = loader.parser.sourced_outputs;
    else
        free(loader.parser.sourced_outputs.list);
    return tape;
}

bool tape_load(struct tape *tape, const char *path, struct error *error)
{
    struct buffer text = {0};
    bool ok = file_read_text(path, TAPE_MAX_BYTES, &text, error);
    *tape = ok ? tape_parse(text.bytes, path) : tape_blank();
    buffer_free(&text);
    return ok;
}
