/* Gathers figures as the rows of a Markdown table. */
#include "report.h"

#include <stdlib.h>

#include "ttycade/core/buffer.h"

#define ROW "| %-44s | %10s | %-24s | %7s | %-12s | %-6s |\n"

enum { CELL_SIZE = 80 };

static struct buffer rows;
static int missed;

/* Three figures, or all that there are before the point. */
static void format_amount(char *cell, const char *before, double value, const char *unit)
{
    snprintf(cell, CELL_SIZE, value < 999 ? "%s%s%.3g%s%s" : "%s%s%.0f%s%s", before,
             *before ? " " : "", value, *unit ? " " : "", unit);
}

static bool is_ratio(enum bound bound)
{
    return bound == RATIO_AT_MOST || bound == RATIO_AT_LEAST;
}

static bool is_ceiling(enum bound bound)
{
    return bound == AT_MOST || bound == RATIO_AT_MOST;
}

static bool is_met(const struct figure *figure)
{
    double limit = figure->target * (is_ratio(figure->bound) ? figure->peer_value : 1);
    return is_ceiling(figure->bound) ? figure->value <= limit : figure->value >= limit;
}

void report(struct figure figure)
{
    struct {
        char name[CELL_SIZE], value[CELL_SIZE], peer[CELL_SIZE], ratio[CELL_SIZE],
            target[CELL_SIZE];
    } cells = {0};
    snprintf(cells.name, CELL_SIZE, "%s: %s", figure.subject, figure.quantity);
    format_amount(cells.value, "", figure.value, figure.unit);
    if (figure.peer) {
        format_amount(cells.peer, figure.peer, figure.peer_value, figure.unit);
        snprintf(cells.ratio, CELL_SIZE, "%.3fx", figure.value / figure.peer_value);
    }
    const char *sign = is_ceiling(figure.bound) ? "<=" : ">=";
    if (is_ratio(figure.bound))
        snprintf(cells.target, CELL_SIZE, "%s %gx", sign, figure.target);
    else if (figure.bound != NO_TARGET)
        format_amount(cells.target, sign, figure.target, figure.unit);
    const char *result = figure.bound == NO_TARGET ? "" : is_met(&figure) ? "met" : "MISSED";
    missed += figure.bound != NO_TARGET && !is_met(&figure);
    buffer_format(&rows, ROW, cells.name, cells.value, cells.peer, cells.ratio, cells.target,
                  result);
}

bool report_print(FILE *out)
{
    fprintf(out, ROW, "Figure", "Measured", "Peer", "Ratio", "Target", "Result");
    fprintf(out, ROW, "---", "---:", "---", "---:", "---", "---");
    fputs(rows.size ? rows.bytes : "", out);
    buffer_free(&rows);
    return missed == 0;
}

static int by_size(const void *a, const void *b)
{
    double difference = *(const double *)a - *(const double *)b;
    return (difference > 0) - (difference < 0);
}

double percentile(double *samples, size_t count, int percent)
{
    qsort(samples, count, sizeof *samples, by_size);
    return samples[(count - 1) * (size_t)percent / 100];
}
