/* What a game asks to be heard. Whether and how it sounds is not the game's concern. */
#pragma once

enum sound {
    SOUND_EXPLOSION,
    SOUND_SPLASH,
    SOUND_POP,
    SOUND_BIG_POP,
    SOUND_LAND,
    SOUND_WIN,
    SOUND_LOSE,
    SOUND_COUNT,
};

enum music { MUSIC_NONE, MUSIC_RAIN, MUSIC_SEA, MUSIC_BOSS, MUSIC_BLOCKS, MUSIC_COUNT };

/* A set of sounds is an unsigned, made of these bits. */
static inline unsigned sound_bit(enum sound sound)
{
    return 1U << sound;
}
