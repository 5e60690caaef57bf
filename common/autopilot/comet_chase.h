// What the comet is worth to a pilot who does not carry it.
#pragma once

#include "common/autopilot/context.h"

// Returns NULL while there is none.
const Entity *comet_chase_find(const Snapshot *known);

// How many steps the pilot would go out of its way for the comet now. It is 0 if there is no comet,
// or if the pilot could not take it on getting there.
int comet_chase_steps(const PilotContext *context);

// A guess at the steps to the comet, which must be there, for when no search has reached it.
int comet_chase_distance(const PilotContext *context);
