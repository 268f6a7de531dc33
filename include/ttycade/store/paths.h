/* Where our files live, by the XDG Base Directory rules. */
#pragma once

enum store_folder { STORE_CONFIG, STORE_STATE, STORE_DATA };

/* As in "/home/ada/.config/ttycade/config.ini". Nothing is created. The caller frees it. */
char *store_path(enum store_folder folder, const char *name);

/* A path as a user typed it, where no shell has expanded a leading ~, $NAME or ${NAME}.
 * A variable that is not set stays as it is. The caller frees it. */
char *path_expand(const char *text);
