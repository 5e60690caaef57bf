// Keeps half a second of music queued on an OpenAL source. The frames make it, so it needs no
// thread. If they stall for longer than that, the music stops, and then goes on where it was.
#pragma once

#include "client/audio/music/sequencer.h"

#include <AL/alc.h>

typedef struct MusicStream MusicStream;

// The device's context must be current for as long as the stream lives.
MusicStream *music_stream_create(ALCdevice *device);
void music_stream_destroy(MusicStream *stream);

// `seconds` have passed since the last call, and it makes at most about twice that much music. With
// a gain of 0 it makes none.
void music_stream_update(MusicStream *stream, MusicCue cue, float gain, float seconds);
