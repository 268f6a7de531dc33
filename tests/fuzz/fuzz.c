/* Inputs, checks and a scratch folder for the fuzz targets. */
#include "fuzz.h"

#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <wchar.h>

#include "ttycade/core/text.h"

static char scratch[] = "/tmp/ttycade-fuzz-XXXXXX";
static int origin = -1;

int LLVMFuzzerInitialize(UNUSED int *count, UNUSED char ***arguments)
{
    text_use_utf8();
    return 0;
}

void fuzz_fail(const char *file, int line, const char *claim)
{
    fprintf(stderr, "%s:%d: ERROR: not so: %s\n", file, line, claim);
    abort();
}

char *fuzz_text(const uint8_t *bytes, size_t size)
{
    char *text = strndup((const char *)bytes, size);
    REQUIRE(text);
    return text;
}

char *fuzz_split(char *text)
{
    char *rest = text + strcspn(text, "\f");
    if (*rest)
        *rest++ = '\0';
    return rest;
}

/* Judged without text_next(), which is among the things being tested. */
void require_printable(const char *text)
{
    for (size_t left = strlen(text); left > 0;) {
        wchar_t code;
        size_t length = mbrtowc(&code, text, left, &(mbstate_t){0});
        REQUIRE(length <= left);
        REQUIRE((code >= ' ' && code <= '~') || (code >= 0xa0 && code <= 0x10ffff));
        text += length;
        left -= length;
    }
}

void require_message(const struct error *error, const char *path)
{
    require_printable(error->message);
    REQUIRE(strncmp(error->message, path, strlen(path)) == 0);
    REQUIRE(strlen(error->message) > strlen(path));
}

static int remove_entry(const char *path, UNUSED const struct stat *status, UNUSED int kind,
                        UNUSED struct FTW *walk)
{
    return remove(path);
}

static void remove_scratch(void)
{
    nftw(scratch, remove_entry, 1, FTW_DEPTH | FTW_PHYS);
}

void scratch_enter(void)
{
    if (origin < 0) {
        origin = open(".", O_RDONLY);
        REQUIRE(origin >= 0 && mkdtemp(scratch));
        atexit(remove_scratch);
    }
    REQUIRE(chdir(scratch) == 0);
}

void scratch_leave(void)
{
    REQUIRE(fchdir(origin) == 0);
}

/* A new file each time: file_write() waits for the disk, and so may emptying an old one. */
void scratch_write(const char *name, const char *text)
{
    remove(name);
    FILE *stream = fopen(name, "w");
    REQUIRE(stream && fputs(text, stream) >= 0 && fclose(stream) == 0);
}
