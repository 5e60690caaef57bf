// Panels: their layout, scrolling and keyboard navigation. A panel's height is known only when it
// ends, so it is filled at its position from the last frame. Then its vertices are moved into
// place, and its background is inserted behind them.
#include "client/ui/canvas_batch.h"
#include "client/ui/widget.h"
#include "common/base/integer.h"
#include "common/base/memory.h"
#include "common/base/text.h"

#include <assert.h>
#include <math.h>
#include <string.h>

#define USUAL_WIDTH 440.0F
#define MARGIN 16.0F
#define TALLEST 660.0F
#define TALLEST_UPRIGHT 960.0F
#define SCROLL_STEP 64.0F
#define BAR_ROOM 12.0F

static const PanelMetrics roomy = {
    .row = 42, .gap = 8, .padding = 24, .radius = 10, .font_size = 17};
static const PanelMetrics compact = {
    .row = 26, .gap = 4, .padding = 14, .radius = 6, .font_size = 14};

// Returns the panel with that id. If there is none, it reuses the least recently shown one.
static Panel *recall(Ui *ui, const char *id) {
    char key[sizeof ui->panels[0].id];
    text_copy(key, sizeof key, id);
    Panel *oldest = &ui->panels[0];
    for (Panel *panel = ui->panels; panel < ui->panels + UI_MAX_PANELS; panel++) {
        if (strcmp(panel->id, key) == 0) {
            return panel;
        }
        oldest = panel->frame < oldest->frame ? panel : oldest;
    }
    *oldest = (Panel){0};
    memcpy(oldest->id, key, sizeof key);
    return oldest;
}

static float scroll_limit(const Scroller *scroller) {
    return fmaxf(0, scroller->content - scroller->view.height);
}

// Returns false if it could not scroll any further that way.
static bool scroll_by(Scroller *scroller, float distance) {
    float before = scroller->offset;
    scroller->offset = fminf(fmaxf(before + distance, 0), scroll_limit(scroller));
    return fabsf(scroller->offset - before) > 0.5F;
}

static void scroll_to_show(Scroller *scroller, Rect rect) {
    // Part of the neighbouring widgets stays in view, to show that there are more.
    float spare = fmaxf(0, fminf(rect.height, (scroller->view.height - rect.height) / 2));
    float above = rect.y - spare - scroller->view.y;
    float below = rect.y + rect.height + spare - scroller->view.y - scroller->view.height;
    scroll_by(scroller, fminf(above, 0) + fmaxf(below, 0));
}

static void run_scroll_bar(Ui *ui, Scroller *scroller, float x) {
    Rect track = {x, scroller->view.y, BAR_ROOM, scroller->view.height};
    if (scroll_limit(scroller) < 1) {
        scroller->offset = 0;
        return;
    }
    const float shortest = 24;
    if (track.height <= shortest) {
        return; // The window leaves the bar no room to move.
    }
    float length = fmaxf(shortest, track.height * track.height / scroller->content);
    scroller->dragged = (scroller->dragged && ui->input.pointer_down) ||
                        (ui->input.pointer_pressed && rect_contains(track, ui->pointer));
    if (scroller->dragged) {
        float share = (ui->pointer.y - track.y - length / 2) / (track.height - length);
        scroller->offset = share * scroll_limit(scroller);
    }
    scroll_by(scroller, 0);
    Rect bar = rect_inset(track, 4, 0);
    canvas_rounded(ui->canvas, bar, 2, colour_fade(COLOUR_MIST, 0.15F));
    bar.y += (track.height - length) * scroller->offset / scroll_limit(scroller);
    bar.height = length;
    canvas_rounded(ui->canvas, bar, 2, scroller->dragged ? COLOUR_AMBER : COLOUR_MIST);
}

// Past the first or last widget, up and down scroll instead, so that keys can reach all the text.
static bool scroll_instead(Panel *panel, int to, unsigned keys) {
    int way = ((keys & UI_DOWN) != 0) - ((keys & UI_UP) != 0);
    bool reaches_body =
        to != FOCUS_NONE && panel->stops[to].zone != ZONE_FIXED && (to - panel->focus) * way > 0;
    return way != 0 && !reaches_body && scroll_by(&panel->body, (float)way * SCROLL_STEP);
}

