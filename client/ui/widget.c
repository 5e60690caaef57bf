#include "client/ui/widget.h"

#include "common/base/text.h"

#include <math.h>
#include <string.h>

void ui_columns(Ui *ui, int count) {
    ui->layout.column_count = count;
}

void ui_space(Ui *ui, float height) {
    ui->layout.column.y += canvas_snap(ui->canvas, height);
}

float ui_next_width(const Ui *ui) {
    const PanelLayout *layout = &ui->layout;
    float gap = layout->metrics.gap;
    return (layout->column.width + gap) / (float)layout->column_count - gap;
}

Rect ui_reserve(Ui *ui, float height) {
    PanelLayout *layout = &ui->layout;
    float gap = layout->metrics.gap;
    float width = ui_next_width(ui);
    Rect rect = {layout->column.x + (width + gap) * (float)layout->columns_placed, layout->column.y,
                 width, canvas_snap(ui->canvas, height)};
    layout->row_height = fmaxf(layout->row_height, rect.height);
    if (++layout->columns_placed >= layout->column_count) {
        layout->column.y += layout->row_height + gap;
        layout->row++;
        layout->column_count = 1;
        layout->columns_placed = 0;
        layout->row_height = 0;
    }
    return rect;
}

void ui_focus_next(Ui *ui) {
    ui->layout.focus_next = true;
}

void ui_default_next(Ui *ui) {
    ui->layout.focus_next |= ui->layout.is_fresh;
}

void ui_disable_next(Ui *ui) {
    ui->layout.disable_next = true;
}

static bool is_under_pointer(const Ui *ui, Rect rect) {
    const PanelLayout *layout = &ui->layout;
    // A panel that has just opened does not know its position until it ends.
    return !layout->is_fresh && rect_contains(rect, ui->pointer) &&
           (layout->zone == ZONE_FIXED || rect_contains(layout->panel->body.view, ui->pointer));
}

static void follow_pointer(Ui *ui, Widget *widget, int stop) {
    Panel *panel = ui->layout.panel;
    bool hovered = is_under_pointer(ui, widget->rect);
    if (hovered && ui->input.pointer_pressed) {
        panel->held = panel->focus = stop;
        widget->pressed = true;
    }
    // Moving the mouse by accident must not interrupt typing.
    bool typing = ui->edited != NULL;
    if (hovered && ui->pointer_moved && !typing && panel->held == FOCUS_NONE &&
        !ui->input.pointer_down && panel->focus != stop &&
        panel->stops[stop].kind != WIDGET_FIELD) {
        panel->focus = stop;
        ui->feedback = UI_MOVED;
    }
    widget->hovered = hovered && ui->edited != NULL;
    widget->held = panel->held == stop;
    widget->clicked = widget->held && hovered && !ui->input.pointer_down;
}

static void follow_keys(Ui *ui, Widget *widget) {
    unsigned keys = ui->input.keys;
    widget->accepted = (keys & UI_ACCEPT) != 0;
    widget->adjustment = ((keys & UI_RIGHT) != 0) - ((keys & UI_LEFT) != 0);
    ui->input.keys &= ~UI_ACCEPT;
}

Widget widget_add(Ui *ui, WidgetKind kind) {
    return widget_add_tall(ui, kind, ui->layout.metrics.row);
}

Widget widget_add_button(Ui *ui, const char *label) {
    ui->layout.next_label = (uint32_t)text_hash(label, strlen(label));
    return widget_add(ui, WIDGET_BUTTON);
}

static void follow_input(Ui *ui, Widget *widget, int stop) {
    PanelLayout *layout = &ui->layout;
    Panel *panel = layout->panel;
    int focus_before = panel->focus;
    if (layout->focus_next) {
        panel->focus = stop;
        layout->reveals_focus = true;
    }
    follow_pointer(ui, widget, stop);
    if (panel->focus != focus_before || layout->focus_next || widget->pressed) {
        layout->focused_label = 0;
    }
    // A key that was meant for one button must not act on another that has just taken its place.
    widget->focused = panel->focus == stop &&
                      (layout->focused_label == 0 || layout->focused_label == layout->next_label);
    // Nor must the press that opened a panel also act on its widgets.
    if (widget->focused && !layout->is_fresh) {
        follow_keys(ui, widget);
    }
}

Widget widget_add_tall(Ui *ui, WidgetKind kind, float height) {
    PanelLayout *layout = &ui->layout;
    Panel *panel = layout->panel;
    int row = layout->row;
    int stop = panel->stop_count;
    Widget widget = {.rect = ui_reserve(ui, height),
                     .disabled = layout->disable_next || stop == UI_MAX_STOPS};
    if (panel->held == stop && panel->stops[stop].label != layout->next_label) {
        panel->held = FOCUS_NONE;
    }
    if (stop < UI_MAX_STOPS) {
        panel->stops[panel->stop_count++] =
            (FocusStop){widget.rect, row, layout->zone, kind, widget.disabled, layout->next_label};
    }
    if (!widget.disabled) {
        follow_input(ui, &widget, stop);
    }
    layout->focus_next = layout->disable_next = false;
    layout->next_label = 0;
    return widget;
}

bool widget_report(Ui *ui, bool happened) {
    if (happened) {
        ui->feedback = UI_ACTED;
    }
    return happened;
}

Rect widget_draw_background(Ui *ui, const Widget *widget, Colour at_rest) {
    const PanelMetrics *metrics = &ui->layout.metrics;
    Colour ground = widget->focused || widget->hovered ? COLOUR_RAISED : at_rest;
    canvas_rounded(ui->canvas, widget->rect, metrics->radius,
                   colour_fade(ground, widget->disabled ? 0.5F : 1));
    if (widget->focused) {
        canvas_outline(ui->canvas, widget->rect, metrics->radius, 2, COLOUR_AMBER);
    }
    return rect_inset(widget->rect, metrics->radius + 4, 0);
}

Rect widget_draw_labelled(Ui *ui, const Widget *widget, const char *label) {
    Rect room = widget_draw_background(ui, widget, colour_fade(COLOUR_CONTROL, 0.55F));
    if (label != NULL) {
        Rect box = rect_cut_left(&room, room.width * 0.4F);
        rect_cut_right(&box, 6);
        text_draw(ui->canvas, box, widget_text_style(ui, widget), label);
    }
    return room;
}

TextStyle widget_text_style(const Ui *ui, const Widget *widget) {
    return (TextStyle){.size = ui->layout.metrics.font_size,
                       .colour = colour_fade(COLOUR_SNOW, widget->disabled ? 0.4F : 1)};
}
