// What the subject has just done or suffered, and who else had a part in it. feedback_panel.c draws
// it.
#pragma once

#include "client/ui/icon.h"
#include "client/view/view.h"

enum { FEEDBACK_LINES = 3 };

#define HIT_MARKER_SECONDS 0.45F
#define SPLAT_SECONDS 1.6F

typedef struct {
    Icon icon;
    Colour colour;
    char text[NAME_CAPACITY + 48];
    float seconds_left;
} FeedbackLine;

// Starts zeroed.
typedef struct {
    FeedbackLine lines[FEEDBACK_LINES]; // The newest first.
    float hit_marker_left;              // Seconds. The subject's snowball has hit.
    float splat_left;                   // Seconds. The subject has been hit.
    bool knows_thrower;
    float thrower_yaw;
    unsigned splats; // How many there have been, so that no two look alike.
} Feedback;

void feedback_update(Feedback *feedback, const View *view, float seconds);
