/* Looking options up. */
#include "invocation.h"

#include <string.h>

const char *invocation_value(const struct invocation *invocation, const char *name)
{
    for (int i = invocation->given_count; i-- > 0;)
        if (strcmp(invocation->given[i].name, name) == 0)
            return invocation->given[i].value;
    return NULL;
}
