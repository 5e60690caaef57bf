#include "client/ui/emblem.h"

#include "client/ui/type.h"

#define KEYCAP_HEIGHT 1.7F // In ems.

float keycap_width(const Canvas *canvas, float size, const char *label) {
    float text = type_width(canvas, (TypeStyle){.size = size, .bold = true}, label);
    return fmaxf(text + size, size * KEYCAP_HEIGHT);
}

float keycap_draw(Canvas *canvas, Rect box, float size, const char *label, float opacity) {
    float height = size * KEYCAP_HEIGHT;
    Rect cap = {box.x, box.y + (box.height - height) / 2,
                fminf(keycap_width(canvas, size, label), box.width), height};
    canvas_rounded(canvas, cap, 5, colour_fade(COLOUR_MIST, 0.7F * opacity));
    cap.height -= 2;
    canvas_rounded(canvas, cap, 5, colour_fade(COLOUR_SNOW, opacity));
    TypeStyle style = {size, colour_fade(COLOUR_NIGHT, opacity), ALIGN_CENTRE, .bold = true};
    type_draw(canvas, cap, style, label);
    return cap.width;
}

void meter_draw(Canvas *canvas, Rect track, float share, Colour colour) {
    float radius = track.height / 2;
    canvas_rounded(canvas, track, radius, colour_fade(COLOUR_MIST, 0.25F));
    if (share > 0) {
        track.width = track.height + (track.width - track.height) * fminf(share, 1);
        canvas_rounded(canvas, track, radius, colour);
    }
}
