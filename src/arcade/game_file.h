/* A live game's files in the arcade folder, as listing.h describes them. */
#pragma once

#include "ttycade/arcade/listing.h"

enum { GAME_FILE_MAX_BYTES = 16 << 20 };

#define GAME_FILE_ENDING ".game"
#define SOCKET_ENDING ".socket"

/* The caller frees it. */
char *game_file_path(const char *folder, uint64_t id, const char *ending);

/* Creates and locks a file, and the folder if need be. Returns its descriptor, or -1. */
int game_file_create(const char *folder, uint64_t *id, struct error *error);

/* Opens somebody's file for reading. -1 unless it is a plain file. */
int game_file_open(const char *folder, uint64_t id, uid_t *owner);

/* Removes the file and its socket. */
void game_file_remove(const char *folder, uint64_t id);

/* The id is not part of the line. A failure leaves `listing` as it was. */
bool game_file_read_listing(int file, struct listing *listing);
bool game_file_write_listing(int file, const struct listing *listing);

/* Each cuts a peer's text to fit, and makes it safe to show. */
void listing_copy_word(char word[static LISTING_WORD_SIZE], const char *text);
void listing_copy_name(char name[static LISTING_WORD_SIZE], const char *text);
bool listing_equals(const struct listing *a, const struct listing *b);
