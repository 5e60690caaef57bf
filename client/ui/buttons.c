// Buttons, toggles and section headings.
#include "client/ui/icon.h"
#include "client/ui/widget.h"

#define COLOUR_BUTTON ((Colour)0x34539BFF)
#define COLOUR_BUTTON_LIP ((Colour)0x1F3368FF)
#define COLOUR_PRIMARY ((Colour)0x1E8556FF)
#define COLOUR_PRIMARY_LIP ((Colour)0x12533AFF)
#define COLOUR_AMBER_LIP ((Colour)0xB8701EFF)

static bool was_chosen(Ui *ui, const Widget *widget) {
    return widget_report(ui, widget->clicked || widget->accepted);
}

// Draws a button that stands on a darker lip, and sinks onto it while it is held. Returns its face.
static Rect draw_key(Ui *ui, const Widget *widget, Colour face, Colour lip) {
    const float depth = 4;
    float radius = ui->layout.metrics.radius;
    Rect top = widget->rect;
    top.height -= depth;
    top.y += widget->held ? depth - 1 : 0;
    if (!widget->disabled) {
        canvas_rounded(ui->canvas, widget->rect, radius, lip);
    }
    canvas_rounded(ui->canvas, top, radius, colour_fade(face, widget->disabled ? 0.35F : 1));
    return top;
}

static TextStyle caption_style(const Ui *ui, const Widget *widget) {
    TextStyle style = widget_text_style(ui, widget);
    style.colour = widget->focused ? COLOUR_NIGHT : style.colour;
    style.align = ALIGN_CENTRE;
    style.bold = true;
    return style;
}

// Returns the room for its caption.
static Rect draw_button(Ui *ui, const Widget *widget, Colour face, Colour lip) {
    if (widget->focused) {
        face = COLOUR_AMBER;
        lip = COLOUR_AMBER_LIP;
    }
    return rect_inset(draw_key(ui, widget, widget->hovered ? COLOUR_MIST : face, lip), 8, 0);
}

bool ui_button(Ui *ui, const char *label) {
    Widget widget = widget_add_button(ui, label);
    Rect room = draw_button(ui, &widget, COLOUR_BUTTON, COLOUR_BUTTON_LIP);
    text_draw(ui->canvas, room, caption_style(ui, &widget), label);
    return was_chosen(ui, &widget);
}

// A button that is too narrow for both leaves the icon out.
bool ui_icon_button(Ui *ui, Icon icon, const char *label) {
    Widget widget = widget_add_button(ui, label);
    Rect room = draw_button(ui, &widget, COLOUR_BUTTON, COLOUR_BUTTON_LIP);
    TextStyle style = caption_style(ui, &widget);
    float lead = style.size * 1.5F;
    float spare = room.width - lead - text_width(ui->canvas, style, label) - 2;
    if (spare >= 0) {
        room = rect_inset(room, spare / 2, 0);
        Vec2 centre = {rect_cut_left(&room, lead).x + style.size / 2, rect_centre(room).y};
        icon_draw(ui->canvas, icon, centre,
                  (IconStyle){.size = style.size + 1,
                              .colour = widget.focused ? COLOUR_NIGHT : COLOUR_ICE});
    }
    text_draw(ui->canvas, room, style, label);
    return was_chosen(ui, &widget);
}

bool ui_primary_button(Ui *ui, const char *label) {
    Widget widget = widget_add_button(ui, label);
    Rect room = draw_button(ui, &widget, COLOUR_PRIMARY, COLOUR_PRIMARY_LIP);
    text_draw(ui->canvas, room, caption_style(ui, &widget), label);
    return was_chosen(ui, &widget);
}

UiArea ui_area(Ui *ui, float height) {
    Widget widget = widget_add_tall(ui, WIDGET_BUTTON, height);
    return (UiArea){widget.rect, widget.focused, was_chosen(ui, &widget)};
}

bool ui_item(Ui *ui, const char *label, const char *detail) {
    Widget widget = widget_add_button(ui, label);
    Rect room = widget_draw_background(ui, &widget, colour_fade(COLOUR_CONTROL, 0.55F));
    TextStyle style = widget_text_style(ui, &widget);
    if (detail != NULL) {
        TextStyle aside = {style.size - 2, widget.focused ? COLOUR_AMBER : COLOUR_MIST,
                           .align = ALIGN_RIGHT};
        // The label keeps what it needs, up to half the row.
        Rect box = room;
        rect_cut_left(&box, fminf(text_width(ui->canvas, style, label), room.width / 2) + 12);
        rect_cut_right(&room, text_draw(ui->canvas, box, aside, detail) + 11);
    }
    text_draw(ui->canvas, room, style, label);
    return was_chosen(ui, &widget);
}

bool ui_toggle(Ui *ui, const char *label, bool *value) {
    Widget widget = widget_add(ui, WIDGET_ADJUSTER);
    bool changed = widget_report(ui, widget.clicked || widget.accepted ||
                                         widget.adjustment == (*value ? -1 : 1));
    *value ^= changed;

    Rect room = widget_draw_labelled(ui, &widget, NULL);
    float height = room.height * 0.56F;
    Rect track =
        rect_around(rect_centre(rect_cut_right(&room, height * 1.8F)), height * 1.8F, height);
    text_draw(ui->canvas, room, widget_text_style(ui, &widget), label);
    canvas_rounded(ui->canvas, track, height / 2, *value ? COLOUR_AMBER : COLOUR_NIGHT);
    Vec2 knob = {track.x + (*value ? track.width - height / 2 : height / 2), rect_centre(track).y};
    canvas_disc(ui->canvas, knob, height * 0.38F, *value ? COLOUR_NIGHT : COLOUR_MIST);
    if (*value) {
        icon_draw(ui->canvas, ICON_CHECK, knob,
                  (IconStyle){.size = height * 0.5F, .colour = COLOUR_AMBER});
    }
    return changed;
}

bool ui_section(Ui *ui, const char *label, bool *open) {
    Widget widget = widget_add(ui, WIDGET_ADJUSTER);
    *open ^= widget_report(ui, widget.clicked || widget.accepted ||
                                   widget.adjustment == (*open ? -1 : 1));

    Rect room = widget_draw_background(ui, &widget, COLOUR_CONTROL);
    TextStyle style = widget_text_style(ui, &widget);
    style.bold = true;
    IconStyle chevron = {style.size, COLOUR_AMBER,
                         .turn = ICON_QUARTER_TURN * (*open ? 2.0F : 1.0F)};
    icon_draw(ui->canvas, ICON_CHEVRON, rect_centre(rect_cut_left(&room, style.size)), chevron);
    text_draw(ui->canvas, rect_inset(room, 6, 0), style, label);
    return *open;
}
