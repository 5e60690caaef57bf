// What a player can do by pressing something.
#pragma once

#include <assert.h>
#include <stdbool.h>
#include <stdint.h>

typedef enum {
    ACTION_FORWARD,
    ACTION_BACK,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_LOOK_UP,
    ACTION_LOOK_DOWN,
    ACTION_TURN_LEFT,
    ACTION_TURN_RIGHT,
    ACTION_SPRINT,
    ACTION_CREEP,
    ACTION_JUMP,
    ACTION_THROW,
    ACTION_GIFT,
    ACTION_EMOTE,
    ACTION_CAMERA,
    ACTION_USE,
    ACTION_SCOREBOARD,
    ACTION_MAP,
    ACTION_CHAT,
    ACTION_MARK,
    ACTION_FREE_CURSOR,
    ACTION_CAPTURE_CURSOR,
    ACTION_DRAG_LOOK,
    ACTION_MENU,
    ACTION_QUIT,
    ACTION_GOD_MODE,
    ACTION_FLY,
    ACTION_FLY_DOWN,
    ACTION_FLY_UP,
    ACTION_LIGHTING,
    ACTION_WIREFRAME,
    ACTION_FILLED,
    ACTION_LAMP_FORWARD,
    ACTION_LAMP_BACK,
    ACTION_LAMP_LEFT,
    ACTION_LAMP_RIGHT,
    ACTION_LAMP_DOWN,
    ACTION_LAMP_UP,
    ACTION_HELP,
    ACTION_INSPECTOR,
    ACTION_STATISTICS,
    ACTION_RELOAD_FILES,
    ACTION_FULL_SCREEN,
    ACTION_SCREENSHOT,
    ACTION_COUNT,
} Action;

// A bit for each action.
typedef uint64_t ActionSet;
static_assert(ACTION_COUNT <= 64, "an ActionSet holds every action");

static inline ActionSet action_bit(Action action) {
    return (ActionSet)1 << action;
}

static inline bool action_in(ActionSet set, Action action) {
    return (set & action_bit(action)) != 0;
}

// 1 if the set holds only `positive`, -1 if it holds only `negative`, and otherwise 0.
static inline float action_axis(ActionSet set, Action positive, Action negative) {
    return (float)(action_in(set, positive) - action_in(set, negative));
}
