// Text that the game's own font lacks, through the platform's real engine and the system's fonts.
#include "client/hud/hud.h"
#include "client/ui/canvas_batch.h"
#include "client/ui/text_layout.h"
#include "common/base/memory.h"
#include "common/base/random.h"
#include "common/base/text.h"
#include "tests/unit/ui/fixture.h"

#include <utf8proc.h>

#include <stdio.h>

static const TextStyle style = {.size = 20, .colour = 0xFFFFFFFF};
static const Rect row = {100, 100, 600, 28};

static Canvas *next_frame(void **state) {
    canvas_begin(ui_canvas(*state), 1280, 720);
    return ui_canvas(*state);
}

// The run that was drawn first in this frame.
static const CachedRun *first_run(const Canvas *canvas) {
    int at = 0;
    while (at < canvas->vertex_count && canvas->vertices[at].source == FROM_ATLAS) {
        at++;
    }
    assert_true(at < canvas->vertex_count);
    return &canvas->runs->slots[canvas->vertices[at].source];
}

static TextPicture picture_of(void **state, const char *text) {
    Canvas *canvas = next_frame(state);
    text_draw(canvas, row, style, text);
    return first_run(canvas)->picture;
}

static bool look_alike(TextPicture a, TextPicture b) {
    return a.width == b.width && memcmp(a.pixels, b.pixels, (size_t)4 * a.width * a.height) == 0;
}

static int coloured_pixels(TextPicture picture) {
    int count = 0;
    for (int at = 0; at < 4 * picture.width * picture.height; at += 4) {
        count += picture.pixels[at + 2] > picture.pixels[at] + 100; // Red against blue.
    }
    return count;
}

static void the_game_s_own_font_never_starts_the_engine(void **state) {
    Canvas *canvas = next_frame(state);
    text_draw(canvas, (Rect){0, 0, 90, 20}, style, "Zoë, Ζωή and Зоя · “a long line”");
    text_draw_wrapped(canvas, (Rect){0, 0, 90, 20}, style,
                      "Nguye\u0302\u0303n\n\xFF\x1B unbreakable");
    assert_float_equal(text_width(canvas, style, "Jose\u0301"), text_width(canvas, style, "José"),
                       0);
    assert_false(canvas->runs->has_tried_engine);
}

static void different_names_look_different(void **state) {
    static const char *const names[] = {"小明", "小红", "민준", "서연", "نور", "دور", "דנה",
                                        "רנה",  "มด",   "นก",   "कमल",  "नमन", "א,ב", "א,ג"};
    TextPicture pictures[COUNT_OF(names)];
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        pictures[i] = picture_of(state, names[i]);
        for (size_t other = 0; other < i; other++) {
            assert_false(look_alike(pictures[i], pictures[other]));
        }
    }
}

static void only_emoji_have_colours_of_their_own(void **state) {
    assert_true(coloured_pixels(picture_of(state, "😀")) > 100);
    assert_true(coloured_pixels(picture_of(state, "❤️")) > 100);
    assert_int_equal(coloured_pixels(picture_of(state, "小明")), 0);
}

static void arabic_joins_and_runs_leftward(void **state) {
    Canvas *canvas = next_frame(state);
    const char *word = "سسسس";
    float width = text_width(canvas, style, word);
    assert_true(width < 3.6F * text_width(canvas, style, "س"));
    assert_float_equal(text_caret(canvas, style, word, 0), width, 1);
    assert_float_equal(text_caret(canvas, style, word, strlen(word)), 0, 1);

    const char *mixed = "שלום 12";
    assert_true(text_caret(canvas, style, mixed, strlen("שלום 1")) <
                text_caret(canvas, style, mixed, strlen("של")));
}

static void a_right_to_left_name_leaves_its_sentence_in_order(void **state) {
    Canvas *canvas = next_frame(state);
    char sentence[2 * sizeof(Isolated)];
    snprintf(sentence, sizeof sentence, "%s 12 won", isolate("نور!").text);
    text_draw(canvas, row, style, sentence);
    assert_string_equal(first_run(canvas)->run.text, "نور!");
    assert_true(first_run(canvas)->run.right_to_left);
    assert_int_equal(canvas->vertex_count, 6 * (1 + strlen("12won")));
    for (int at = 6; at < canvas->vertex_count; at += 6) {
        assert_true(canvas->vertices[at].x > row.x + first_run(canvas)->width);
    }

    text_draw_wrapped(next_frame(state), row, style, "نور was voted out.");
    assert_false(first_run(canvas)->run.right_to_left);
}

