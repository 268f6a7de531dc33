/* Runs one command, then says what went wrong: by now the screen has been given back. */
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

#include "build_config.h"
#include "commands/commands.h"
#include "ttycade/core/text.h"

static enum status run(struct invocation *invocation, int argc, char **argv, struct error *error)
{
    if (!invocation_parse(invocation, argc, argv, error))
        return STATUS_USAGE;
    if (invocation_value(invocation, "help")) {
        usage_print(invocation);
        return STATUS_OK;
    }
    if (invocation_value(invocation, "version")) {
        puts("ttycade " TTYCADE_VERSION);
        return STATUS_OK;
    }
    enum status status = invocation->command->configures_itself
                             ? STATUS_OK
                             : invocation_configure(invocation, error);
    return status == STATUS_OK ? invocation->command->run(invocation, error) : status;
}

int main(int argc, char **argv)
{
    struct invocation invocation = {0};
    struct error error = {""};
    text_use_utf8();
    settings_init(&invocation.settings);

    enum status status = run(&invocation, argc, argv, &error);
    if (status == STATUS_OK && (fflush(stdout) != 0 || ferror(stdout))) {
        error_set(&error, "cannot write the output: %s", strerror(errno));
        status = STATUS_FAILED;
    }
    store_close(invocation.player.store, &invocation.warnings);
    if (invocation.warnings.size > 0) {
        struct lines lines = lines_of(invocation.warnings.bytes);
        for (const char *line; (line = lines_next(&lines));)
            fprintf(stderr, "ttycade: warning: %s\n", line);
    }
    if (status != STATUS_OK && error_is_set(&error))
        fprintf(stderr, "ttycade: %s\n", error.message);

    settings_free(&invocation.settings);
    buffer_free(&invocation.warnings);
    if (invocation.ending_signal)
        raise(invocation.ending_signal);
    return (int)status;
}
