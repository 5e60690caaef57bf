// The time line of a recording.
#include "client/hud/hud.h"
#include "client/hud/parts.h"
#include "client/ui/emblem.h"

void hud_draw_playback(Ui *ui, const HudPlayback *playback) {
    Canvas *canvas = ui_canvas(ui);
    Rect screen = canvas_bounds(canvas);
    float height = playback->help != NULL ? 56 : 38;
    Rect plate =
        rect_around((Vec2){screen.width / 2, screen.height - HUD_MARGIN - height / 2}, 640, height);
    plate_draw(canvas, plate, 1);
    Rect column = rect_inset(plate, 16, 4);
    Rect row = rect_cut_top(&column, 30);
    lead_with_icon(canvas, &row, playback->paused ? ICON_PAUSE : ICON_PLAY, 18, COLOUR_AMBER);
    TypeStyle style = {15, COLOUR_SNOW, .bold = true};
    type_print(canvas, rect_cut_left(&row, 56), style, "%g×", (double)playback->speed);
    style.align = ALIGN_RIGHT;
    type_print(canvas, rect_cut_right(&row, 128), style, "%s / %s",
               duration_text(playback->position).text, duration_text(playback->length).text);
    meter_draw(canvas, rect_inset(row, 0, 11),
               share_of((float)playback->position, (float)playback->length), COLOUR_AMBER);
    if (playback->help != NULL) {
        type_draw(canvas, column, (TypeStyle){13, COLOUR_MIST, .align = ALIGN_CENTRE},
                  playback->help);
    }
}
