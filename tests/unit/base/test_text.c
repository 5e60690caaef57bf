#include "common/base/memory.h"
#include "common/base/random.h"
#include "common/base/text.h"
#include "common/base/text_encoding.h"
#include "tests/support/test.h"

#include <stdlib.h>
#include <string.h>

TEST(plain_text_is_any_script_on_one_line) {
    assert_true(text_is_plain("Åsa 雪 سلام 👩\u200D🚀"));
    static const char *const bad[] = {"a\nb",   "\x1B[2J",  "\x7F",         "\xC2\x9B", "\u2028",
                                      "\u200F", "\xC0\x80", "\xED\xA0\x80", "\xE9",     "\xE9\x9B"};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        assert_false(text_is_plain(bad[i]));
    }
}

TEST(text_is_cleaned_and_cut_between_characters) {
    char out[32];
    text_make_plain(out, sizeof out, " \u00A0 a\x1B b\xFF \r\n");
    assert_string_equal(out, "a b\uFFFD");
    text_make_plain(out, 6, "ab 雪c");
    assert_string_equal(out, "ab");
    text_sanitise(out, sizeof out, " a\tb ");
    assert_string_equal(out, " a\uFFFDb ");
    text_copy(out, 6, "雪雪");
    assert_string_equal(out, "雪");
    text_copy(out, 7, "雪雪");
    assert_string_equal(out, "雪雪");
}

TEST(cleaning_keeps_what_scripts_and_emoji_need) {
    static const char *const kept[] = {
        "می\u200Cخواهم",
        "क्\u200Dष",
        "👩\u200D🚀",
        "❤\uFE0F",
        "葛\U000E0100",
        "e\u0323\u0302",
        "🏴\U000E0067\U000E0062\U000E0073\U000E0063\U000E0074\U000E007F"};
    char out[64];
    for (size_t i = 0; i < COUNT_OF(kept); i++) {
        text_make_plain(out, sizeof out, kept[i]);
        assert_string_equal(out, kept[i]);
    }
    // NOLINTNEXTLINE(misc-misleading-bidirectional): these are what must not get through.
    text_make_plain(out, sizeof out, "a\xE2\x80\xAE\xE2\x81\xA8\xE2\x81\xA9\u061Cz");
    assert_string_equal(out, "az");
}

TEST(text_is_cut_between_graphemes) {
    void (*const copiers[])(char *, size_t, const char *) = {text_make_plain, text_sanitise,
                                                             text_copy};
    char out[16];
    for (size_t i = 0; i < COUNT_OF(copiers); i++) {
        copiers[i](out, sizeof out, "🇧🇷🇯🇵");
        assert_string_equal(out, "🇧🇷");
        copiers[i](out, sizeof out, "Ann👩\u200D👩\u200D👧");
        assert_string_equal(out, "Ann");
        copiers[i](out, 6, "Jose\u0301");
        assert_string_equal(out, "Jos");
        copiers[i](out, 6,
                   "Z\u0301\u0301\u0301"); // Some of a first grapheme is better than nothing.
        assert_string_equal(out, "Z\u0301\u0301");
    }
    text_make_plain(out, 10, "Ann 👍🏽");
    assert_string_equal(out, "Ann");
}

TEST(any_bytes_can_be_made_plain) {
    Random random = {1};
    for (int round = 0; round < 5000; round++) {
        char bytes[24] = {0};
        char out[24];
        for (size_t i = 0; i + 1 < sizeof bytes; i++) {
            bytes[i] = (char)random_next(&random);
        }
        void (*const cleaners[])(char *, size_t, const char *) = {text_make_plain, text_sanitise,
                                                                  text_skeleton};
        size_t capacity = (size_t)random_between(&random, 1, sizeof out);
        cleaners[round % 3](out, capacity, bytes);
        assert_true(strlen(out) < capacity && text_is_plain(out));
    }
}

static bool look_alike(const char *a, const char *b) {
    char skeletons[2][64];
    text_skeleton(skeletons[0], sizeof skeletons[0], a);
    text_skeleton(skeletons[1], sizeof skeletons[1], b);
    return strcmp(skeletons[0], skeletons[1]) == 0;
}

TEST(look_alikes_share_a_skeleton) {
    static const char *const twins[] = {"ALICE", "A1ice",     "AIice",
                                        "Álicé", "a l i c e", "Аliсе",
                                        "ΑLΙCΕ", "Ａlice",    "Al\u200Bice\u3164"};
    for (size_t i = 0; i < COUNT_OF(twins); i++) {
        assert_true(look_alike("Alice", twins[i]));
    }
    assert_false(look_alike("Alice", "Alex"));
    assert_false(look_alike("राम", "रोम"));
    assert_false(look_alike("かき", "がき"));
}

static void assert_decodes(const char *bytes, size_t length, const char *expected) {
    char *text = text_decode(bytes, &length);
    assert_string_equal(text, expected);
    assert_int_equal(length, strlen(expected));
    free(text);
}

TEST(a_byte_order_mark_gives_the_encoding_and_is_dropped) {
    assert_decodes("", 0, "");
    assert_decodes("\xEF\xBB\xBFz雪", 7, "z雪");
    assert_decodes("\xFF\xFEz\0\xEA\x96\x3D\xD8\x00\xDE", 10, "z雪😀");
    assert_decodes("\xFE\xFF\0z\x96\xEA\xD8\x3D\xDE\x00", 10, "z雪😀");
    // Half of a pair is no character, and neither is the odd byte of a file that was cut short.
    assert_decodes("\xFF\xFE\x00\xDEz\0\x3D\xD8z", 9, "\uFFFDz\uFFFD");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(plain_text_is_any_script_on_one_line),
        cmocka_unit_test(text_is_cleaned_and_cut_between_characters),
        cmocka_unit_test(cleaning_keeps_what_scripts_and_emoji_need),
        cmocka_unit_test(text_is_cut_between_graphemes),
        cmocka_unit_test(any_bytes_can_be_made_plain),
        cmocka_unit_test(look_alikes_share_a_skeleton),
        cmocka_unit_test(a_byte_order_mark_gives_the_encoding_and_is_dropped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
