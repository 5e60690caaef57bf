// The text field.
#include "client/ui/canvas_batch.h"
#include "client/ui/widget.h"
#include "common/base/text.h"

#include <string.h>

#define BULLET "•"
#define CARET_WIDTH 2.0F

static size_t step(const UiField *field, size_t at) {
    return at + text_grapheme_length(field->text + at);
}

static float caret_at(const Ui *ui, const UiField *field, TextStyle style, size_t offset) {
    if (!field->secret) {
        return text_caret(ui->canvas, style, field->text, offset);
    }
    float x = 0;
    for (size_t at = 0; at < offset; at = step(field, at)) {
        x += text_width(ui->canvas, style, BULLET);
    }
    return x;
}

static float shown_width(const Ui *ui, const UiField *field, TextStyle style) {
    return field->secret ? caret_at(ui, field, style, strlen(field->text))
                         : text_width(ui->canvas, style, field->text);
}

// Every place is tried, because they are not in order where text runs in both directions.
static size_t caret_nearest(const Ui *ui, const UiField *field, TextStyle style, float x) {
    size_t nearest = 0;
    float least = fabsf(caret_at(ui, field, style, 0) - x);
    for (size_t at = 0; field->text[at] != '\0';) {
        at = step(field, at);
        float distance = fabsf(caret_at(ui, field, style, at) - x);
        if (distance <= least) {
            nearest = at;
            least = distance;
        }
    }
    return nearest;
}

static bool take_input(Ui *ui, const UiField *field, const Widget *widget, Rect box) {
    TextStyle style = widget_text_style(ui, widget);
    ui->wants_text = true;
    size_t caret = ui->edit.caret;
    if (ui->edited != field->text) {
        ui->edited = field->text;
        ui->edit = (LineEdit){.caret = strlen(field->text)};
        ui->edit_scroll = 0;
        ui->edit_time = ui->time;
    }
    if (widget->pressed && ui->pointer.x >= box.x - 8) {
        float x = ui->pointer.x - box.x + ui->edit_scroll;
        ui->edit = (LineEdit){.caret = caret_nearest(ui, field, style, x)};
    }
    bool changed = line_edit_apply(&ui->edit, field->text, field->capacity, &ui->input);
    if (changed || ui->edit.caret != caret) {
        ui->edit_time = ui->time;
    }
    // Scrolls to keep the caret in view, but never so far that a gap opens after the text.
    float room = box.width - CARET_WIDTH;
    float caret_x = caret_at(ui, field, style, ui->edit.caret);
    float overflow = shown_width(ui, field, style) - room;
    ui->edit_scroll = fminf(fmaxf(ui->edit_scroll, caret_x - room), caret_x);
    ui->edit_scroll = fmaxf(fminf(ui->edit_scroll, overflow), 0);
    return changed;
}

static void draw_content(Ui *ui, const UiField *field, TextStyle style, Rect line) {
    if (field->text[0] == '\0' && field->placeholder != NULL) {
        style.colour = colour_fade(COLOUR_MIST, 0.7F);
        text_draw(ui->canvas, rect_inset(line, CARET_WIDTH, 0), style, field->placeholder);
    } else if (!field->secret) {
        line.width = shown_width(ui, field, style); // It scrolls, and is never shortened.
        text_draw(ui->canvas, line, style, field->text);
    } else {
        for (size_t at = 0; field->text[at] != '\0'; at = step(field, at)) {
            line.x += text_draw(ui->canvas, line, style, BULLET);
        }
    }
}

static void draw_caret(Ui *ui, const UiField *field, TextStyle style, Rect line) {
    float x = caret_at(ui, field, style, ui->edit.caret);
    Rect mark = rect_inset(line, 0, (line.height - style.size * 1.2F) / 2);
    if (ui->edit.all_selected && field->text[0] != '\0') {
        mark.width = shown_width(ui, field, style);
        canvas_rect(ui->canvas, mark, colour_fade(COLOUR_AMBER, 0.4F));
    } else if (fmod(ui->time - ui->edit_time, 1) < 0.6) {
        canvas_rect(ui->canvas, (Rect){mark.x + x, mark.y, CARET_WIDTH, mark.height}, COLOUR_AMBER);
    }
}

UiFieldResult ui_field(Ui *ui, const UiField *field) {
    Widget widget = widget_add(ui, WIDGET_FIELD);
    Rect room = widget_draw_labelled(ui, &widget, field->label);
    float radius = ui->layout.metrics.radius;
    Rect well = rect_inset(room, -radius * 0.6F, radius * 0.4F + 1);
    well.width += radius * 0.2F;
    canvas_rounded(ui->canvas, well, radius * 0.6F, COLOUR_NIGHT);

    Rect box = rect_inset(well, 8, 0);
    bool changed = widget.focused && take_input(ui, field, &widget, box);

    TextStyle style = widget_text_style(ui, &widget);
    Rect outer = canvas_clip(ui->canvas, rect_intersect(box, ui->canvas->clip));
    if (widget.focused) {
        box.x -= ui->edit_scroll;
        draw_caret(ui, field, style, box);
    }
    draw_content(ui, field, style, box);
    canvas_clip(ui->canvas, outer);

    if (widget_report(ui, widget.accepted)) {
        return UI_FIELD_ACCEPTED;
    }
    return changed ? UI_FIELD_CHANGED : UI_FIELD_IDLE;
}
