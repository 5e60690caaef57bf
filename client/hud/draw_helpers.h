// Drawing helpers that the parts of the HUD share, and how a player is named and coloured.
#pragma once

#include "client/ui/icon.h"
#include "client/ui/text_layout.h"
#include "client/view/easing.h"
#include "common/world/kit.h"
#include "common/world/profile.h"

#define HUD_MARGIN 16.0F
#define MINIMAP_SIZE 176.0F
#define KIT_BAR_HEIGHT 56.0F
#define PLAYBACK_HEIGHT 56.0F
#define HALF_CIRCLE (2 * ICON_QUARTER_TURN)

// A plate is a dark, translucent box that keeps text readable over any scene.
void plate_draw(Canvas *canvas, Rect rect, float opacity);

// A sheet is a nearly opaque box, for tables and the large map.
void sheet_draw(Canvas *canvas, Rect rect);

// Draws a short text on a plate of its own.
void caption_draw(Canvas *canvas, Vec2 centre, const char *text, float opacity);

// Takes a square off the left of `row` and draws the icon in it.
void lead_with_icon(Canvas *canvas, Rect *row, Icon icon, float size, Colour colour);

const char *player_name(const Profile *profile);
Icon player_icon(const Profile *profile);

// The player's colour, lightened so that it can be read on a plate.
Colour player_colour(const Profile *profile);

// How a gift is shown and explained.
typedef struct {
    Icon icon;
    Colour colour;
    const char *name, *effect;
} GiftLook;

// A value that is no gift, or a later release's, gives a plain box.
GiftLook gift_look(int gift);

typedef struct {
    char text[24];
} Duration;

// Such as "2:05".
Duration duration_text(double seconds);

// It rounds up, so that a time which shows as equal to a medal's limit has earned that medal.
Duration level_time_text(int64_t milliseconds);
