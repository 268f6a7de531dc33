/* Reading the score file into top tens, in one pass and without holding it in memory. */
#include "ttycade/store/scores.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "score_line.h"
#include "ttycade/core/file.h"
#include "ttycade/core/geometry.h"
#include "ttycade/core/memory.h"
#include "ttycade/core/text.h"

enum { MAX_RULE_SETS = 20000, LINE_SIZE = 512 };

/* The best so far under one set of rules. Never empty. */
struct ranking {
    int count;
    struct score entries[TOP_TEN + 1]; /* the last is room for the one that drops out */
};

struct rankings {
    struct ranking **list; /* in order of game, then rules */
    size_t count, capacity;
};

/* Where the line's ranking is, or where it belongs if the result is NULL. */
static struct ranking *find_ranking(const struct rankings *rankings, const struct score_line *line,
                                    size_t *place)
{
    size_t end = rankings->count;
    for (*place = 0; *place < end;) {
        size_t middle = (*place + end) / 2;
        const struct score *best = rankings->list[middle]->entries;
        int order = strcmp(line->game, best->game);
        order = order ? order : strcmp(line->rules, best->rules);
        if (order == 0)
            return rankings->list[middle];
        if (order < 0)
            end = middle;
        else
            *place = middle + 1;
    }
    return NULL;
}

static struct ranking *insert_ranking(struct rankings *rankings, size_t place)
{
    const size_t size = sizeof(struct ranking *);
    rankings->list = memory_reserve(rankings->list, &rankings->capacity, rankings->count + 1, size);
    memmove(&rankings->list[place + 1], &rankings->list[place], (rankings->count++ - place) * size);
    return rankings->list[place] = memory_new(1, sizeof(struct ranking));
}

/* The entry with this id, or else the first free one. */
static int find_slot(const struct ranking *ranking, uint64_t id)
{
    int slot = 0;
    while (slot < ranking->count && ranking->entries[slot].id != id)
        slot++;
    return slot;
}

static bool beats(const struct score *a, const struct score *b)
{
    return a->points != b->points ? a->points > b->points : a->time < b->time;
}

/* Overwrites a slot, moving it up to where the score belongs. */
static void rank(struct ranking *ranking, int slot, const struct score *score)
{
    struct score *entries = ranking->entries;
    for (; slot > 0 && beats(score, &entries[slot - 1]); slot--)
        entries[slot] = entries[slot - 1];
    entries[slot] = *score;
}

/* False if the line was meant to be a score, and is not one. */
static bool take_line(struct rankings *rankings, char *text)
{
    struct score_line line;
    const char *ending = strchr(text, '\r');
    bool hides_more = ending && ending[strspn(ending, "\r\n")];
    if (!score_line_skim(text, &line))
        return *text == '#' || text[strspn(text, " \r\n")] == '\0';
    size_t place;
    struct ranking *ranking = find_ranking(rankings, &line, &place);
    int slot = ranking ? find_slot(ranking, line.id) : 0;
    if (slot == TOP_TEN && line.points <= ranking->entries[TOP_TEN - 1].points)
        return true;
    if (ranking && slot < ranking->count && line.points < ranking->entries[slot].points)
        return true;
    struct score score;
    if (!score_line_finish(&line, &score))
        return false;
    if (!ranking)
        ranking = insert_ranking(rankings, place);
    if (slot < ranking->count && score.points == ranking->entries[slot].points)
        score.time = ranking->entries[slot].time; /* new initials do not lose it a tie */
    rank(ranking, slot, &score);
    ranking->count = clamp_int(slot + 1, ranking->count, TOP_TEN);
    return !hides_more;
}

/* Reads as much of a line as fits, and passes over the rest. */
static bool read_line(FILE *stream, char line[static LINE_SIZE])
{
    char *last = &line[LINE_SIZE - 2];
    *last = '\0';
    if (!fgets(line, LINE_SIZE, stream))
        return false;
    for (int byte = (unsigned char)*last; byte && byte != '\n' && byte != EOF;)
        byte = getc(stream);
    return true;
}

static struct top_ten top_ten_of(const struct ranking *ranking)
{
    struct top_ten table = {.count = ranking->count};
    while (table.count > 0 && ranking->entries[table.count - 1].points <= 0)
        table.count--;
    memcpy(table.game, ranking->entries[0].game, sizeof table.game);
    memcpy(table.rules, ranking->entries[0].rules, sizeof table.rules);
    memcpy(table.entries, ranking->entries, (size_t)table.count * sizeof *table.entries);
    return table;
}

/* Closes the stream. */
static bool read_book(FILE *stream, const char *path, struct score_book *book, struct error *error)
{
    if (!stream)
        return file_cannot("read", path, error);
    book->is_utf16 = score_file_is_utf16(fileno(stream));
    struct rankings rankings = {0};
    char line[LINE_SIZE];
    for (int64_t number = 1; rankings.count <= MAX_RULE_SETS && read_line(stream, line); number++)
        if (!take_line(&rankings, lines_of(line).rest) && !book->damaged_line)
            book->damaged_line = number;

    bool ok = !ferror(stream) || file_cannot("read", path, error);
    if (rankings.count > MAX_RULE_SETS)
        ok = error_set(error, "%s: too many rule sets; the limit is %d", path, MAX_RULE_SETS);
    if (ok && rankings.count > 0)
        book->tables = memory_new(rankings.count, sizeof *book->tables);
    for (size_t i = 0; i < rankings.count; i++) {
        if (ok && rankings.list[i]->entries[0].points > 0)
            book->tables[book->count++] = top_ten_of(rankings.list[i]);
        free(rankings.list[i]);
    }
    free(rankings.list);
    fclose(stream);
    return ok;
}

bool scores_read(const char *path, struct score_book *book, struct error *error)
{
    *book = (struct score_book){0};
    struct stat status;
    bool found = stat(path, &status) == 0;
    if (!found && (errno == ENOENT || errno == ENOTDIR))
        return true;
    if (found && !S_ISREG(status.st_mode)) /* a pipe or a device might never end */
        return error_set(error, "cannot read %s: not a regular file", path);
    return read_book(fopen(path, "r"), path, book, error);
}

bool scores_parse(const char *bytes, size_t size, struct score_book *book, struct error *error)
{
    *book = (struct score_book){0};
    return size == 0 || read_book(fmemopen((void *)bytes, size, "r"), "scores", book, error);
}

const struct top_ten *scores_table(const struct score_book *book, const char *game,
                                   const char *rules)
{
    for (int i = 0; i < book->count; i++)
        if (strcmp(book->tables[i].game, game) == 0 && strcmp(book->tables[i].rules, rules) == 0)
            return &book->tables[i];
    return NULL;
}

void scores_free(struct score_book *book)
{
    free(book->tables);
    *book = (struct score_book){0};
}
