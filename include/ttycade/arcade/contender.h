/* What the two players of a match tell each other. Like a name, all of it is only a claim. */
#pragma once

#include "ttycade/arcade/listing.h"

enum { CONTENDER_ID_SIZE = 48 };

struct contender {
    char name[LISTING_WORD_SIZE];
    char id[CONTENDER_ID_SIZE]; /* one word, which is the same in all of a person's processes */
    uint64_t rated_in;          /* tells databases apart; 0 for one who has no rating */
};

/* Why a player ends a match early. */
enum parting {
    PARTING_LEFT,   /* they have said nothing: they quit, or were killed */
    PARTING_AWAY,   /* they have been unable to play for too long */
    PARTING_CLAIM,  /* they have waited too long for the other, and take the win */
    PARTING_CANCEL, /* it cannot go on, through the fault of neither */
    PARTING_COUNT,
};
