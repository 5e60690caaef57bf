// Which particles go with what happens in the game.
#pragma once

#include "client/render/actors/particles.h"
#include "client/render/actors/track.h"
#include "client/view/camera.h"

// For this frame's events, and for a podium that is going on.
void bursts_for_view(Particles *particles, const View *view, const Camera *camera,
                     const Moment *moment);

// The snow that a sprinter, a buggy or an angry snowman throws up.
void bursts_for_entity(Particles *particles, const ViewEntity *entity, const Moment *moment);
