// Owns the window, the renderer and the UI toolkit, and times each frame.
#pragma once

#include "client/app/display/frame_meter.h"
#include "client/app/display/precompiler.h"
#include "client/app/display/window.h"
#include "client/gl/debug_output.h"
#include "client/menu/preferences.h"
#include "client/render/auto_quality.h"
#include "client/render/renderer.h"
#include "client/ui/canvas_renderer.h"
#include "client/ui/ui.h"

typedef struct {
    Window *window;
    Renderer *renderer;
    Precompiler *precompiler;
    Ui *ui;
    CanvasRenderer *canvas_renderer;

    RenderOptions options;
    AutoQuality automatic;
    bool is_automatic;
    // The graphics card does a frame's work only after it has been presented, as in a browser, so
    // the work shows only in when the next frame begins.
    bool draws_after_presenting;
    Extent size; // The framebuffer's size in this frame, in pixels.

    Micros launched, last_shown;
    Micros saving_time; // Spent on screenshots in this frame, which does not count as frame time.
    Micros first_frame; // From the launch to the first frame, which `meter` leaves out.
    FrameMeter meter;
    FrameMeter work; // How long each frame kept this thread busy before it was presented.
    int draw_calls, most_draw_calls; // In the last frame, and the most in any frame.
    atomic_int gl_messages;          // Errors and warnings from the driver.
} Display;

// Call display_close afterwards, even if this fails.
bool display_open(Display *display, WindowDef window, const Preferences *preferences,
                  Micros launched, Problem *problem);
void display_close(Display *display);

// Makes the renderer and the toolkit anew, after the context has been lost and given back.
bool display_reload(Display *display, Problem *problem);

// Each frame calls these three in order, with ui_begin and ui_end between the first two. While the
// window is minimised they draw nothing.
void display_draw_scene(Display *display, const Preferences *preferences, const View *view,
                        const Camera *camera);
void display_draw_ui(Display *display);
// Shows the frame that was begun at `began`. Returns false if the window is minimised.
bool display_present(Display *display, Micros began);

// Saves the frame as a PNG. Call it between display_draw_ui and display_present.
bool display_save(Display *display, const char *path, Problem *problem);

// For the screenshot key: saves it under the next free number in the data folder. Returns a
// sentence that says where it went, or why it did not.
Problem display_save_numbered(Display *display);
