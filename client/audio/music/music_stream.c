#include "client/audio/music/music_stream.h"

#include "common/base/integer.h"
#include "common/base/memory.h"

#include <AL/al.h>

#include <math.h>
#include <stdlib.h>

enum { BUFFER_COUNT = 12, BUFFER_FRAMES = 16 * BLOCK_FRAMES };

struct MusicStream {
    ALuint source;
    ALuint buffers[BUFFER_COUNT]; // They are queued in turn.
    int next, queued;
    Sequencer sequencer;
};

MusicStream *music_stream_create(ALCdevice *device) {
    MusicStream *stream = memory_allocate(1, sizeof *stream);
    // A browser resamples each buffer by itself, which would click at the joins. At the device's
    // own rate it has no need to.
    ALCint rate = 0;
    alcGetIntegerv(device, ALC_FREQUENCY, 1, &rate);
    stream->sequencer.orchestra.rate = int_clamp(rate, ORCHESTRA_MAX_RATE / 2, ORCHESTRA_MAX_RATE);
    alGenSources(1, &stream->source);
    alGenBuffers(BUFFER_COUNT, stream->buffers);
    return stream;
}

void music_stream_destroy(MusicStream *stream) {
    alDeleteSources(1, &stream->source);
    alDeleteBuffers(BUFFER_COUNT, stream->buffers);
    free(stream);
}

// After a silence the music may be in the middle of a note, so it fades in.
static void queue_buffer(MusicStream *stream, MusicCue cue) {
    int16_t samples[BUFFER_FRAMES][2];
    for (int first = 0; first < BUFFER_FRAMES; first += BLOCK_FRAMES) {
        float block[BLOCK_FRAMES][2];
        sequencer_render(&stream->sequencer, cue, block);
        for (int i = 0; i < BLOCK_FRAMES; i++) {
            float scale = INT16_MAX * (stream->queued > 0 ? 1 : (float)(first + i) / BUFFER_FRAMES);
            samples[first + i][0] = (int16_t)(block[i][0] * scale);
            samples[first + i][1] = (int16_t)(block[i][1] * scale);
        }
    }
    ALuint buffer = stream->buffers[stream->next];
    alBufferData(buffer, AL_FORMAT_STEREO16, samples, sizeof samples,
                 stream->sequencer.orchestra.rate);
    alSourceQueueBuffers(stream->source, 1, &buffer);
    stream->next = (stream->next + 1) % BUFFER_COUNT;
    stream->queued++;
}

void music_stream_update(MusicStream *stream, MusicCue cue, float gain, float seconds) {
    // The state is read first. A source that had stopped by then has no buffer left to play twice.
    ALint state = AL_STOPPED;
    ALint played = 0;
    ALuint unqueued[BUFFER_COUNT];
    alGetSourcei(stream->source, AL_SOURCE_STATE, &state);
    alGetSourcei(stream->source, AL_BUFFERS_PROCESSED, &played);
    alSourceUnqueueBuffers(stream->source, played, unqueued);
    stream->queued -= played;
    alSourcef(stream->source, AL_GAIN, gain);
    if (gain <= 0) {
        return;
    }
    float frames = seconds * (float)stream->sequencer.orchestra.rate;
    int most = 1 + (int)ceilf(2 * frames / BUFFER_FRAMES);
    for (int made = 0; made < most && stream->queued < BUFFER_COUNT; made++) {
        queue_buffer(stream, cue);
    }
    if (state != AL_PLAYING) {
        alSourcePlay(stream->source);
    }
}
