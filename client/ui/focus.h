// Where the navigation keys take the focus, among the widgets of one panel.
#pragma once

#include "client/ui/canvas.h"

typedef enum { ZONE_FIXED, ZONE_BODY } Zone;

// What a widget does with the keys.
typedef enum {
    WIDGET_BUTTON,
    WIDGET_ADJUSTER, // Keeps left and right for itself,
    WIDGET_FIELD,    // and takes typing too.
} WidgetKind;

typedef struct {
    Rect rect;
    int row; // Rises through the panel.
    Zone zone;
    WidgetKind kind;
    bool disabled;
} FocusStop;

enum { FOCUS_NONE = -1 };

// `from` if it can have the focus, or else the nearest stop that can.
int focus_settle(const FocusStop *stops, int count, int from);

// The stop that UiKey bits lead to from a settled one. Up and down wrap around.
int focus_move(const FocusStop *stops, int count, int from, unsigned keys);
