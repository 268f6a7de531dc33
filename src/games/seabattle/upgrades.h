/* The upgrades of the arcade, which last for the rest of a game. */
#pragma once

enum upgrade {
    UPGRADE_TWIN,
    UPGRADE_REMOTE,
    UPGRADE_SONAR,
    UPGRADE_WEIGHTS,
    UPGRADE_DRILL,
    UPGRADE_CHAIN,
    UPGRADE_REBOUND,
    UPGRADE_NETS,
    UPGRADE_TURBINES,
    UPGRADE_DEFLECTOR,
    UPGRADE_MAGNET,
    UPGRADE_BOUNTY,
    UPGRADE_KINDS,
};

extern const struct upgrade_words {
    const char *name;   /* in at most 12 columns */
    const char *effect; /* in at most 56; a "%s" stands for the key of BATTLE_START */
} UPGRADE_WORDS[UPGRADE_KINDS];
