#include "client/audio/mixer.h"

#include "client/audio/muffler.h"
#include "common/base/memory.h"

#include <stdlib.h>

enum { VOICE_COUNT = 20, MINOR_VOICES = 8 };

#define SILENT_GAIN 0.001F

struct Mixer {
    ALCcontext *context;
    ALuint buffers[SOUND_COUNT];
    bool is_synthesised[SOUND_COUNT];
    ALuint loops[LOOP_COUNT];
    bool is_loop_prepared[LOOP_COUNT];
    ALuint voices[VOICE_COUNT];
    ALuint muffler;
};

// A sound is synthesised when it is first played, because making them all would delay the start.
static void attach_sound(Mixer *mixer, ALuint source, Sound sound) {
    if (!mixer->is_synthesised[sound]) {
        Clip clip = synth_render(&sound_defs[sound]);
        alBufferData(mixer->buffers[sound], AL_FORMAT_MONO16, clip.samples,
                     clip.count * (ALsizei)sizeof *clip.samples, SYNTH_RATE);
        free(clip.samples);
        mixer->is_synthesised[sound] = true;
    }
    alSourcei(source, AL_BUFFER, (ALint)mixer->buffers[sound]);
}

static void prepare_loop(Mixer *mixer, int loop) {
    static const Sound sounds[] = {SOUND_WIND, SOUND_SURF, SOUND_ENGINE, SOUND_FIRE, SOUND_GALE};
    attach_sound(mixer, mixer->loops[loop],
                 loop < LOOP_FIRST_SNOWMAN ? sounds[loop] : SOUND_CRUNCH);
    alSourcei(mixer->loops[loop], AL_LOOPING, AL_TRUE);
    mixer->is_loop_prepared[loop] = true;
}

Mixer *mixer_create(ALCdevice *device, const ALCint *attributes) {
    ALCcontext *context = alcCreateContext(device, attributes);
    if (context == NULL) {
        return NULL;
    }
    Mixer *mixer = memory_allocate(1, sizeof *mixer);
    mixer->context = context;
    alcMakeContextCurrent(context);
    alDistanceModel(AL_NONE);
    alGenBuffers(SOUND_COUNT, mixer->buffers);
    alGenSources(LOOP_COUNT, mixer->loops);
    alGenSources(VOICE_COUNT, mixer->voices);
    mixer->muffler = muffler_create();
    if (alGetError() != AL_NO_ERROR) {
        mixer_destroy(mixer);
        return NULL;
    }
    return mixer;
}

void mixer_destroy(Mixer *mixer) {
    alDeleteSources(VOICE_COUNT, mixer->voices);
    alDeleteSources(LOOP_COUNT, mixer->loops);
    muffler_destroy(mixer->muffler);
    alDeleteBuffers(SOUND_COUNT, mixer->buffers);
    alcMakeContextCurrent(NULL);
    alcDestroyContext(mixer->context);
    free(mixer);
}

void mixer_set_gain(Mixer *mixer, float gain) {
    (void)mixer; // Its context is the current one.
    alListenerf(AL_GAIN, gain);
}

static bool is_playing(ALuint source) {
    ALint state = AL_STOPPED;
    alGetSourcei(source, AL_SOURCE_STATE, &state);
    return state == AL_PLAYING;
}

// OpenAL's listener stays where it starts: at the origin, facing -z.
static void apply(const Mixer *mixer, ALuint source, VoiceParams params) {
    muffler_apply(mixer->muffler, source, params.gain, params.muffle);
    alSourcef(source, AL_PITCH, params.pitch > 0 ? params.pitch : 1);
    alSource3f(source, AL_POSITION, params.right, 0, -params.ahead);
}

void mixer_play(Mixer *mixer, Sound sound, VoiceParams params) {
    if (params.gain < SILENT_GAIN) {
        return;
    }
    for (int i = params.is_minor ? VOICE_COUNT - MINOR_VOICES : 0; i < VOICE_COUNT; i++) {
        if (!is_playing(mixer->voices[i])) {
            attach_sound(mixer, mixer->voices[i], sound);
            apply(mixer, mixer->voices[i], params);
            alSourcePlay(mixer->voices[i]);
            return;
        }
    }
}

void mixer_set_loop(Mixer *mixer, int loop, VoiceParams params) {
    ALuint source = mixer->loops[loop];
    if (params.gain < SILENT_GAIN) {
        alSourcePause(source);
        return;
    }
    if (!mixer->is_loop_prepared[loop]) {
        prepare_loop(mixer, loop);
    }
    apply(mixer, source, params);
    if (!is_playing(source)) {
        alSourcePlay(source);
    }
}
