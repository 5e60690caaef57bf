// The toolkit's private state, and the functions that its panels and widgets are built from.
#pragma once

#include "client/ui/focus.h"
#include "client/ui/line_edit.h"
#include "client/ui/text_layout.h"
#include "client/ui/ui.h"

enum { UI_MAX_PANELS = 24, UI_MAX_STOPS = 256 };

typedef struct {
    Rect view;
    float offset;  // How much of the content is above the view.
    float content; // The content's height.
    bool dragged;
} Scroller;

// What is remembered of a panel between frames.
typedef struct {
    char id[32];
    uint64_t frame; // The frame in which it was last shown.
    float top;
    int focus;
    int held; // The index of the widget on which the pointer went down.
    bool has_footer;
    bool owes_accept; // UI_ACCEPT came in the frame in which the focused button changed its place.
    Scroller body;
    int stop_count;
    FocusStop stops[UI_MAX_STOPS];
} Panel;

typedef struct {
    float row, gap, padding, radius, font_size;
} PanelMetrics;

// The layout state of the panel that is being filled.
typedef struct {
    Panel *panel;
    UiPanelDef def;
    PanelMetrics metrics;
    bool is_fresh;      // It was not shown in the frame before.
    bool reveals_focus; // Scroll to the focus when the panel ends.
    int first_vertex;
    Zone zone;
    Rect column;      // Where the next row goes; its height means nothing.
    float body_start; // The top of the scrolling content, which may be out of view.
    int row;
    int column_count, columns_placed;
    float row_height;
    bool focus_next, disable_next;
    uint32_t next_label;
    // The label of the button that had the focus when the panel began, unless the focus has been
    // given to another since; or 0.
    uint32_t focused_label;
} PanelLayout;

struct Ui {
    Canvas *canvas;
    UiInput input; // Presses are taken out of it as they are used.
    Vec2 pointer;
    bool pointer_moved;
    uint64_t frame;
    double time;
    UiFeedback feedback;
    bool wants_text;

    LineEdit edit;
    const char *edited; // The text that `edit` belongs to.
    float edit_scroll;
    double edit_time; // When the caret last moved.

    PanelLayout layout;
    Panel panels[UI_MAX_PANELS];
};

// One widget in this frame.
typedef struct {
    Rect rect;
    bool disabled, focused;
    bool hovered;   // The pointer is over it, but a text field is keeping the focus.
    bool pressed;   // The pointer went down on it in this frame.
    bool held;      // The pointer went down on it in this frame, or has been down since it did.
    bool clicked;   // The pointer went down on it, and has now come up on it.
    bool accepted;  // It has the focus, and UI_ACCEPT was pressed.
    int adjustment; // -1 for UI_LEFT, 1 for UI_RIGHT.
} Widget;

// Lays out a widget, adds it to the focus order, and applies this frame's input to it.
Widget widget_add(Ui *ui, WidgetKind kind);
Widget widget_add_tall(Ui *ui, WidgetKind kind, float height);

// The focus stays with such a button when widgets come and go before it.
Widget widget_add_button(Ui *ui, const char *label);

// Returns `happened`. If it is true, ui_end will ask for the sound of an action.
bool widget_report(Ui *ui, bool happened);

// Draws a control's background, with an outline if it has the focus. Returns the area inside.
Rect widget_draw_background(Ui *ui, const Widget *widget, Colour at_rest);

// Draws a background and a label, and returns the area that is left for the control.
Rect widget_draw_labelled(Ui *ui, const Widget *widget, const char *label);

TextStyle widget_text_style(const Ui *ui, const Widget *widget);

// Starts the scrolling part of the panel at the layout's next row.
void panel_open_body(Ui *ui);

// Undoes panel_open_body. Nothing may have been added since.
void panel_retract_body(Ui *ui);
