// The sounds of the game's events, and of what is picked up.
#pragma once

#include "client/audio/listener.h"

// What a kind of entity sounds like.
typedef struct {
    Sound alerted; // A snowman makes this sound as he turns angry or goes after somebody.
    float pitch;   // Of a snowman's crunching, as a multiple of the usual.
    Sound taken;   // Of a pickup.
} EntitySounds;

extern const EntitySounds entity_sounds[ENTITY_KIND_COUNT];

void event_sounds_play(const Listener *listener);

// Plays those that have been taken since the last call.
void event_sounds_play_pickups(const Listener *listener);
