/* Score files of earlier releases: any bytes give ordered tables that are safe to show. */
#include <stdlib.h>
#include <string.h>

#include "fuzz.h"
#include "store/import/parts.h"
#include "store/internal.h"

static void require_ranked(const struct top_ten *table)
{
    REQUIRE(table->count >= 1 && table->count <= TOP_TEN);
    require_printable(table->game);
    require_printable(table->name);
    for (int i = 0; i < table->count; i++) {
        const struct score *score = &table->entries[i];
        require_printable(score->name);
        REQUIRE(i == 0 || score[-1].points >= score->points);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    struct store store = {.own = {"", .is_in_memory = true}};
    struct old_file file = {&store.own, "scores"};
    database_open(&store.own);
    buffer_add(&file.text, bytes, size);
    import_score_lines(&file);
    REQUIRE(database_commit(&store.own));
    if (error_is_set(&file.problem))
        require_message(&file.problem, "scores");
    struct table_list tables = store_list_tables(&store, NULL);
    for (size_t i = 0; i < tables.count; i++) {
        struct top_ten table = top_ten_named(&tables.list[i]);
        store_read_top_ten(&store, &table);
        require_ranked(&table);
    }
    free(tables.list);
    database_close(&store.own);
    buffer_free(&file.text);
    return 0;
}
