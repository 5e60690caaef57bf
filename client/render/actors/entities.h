// Draws the subject and the entities of a view, with their lights.
#pragma once

#include "client/render/actors/stage.h"

void entities_submit(Tracks *tracks, Stage *stage, const View *view, bool shows_subject);
