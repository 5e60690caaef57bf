// Draws the message list in the lower left corner, and the chat entry line under it.
#include "client/hud/hud_state.h"

enum { MOST_LINES = 8 };

#define WIDEST_TEXT 290.0F
#define ROOM_BELOW 76.0F // For the chat line, a hint or a recording's time line.
#define ROOM_ABOVE 200.0F

static const TextStyle style = {.size = 15, .colour = COLOUR_SNOW};

static void draw_text(Canvas *canvas, Rect box, const MessageLine *line, float opacity) {
    TextStyle words = style;
    words.colour = colour_fade(line->is_chat ? COLOUR_SNOW : 0xD3DEF2FF, opacity);
    box.width = WIDEST_TEXT;
    text_draw_with_lead(canvas, box, words, line->text, line->name_length,
                        colour_fade(line->colour, opacity));
}

void messages_draw(const HudFrame *frame) {
    Canvas *canvas = frame->canvas;
    bool shows_history = frame->options->chatting;
    const MessageLine *lines[MOST_LINES];
    int count = message_list_pick(&frame->hud->messages, shows_history, lines, MOST_LINES);
    // The winners' cards reach into this corner of a small window.
    float bottom =
        frame->screen.height - ROOM_BELOW - (frame->view->phase == PHASE_PODIUM ? 56.0F : 0);
    for (int i = 0; i < count; i++) {
        const MessageLine *line = lines[i];
        float opacity = shows_history ? 1 : message_list_opacity(line);
        float width = fminf(text_width(canvas, style, line->text), WIDEST_TEXT);
        float height = text_wrapped_height(canvas, style, line->text, WIDEST_TEXT) + 4;
        Rect plate = {HUD_MARGIN, bottom - height, width + 42, height};
        if (plate.y < ROOM_ABOVE && i > 0) {
            break;
        }
        plate_draw(canvas, plate, opacity);
        Rect box = rect_inset(plate, 9, 2);
        Rect first_row = {box.x, box.y, box.width, text_line_height(style)};
        lead_with_icon(canvas, &first_row, line->icon, 15, colour_fade(line->colour, opacity));
        box.x = first_row.x;
        draw_text(canvas, box, line, opacity);
        bottom -= height + 3;
    }
}

bool hud_chat_entry(Ui *ui, char text[CHAT_CAPACITY]) {
    ui_panel_begin(
        ui,
        &(UiPanelDef){.id = "chat", .width = 520, .place = UI_PLACE_BOTTOM_LEFT, .compact = true});
    ui_focus_next(ui);
    UiFieldResult result = ui_field(ui, &(UiField){.placeholder = "Say something to everyone",
                                                   .text = text,
                                                   .capacity = CHAT_CAPACITY});
    ui_panel_end(ui);
    return result == UI_FIELD_ACCEPTED;
}
