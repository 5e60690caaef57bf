#include "common/base/spelling.h"

#include "common/base/integer.h"

#include <ctype.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

enum { LONGEST_NAME = 127, LETTERS_PER_SLIP = 3, MOST_SLIPS = 3 };

static bool is_same(char a, char b) {
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

static int edit_distance(const char *a, int a_length, const char *b, int b_length) {
    uint8_t cost[LONGEST_NAME + 1][LONGEST_NAME + 1] = {0};
    for (int i = 0; i <= a_length; i++) {
        for (int j = 0; j <= b_length; j++) {
            int best = int_max(i, j);
            if (i > 0 && j > 0) {
                best = int_min(cost[i - 1][j], cost[i][j - 1]) + 1;
                best = int_min(best, cost[i - 1][j - 1] + !is_same(a[i - 1], b[j - 1]));
            }
            if (i > 1 && j > 1 && is_same(a[i - 1], b[j - 2]) && is_same(a[i - 2], b[j - 1])) {
                best = int_min(best, cost[i - 2][j - 2] + 1);
            }
            cost[i][j] = (uint8_t)best;
        }
    }
    return cost[a_length][b_length];
}

int spelling_distance(const char *typed, const char *name) {
    if (strlen(typed) > LONGEST_NAME || strlen(name) > LONGEST_NAME) {
        return SPELLING_FAR;
    }
    int length = (int)strlen(typed);
    int distance = edit_distance(typed, length, name, (int)strlen(name));
    return distance <= int_min(length / LETTERS_PER_SLIP, MOST_SLIPS) ? distance : SPELLING_FAR;
}

void spelling_offer(NearestName *nearest, const char *name) {
    int distance = spelling_distance(nearest->typed, name);
    if (distance < (nearest->name != NULL ? nearest->distance : SPELLING_FAR)) {
        nearest->name = name;
        nearest->distance = distance;
    }
}

SpellingHint spelling_hint(const char *name) {
    SpellingHint hint = {0};
    if (name != NULL) {
        snprintf(hint.text, sizeof hint.text, " Did you mean \"%.*s\"?", LONGEST_NAME, name);
    }
    return hint;
}
