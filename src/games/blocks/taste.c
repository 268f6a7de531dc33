/* The solver's judgement of positions. The weights were fitted on random boards. */
#include "taste.h"

#include "board.h"
#include "scoring.h"

enum { HOARDED_HOPE = 82, OTHER_HOPE = 18, LONE = 200, CORNER = 150 };

struct taste taste_new(const struct board *board, enum scoring scoring, int rank,
                       struct random *random)
{
    (void)random;
    struct taste taste = {scoring};
    for (int kind = 1; kind <= BOARD_MAX_KINDS; kind++) {
        int commoner = 0;
        for (int other = 1; other <= BOARD_MAX_KINDS; other++)
            commoner +=
                board_count_kind(board, other) + (other < kind) > board_count_kind(board, kind);
        taste.hope_percent[kind] = commoner == rank ? HOARDED_HOPE : OTHER_HOPE;
        if (commoner == rank)
            taste.hoarded_kind = kind;
    }
    return taste;
}

int taste_hope(const struct taste *taste, int kind, int count)
{
    return scoring_points(taste->scoring, count) * taste->hope_percent[kind] /
           (100 / PROMISE_PER_POINT);
}

int taste_penalty(const struct taste *taste, const struct texture *texture, int left)
{
    (void)taste, (void)left;
    return texture->lone * LONE + texture->corners * CORNER;
}
