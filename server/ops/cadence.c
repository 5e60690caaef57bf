#include "server/ops/cadence.h"

// A tick or two that ran late are made up, which keeps the rate on a busy machine. Clients' input
// queues absorb that much; any more would show as a lurch.
enum { MAX_TICKS_BEHIND = 2 };

Micros cadence_due(const Cadence *cadence) {
    return cadence->start + cadence->next * SECOND / cadence->rate;
}

int64_t cadence_advance(Cadence *cadence, Micros now) {
    cadence->next++;
    int64_t first_ahead = (now - cadence->start) * cadence->rate / SECOND + 1;
    int64_t behind = first_ahead - cadence->next;
    if (behind <= MAX_TICKS_BEHIND) {
        return 0;
    }
    cadence->next = first_ahead;
    return behind;
}
