// What each hint says.
#pragma once

#include "client/hud/hints/hints.h"

enum { MAX_PHRASES = 3 };

// One part of a hint: a key or an icon, followed by a few words.
typedef struct {
    const char *key;
    const char *words;
    Icon icon;
    Colour colour; // The icon's. A phrase with no key and no colour is left out.
} Phrase;

typedef struct {
    Phrase phrases[MAX_PHRASES];
} Sentence;

Sentence hint_text(Hint hint, const Level *level, const HudKeys *keys);
