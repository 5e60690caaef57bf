// The keys and panels for looking into the renderer: inspector, statistics, wireframe and lamp.
#pragma once

#include "client/app/display.h"
#include "client/app/frame.h"
#include "client/hud/inspector.h"
#include "client/hud/statistics.h"

// Starts zeroed.
typedef struct {
    bool shows_inspector, shows_statistics;
    Inspector inspector;
    Statistics statistics;
} Tools;

void tools_update(Tools *tools, Display *display, const View *view, const Frame *frame);

// After tools_update. For whoever has changed the picture by a slip of the finger: how to get it
// back. Empty in most frames.
Problem tools_notice(const Display *display, const Frame *frame);

// Between ui_begin and ui_end.
void tools_draw(Tools *tools, Display *display, const Frame *frame);
