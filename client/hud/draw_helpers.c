#include "client/hud/draw_helpers.h"

#include <stdio.h>

void plate_draw(Canvas *canvas, Rect rect, float opacity) {
    canvas_rounded(canvas, rect, 12, colour_fade(COLOUR_NIGHT, 0.72F * opacity));
}

void sheet_draw(Canvas *canvas, Rect rect) {
    canvas_rounded(canvas, rect, 18, colour_fade(COLOUR_PANEL, 0.96F));
    canvas_outline(canvas, rect, 18, 1, colour_fade(COLOUR_ICE, 0.22F));
}

void caption_draw(Canvas *canvas, Vec2 centre, const char *text, float opacity) {
    TextStyle style = {14, colour_fade(COLOUR_SNOW, opacity), ALIGN_CENTRE, .bold = true};
    Rect box = rect_around(centre, fminf(text_width(canvas, style, text), 150), 22);
    plate_draw(canvas, rect_inset(box, -9, 0), opacity);
    text_draw(canvas, box, style, text);
}

void lead_with_icon(Canvas *canvas, Rect *row, Icon icon, float size, Colour colour) {
    icon_draw(canvas, icon, rect_centre(rect_cut_left(row, size)),
              (IconStyle){.size = size, .colour = colour});
    rect_cut_left(row, size * 0.4F);
}

const char *player_name(const Profile *profile) {
    return profile->name[0] != '\0' ? profile->name : "Someone";
}

Icon player_icon(const Profile *profile) {
    return profile->is_bot ? ICON_BOT : ICON_PERSON;
}

Colour player_colour(const Profile *profile) {
    // Five eighths of each channel, and the rest white.
    uint32_t eighth = profile->colour >> 3 & 0x1F1F1F;
    return profile->colour == COLOUR_ANY ? COLOUR_MIST : colour_from_rgb(5 * eighth + 0x646464);
}

GiftLook gift_look(int gift) {
    static const GiftLook looks[GIFT_COUNT] = {
        [GIFT_NONE] = {ICON_GIFT, COLOUR_MIST, "Gift", "a surprise"},
        [GIFT_COCOA] = {ICON_MUG, COLOUR_AMBER, "Cocoa", "run fast and unheard"},
        [GIFT_TORCH] = {ICON_TORCH, COLOUR_FLAME, "Torch", "touch a snowman to melt him"},
        [GIFT_ICE] = {ICON_FLAKE, COLOUR_ICE, "Ice", "whoever follows you slips"},
    };
    return looks[gift > 0 && gift < GIFT_COUNT ? gift : GIFT_NONE];
}

Duration duration_text(double seconds) {
    Duration duration;
    int whole = (int)fmin(fmax(seconds, 0), INT32_MAX);
    snprintf(duration.text, sizeof duration.text, "%d:%02d", whole / 60, whole % 60);
    return duration;
}

Duration level_time_text(int64_t milliseconds) {
    return duration_text(ceil((double)milliseconds / 1000));
}
