/* A board file and, after a form feed, a moves file for it. Both can be written and read back. */
#include <stdlib.h>
#include <string.h>

#include "fuzz.h"
#include "games/blocks/board.h"

static void require_digest_restores(const struct board *board, char *text)
{
    struct buffer line = {0};
    struct board again;
    struct error error;
    REQUIRE(board_to_line(text, "board", &line, &error));
    REQUIRE(board_from_line(&again, line.bytes, &error));
    REQUIRE(again.width == board->width && again.height == board->height);
    REQUIRE(memcmp(again.kinds, board->kinds, sizeof again.kinds) == 0);
    buffer_free(&line);
}

static void play(const struct board *board, enum scoring scoring, char *moves)
{
    struct solution played;
    struct solution again;
    struct error error;
    if (!solution_parse(&played, board, scoring, moves, "moves", &error)) {
        require_message(&error, "moves:");
        return;
    }
    REQUIRE(played.left >= 0 && played.left + 2 * played.count <= board_count(board));
    struct buffer text = {0};
    solution_format(&played, board, &text);
    REQUIRE(solution_parse(&again, board, scoring, text.bytes, "moves", &error));
    REQUIRE(again.score == played.score && again.left == played.left);
    REQUIRE(again.count == played.count);
    buffer_free(&text);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    char *text = fuzz_text(bytes, size);
    char *moves = fuzz_split(text);
    char *uncut = fuzz_text(bytes, strlen(text));
    struct board board;
    struct error error;
    if (board_parse(&board, text, "board", &error)) {
        REQUIRE(board.width > 0 && board_count(&board) == board.width * board.height);
        require_digest_restores(&board, uncut);
        play(&board, size % 2 ? SCORING_EBOC : SCORING_SAMEGAME, moves);
    } else {
        require_message(&error, "board:");
    }
    free(uncut);
    free(text);
    return 0;
}
