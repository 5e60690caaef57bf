#include "client/audio/audio.h"

#include "client/audio/music/music_cue.h"
#include "client/audio/music/music_stream.h"
#include "client/audio/soundscape.h"
#include "common/base/memory.h"
#include "common/os/thread.h"

#include <AL/alext.h>

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

// Panning makes every sound quieter, so the gain can be this high before the loudest one clips.
#define FULL_GAIN 1.6F

// Even at its loudest, the music stays under the crunching of a snowman close by.
#define FULL_MUSIC_GAIN 0.7F

#define RETRY_SECONDS 2.0F

// The output device, and what is known of the attempts to open one.
typedef struct {
    ALCdevice *device;
    Mixer *mixer;       // NULL while there is no device.
    MusicStream *music; // It is there whenever the mixer is.
    unsigned failures;
    size_t device_list_size; // At the last attempt.
} Output;

struct Audio {
    // A sound server can take seconds to answer and no frame may wait for it, so a thread opens
    // and closes the output. Nothing else touches `output` or OpenAL while `is_opening` is set.
    Thread *opener;
    atomic_bool is_opening;
    Output output;
    float seconds_to_retry;

    float gain, music_gain;
    Soundscape soundscape;
};

// At full volume a crowd's sounds add up to more than a device can play. Unless it is asked to,
// OpenAL Soft limits only the output of devices that take integers. A browser has no limiter.
static Mixer *create_mixer(ALCdevice *device) {
    enum { OUTPUT_LIMITER = 0x199A }; // ALC_OUTPUT_LIMITER_SOFT, which Emscripten's headers lack.
    static const ALCint limited[] = {OUTPUT_LIMITER, ALC_TRUE, 0};
    bool has_limiter = alcIsExtensionPresent(device, "ALC_SOFT_output_limiter");
    return mixer_create(device, has_limiter ? limited : NULL);
}

static void output_close(Output *output) {
    if (output->mixer != NULL) {
        music_stream_destroy(output->music);
        mixer_destroy(output->mixer);
    }
    if (output->device != NULL) {
        alcCloseDevice(output->device);
    }
    output->mixer = NULL;
    output->device = NULL;
}

// The list is a run of strings that ends with an empty one.
static size_t device_list_size(void) {
    const char *names = alcGetString(NULL, ALC_ALL_DEVICES_SPECIFIER);
    size_t size = 0;
    while (names != NULL && names[size] != '\0') {
        size += strlen(names + size) + 1;
    }
    return size;
}

// ALSA prints many lines each time it fails to open. So unless a device has come or gone, we try
// only when the count of failures is 0, 1, 2, 4, 8 and so on.
static bool output_is_worth_trying(Output *output) {
    size_t size_before = output->device_list_size;
    output->device_list_size = device_list_size();
    if (output->device_list_size != size_before) {
        output->failures = 0;
    }
    return (output->failures & (output->failures - 1)) == 0;
}

static void reopen_output(void *context) {
    Audio *audio = context;
    Output *output = &audio->output;
    output_close(output);
    if (output_is_worth_trying(output)) {
        output->device = alcOpenDevice(NULL);
        output->mixer = output->device != NULL ? create_mixer(output->device) : NULL;
        output->music = output->mixer != NULL ? music_stream_create(output->device) : NULL;
    }
    output->failures = output->mixer != NULL ? 0 : output->failures + 1;
    audio->is_opening = false;
}

static void start_opening(Audio *audio) {
    thread_join(audio->opener); // It has finished already.
    audio->seconds_to_retry = RETRY_SECONDS;
    audio->is_opening = true;
    audio->opener = thread_start(reopen_output, audio);
    if (audio->opener == NULL) {
        reopen_output(audio);
    }
}

// A device that has gone away stays dead, even if the same hardware comes back.
static bool output_is_connected(const Output *output) {
    ALCint connected = output->mixer != NULL;
    if (connected) {
        alcGetIntegerv(output->device, ALC_CONNECTED, 1, &connected);
    }
    return connected;
}

Audio *audio_create(void) {
    Audio *audio = memory_allocate(1, sizeof *audio);
    audio->gain = FULL_GAIN;
    start_opening(audio);
    return audio;
}

void audio_destroy(Audio *audio) {
    if (audio != NULL) {
        thread_join(audio->opener);
        output_close(&audio->output);
        soundscape_destroy(&audio->soundscape);
        free(audio);
    }
}

void audio_set_volume(Audio *audio, float volume, float music_volume) {
    audio->gain = FULL_GAIN * volume * volume;
    audio->music_gain = volume > 0 ? FULL_MUSIC_GAIN * music_volume * music_volume : 0;
}

// NULL while there is nothing to play on.
static Mixer *ready_mixer(Audio *audio) {
    Mixer *mixer = audio->is_opening ? NULL : audio->output.mixer;
    if (mixer != NULL) {
        mixer_set_gain(mixer, audio->gain);
    }
    return mixer;
}

void audio_update(Audio *audio, const View *view, const Camera *camera, float seconds) {
    audio->seconds_to_retry -= seconds;
    if (audio->seconds_to_retry <= 0 && !audio->is_opening &&
        !output_is_connected(&audio->output)) {
        start_opening(audio);
    }
    Mixer *mixer = ready_mixer(audio);
    if (mixer != NULL) {
        soundscape_update(&audio->soundscape, mixer, view, camera, seconds);
        music_stream_update(audio->output.music, music_cue_for(view, &audio->soundscape.proximity),
                            audio->music_gain, seconds);
    }
}

static void play(Audio *audio, Sound sound) {
    Mixer *mixer = ready_mixer(audio);
    if (mixer != NULL) {
        mixer_play(mixer, sound, (VoiceParams){.gain = 1});
    }
}

void audio_play_menu_move(Audio *audio) {
    play(audio, SOUND_MENU_MOVE);
}

void audio_play_menu_confirm(Audio *audio) {
    play(audio, SOUND_MENU_CONFIRM);
}
