// Decides which music a view calls for.
#pragma once

#include "client/audio/music/sequencer.h"
#include "client/view/proximity.h"

// `view` may be NULL. If it has a level, `proximity` must be up to date with it.
MusicCue music_cue_for(const View *view, const Proximity *proximity);
