/* What the fuzz targets share. Target NAME is NAME.c, with seeds/NAME/ and words/NAME.dict. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "ttycade/core/error.h"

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
