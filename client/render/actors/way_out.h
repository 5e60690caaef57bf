// The way out of a level: a trapdoor under a lamp, which is red until the door opens and then
// green.
#pragma once

#include "client/render/actors/actor_renderer.h"

void way_out_add(ActorRenderer *renderer, Animator *animator, const ViewEntity *way_out);
