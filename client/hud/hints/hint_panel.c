// Draws the hints at the bottom of the screen.
#include "client/hud/hints/hint_text.h"
#include "client/hud/hud_state.h"

#define FONT_SIZE 17.0F
#define KEY_SIZE 14.0F
#define ROW_HEIGHT 44.0F
#define FADE_SECONDS 0.25F

// The width includes the space after the phrase.
static float phrase_width(const Canvas *canvas, const Phrase *phrase) {
    if (phrase->key == NULL && phrase->colour == 0) {
        return 0;
    }
    float lead = phrase->key != NULL ? keycap_width(canvas, KEY_SIZE, phrase->key) + 8 : 22 * 1.4F;
    return lead + text_width(canvas, (TextStyle){.size = FONT_SIZE}, phrase->words) + 20;
}

// Returns the height that it took from the bottom of the screen.
static float draw_sentence(Canvas *canvas, Rect screen, Sentence sentence, float opacity) {
    float width = 0;
    for (int i = 0; i < MAX_PHRASES; i++) {
        width += phrase_width(canvas, &sentence.phrases[i]);
    }
    if (width == 0) {
        return 0;
    }
    Rect row = rect_around((Vec2){screen.width / 2, screen.height - HUD_MARGIN - ROW_HEIGHT / 2},
                           width + 12, ROW_HEIGHT);
    plate_draw(canvas, row, opacity);
    rect_cut_left(&row, 16);
    for (const Phrase *phrase = sentence.phrases; phrase < sentence.phrases + MAX_PHRASES;
         phrase++) {
        Rect box = rect_cut_left(&row, phrase_width(canvas, phrase));
        if (phrase->key != NULL) {
            rect_cut_left(&box, keycap_draw(canvas, box, KEY_SIZE, phrase->key, opacity) + 8);
        } else if (phrase->colour != 0) {
            lead_with_icon(canvas, &box, phrase->icon, 22, colour_fade(phrase->colour, opacity));
        } else {
            continue;
        }
        TextStyle style = {.size = FONT_SIZE, .colour = colour_fade(COLOUR_SNOW, opacity)};
        text_draw(canvas, box, style, phrase->words);
    }
    return ROW_HEIGHT + 6;
}

// The lesson's hint shows even with hints off, as do the buggy's and a lever's, whose key cannot
// be guessed.
void hints_draw(const HudFrame *frame) {
    const Hints *hints = &frame->hud->hints;
    const View *view = frame->view;
    const HudKeys *keys = &frame->options->keys;
    Rect screen = frame->screen;
    if (frame->options->hints || hints->current == HINT_BUGGY || hints->current == HINT_DOOR) {
        screen.height -=
            draw_sentence(frame->canvas, screen, hint_text(hints->current, view->level, keys),
                          share_of(hints->age, FADE_SECONDS));
    }
    if (hints->lesson_left > 0 && view->phase == PHASE_PLAYING && view->status == STATUS_PLAYING) {
        draw_sentence(frame->canvas, screen, hint_text(hints->lesson, view->level, keys),
                      share_of(hints->lesson_left, FADE_SECONDS));
    }
}
