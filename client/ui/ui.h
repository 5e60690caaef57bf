// The immediate-mode toolkit. Each frame:
//
//     ui_begin(ui, &input);
//     ui_panel_begin(ui, &(UiPanelDef){.id = "pause", .title = "Paused"});
//     if (ui_button(ui, "Resume")) { ... }
//     ui_panel_end(ui);
//     ui_end(ui);
//     canvas_renderer_draw(canvas_renderer, ui_canvas(ui));
//
// Widgets stack downward inside a panel. A button is known by its label, and any other widget by
// its place. One has the focus, which the pointer and the navigation keys both move. Those that
// edit a value return true in the frame in which they changed it. Lengths are the points of
// canvas.h.
#pragma once

#include "client/ui/icon.h"
#include "client/ui/input.h"

#include <stddef.h>

typedef struct Ui Ui;

// Reads the fonts from assets/fonts under `data_folder`.
Ui *ui_create(const char *data_folder, Problem *problem);
void ui_destroy(Ui *ui);

// What happened in a frame that deserves a sound.
typedef enum { UI_QUIET, UI_MOVED, UI_ACTED } UiFeedback;

void ui_begin(Ui *ui, const UiInput *input);
UiFeedback ui_end(Ui *ui);

Canvas *ui_canvas(Ui *ui);

// The seconds that its frames have lasted, for animations.
double ui_time(const Ui *ui);

// Whether UI_BACK was pressed. It returns true only to the first caller in a frame.
bool ui_back(Ui *ui);

// Whether a text field had the focus at the last ui_end, so that letters and Space are text.
bool ui_wants_text(const Ui *ui);

typedef enum {
    UI_PLACE_CENTRE,
    UI_PLACE_BOTTOM,
    UI_PLACE_TOP_LEFT,
    UI_PLACE_BOTTOM_LEFT,
} UiPlace;

typedef struct {
    const char *id;    // Each id remembers its own focus and scrolling.
    const char *title; // May be NULL.
    float width;       // 0 for the usual 440. It shrinks to fit the window.
    UiPlace place;
    bool compact;    // Smaller rows and text, for debugging tools.
    bool fills;      // Takes the full height, so that it stays still when its content changes.
    bool dims_scene; // Darkens all that lies under it.
    bool bare;       // Has no background, so that its widgets stand on the scene.
} UiPanelDef;

// A panel is as tall as its content, and scrolls if that does not fit in the window.
void ui_panel_begin(Ui *ui, const UiPanelDef *def);
// Optional, and first in a panel: a row of tabs that does not scroll. `names` ends with NULL.
bool ui_tabs(Ui *ui, int *index, const char *const *names);
// Optional: the next row of widgets stays in view, below the part that scrolls.
void ui_footer(Ui *ui);
// Returns where the panel lies.
Rect ui_panel_end(Ui *ui);

// The next `count` widgets share one row equally.
void ui_columns(Ui *ui, int count);
void ui_space(Ui *ui, float height);

// The width that the next widget will have.
float ui_next_width(const Ui *ui);

// Takes room for something drawn straight on the canvas.
Rect ui_reserve(Ui *ui, float height);

// These give the next widget the focus: the first at once, the second when its panel opens.
void ui_focus_next(Ui *ui);
void ui_default_next(Ui *ui);

// Greys the next widget out.
void ui_disable_next(Ui *ui);

typedef enum { UI_PLAIN, UI_MUTED, UI_ACCENT, UI_ERROR } UiTone;

void ui_heading(Ui *ui, const char *text);
// Wraps at spaces and at '\n'.
void ui_text(Ui *ui, UiTone tone, const char *text);
// A label on the left and a value on the right.
void ui_value(Ui *ui, const char *label, const char *value);
// A link under its label, beside its QR code. An empty link adds no row.
void ui_qr_code(Ui *ui, const char *label, const char *link);
// A bar filled from 0 to 1. A negative share animates it, for a wait of unknown length.
void ui_progress(Ui *ui, float share);

bool ui_button(Ui *ui, const char *label);
bool ui_icon_button(Ui *ui, Icon icon, const char *label);
// A green button, for the choice that most people want.
bool ui_primary_button(Ui *ui, const char *label);
// A button with `detail` on its right: a server in a list, or an action and its key.
bool ui_item(Ui *ui, const char *label, const char *detail);

typedef struct {
    Rect rect;
    bool focused, chosen;
} UiArea;

// A button of any height, which the caller draws.
UiArea ui_area(Ui *ui, float height);

bool ui_toggle(Ui *ui, const char *label, bool *value);

typedef struct {
    float low, high, step;
    int decimals;     // How many are shown.
    const char *unit; // Shown straight after the number; may be NULL.
} UiRange;

bool ui_slider(Ui *ui, const char *label, float *value, UiRange range);
bool ui_slider_int(Ui *ui, const char *label, int *value, UiRange range);

// `names` ends with NULL.
bool ui_choice(Ui *ui, const char *label, int *index, const char *const *names);

// Colours are 0xRRGGBB; 0 is drawn as "any".
bool ui_swatches(Ui *ui, const char *label, uint32_t *colour, const uint32_t *colours, int count);

typedef struct {
    const char *label;       // May be NULL.
    const char *placeholder; // Shown while it is empty; may be NULL.
    char *text;              // Stays plain UTF-8.
    size_t capacity;
    bool secret;
} UiField;

typedef enum { UI_FIELD_IDLE, UI_FIELD_CHANGED, UI_FIELD_ACCEPTED } UiFieldResult;

// A text field, which takes typed text whenever it has the focus.
UiFieldResult ui_field(Ui *ui, const UiField *field);

// A heading that opens and closes. Returns `*open`: add the section's widgets if it is true.
bool ui_section(Ui *ui, const char *label, bool *open);
