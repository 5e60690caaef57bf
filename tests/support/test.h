// cmocka, with the headers that it expects to come first.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

// Starts a test function. Ours keep their state in locals, so cmocka's argument goes unused.
#define TEST(name) static void name(__attribute__((unused)) void **state)

static inline void assert_contains(const char *text, const char *words) {
    if (text == NULL || strstr(text, words) == NULL) {
        fail_msg("Expected \"%s\" in: %s", words, text != NULL ? text : "(nothing)");
    }
}