// Applies the wheel and the navigation keys, using the widgets of the last frame.
static void navigate(Ui *ui, Panel *panel) {
    if (rect_contains(rect_inset(panel->body.view, -roomy.padding, 0), ui->pointer)) {
        scroll_by(&panel->body, -ui->input.wheel * SCROLL_STEP);
    }
    scroll_by(&panel->body, -ui->input.dragged / canvas_scale(ui->canvas));
    unsigned keys = ui->input.keys;
    int to = panel->focus == FOCUS_NONE
                 ? FOCUS_NONE
                 : focus_move(panel->stops, panel->stop_count, panel->focus, keys);
    if (!scroll_instead(panel, to, keys) && to != panel->focus) {
        panel->focus = to;
        ui->layout.reveals_focus = true;
        ui->feedback = UI_MOVED;
        ui->input.keys &= ~(UI_LEFT | UI_RIGHT);
    }
}

static Rect first_row(const Ui *ui, const UiPanelDef *def, float top, float padding) {
    Rect screen = canvas_bounds(ui->canvas);
    float width = fminf(def->width > 0 ? def->width : USUAL_WIDTH, screen.width - 2 * MARGIN);
    float x = MARGIN;
    if (def->place == UI_PLACE_CENTRE || def->place == UI_PLACE_BOTTOM) {
        x = (screen.width - width) / 2;
    }
    return (Rect){x + padding, top + padding, width - 2 * padding, 0};
}

static float footer_height(const PanelMetrics *metrics) {
    return metrics->row + 2 * metrics->gap;
}

void panel_open_body(Ui *ui) {
    PanelLayout *layout = &ui->layout;
    Panel *panel = layout->panel;
    const PanelMetrics *metrics = &layout->metrics;
    Rect screen = canvas_bounds(ui->canvas);
    float tallest =
        fminf(screen.height - 2 * MARGIN, screen.width < screen.height ? TALLEST_UPRIGHT : TALLEST);
    float footer = panel->has_footer ? footer_height(metrics) : 0;
    panel->body.view = layout->column;
    panel->body.view.height = canvas_snap(ui->canvas, panel->top + tallest - metrics->padding -
                                                          footer - layout->column.y);
    layout->column.y -= canvas_snap(ui->canvas, panel->body.offset);
    layout->body_start = layout->column.y;
    layout->zone = ZONE_BODY;
    canvas_clip(ui->canvas, rect_inset(panel->body.view, -metrics->padding, 0));
}

static void leave_body(Ui *ui) {
    Rect screen = canvas_bounds(ui->canvas);
    ui->layout.zone = ZONE_FIXED;
    canvas_clip(ui->canvas, rect_inset(screen, 0, -screen.height));
}

void panel_retract_body(Ui *ui) {
    ui->layout.column.y = ui->layout.panel->body.view.y;
    leave_body(ui);
}

// Ends a row that has fewer widgets than columns.
static void finish_row(Ui *ui) {
    while (ui->layout.columns_placed > 0) {
        ui_reserve(ui, 0);
    }
}

static void close_body(Ui *ui) {
    PanelLayout *layout = &ui->layout;
    Scroller *body = &layout->panel->body;
    finish_row(ui);
    body->content = fmaxf(0, layout->column.y - layout->body_start - layout->metrics.gap);
    if (!layout->def.fills) {
        body->view.height = fminf(body->view.height, body->content);
    }
    leave_body(ui);
    run_scroll_bar(ui, body,
                   body->view.x + body->view.width + (layout->metrics.padding - BAR_ROOM) / 2);
    layout->column.y = body->view.y + body->view.height + layout->metrics.gap;
}

void ui_panel_begin(Ui *ui, const UiPanelDef *def) {
    assert(ui->layout.panel == NULL);
    Panel *panel = recall(ui, def->id);
    PanelLayout *layout = &ui->layout;
    *layout = (PanelLayout){.panel = panel,
                            .def = *def,
                            .metrics = def->compact ? compact : roomy,
                            .is_fresh = panel->frame + 1 < ui->frame,
                            .column_count = 1};
    layout->metrics.gap = canvas_snap(ui->canvas, layout->metrics.gap);
    layout->metrics.padding = def->bare ? 0 : layout->metrics.padding;
    panel->frame = ui->frame;
    panel->top = canvas_snap(ui->canvas, panel->top);
    if (layout->is_fresh) {
        panel->held = FOCUS_NONE;
        panel->focus = int_max(panel->focus, 0);
    } else {
        ui->input.keys |= panel->owes_accept ? UI_ACCEPT : 0;
        navigate(ui, panel);
        layout->focused_label = panel->focus != FOCUS_NONE ? panel->stops[panel->focus].label : 0;
    }
    panel->stop_count = 0;
    if (def->dims_scene) {
        canvas_rect(ui->canvas, canvas_bounds(ui->canvas), colour_fade(COLOUR_NIGHT, 0.55F));
    }
    layout->first_vertex = ui->canvas->vertex_count;
    layout->column = first_row(ui, def, panel->top, layout->metrics.padding);
    leave_body(ui);
    if (def->title != NULL) {
        TextStyle style = {.size = def->compact ? 17 : 28, .colour = COLOUR_ICE, .bold = true};
        text_draw(ui->canvas, ui_reserve(ui, style.size * 1.3F), style, def->title);
        ui_space(ui, layout->metrics.gap / 2);
    }
    panel_open_body(ui);
}

