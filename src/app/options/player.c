/* Finds the player in the store, and has a copy of their choices so that play need not read it. */
#include "player.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "ttycade/core/clock.h"
#include "ttycade/core/text.h"

const char *const CHOSEN_SETTINGS[] = {"sound", "steering", "watchers", NULL};

void player_open(struct player *player, const struct settings *settings, const char *visitor_key)
{
    if (player->store)
        return;
    player->store = store_open((struct store_options){settings->scores_path, visitor_key});
    player->visitor_key = visitor_key;
    player_recognize(player, settings, visitor_key);
}

void player_recognize(struct player *player, const struct settings *settings,
                      const char *visitor_key)
{
    const char *name = settings->initials ? settings->initials
                       : settings->kiosk  ? NULL
                                          : getenv("USER");
    text_capitals(name ? name : "", MAX_INITIALS, player->name, sizeof player->name);
    if (visitor_key && store_read_name(player->store, visitor_key, player->name)) {
        player->kind = PLAYER_VISITOR;
        snprintf(player->key, sizeof player->key, "%s", visitor_key);
    } else if (settings->kiosk) {
        player->kind = PLAYER_GUEST;
        snprintf(player->key, sizeof player->key, "guest-%016" PRIx64, clock_entropy());
    }
    player->choice_count =
        store_read_choices(player->store, player->key, player->choices, PLAYER_MAX_CHOICES);
}

/* `key` is NULL for a guest, whose initials are nobody's afterwards. */
static enum claim claim_initials(struct store *store, const struct settings *settings,
                                 const char *key, const char *initials, struct error *refusal)
{
    if (settings_refuses_initials(settings, initials)) {
        error_set(refusal, "%s is not allowed; try others", initials);
        return CLAIM_TAKEN;
    }
    enum claim claim = key ? store_claim_name(store, key, initials, refusal)
                       : store_is_name_taken(store, initials) ? CLAIM_TAKEN
                                                              : CLAIM_GRANTED;
    if (claim == CLAIM_TAKEN)
        error_set(refusal, "%s is taken; try others", initials);
    return claim;
}

enum claim player_sign_in(struct player *player, const struct settings *settings,
                          const struct visitor_key *key, const char *initials,
                          struct error *refusal)
{
    enum claim claim = claim_initials(player->store, settings, key->id, initials, refusal);
    if (claim != CLAIM_GRANTED)
        return claim;
    player->kind = PLAYER_VISITOR;
    snprintf(player->key, sizeof player->key, "%s", key->id);
    snprintf(player->name, sizeof player->name, "%s", initials);
    store_note_fingerprint(player->store, player->key, key->fingerprint);
    for (int i = 0; i < player->choice_count; i++)
        store_write_choice(player->store, player->key, &player->choices[i]);
    return claim;
}

/* An account's wins are counted for each name, since several people may share its keyboard. */
bool player_rename(struct player *player, const struct settings *settings, const char *initials,
                   struct error *refusal)
{
    const char *key = player->kind == PLAYER_VISITOR ? player->key : NULL;
    enum claim claim = player->kind == PLAYER_ACCOUNT
                           ? CLAIM_GRANTED
                           : claim_initials(player->store, settings, key, initials, refusal);
    if (claim == CLAIM_NOT_STORED)
        error_set(refusal, "Initials cannot be saved now");
    if (claim != CLAIM_GRANTED)
        return false;
    snprintf(player->name, sizeof player->name, "%s", initials);
    if (player->kind == PLAYER_GUEST)
        store_rename_wins(player->store, player->key, initials);
    return true;
}

const char *player_name(const struct player *player, const char *otherwise)
{
    return player->name[0] ? player->name : otherwise;
}

struct safe_text player_owner(const struct player *player)
{
    return player->kind == PLAYER_GUEST ? safe_text(GUEST_OWNER "%s", player_name(player, "???"))
                                        : safe_text("%s", player->key);
}

/* `choice_count` if there is none. */
static int index_of(const struct player *player, const char *name)
{
    int index = 0;
    while (index < player->choice_count && strcmp(player->choices[index].name, name) != 0)
        index++;
    return index;
}

const char *player_choice(const struct player *player, const char *name)
{
    int index = index_of(player, name);
    return index < player->choice_count ? player->choices[index].value : "";
}

static void choose(struct player *player, const char *name, const char *value, uint64_t config_hash)
{
    int index = min_int(index_of(player, name), PLAYER_MAX_CHOICES - 1);
    struct choice *choice = &player->choices[index];
    player->choice_count = max_int(player->choice_count, index + 1);
    snprintf(choice->name, sizeof choice->name, "%s", name);
    snprintf(choice->value, sizeof choice->value, "%s", value);
    choice->config_hash = config_hash;
    if (player_has_saves(player))
        store_write_choice(player->store, player->key, choice);
}

void player_choose(struct player *player, const char *name, const char *value)
{
    choose(player, name, value, 0);
}

static int *value_of(struct settings *settings, const struct setting *setting)
{
    return (int *)(void *)((char *)settings + setting->offset);
}

void player_remember_setting(struct player *player, struct settings *settings, const char *name)
{
    const struct setting *setting = setting_find(name);
    choose(player, name, setting->option.choices[*value_of(settings, setting)],
           settings->config_hashes[setting - SETTINGS]);
}

void player_cycle_setting(struct player *player, struct settings *settings, const char *name)
{
    const struct setting *setting = setting_find(name);
    int next = max_int(0, *value_of(settings, setting)) + 1;
    *value_of(settings, setting) = setting->option.choices[next] ? next : 0;
    player_remember_setting(player, settings, name);
}

/* A choice that an edit has overruled is forgotten, so that undoing the edit does not bring it
 * back. Another file, named by --config, overrules it only for now. */
void player_recall_setting(struct player *player, struct settings *settings, const char *name)
{
    if (!*player_choice(player, name))
        return;
    struct choice chosen = player->choices[index_of(player, name)];
    uint64_t config_hash = settings->config_hashes[setting_find(name) - SETTINGS];
    bool stands = chosen.config_hash == 0 || chosen.config_hash == config_hash;
    if (stands)
        settings_set(settings, NULL, name, chosen.value, &(struct error){0});
    if (chosen.config_hash != config_hash && !settings->is_config_named)
        choose(player, name, stands ? chosen.value : "", config_hash);
}
