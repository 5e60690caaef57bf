#include "common/maze_files/maze_file.h"

#include "common/base/text_encoding.h"
#include "common/maze_files/readers.h"
#include "common/os/files.h"

#include <stdlib.h>

static bool read_text(const char *bytes, size_t length, Blueprint *out, Problem *problem) {
    TextGrid grid;
    char *text = text_decode(bytes, &length);
    bool is_text = text_grid_read(&grid, text, length, problem);
    free(text);
    if (!is_text) {
        return false;
    }
    bool ok = moving_ai_is_in(&grid) ? moving_ai_read(&grid, out, problem)
              : drawing_is_in(&grid) ? drawing_read(&grid, out, problem)
                                     : blocks_read(&grid, out, problem);
    text_grid_destroy(&grid);
    return ok;
}

static bool read_png(const char *bytes, size_t length, Blueprint *out, Problem *problem) {
    Bitmap bitmap;
    bool ok =
        bitmap_decode_png(&bitmap, bytes, length, problem) && picture_read(&bitmap, out, problem);
    bitmap_destroy(&bitmap);
    return ok;
}

bool maze_file_parse(const char *name, const char *bytes, size_t length, Blueprint *out,
                     Problem *problem) {
    *out = (Blueprint){0};
    Problem cause;
    if (bitmap_is_png(bytes, length) ? read_png(bytes, length, out, &cause)
                                     : read_text(bytes, length, out, &cause)) {
        return true;
    }
    blueprint_destroy(out);
    return problem_set(problem, "%.250s: %s.", name, cause.text);
}

bool maze_file_read(const char *path, Blueprint *out, Problem *problem) {
    size_t length = 0;
    char *bytes = file_read(path, MAZE_FILE_LIMIT, &length, problem);
    bool ok = bytes != NULL && maze_file_parse(path, bytes, length, out, problem);
    free(bytes);
    return ok;
}
