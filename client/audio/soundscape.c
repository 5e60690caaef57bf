#include "client/audio/soundscape.h"

#include "client/audio/event_sounds.h"
#include "client/view/easing.h"
#include "common/maze/ground.h"
#include "common/motion/dimensions.h"

#include <math.h>
#include <stddef.h>

#define STRIDE_LENGTH 2.6F
#define TICKING_SECONDS 5 // At the end of a round.
#define SNORES_A_SECOND 0.35

static bool is_on_foot(const ViewEntity *player) {
    return player->kind == ENTITY_PLAYER && player->position[1] < 0.05F &&
           !(player->flags &
             (PLAYER_FROZEN | PLAYER_DRIVING | PLAYER_FLYING | PLAYER_SLIDING | PLAYER_COCOA));
}

static void play_step(const Listener *listener, const ViewEntity *player, VoiceParams params) {
    static const Sound steps[FLOOR_COUNT] = {SOUND_STEP, SOUND_STEP_ON_ICE,
                                             SOUND_STEP_IN_DEEP_SNOW};
    if (player->load >= JINGLING_LOAD && !(player->flags & PLAYER_CREEPING)) {
        params.is_minor = true;
        mixer_play(listener->mixer, SOUND_JINGLE, params);
    }
    // Snowmen hear a sprint, so it is loud enough for the player to notice that.
    params.gain *= player->flags & PLAYER_SPRINTING  ? 1
                   : player->flags & PLAYER_CREEPING ? 0.2F
                                                     : 0.55F;
    params.pitch = (float)random_between(&listener->soundscape->random, 85, 115) / 100;
    params.is_minor = true;
    if (player->position[0] < 0) { // Sand is softer than snow.
        params.muffle = fmaxf(params.muffle, 0.6F);
    }
    Cell cell = cell_of(point_under(player->position));
    mixer_play(listener->mixer, steps[ground_at(&listener->view->level->maze, cell).floor], params);
}

// True `rate` times a second. It follows the clock, offset by the id, so it needs no state.
static bool is_on_beat(const Listener *listener, EntityId id, double rate) {
    return fmod(listener->view->time * rate + id * 0.618, 1) < (double)listener->seconds * rate;
}

static void play_footsteps(const Listener *listener) {
    Soundscape *soundscape = listener->soundscape;
    const View *view = listener->view;
    const ViewEntity *subject = &view->subject;
    if (is_on_foot(subject)) {
        bool has_landed = soundscape->height >= 0.05F;
        soundscape->stride += subject->speed * listener->seconds / STRIDE_LENGTH;
        if (soundscape->stride >= 1 || has_landed) {
            soundscape->stride = 0;
            play_step(listener, subject, (VoiceParams){.gain = 1});
        }
    }
    soundscape->height = subject->position[1];

    for (const ViewEntity *it = view->entities; it < view->entities + view->entity_count; it++) {
        double rate = it->flags & PLAYER_SPRINTING ? 3.6 : 2.2;
        if (is_on_foot(it) && it->speed > 1 && is_on_beat(listener, it->id, rate)) {
            VoiceParams params = listener_hear(listener, it->position);
            params.gain *= params.gain;
            play_step(listener, it, params);
        }
    }
}

static void play_scoop(const Listener *listener) {
    const View *view = listener->view;
    if (view->snowballs == listener->soundscape->snowballs + 1) {
        listener_play_unplaced(listener, SOUND_SCOOP);
    }
    listener->soundscape->snowballs = view->snowballs;
}

// All the doors move at once, so they are heard from anywhere in the maze.
static void play_doors(const Listener *listener) {
    bool are_moving = listener->view->door_swap > 0 && listener->view->door_swap < 1;
    if (are_moving && !listener->soundscape->doors_move) {
        listener_play_unplaced(listener, SOUND_DOORS);
    }
    listener->soundscape->doors_move = are_moving;
}

