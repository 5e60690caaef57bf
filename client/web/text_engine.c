// The browser is the text engine: see page/text.js.
#include "common/os/text_engine.h"

#include "client/web/page.h"
#include "common/base/memory.h"

#include <stdlib.h>

struct TextEngine {
    char unused; // The page keeps the state.
};

TextEngine *text_engine_open(void) {
    return memory_allocate(1, sizeof(TextEngine));
}

void text_engine_close(TextEngine *engine) {
    free(engine);
}

float text_engine_measure(TextEngine *engine, const TextRun *run, TextGrapheme *graphemes,
                          int count) {
    (void)engine;
    return page_measure_text(run, graphemes, count);
}

void text_engine_draw(TextEngine *engine, const TextRun *run, uint32_t rgb, TextPicture *picture) {
    (void)engine;
    page_draw_text(run, rgb, picture);
}
