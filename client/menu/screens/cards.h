// A card is a picture over a title and a line or two of text. The title screen has one for each
// mode, and Help one for each tip.
#pragma once

#include "client/menu/pictures/painter.h"

typedef struct {
    const Shape *picture;
    const char *title, *text;
} Card;

typedef struct {
    float picture_height;
    float text_size;
    bool focused;
    double time; // Moves the picture.
} CardStyle;

// The height that the card needs at that width.
float card_height(const Canvas *canvas, const Card *card, CardStyle style, float width);

void card_draw(Canvas *canvas, const Card *card, CardStyle style, Rect rect);
