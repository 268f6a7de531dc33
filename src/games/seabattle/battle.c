/* The record of what has just happened. */
#include "battle.h"

void battle_report(struct battle *battle, struct incident incident)
{
    if (battle->incident_count < MAX_INCIDENTS)
        battle->incidents[battle->incident_count++] = incident;
}
