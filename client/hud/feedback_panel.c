// Draws the feedback: its lines and marks around the crosshair, and the snow on the screen.
#include "client/hud/hud_state.h"
#include "common/base/random.h"

#define LINE_SPACING 31.0F

// A lump of snow with smaller ones around its edge, and specks beyond them.
static void draw_lump(Canvas *canvas, Vec2 at, float radius, float opacity, Random *random) {
    Colour colour = colour_fade(COLOUR_SNOW, 0.8F * opacity);
    canvas_disc(canvas, at, radius, colour);
    for (int i = 0; i < 14; i++) {
        float around = (float)random_below(random, 628) / 100;
        int step = i % 3;
        float out = radius * (0.7F + 0.25F * (float)step + (float)random_below(random, 20) / 100);
        canvas_disc(canvas, (Vec2){at.x + out * cosf(around), at.y + out * sinf(around)},
                    radius / (float)(2 << step), colour);
    }
}

// Snow sticks to the screen on the thrower's side, and slides down. The middle stays clear.
void splat_draw(const HudFrame *frame) {
    const Feedback *feedback = &frame->hud->feedback;
    if (feedback->splat_left <= 0) {
        return;
    }
    float opacity = share_of(feedback->splat_left, SPLAT_SECONDS / 2);
    float bearing = feedback->knows_thrower ? feedback->thrower_yaw - frame->camera->yaw : 0;
    Vec2 centre = rect_centre(frame->screen);
    Random random = {feedback->splats};
    float slid = SPLAT_SECONDS - feedback->splat_left;
    for (int i = 0; i < 5; i++) {
        float around = bearing + (float)random_between(&random, -100, 100) / 100;
        float out = (float)random_between(&random, 50, 85) / 100;
        Vec2 at = {centre.x * (1 + out * sinf(around)),
                   centre.y * (1 - out * cosf(around)) + 24 * slid * slid};
        draw_lump(frame->canvas, at, i < 2 ? 48 : 24, opacity, &random);
    }
}

// While the player is frozen, the middle of the screen is left to them and their catcher.
static float lines_top(const HudFrame *frame) {
    if (frame->view->status != STATUS_FROZEN) {
        return frame->screen.height / 2 + 62;
    }
    return HUD_MARGIN + 52 + hud_room_for_corners(frame);
}

float feedback_bottom(const HudFrame *frame) {
    int count = 0;
    while (count < FEEDBACK_LINES && frame->hud->feedback.lines[count].seconds_left > 0) {
        count++;
    }
    return count > 0 ? lines_top(frame) + LINE_SPACING * (float)count : 0;
}

void feedback_draw(const HudFrame *frame) {
    Canvas *canvas = frame->canvas;
    const Feedback *feedback = &frame->hud->feedback;
    Vec2 centre = rect_centre(frame->screen);
    if (feedback->hit_marker_left > 0) {
        float opacity = share_of(feedback->hit_marker_left, HIT_MARKER_SECONDS / 2);
        icon_draw(canvas, ICON_CROSS, centre,
                  (IconStyle){26, colour_fade(COLOUR_AMBER, opacity), .edged = true});
    }
    if (feedback->splat_left > 0 && feedback->knows_thrower) {
        float bearing = feedback->thrower_yaw - frame->camera->yaw;
        Colour colour =
            colour_fade(COLOUR_EMBER, share_of(feedback->splat_left, SPLAT_SECONDS / 4));
        icon_draw(canvas, ICON_ARROW,
                  (Vec2){centre.x + 46 * sinf(bearing), centre.y - 46 * cosf(bearing)},
                  (IconStyle){28, colour, bearing, .edged = true});
    }
    float y = lines_top(frame) + LINE_SPACING / 2;
    for (const FeedbackLine *line = feedback->lines;
         line < feedback->lines + FEEDBACK_LINES && line->seconds_left > 0; line++) {
        float opacity = share_of(line->seconds_left, 0.4F);
        TextStyle style = {17, colour_fade(COLOUR_SNOW, opacity), .bold = true};
        float width =
            fminf(text_width(canvas, style, line->text) + 54, frame->screen.width - 2 * HUD_MARGIN);
        Rect row = rect_around((Vec2){centre.x, y}, width, 28);
        plate_draw(canvas, row, opacity);
        row = rect_inset(row, 12, 0);
        lead_with_icon(canvas, &row, line->icon, 20, colour_fade(line->colour, opacity));
        text_draw(canvas, row, style, line->text);
        y += LINE_SPACING;
    }
}