// Each second ticks before a round and at its end, and a higher note starts the round.
static void play_countdown(const Listener *listener) {
    const View *view = listener->view;
    float ending = view->round_left <= TICKING_SECONDS ? view->round_left : 0;
    int left = (int)ceilf(view->phase == PHASE_COUNTDOWN ? view->phase_left : ending);
    int before = listener->soundscape->countdown;
    if (left > 0 && (left < before || before == 0)) {
        listener_play_unplaced(listener, SOUND_TICK);
    } else if (left == 0 && before > 0 && listener->soundscape->is_starting) {
        mixer_play(listener->mixer, SOUND_TICK, (VoiceParams){.gain = 1, .pitch = 2});
    }
    listener->soundscape->countdown = left;
    listener->soundscape->is_starting = view->phase == PHASE_COUNTDOWN;
}

static bool is_alert(const ViewEntity *snowman) {
    return entity_is_snowman(snowman->kind) &&
           (snowman->flags & (SNOWMAN_ANGRY | SNOWMAN_STALKING | SNOWMAN_AMBUSHING)) != 0;
}

// The voice that this snowman has, or else the quietest one if he is clearly louder, or NULL.
static SnowmanVoice *voice_for(Soundscape *soundscape, const ViewEntity *snowman, float gain) {
    SnowmanVoice *quietest = soundscape->snowmen;
    for (SnowmanVoice *voice = quietest; voice < soundscape->snowmen + MIXER_SNOWMEN; voice++) {
        if (voice->id == snowman->id) {
            return voice;
        }
        quietest = voice->params.gain < quietest->params.gain ? voice : quietest;
    }
    if (gain <= 1.2F * quietest->params.gain) {
        return NULL;
    }
    *quietest = (SnowmanVoice){snowman->id, is_alert(snowman), {.muffle = 1}};
    return quietest;
}

// Updates the voices of the nearest snowmen, and writes the gain that each is heading for.
static void follow_snowmen(const Listener *listener, float gains[MIXER_SNOWMEN]) {
    const View *view = listener->view;
    for (const ViewEntity *it = view->entities; it < view->entities + view->entity_count; it++) {
        if (!entity_threatens(it->kind, it->flags)) {
            continue;
        }
        VoiceParams params = listener_hear(listener, it->position);
        SnowmanVoice *voice = voice_for(listener->soundscape, it, params.gain);
        if (voice == NULL) {
            continue;
        }
        if (is_alert(it) && !voice->is_alert) {
            mixer_play(listener->mixer, entity_sounds[it->kind].alerted, params);
        }
        voice->is_alert = is_alert(it);
        bool is_hunter = entity_is_hunter(it->kind, it->flags);
        bool sleeps = !is_hunter && (it->flags & SNOWMAN_ASLEEP);
        if (sleeps && is_on_beat(listener, it->id, SNORES_A_SECOND)) {
            mixer_play(listener->mixer, SOUND_SNORE, params);
        }
        if (sleeps || (is_hunter && it->speed < 1)) {
            continue;
        }
        bool is_angry = is_hunter || (it->flags & SNOWMAN_ANGRY);
        gains[voice - listener->soundscape->snowmen] = params.gain;
        // The pitch varies with the id, so that two snowmen do not crunch in step.
        params.pitch = (is_angry ? 1.4F : 0.94F) + 0.03F * (float)(it->id % 5);
        params.pitch *= entity_sounds[it->kind].pitch;
        params.muffle = ease(voice->params.muffle, params.muffle, 10, listener->seconds);
        params.gain = ease(voice->params.gain, params.gain, 10, listener->seconds);
        voice->params = params;
    }
}

static void play_snowmen(const Listener *listener, bool are_moving) {
    float gains[MIXER_SNOWMEN] = {0};
    if (are_moving) {
        follow_snowmen(listener, gains);
    }
    for (int i = 0; i < MIXER_SNOWMEN; i++) {
        VoiceParams *params = &listener->soundscape->snowmen[i].params;
        if (gains[i] == 0) {
            params->gain = ease(params->gain, 0, 10, listener->seconds);
        }
        mixer_set_loop(listener->mixer, LOOP_FIRST_SNOWMAN + i, *params);
    }
}

