/* Lining text up in columns. */
#include "ttycade/core/panel.h"

#include <stdio.h>
#include <string.h>

#include "ttycade/core/text.h"

enum { GAP = 2 };

/* Moves `*row` past its next cell. */
static const char *next_cell(const char **row, char cell[static PANEL_LINE_SIZE])
{
    int size = (int)strcspn(*row, "\t");
    snprintf(cell, PANEL_LINE_SIZE, "%.*s", size, *row);
    *row += size + ((*row)[size] == '\t');
    return cell;
}

void table_add(struct table *table, const char *format, ...)
{
    if (table->count == PANEL_MAX_LINES)
        return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(table->rows[table->count], sizeof *table->rows, format, arguments);
    va_end(arguments);
    const char *row = table->rows[table->count++];
    char cell[PANEL_LINE_SIZE];
    for (int column = 0; table->alignments[column]; column++)
        table->widths[column] = max_int(table->widths[column], text_width(next_cell(&row, cell)));
}

int table_width(const struct table *table)
{
    int width = -GAP;
    for (int column = 0; table->alignments[column]; column++)
        width += table->widths[column] ? GAP + table->widths[column] : 0;
    return width;
}

void panel_add_table(struct panel *panel, const struct table *table)
{
    for (int i = 0; i < table->count; i++) {
        const char *row = table->rows[i];
        char line[PANEL_LINE_SIZE] = "";
        char cell[PANEL_LINE_SIZE];
        for (int column = 0; table->alignments[column]; column++) {
            int spare = table->widths[column] - text_width(next_cell(&row, cell));
            int before = table->alignments[column] == 'r' ? spare : 0;
            size_t size = strlen(line);
            if (table->widths[column])
                snprintf(line + size, sizeof line - size, "%*s%s%*s", before + (size ? GAP : 0), "",
                         cell, spare - before, "");
        }
        panel_add(panel, PANEL_TEXT, "%s", line);
    }
}
