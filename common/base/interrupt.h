// Lets a loop end tidily on Ctrl-C or SIGTERM, with no handler and so no global flag.
#pragma once

#include <stdbool.h>

// From now on those signals wait to be noticed. Call it before starting any thread.
void interrupt_defer(void);

bool interrupt_is_waiting(void);