static void every_line_of_a_message_has_its_direction(void **state) {
    Canvas *canvas = next_frame(state);
    Rect box = {0, 0, text_width(canvas, style, "שלום שלום") + 2, 0};
    text_draw_wrapped(canvas, box, style, isolate("שלום שלום ok שלום").text);
    assert_int_equal(canvas->vertex_count, 12);
    const TextRun *second = &canvas->runs->slots[canvas->vertices[6].source].run;
    assert_string_equal(second->text, "ok שלום");
    assert_true(second->right_to_left);
}

static void chinese_wraps_anywhere_but_before_its_punctuation(void **state) {
    const char *text = "Ann: 雪人来了，快跑！他在「左边」。";
    for (int width = 70; width < 300; width += 5) {
        for (size_t at = 0; text[at] != '\0';) {
            Canvas *canvas = next_frame(state);
            TextLine line = text_break(canvas, style, text, at, (float)width);
            char shown[64];
            text_copy(shown, line.end - at + 1, text + at);
            assert_true(text_width(canvas, style, shown) <= (float)width + 0.5F);
            assert_true(at > 0 || width < 100 || line.end > strlen("Ann: "));
            at = line.next;
            char next[4];
            text_copy(next, sizeof next, text + at);
            assert_true(next[0] == '\0' || strstr("，！」。", next) == NULL);
        }
    }
}

static void a_long_name_is_cut_between_graphemes_and_within_its_box(void **state) {
    static const char *const names[] = {"👍🏽👍🏽👍🏽👍🏽👍🏽👍🏽",
                                        "سسسسسسسسسسسسسسسس"};
    static const size_t grapheme_lengths[] = {8, 2};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        for (int room = 80; room < 120; room += 3) {
            Canvas *canvas = next_frame(state);
            float width = text_draw(canvas, (Rect){0, 0, (float)room, 20}, style, names[i]);
            assert_true(width > 20 && width <= (float)room + 0.1F);
            assert_int_equal(strspn(first_run(canvas)->run.text, names[i]) % grapheme_lengths[i],
                             0);
        }
    }
}

static void stacked_accents_stay_out_of_the_next_lines(void **state) {
    char tower[256] = "Z";
    for (size_t at = 1; at < 200; at += 4) {
        memcpy(tower + at, "\u0301\u0323", 5);
    }
    Canvas *canvas = next_frame(state);
    text_draw(canvas, row, style, tower);
    assert_int_equal(canvas->vertex_count, 6);
    // The letters of the neighbouring lines keep further than this from their edges.
    float gap = 0.2F * style.size;
    assert_true(canvas->vertices[0].y >= row.y - gap);
    assert_true(canvas->vertices[5].y <= row.y + row.height + gap);
}

static void one_letter_with_many_vowel_signs_stays_in_its_box(void **state) {
    char text[256] = "क";
    for (size_t at = strlen(text); at < 200; at += strlen("\u093E")) {
        memcpy(text + at, "\u093E", sizeof "\u093E");
    }
    Canvas *canvas = next_frame(state);
    text_draw_wrapped(canvas, (Rect){0, 0, 100, 0}, style, text);
    assert_int_not_equal(canvas->vertex_count, 0);
    for (int at = 0; at < canvas->vertex_count; at++) {
        assert_true(canvas->vertices[at].x <= 100);
    }
}

// Joins whole and broken pieces of the scripts that are hardest to lay out.
static void make_jumble(char *out, size_t capacity, Random *random) {
    static const char *const pieces[] = {
        "a",      "Wide", " ",      "\n",     "1",      "!",      "明",   "。",       "한",
        "\u1112", "نور",  "\u0600", "ש",      "क्",      "ष",      "น้ำ",   "👩",        "🇧",
        "\u0301", "\r",   "\u200D", "\uFE0F", "\uFEFF", "\u2028", "\xFF", "\xE5\xB0",
    };
    size_t length = 0;
    for (int count = random_below(random, 40); count >= 0; count--) {
        const char *piece = pieces[random_below(random, COUNT_OF(pieces))];
        length += snprintf(out + length, capacity - length, "%s",
                           random_chance(random, 10) ? isolate(piece).text : piece);
    }
}