void ui_footer(Ui *ui) {
    // The first time that a panel is shown, its body is opened with no room kept for this.
    Panel *panel = ui->layout.panel;
    if (!panel->has_footer) {
        panel->body.view.height -= footer_height(&ui->layout.metrics);
    }
    close_body(ui);
    ui_space(ui, ui->layout.metrics.gap);
}

static float top_for(const Ui *ui, UiPlace place, float height) {
    float spare = canvas_bounds(ui->canvas).height - height;
    if (place == UI_PLACE_TOP_LEFT) {
        return MARGIN;
    }
    return place == UI_PLACE_CENTRE ? spare / 2 : spare - MARGIN;
}

// Snow lies along the top edge, in lumps whose sizes repeat only after a long way.
static void draw_snow(Canvas *canvas, Rect frame) {
    static const float depths[] = {9, 14, 7, 11, 17, 8, 12};
    static const float widths[] = {58, 34, 71, 45, 26};
    float end = frame.x + frame.width + 3;
    Rect lump = {frame.x - 3, frame.y - 7, 0, 0};
    for (size_t i = 0; lump.x + lump.width < end - 0.5F; i++) {
        lump.x += fmaxf(lump.width - 14, 0);
        lump.width = fminf(widths[i % COUNT_OF(widths)] + 14, end - lump.x);
        lump.height = 7 + depths[i % COUNT_OF(depths)];
        canvas_rounded(canvas, lump, 9, COLOUR_SNOW);
    }
    canvas_rounded(canvas, (Rect){frame.x - 3, frame.y - 7, frame.width + 6, 13}, 7, COLOUR_SNOW);
}

static void draw_background(Ui *ui, Rect frame) {
    int background = ui->canvas->vertex_count;
    float radius = ui->layout.metrics.radius * 1.8F;
    canvas_rounded(ui->canvas, frame, radius, colour_fade(COLOUR_PANEL, 0.95F));
    canvas_outline(ui->canvas, frame, radius, 2, colour_fade(COLOUR_ICE, 0.3F));
    if (!ui->layout.def.compact) {
        draw_snow(ui->canvas, frame);
    }
    batch_move_behind(ui->canvas, ui->layout.first_vertex, background);
}

static void settle_focus(const Ui *ui) {
    const PanelLayout *layout = &ui->layout;
    Panel *panel = layout->panel;
    int before = panel->focus;
    if (layout->focused_label != 0) {
        panel->focus = focus_find(panel->stops, panel->stop_count, before, layout->focused_label);
    }
    panel->owes_accept = panel->focus != before && (ui->input.keys & UI_ACCEPT) != 0;
    panel->focus = focus_settle(panel->stops, panel->stop_count, panel->focus);
    if (layout->reveals_focus && panel->focus != FOCUS_NONE &&
        panel->stops[panel->focus].zone == ZONE_BODY) {
        scroll_to_show(&panel->body, panel->stops[panel->focus].rect);
    }
}

Rect ui_panel_end(Ui *ui) {
    PanelLayout *layout = &ui->layout;
    Panel *panel = layout->panel;
    panel->has_footer = layout->zone == ZONE_FIXED;
    if (!panel->has_footer) {
        close_body(ui);
    }
    finish_row(ui);
    settle_focus(ui);

    float padding = layout->metrics.padding;
    Rect frame = rect_inset(layout->column, -padding, 0);
    frame.height = layout->column.y - layout->metrics.gap + padding - panel->top;
    frame.y = canvas_snap(ui->canvas, top_for(ui, layout->def.place, frame.height));
    batch_shift(ui->canvas, layout->first_vertex, batch_pixels(ui->canvas, frame.y - panel->top));
    panel->top = frame.y;
    canvas_clip(ui->canvas, canvas_bounds(ui->canvas));
    if (!layout->def.bare) {
        draw_background(ui, frame);
    }

    if (!ui->input.pointer_down) {
        panel->held = FOCUS_NONE;
    }
    layout->panel = NULL;
    return frame;
}