static void play_engine(const Listener *listener, bool may_run) {
    const View *view = listener->view;
    VoiceParams params = {0};
    float speed = 0;
    if (may_run && view->stance == STANCE_DRIVING) {
        params.gain = 1;
        speed = view->subject.speed;
    }
    for (int i = 0; may_run && params.gain == 0 && i < view->entity_count; i++) {
        if (view->entities[i].kind == ENTITY_BUGGY && (view->entities[i].flags & BUGGY_DRIVEN)) {
            params = listener_hear(listener, view->entities[i].position);
            speed = view->entities[i].speed;
        }
    }
    Soundscape *soundscape = listener->soundscape;
    params.gain = soundscape->engine = ease(soundscape->engine, params.gain, 8, listener->seconds);
    params.pitch = 1 + fminf(fabsf(speed), 30) / 14;
    mixer_set_loop(listener->mixer, LOOP_ENGINE, params);
}

// Only the loudest bonfire is heard.
static void play_fire_and_gale(const Listener *listener, bool is_running) {
    const View *view = listener->view;
    VoiceParams fire = {0};
    for (int i = 0; is_running && i < view->entity_count; i++) {
        if (view->entities[i].kind == ENTITY_BONFIRE) {
            VoiceParams params = listener_hear(listener, view->entities[i].position);
            fire = params.gain > fire.gain ? params : fire;
        }
    }
    Soundscape *soundscape = listener->soundscape;
    fire.gain = soundscape->fire =
        ease(soundscape->fire, fire.gain * fire.gain, 6, listener->seconds);
    mixer_set_loop(listener->mixer, LOOP_FIRE, fire);
    soundscape->gale =
        ease(soundscape->gale, is_running ? view_blizzard_strength(view) : 0, 3, listener->seconds);
    mixer_set_loop(listener->mixer, LOOP_GALE, (VoiceParams){.gain = soundscape->gale});
}

// The surf swells toward the water's edge, and is gone a little way into the maze.
static void play_ambience(const Listener *listener, bool has_level) {
    Soundscape *soundscape = listener->soundscape;
    float surf = 0;
    if (has_level) {
        float across = listener->view->subject.position[0] / fixed_to_units(SHORE_WEST * CELL_SIZE);
        surf = across > 0 ? 0.5F + 0.5F * fminf(across, 1) : fmaxf(0, 0.2F + across);
    }
    soundscape->surf = ease(soundscape->surf, surf, 2, listener->seconds);
    soundscape->wind = ease(soundscape->wind, 1 - 0.6F * surf, 2, listener->seconds);
    mixer_set_loop(listener->mixer, LOOP_SURF, (VoiceParams){.gain = soundscape->surf});
    mixer_set_loop(listener->mixer, LOOP_WIND, (VoiceParams){.gain = soundscape->wind});
}

void soundscape_update(Soundscape *soundscape, Mixer *mixer, const View *view, const Camera *camera,
                       float seconds) {
    bool has_level = view != NULL && view->level != NULL;
    bool is_running = has_level && !view->paused;
    Listener listener = {soundscape, mixer, view, has_level ? camera->yaw : 0, seconds};
    soundscape->streak_seconds += seconds;
    if (has_level) {
        proximity_update(&soundscape->proximity, view);
        event_sounds_play(&listener);
    } else {
        proximity_destroy(&soundscape->proximity);
    }
    if (is_running) {
        play_footsteps(&listener);
        event_sounds_play_pickups(&listener);
        play_scoop(&listener);
        play_doors(&listener);
        play_countdown(&listener);
    }
    play_snowmen(&listener, is_running && view->phase == PHASE_PLAYING);
    play_engine(&listener, is_running);
    play_fire_and_gale(&listener, is_running);
    play_ambience(&listener, has_level);
}

void soundscape_destroy(Soundscape *soundscape) {
    proximity_destroy(&soundscape->proximity);
}
