// Moves the keyboard focus among the widgets of one panel.
#pragma once

#include "client/ui/canvas.h"

typedef enum { ZONE_FIXED, ZONE_BODY } Zone;

// What a widget does with the keys.
typedef enum {
    WIDGET_BUTTON,
    WIDGET_ADJUSTER, // Uses left and right to change its value.
    WIDGET_FIELD,    // Uses left and right, and takes typed text.
} WidgetKind;

typedef struct {
    Rect rect;
    int row; // Counted from the top of the panel.
    Zone zone;
    WidgetKind kind;
    bool disabled;
    uint32_t label; // The hash of a button's label; 0 for other widgets.
} FocusStop;

enum { FOCUS_NONE = -1 };

// Returns `from` if that widget can have the focus, or else the next one that can.
int focus_settle(const FocusStop *stops, int count, int from);

// Returns the widget with that label which is nearest to `from`, or `from` if none has it.
int focus_find(const FocusStop *stops, int count, int from, uint32_t label);

// Returns the widget that these UiKey bits lead to from an enabled one. Up and down wrap around.
int focus_move(const FocusStop *stops, int count, int from, unsigned keys);
