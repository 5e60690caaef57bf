#include "client/ui/ui.h"

#include "client/ui/widget.h"
#include "common/base/memory.h"
#include "common/os/files.h"

#include <stdlib.h>

Ui *ui_create(const char *data_folder, Problem *problem) {
    Path fonts;
    if (!path_join(&fonts, data_folder, "assets/fonts", problem)) {
        return NULL;
    }
    Canvas *canvas = canvas_create(fonts.text, problem);
    if (canvas == NULL) {
        return NULL;
    }
    Ui *ui = memory_allocate(1, sizeof *ui);
    ui->canvas = canvas;
    ui->frame = 1; // So that no panel counts as shown in the frame before the first.
    return ui;
}

void ui_destroy(Ui *ui) {
    if (ui != NULL) {
        canvas_destroy(ui->canvas);
        free(ui);
    }
}

void ui_begin(Ui *ui, const UiInput *input) {
    canvas_begin(ui->canvas, input->width, input->height);
    // A cursor that has only just appeared does not count as moved, so it does not take the focus.
    ui->pointer_moved =
        ui->frame > 1 && ui->input.pointer_x >= 0 &&
        (input->pointer_x != ui->input.pointer_x || input->pointer_y != ui->input.pointer_y);
    ui->input = *input;
    float scale = canvas_scale(ui->canvas);
    ui->pointer = (Vec2){input->pointer_x / scale, input->pointer_y / scale};
    ui->frame++;
    ui->time += (double)input->seconds;
    ui->feedback = UI_QUIET;
    ui->wants_text = false;
}

UiFeedback ui_end(Ui *ui) {
    if (!ui->wants_text) {
        ui->edited = NULL;
    }
    return ui->feedback;
}

Canvas *ui_canvas(Ui *ui) {
    return ui->canvas;
}

double ui_time(const Ui *ui) {
    return ui->time;
}

bool ui_back(Ui *ui) {
    bool pressed = (ui->input.keys & UI_BACK) != 0;
    ui->input.keys &= ~UI_BACK;
    return pressed;
}

bool ui_wants_text(const Ui *ui) {
    return ui->wants_text;
}
