/* `ttycade host backup` and `ttycade host check`. The player's store is open. */
#pragma once

#include "commands.h"

enum status host_back_up(struct invocation *invocation, struct error *error);
enum status host_check(struct invocation *invocation, struct error *error);
