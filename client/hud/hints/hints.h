// Chooses the hints for a new player. They show one at a time, each when it starts to matter.
#pragma once

#include "client/hud/hud.h"

// In order of priority, the highest first.
typedef enum {
    HINT_STILLNESS,
    HINT_STALKER,
    HINT_AMBUSHER,
    HINT_SLEEPER,
    HINT_SNOWMAN,
    HINT_MOVE,
    HINT_HUNTER,
    HINT_DOOR,
    HINT_FENCE,
    HINT_ICE,
    HINT_TUNNEL,
    HINT_DEEP_SNOW,
    HINT_SHUT_DOOR,
    HINT_SCOOP,
    HINT_THROW,
    HINT_GIFT,
    HINT_JINGLE,
    HINT_BANK,
    HINT_THAW,
    HINT_COLLECT,
    HINT_BUGGY,
    HINT_ARROW,
    HINT_SPRINT,
    HINT_FLY,
    HINT_MARBLE,
    HINT_MAP,
    HINT_OTHER_PLAYERS,
    HINT_NONE,
} Hint;

// Starts zeroed.
typedef struct {
    float shown[HINT_NONE]; // Seconds.
    float walked;           // Seconds.
    Hint current;
    float age;         // How long the current hint has shown.
    Hint lesson;       // The one for the level's lesson.
    float lesson_left; // Seconds for which that still shows.
} Hints;

void hints_begin_level(Hints *hints, const Level *level);

// `danger` runs from 0 to 1; `guided` is whether the route arrow shows.
void hints_update(Hints *hints, const View *view, float danger, bool guided, float seconds);
