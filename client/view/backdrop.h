// The shore behind the main menu: a made-up view, with no server, in which a snowman chases
// players round the beach.
#pragma once

#include "client/view/camera.h"
#include "client/view/view.h"

typedef struct Backdrop Backdrop;

Backdrop *backdrop_create(void);
void backdrop_destroy(Backdrop *backdrop);

// The view lasts until the next call.
const View *backdrop_advance(Backdrop *backdrop, float seconds, Camera *camera);
