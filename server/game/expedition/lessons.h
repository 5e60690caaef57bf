// Under `rules.lessons`, the kinds of snowman and of ground come in one at a time. The level that
// brings one begins in a corridor that shows what it does.
#pragma once

#include "common/maze/compose/compose.h"
#include "server/game/state.h"

// Whether the present level may have that kind of snowman.
bool lessons_allow(const World *world, EntityKind kind);

// Composes the planned level's maze without the grounds that are still to come, and fills in the
// plan's lesson.
Blueprint lessons_compose(World *world, ComposeDef def);

// Makes the first of the passages, which gets a token, one that draws the players through the
// lesson. Call it once the passages are sorted by their contents.
void lessons_offer_token(World *world);

// Turns a lesson's snowman toward the start. Call it once the snowmen are in place.
void lessons_face_start(World *world);
