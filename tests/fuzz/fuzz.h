/* What the fuzz targets share. Target NAME is NAME.c, with seeds/NAME/ and words/NAME.dict. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "ttycade/match/match.h"

/* libFuzzer calls the first once, and the second, which each target defines, with every input. */
int LLVMFuzzerInitialize(int *count, char ***arguments);
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

/* Like assert(), but in every kind of build. */
#define REQUIRE(claim) ((claim) ? (void)0 : fuzz_fail(__FILE__, __LINE__, #claim))
_Noreturn void fuzz_fail(const char *file, int line, const char *claim);

/* The input up to its first NUL, with no room to spare after it. The caller frees it. */
char *fuzz_text(const uint8_t *bytes, size_t size);

/* For inputs that stand for several files: ends `text` at its first form feed, and returns what
 * follows that, which is empty if there is none. */
char *fuzz_split(char *text);

/* Valid UTF-8 with no control characters. */
void require_printable(const char *text);

/* One printable line that starts with the file's name. */
void require_message(const struct error *error, const char *path);

/* Moves into a folder of this process's own, and back to where libFuzzer keeps its files. */
void scratch_enter(void);
void scratch_leave(void);
void scratch_write(const char *name, const char *text);

/* Built once and shared by every input. */
struct sheet own_sheet(void);

/* Any number picks a window in one of the looks, no smaller than the game needs. */
struct stage some_stage(const struct game *game, uint64_t choice);

struct game_window some_window(const struct art *art, const struct stage *stage);

/* Draws the present frame and paints it. */
void view_match(const struct match *match, const struct art *art, const struct stage *stage);

/* What the views count on in a user's sprite: both looks, and whole frames of the stated size. */
void require_complete(const struct sprite *sprite);
