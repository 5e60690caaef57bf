#include "client/ui/focus.h"

#include "client/ui/input.h"
#include "common/base/integer.h"

#include <math.h>
#include <stdlib.h>

// The next enabled widget in that direction, wrapping around; `from` if there is no other.
static int step(const FocusStop *stops, int count, int from, int way) {
    int at = from;
    do {
        at = (at + way + count) % count;
    } while (at != from && stops[at].disabled);
    return at;
}

int focus_settle(const FocusStop *stops, int count, int from) {
    if (count == 0) {
        return FOCUS_NONE;
    }
    int at = int_clamp(from, 0, count - 1);
    if (stops[at].disabled) {
        at = step(stops, count, at, 1);
    }
    return stops[at].disabled ? FOCUS_NONE : at;
}

int focus_find(const FocusStop *stops, int count, int from, uint32_t label) {
    int nearest = FOCUS_NONE;
    for (int i = 0; i < count; i++) {
        if (stops[i].label == label &&
            (nearest == FOCUS_NONE || abs(i - from) < abs(nearest - from))) {
            nearest = i;
        }
    }
    return nearest != FOCUS_NONE ? nearest : from;
}

static int step_row(const FocusStop *stops, int count, int from, int way) {
    int best = from;
    do {
        best = step(stops, count, best, way);
    } while (best != from && stops[best].row == stops[from].row);
    for (int i = 0; i < count; i++) {
        if (stops[i].row == stops[best].row && !stops[i].disabled &&
            fabsf(stops[i].rect.x - stops[from].rect.x) <
                fabsf(stops[best].rect.x - stops[from].rect.x)) {
            best = i;
        }
    }
    return best;
}

int focus_move(const FocusStop *stops, int count, int from, unsigned keys) {
    if (keys & (UI_NEXT | UI_PREVIOUS)) {
        return step(stops, count, from, keys & UI_NEXT ? 1 : -1);
    }
    if (keys & (UI_UP | UI_DOWN)) {
        return step_row(stops, count, from, keys & UI_DOWN ? 1 : -1);
    }
    if ((keys & (UI_LEFT | UI_RIGHT)) && stops[from].kind == WIDGET_BUTTON) {
        int way = keys & UI_RIGHT ? 1 : -1;
        int to = step(stops, count, from, way);
        return stops[to].row == stops[from].row && (to - from) * way > 0 ? to : from;
    }
    return from;
}
