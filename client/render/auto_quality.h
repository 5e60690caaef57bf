// The quality `auto`: the best that runs smoothly here, found from how long frames take.
#pragma once

#include "client/render/options.h"

typedef struct {
    Quality quality;
    Quality ceiling; // Lowered for good by a quality that proved too slow, so it never see-saws.
    float elapsed;   // Of the frames counted below.
    int frames, slow_frames, quick_frames;
} AutoQuality;

// `software` is renderer_is_software: it only decides where the search starts.
AutoQuality auto_quality_start(bool software);

// Returns the quality for the next frame. `seconds` is what the last one took, swap included,
// without any sleep for a frame cap.
Quality auto_quality_update(AutoQuality *automatic, float seconds);
