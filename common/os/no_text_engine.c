// For a build without Pango. Whatever the game's own font lacks is drawn as a box.
#include "common/os/text_engine.h"

#include <stddef.h>

TextEngine *text_engine_open(void) {
    return NULL;
}

void text_engine_close(TextEngine *engine) {
    (void)engine;
}

float text_engine_measure(TextEngine *engine, const TextRun *run, TextGrapheme *graphemes,
                          int count) {
    (void)engine, (void)run, (void)graphemes, (void)count;
    return 0;
}

void text_engine_draw(TextEngine *engine, const TextRun *run, uint32_t rgb, TextPicture *picture) {
    (void)engine, (void)run, (void)rgb, (void)picture;
}
