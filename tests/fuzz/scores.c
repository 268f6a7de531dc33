/* Score files: any bytes give ordered tables that are safe to show, and that can be written back.
 */
#include "ttycade/store/scores.h"

#include <string.h>

#include "fuzz.h"
#include "store/score_line.h"

static void require_ranked(const struct top_ten *table)
{
    REQUIRE(table->count >= 1 && table->count <= TOP_TEN);
    require_printable(table->game);
    require_printable(table->rules);
    for (int i = 0; i < table->count; i++) {
        const struct score *score = &table->entries[i];
        require_printable(score->name);
        REQUIRE(strcmp(score->game, table->game) == 0 && strcmp(score->rules, table->rules) == 0);
        for (const struct score *above = table->entries; above < score; above++) {
            REQUIRE(above->id != score->id && above->points >= score->points);
            REQUIRE(above->points > score->points || above->time <= score->time);
        }
    }
}

static struct buffer rewritten(const char *bytes, size_t size)
{
    struct score_book book;
    struct error error;
    struct buffer text = {0};
    buffer_add_text(&text, "");
    REQUIRE(scores_parse(bytes, size, &book, &error));
    for (int i = 0; i < book.count; i++) {
        const struct top_ten *table = &book.tables[i];
        REQUIRE(scores_table(&book, table->game, table->rules) == table);
        require_ranked(table);
        for (int place = 0; place < table->count; place++)
            score_line_format(&table->entries[place], &text);
    }
    scores_free(&book);
    return text;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    struct buffer once = rewritten((const char *)bytes, size);
    struct buffer twice = rewritten(once.bytes, once.size);
    REQUIRE(strcmp(once.bytes, twice.bytes) == 0);
    buffer_free(&once);
    buffer_free(&twice);
    return 0;
}
