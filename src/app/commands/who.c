/* `ttycade who`. */
#include <inttypes.h>
#include <stdio.h>

#include "commands.h"
#include "json.h"
#include "ttycade/arcade/listing.h"
#include "ttycade/core/text.h"

static void add_json(cJSON *list, const struct listing *listing, int player)
{
    cJSON *object = cJSON_CreateObject();
    cJSON_AddStringToObject(object, "name", listing->names[player]);
    cJSON_AddStringToObject(object, "game", listing->game);
    cJSON_AddNumberToObject(object, "score", (double)listing->score);
    cJSON_AddNumberToObject(object, "watchers", listing->watchers);
    cJSON_AddItemToArray(list, object);
}

static void print_line(const struct listing *listing, int player)
{
    const char *name = listing->names[player];
    printf("%s%*s  %-10s %8" PRId64 "  %8d", name, max_int(0, 5 - text_width(name)), "",
           listing->game, listing->score, listing->watchers);
    if (listing->names[1][0])
        printf("  against %s", listing->names[!player]);
    if (listing_is_waiting(listing))
        printf("  waiting for %s", listing->room ? "a friend" : "an opponent");
    if (listing->phase == LISTING_PAUSED)
        printf("  paused");
    if (listing->is_private)
        printf("  private");
    if (!listing_is_of_this_release(listing, &(struct error){0}))
        printf("  with ttycade %s", listing->release);
    putchar('\n');
}

static enum status run_who(struct invocation *invocation, struct error *error)
{
    struct listings listings;
    if (!listings_read(&listings, settings_arcade_folder(&invocation->settings), error))
        return STATUS_FAILED;
    cJSON *list = invocation_value(invocation, "json") ? cJSON_CreateArray() : NULL;
    if (!list)
        puts(listings.count > 0 ? "name   game          score  watchers" : "Nobody is playing.");
    for (int i = 0; i < listings.count; i++) {
        for (int player = 0; player < 2 && listings.list[i].names[player][0]; player++) {
            if (list)
                add_json(list, &listings.list[i], player);
            else
                print_line(&listings.list[i], player);
        }
    }
    if (list)
        json_print(list);
    return STATUS_OK;
}

static const struct command_option OPTIONS[] = {
    {"json", NULL, "print them as a JSON array"},
    {0},
};

const struct command WHO_COMMAND = {
    .name = "who",
    .operands = "",
    .summary = "Print who is playing",
    .options = OPTIONS,
    .groups = GROUP_ARCADE,
    .run = run_who,
};
