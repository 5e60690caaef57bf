#include "client/menu/screens/cards.h"

#include "client/ui/text_layout.h"

#define RADIUS 12.0F
#define FRAME 4.0F
#define INDENT 9.0F
#define TITLE_HEIGHT 28.0F

float card_height(const Canvas *canvas, const Card *card, CardStyle style, float width) {
    TextStyle text = {.size = style.text_size};
    return FRAME + style.picture_height + TITLE_HEIGHT +
           text_wrapped_height(canvas, text, card->text, width - 2 * INDENT) + INDENT;
}

void card_draw(Canvas *canvas, const Card *card, CardStyle style, Rect rect) {
    Colour ground = style.focused ? COLOUR_AMBER : COLOUR_CONTROL;
    canvas_rounded(canvas, rect, RADIUS, ground);
    Rect head = rect_cut_top(&rect, style.picture_height + 2 * FRAME);
    picture_draw(canvas, rect_inset(head, FRAME, FRAME), card->picture, style.time);
    // This rounds the picture's corners.
    canvas_outline(canvas, head, RADIUS, FRAME + 1, ground);

    rect = rect_inset(rect, INDENT, 0);
    TextStyle title = {style.text_size + 4, style.focused ? COLOUR_NIGHT : COLOUR_SNOW,
                       .bold = true};
    text_draw(canvas, rect_cut_top(&rect, TITLE_HEIGHT - FRAME), title, card->title);
    TextStyle text = {.size = style.text_size, .colour = style.focused ? COLOUR_NIGHT : 0xC8D5EEFF};
    text_draw_wrapped(canvas, rect, text, card->text);
}
