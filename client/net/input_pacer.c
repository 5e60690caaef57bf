#include "client/net/input_pacer.h"

#include "common/base/integer.h"

#include <stdbool.h>

enum {
    WANTED_AT_HAND = 2, // The input that is due, and one to spare.
    PER_MILLE_FOR_EACH_INPUT = 5,
    MOST_PER_MILLE_SLOWER = 200,
};

static const Micros period = 2 * SECOND;
static const Micros longest_hitch = 250 * MILLISECOND;
static const Micros longest_frame = 600 * MILLISECOND;

void pacer_note(InputPacer *pacer, int fewest, Micros now) {
    if (now >= pacer->period_ends) {
        // The first update after a long silence still tells of the queue before it. It gets a
        // period to itself, or it would hide the backlog for two.
        bool ends_silence = now >= pacer->period_ends + period;
        pacer->period_ends = ends_silence ? now : now + period;
        pacer->fewest[1] = pacer->fewest[0];
        pacer->fewest[0] = fewest;
    }
    pacer->fewest[0] = int_min(pacer->fewest[0], fewest);
}

int pacer_advance(InputPacer *pacer, int tick_rate, Micros now) {
    Micros passed = now - pacer->updated;
    bool is_stall =
        passed > longest_frame || (passed > longest_hitch && passed > 3 * pacer->last_frame);
    pacer->updated = now;
    pacer->last_frame = passed;
    if (is_stall) {
        return 1;
    }
    int lacking = WANTED_AT_HAND - int_min(pacer->fewest[0], pacer->fewest[1]);
    int per_mille = 1000 + int_max(lacking * PER_MILLE_FOR_EACH_INPUT, -MOST_PER_MILLE_SLOWER);
    pacer->progress += (double)(passed * tick_rate * per_mille) / (1000.0 * SECOND);
    int due = (int)pacer->progress;
    pacer->progress -= due;
    return due;
}

void pacer_hold(InputPacer *pacer) {
    pacer->progress = 1;
}
