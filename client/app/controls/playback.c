#include "client/app/controls/playback.h"

#include "common/base/integer.h"

#include <math.h>

enum { MAX_DOUBLINGS = 3 };
static const Micros seek_step = 5 * SECOND;

static void playback_move(Playback *playback, Micros step) {
    Micros position = playback->position + step;
    playback->position = position < 0                  ? 0
                         : position > playback->length ? playback->length
                                                       : position;
}

bool playback_steer(Playback *playback, ActionSet pressed) {
    Micros before = playback->position;
    if (action_in(pressed, ACTION_JUMP) && playback_is_over(playback)) {
        playback->position = 0;
        playback->paused = false;
    } else if (action_in(pressed, ACTION_JUMP)) {
        playback->paused = !playback->paused;
    }
    int faster = (int)action_axis(pressed, ACTION_LOOK_UP, ACTION_LOOK_DOWN) +
                 (int)action_axis(pressed, ACTION_FLY_UP, ACTION_FLY_DOWN);
    playback->doublings = int_clamp(playback->doublings + faster, -MAX_DOUBLINGS, MAX_DOUBLINGS);
    int later = (int)action_axis(pressed, ACTION_TURN_RIGHT, ACTION_TURN_LEFT);
    playback_move(playback, later * seek_step);
    return playback->position != before;
}

void playback_advance(Playback *playback, Micros elapsed) {
    if (!playback->paused) {
        playback_move(playback, (Micros)ldexp((double)elapsed, playback->doublings));
    }
}

float playback_speed(const Playback *playback) {
    return ldexpf(1, playback->doublings);
}

bool playback_is_over(const Playback *playback) {
    return playback->position >= playback->length;
}

bool playback_is_still(const Playback *playback) {
    return playback->paused || playback_is_over(playback);
}
