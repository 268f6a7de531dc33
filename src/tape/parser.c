/* Reading a tape line by line, and the files that it sources. */
#include "parser.h"

#include <stdlib.h>
#include <string.h>

#include "ttycade/core/file.h"

/* VHS's defaults. */
#define TYPING_US (50 * MILLISECOND)
#define TIMEOUT_US (15 * SECOND)

/* A line may hold several commands. After a mistake the rest of it would only mislead. */
static void parse_file(struct tape_parser *parser, struct scanner *scanner, char *text)
{
    scanner->lines = lines_of(text);
    scanner->outer = parser->scanner;
    parser->scanner = scanner;
    while (!parser->gave_up && scan_next_line(parser)) {
        while (!parser->gave_up && !scan_at_end(parser) && parse_command(parser))
            continue;
    }
    parser->scanner = scanner->outer;
}

static bool is_being_read(const struct scanner *scanner, const struct stat *file)
{
    for (; scanner; scanner = scanner->outer) {
        if (scanner->identity.st_ino == file->st_ino && scanner->identity.st_dev == file->st_dev)
            return true;
    }
    return false;
}

bool parse_source(struct tape_parser *parser)
{
    struct tape *tape = parser->tape;
    struct tape_word name;
    if (!scan_word(parser, &name))
        return false;
    if (!parser->may_source)
        return tape_fail(tape, name, "only a tape in a file can use Source");
    struct scanner inner = {.file = tape_find_file(tape, name)};
    bool exists = stat(inner.file, &inner.identity) == 0;
    if (exists && !S_ISREG(inner.identity.st_mode))
        return tape_fail(tape, name, "%s is not a file; name a tape", inner.file);
    if (exists && is_being_read(parser->scanner, &inner.identity))
        return tape_fail(tape, name,
                         "%s is already being read, so this Source makes a cycle; "
                         "remove it",
                         inner.file);
    parser->bytes += (size_t)inner.identity.st_size;
    parser->gave_up = ++parser->sources > TAPE_MAX_SOURCES || parser->bytes > TAPE_MAX_BYTES;
    if (parser->gave_up)
        return tape_fail(tape, name, "too much is sourced; the limit is %d files and %d kB in all",
                         TAPE_MAX_SOURCES, TAPE_MAX_BYTES / 1024);
    struct buffer text = {0};
    struct error error;
    bool ok = file_read_text(inner.file, TAPE_MAX_BYTES, &text, &error);
    if (ok)
        parse_file(parser, &inner, text.bytes);
    buffer_free(&text);
    return ok || tape_fail(tape, name, "%s", error.message);
}

struct tape tape_parse(char *text, const char *path)
{
    struct tape tape = tape_blank();
    struct tape_parser parser = {.tape = &tape,
                                 .typing_us = TYPING_US,
                                 .timeout_us = TIMEOUT_US,
                                 .may_source = path != NULL,
                                 .bytes = strlen(text)};
    struct scanner scanner = {.file = "stdin"};
    if (path && strcmp(path, "-") != 0) {
        scanner.file = tape_keep(&tape, path, strlen(path));
        stat(path, &scanner.identity);
    }
    parse_file(&parser, &scanner, text);

    /* A tape that builds on another should not overwrite that one's clip as well. */
    if (tape.outputs.count == 0)
        tape.outputs = parser.sourced_outputs;
    else
        free(parser.sourced_outputs.list);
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
