// The debugging keys and panels: the inspector, the statistics, the wireframe and the lamp.
#pragma once

#include "client/app/display/display.h"
#include "client/app/frame.h"
#include "client/hud/statistics.h"
#include "client/inspector/inspector.h"

// Starts zeroed.
typedef struct {
    bool shows_inspector, shows_statistics;
    Inspector inspector;
    Statistics statistics;
} DebugTools;

void debug_tools_update(DebugTools *tools, Display *display, const View *view, const Frame *frame,
                        Camera *camera);

// Call it after debug_tools_update. It says how a reload by key went, or how to undo a debug view
// that a key has just switched on, perhaps by accident. Otherwise it is empty.
Problem debug_tools_notice(const DebugTools *tools, const Display *display, const Frame *frame);

// Call it between ui_begin and ui_end.
void debug_tools_draw(DebugTools *tools, Display *display, const Frame *frame);
