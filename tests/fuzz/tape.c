/* Tapes. Form feeds divide the input into the files a, b and c, and a is the one that is read. */
#include "ttycade/tape/tape.h"

#include <stdlib.h>
#include <string.h>

#include "fuzz.h"

static const char SCREEN[] = "SCORE 1200  LIVES 3\n\n    GAME OVER \u2580\u2584\n  Enter: again\n";

static void require_playable(const struct tape *tape)
{
    REQUIRE(tape->columns >= 1 && tape->columns <= TAPE_MAX_COLUMNS);
    REQUIRE(tape->rows >= 1 && tape->rows <= TAPE_MAX_ROWS);
    REQUIRE(tape->option_names.count == tape->option_values.count);
    REQUIRE(tape_clip_end(tape) <= tape->count);
    int64_t length_us = 0;
    int64_t keystrokes = 0;
    for (size_t i = 0; i < tape->count; i++) {
        const struct tape_step *step = &tape->steps[i];
        char name[KEY_NAME_SIZE];
        REQUIRE(step->count >= 1 && step->duration_us >= 0 && step->word.text);
        REQUIRE((step->kind == STEP_WAIT) == (step->pattern != NULL));
        require_printable(key_format(step->key, name));
        if (step->pattern)
            tape_pattern_matches(step->pattern, SCREEN);
        length_us += step->duration_us * step->count;
        keystrokes += step->count;
    }
    REQUIRE(length_us == tape->length_us && length_us <= SECOND * 60 * TAPE_MAX_MINUTES);
    REQUIRE(keystrokes <= TAPE_MAX_KEYSTROKES);
}

static void require_laid_out(const struct tape *tape)
{
    const struct dressing *dressing = &tape->style.dressing;
    struct picture_layout layout = dressing_layout(dressing, tape->columns, tape->rows);
    REQUIRE(layout.width >= 1 && layout.height >= 1 && layout.game.width >= tape->columns);
    REQUIRE(!dressing->width || layout.width == dressing->width);
    REQUIRE(!dressing->height || layout.height == dressing->height);
}

static void require_explained(const struct tape *tape)
{
    bool has_error = false;
    for (size_t i = 0; i < tape->problem_count; i++) {
        const struct tape_problem *problem = &tape->problems[i];
        require_message(&problem->error, problem->at.file);
        REQUIRE(problem->at.line >= 1 && problem->at.column >= 1);
        REQUIRE(i == 0 || problem[-1].at.order <= problem->at.order);
        has_error |= !problem->is_warning;
    }
    REQUIRE(has_error == tape->failed);
}

/* Only a tape that cannot name anything outside the scratch folder may use Source. */
static struct tape parse(char *text)
{
    if (!strchr(text, '\f') || strchr(text, '/') || strstr(text, ".."))
        return tape_parse(text, NULL);
    char *second = fuzz_split(text);
    scratch_enter();
    scratch_write("c", fuzz_split(second));
    scratch_write("b", second);
    scratch_write("a", text);
    struct tape tape = tape_parse(text, "a");
    scratch_leave();
    return tape;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    char *text = fuzz_text(bytes, size);
    struct tape tape = parse(text);
    free(text); /* a tape keeps its own strings */
    require_explained(&tape);
    require_laid_out(&tape);
    if (!tape.failed)
        require_playable(&tape);
    tape_free(&tape);
    return 0;
}
