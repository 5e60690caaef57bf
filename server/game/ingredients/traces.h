// What a hunter knows of the runners: those whom he sees, their footprints, and their noises.
// Footprints in deep snow are for everybody to see.
#pragma once

#include "server/game/state.h"

// Tells the hunters, if there are any, of the cell that a noise came from.
void traces_make_noise(World *world, Point place);

// Leaves a runner's footprints and noises. Call it every tick.
void traces_tick(World *world, Player *player);

// Whether the hunter sees that place, or would in the time that a snapshot takes to reach him.
bool traces_hunter_sees(const World *world, const Player *hunter, Point place);

// Whether a hunter may be told of an entity that is near him.
bool traces_hunter_knows(const World *world, const Player *hunter, const Entity *entity);

// Whether a footprint at that place is in deep snow, where runners see it too.
static inline bool traces_are_deep_at(const World *world, Point place) {
    return ground_at(&world->level.maze, cell_of(place)).floor == FLOOR_DEEP_SNOW;
}
