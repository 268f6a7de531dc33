/* Backdrops, from their escapes to cells that hold only text. */
#include "ttycade/core/page.h"

#include <stdlib.h>

#include "fuzz.h"
#include "ttycade/core/text.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    enum { COLUMNS = 12, ROWS = 5 };
    char *text = fuzz_text(bytes, size);
    struct text_page page = page_lay_out(text, COLUMNS, ROWS);
    for (int i = 0; i < COLUMNS * ROWS; i++) {
        const struct page_cell *cell = &page.cells[i];
        bool follows_wide = i % COLUMNS > 0 && text_code_width(cell[-1].code) == 2;
        REQUIRE((cell->code == LETTER_TAIL) == follows_wide);
        REQUIRE(i % COLUMNS < COLUMNS - 1 || text_code_width(cell->code) == 1);
        char character[5];
        text_encode(follows_wide ? ' ' : cell->code, character);
        require_printable(character);
        require_printable(cell->marks);
    }
    page_free(&page);
    free(text);
    return 0;
}
