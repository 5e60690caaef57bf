// The widgets that take no input: headings, text, values, QR codes and progress bars.
#include "client/ui/icon.h"
#include "client/ui/widget.h"
#include "common/base/qr_code.h"

static TextStyle label_style(const Ui *ui, Colour colour) {
    return (TextStyle){.size = ui->layout.metrics.font_size, .colour = colour};
}

void ui_heading(Ui *ui, const char *text) {
    TextStyle style = label_style(ui, COLOUR_AMBER);
    style.bold = true;
    Rect box = ui_reserve(ui, style.size * 1.7F);
    rect_cut_top(&box, style.size * 0.4F);
    text_draw(ui->canvas, box, style, text);
}

void ui_text(Ui *ui, UiTone tone, const char *text) {
    static const Colour colours[] = {[UI_PLAIN] = COLOUR_SNOW,
                                     [UI_MUTED] = COLOUR_MIST,
                                     [UI_ACCENT] = COLOUR_AMBER,
                                     [UI_ERROR] = COLOUR_EMBER};
    TextStyle style = label_style(ui, colours[tone]);
    style.size -= tone == UI_MUTED ? 2 : 1;
    float indent = tone == UI_ERROR ? style.size * 1.6F : 0;
    float width = ui_next_width(ui) - indent;
    Rect box = ui_reserve(ui, text_wrapped_height(ui->canvas, style, text, width));
    if (tone == UI_ERROR && text[0] != '\0') {
        Vec2 centre = {box.x + style.size / 2, box.y + text_line_height(style) / 2};
        icon_draw(ui->canvas, ICON_WARNING, centre,
                  (IconStyle){.size = style.size, .colour = style.colour});
    }
    rect_cut_left(&box, indent);
    text_draw_wrapped(ui->canvas, box, style, text);
}

void ui_value(Ui *ui, const char *label, const char *value) {
    TextStyle style = label_style(ui, COLOUR_MIST);
    Rect box = ui_reserve(ui, text_line_height(style));
    rect_cut_left(&box, text_draw(ui->canvas, box, style, label) + style.size);
    style.colour = COLOUR_SNOW;
    style.align = ALIGN_RIGHT;
    text_draw(ui->canvas, box, style, value);
}

// A camera reads the code best if each module is a whole number of pixels.
static void draw_qr_code(Canvas *canvas, const QrCode *code, Rect box) {
    float scale = canvas_scale(canvas);
    float module = fmaxf(1, floorf(box.width * scale / (float)code->side)) / scale;
    float side = module * (float)code->side;
    Vec2 corner = {canvas_snap(canvas, box.x + box.width - side),
                   canvas_snap(canvas, box.y + (box.height - side) / 2)};
    canvas_rect(canvas, (Rect){corner.x, corner.y, side, side}, COLOUR_SNOW);
    for (int row = 0; row < code->side; row++) {
        for (int column = 0; column < code->side; column++) {
            if (code->is_dark[row][column]) {
                Rect dark = {corner.x + module * (float)column, corner.y + module * (float)row,
                             module, module};
                canvas_rect(canvas, dark, COLOUR_NIGHT);
            }
        }
    }
}

void ui_qr_code(Ui *ui, const char *label, const char *link) {
    static const float side = 102;
    if (link[0] == '\0') {
        return;
    }
    TextStyle style = label_style(ui, COLOUR_MIST);
    float line = text_line_height(style);
    QrCode code;
    bool has_code = qr_code_make(link, &code);
    Rect box = ui_reserve(ui, has_code ? side : 2 * line);
    if (has_code) {
        draw_qr_code(ui->canvas, &code, rect_cut_right(&box, side));
    }
    rect_cut_top(&box, box.height / 2 - line);
    text_draw(ui->canvas, rect_cut_top(&box, line), style, label);
    style.colour = COLOUR_AMBER;
    style.size *= fminf(1, (box.width - style.size / 2) / text_width(ui->canvas, style, link));
    text_draw(ui->canvas, rect_cut_top(&box, line), style, link);
}

void ui_progress(Ui *ui, float share) {
    Rect track = rect_inset(ui_reserve(ui, 20), 0, 6);
    canvas_meter(ui->canvas, track, share, COLOUR_AMBER);
    if (share < 0) {
        float sweep = (1 - (float)cos(ui->time * 3)) / 2;
        Rect runner = {track.x + track.width * 0.7F * sweep, track.y, track.width * 0.3F,
                       track.height};
        canvas_rounded(ui->canvas, runner, track.height / 2, COLOUR_AMBER);
    }
}
