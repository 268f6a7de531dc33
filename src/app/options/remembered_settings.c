/* Stores each choice with the time that it was made, and reads it back. */
#include "remembered_settings.h"

#include <stdio.h>
#include <time.h>

#include "ttycade/core/text.h"
#include "ttycade/store/background_write.h"
#include "ttycade/store/remembered.h"

const char *const REMEMBERED_SETTINGS[] = {"sound", "steering", "watchers", NULL};

static int *choice_of(struct settings *settings, const char *name)
{
    return (int *)(void *)((char *)settings + setting_find(name)->offset);
}

void settings_remember(struct settings *settings, const char *name)
{
    char value[REMEMBERED_SIZE];
    snprintf(value, sizeof value, "%s %lld",
             setting_find(name)->option.choices[*choice_of(settings, name)], (long long)time(NULL));
    remembered_set(settings->player_folder, name, value);
}

void settings_cycle(struct settings *settings, const char *name)
{
    int *choice = choice_of(settings, name);
    int next = max_int(0, *choice) + 1;
    *choice = setting_find(name)->option.choices[next] ? next : 0;
    settings_remember(settings, name);
}

void settings_recall(struct settings *settings, const char *name)
{
    char value[REMEMBERED_SIZE];
    char *rest = value;
    uint64_t chosen_at;
    if (!remembered_get(settings->player_folder, name, value))
        return;
    const char *choice = text_word(&rest);
    int64_t edited_at = settings->config_path ? file_stamp_of(settings->config_path).time : 0;
    if (text_to_u64(rest, &chosen_at) && (int64_t)chosen_at >= edited_at)
        settings_set(settings, NULL, name, choice, &(struct error){0});
}