static void any_text_wraps_to_its_end_and_is_cut_to_its_box(void **state) {
    Random random = {1};
    for (int round = 0; round < 300; round++) {
        char text[1024] = "";
        make_jumble(text, sizeof text, &random);
        Rect box = {0, 0, (float)(30 + random_below(&random, 200)), 28};
        for (size_t at = 0; text[at] != '\0';) {
            TextLine line = text_break(next_frame(state), style, text, at, box.width);
            assert_in_range(line.next, at + 1, strlen(text));
            assert_in_range(line.end, at, line.next);
            assert_true(strspn(text + line.end, " \n") >= line.next - line.end); // Nothing is lost.
            assert_true(text_caret(next_frame(state), style, text, at) >= -1);
            at = line.next;
        }
        text_draw_wrapped(next_frame(state), box, style, text);
        assert_true(text_draw(next_frame(state), box, style, text) <= box.width + 0.1F);
    }
}

static void say_something_new(Hud *hud, View view, Random *random) {
    ViewEvent event = {.kind = EVENT_CHAT, .actor = 2, .actor_profile.name = "Pip"};
    for (size_t at = 0; at + 5 < CHAT_CAPACITY;) {
        at +=
            utf8proc_encode_char(0x4E00 + random_below(random, 20000), (uint8_t *)event.text + at);
        if (random_chance(random, 10)) {
            event.text[at++] = 'a';
        }
    }
    view.events[view.event_count++] = event;
    hud_update(hud, &view, 0);
}

// Returns how many times the frame called the engine.
static int draw_hud(void **state, Hud *hud, const View *view) {
    const RunCache *cache = ui_canvas(*state)->runs;
    uint64_t before = cache->last_serial;
    ui_begin(*state, &(UiInput){.width = 3840, .height = 2160});
    hud_draw(hud, *state, view, &(Camera){0}, &(HudOptions){0});
    ui_end(*state);
    size_t bytes = 0;
    int new_text = 0;
    for (const CachedRun *run = cache->slots; run < cache->slots + RUN_CACHE_SLOTS; run++) {
        bytes += (size_t)4 * run->picture.width * run->picture.height + run->run.length;
        new_text += run->serial > before ? run->run.length : 0;
    }
    assert_in_range(bytes, 0, RUN_CACHE_BYTES);
    assert_in_range(new_text, 0, RUN_WORK_PER_FRAME + TEXT_RUN_LIMIT);
    return (int)(cache->last_serial - before);
}

static void a_flood_of_chat_costs_each_frame_little_and_then_nothing(void **state) {
    Hud *hud = hud_create();
    Level level = {.maze = maze_create(4, 4)};
    View view = {.level = &level};
    Random random = {1};
    const RunCache *cache = ui_canvas(*state)->runs;
    while (cache->last_serial < RUN_CACHE_SLOTS * 3 / 2) {
        say_something_new(hud, view, &random);
        assert_in_range(draw_hud(state, hud, &view), 1, RUN_WORK_PER_FRAME / RUN_WORK_PER_CALL);
    }
    for (int frames = 0; draw_hud(state, hud, &view) > 0; frames++) {
        assert_true(frames < 30);
    }
    first_run(ui_canvas(*state));
    hud_destroy(hud);
    maze_destroy(&level.maze);
}

static void large_pictures_make_room_for_each_other(void **state) {
    TextStyle huge = {.size = 400, .colour = 0xFFFFFFFF};
    const RunCache *cache = ui_canvas(*state)->runs;
    size_t drawn = 0;
    for (; drawn < 2 * (size_t)RUN_CACHE_BYTES; huge.colour -= 0x100) {
        Canvas *canvas = next_frame(state);
        text_draw(canvas, (Rect){0, 0, 9000, 700}, huge, "一二三");
        drawn += first_run(canvas)->bytes;
        assert_in_range(cache->bytes, 1, RUN_CACHE_BYTES);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_UI(the_game_s_own_font_never_starts_the_engine),
        WITH_UI(different_names_look_different),
        WITH_UI(only_emoji_have_colours_of_their_own),
        WITH_UI(arabic_joins_and_runs_leftward),
        WITH_UI(a_right_to_left_name_leaves_its_sentence_in_order),
        WITH_UI(every_line_of_a_message_has_its_direction),
        WITH_UI(chinese_wraps_anywhere_but_before_its_punctuation),
        WITH_UI(a_long_name_is_cut_between_graphemes_and_within_its_box),
        WITH_UI(stacked_accents_stay_out_of_the_next_lines),
        WITH_UI(one_letter_with_many_vowel_signs_stays_in_its_box),
        WITH_UI(any_text_wraps_to_its_end_and_is_cut_to_its_box),
        WITH_UI(a_flood_of_chat_costs_each_frame_little_and_then_nothing),
        WITH_UI(large_pictures_make_room_for_each_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
