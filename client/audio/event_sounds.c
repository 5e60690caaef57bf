#include "client/audio/event_sounds.h"

#include "common/base/integer.h"
#include "common/base/memory.h"
#include "common/world/medal.h"

#include <math.h>

#define STREAK_SECONDS 2.5F

#define SOUNDS_OF(kind, traits, mark, model, sounds) ENTITY_FIELDS sounds,
const EntitySounds entity_sounds[ENTITY_KIND_COUNT] = {ENTITY_KINDS(SOUNDS_OF)};

static void play_token(const Listener *listener, const ViewEvent *event) {
    // A run of tokens climbs a pentatonic scale.
    static const float semitones[] = {0, 2, 5, 7, 9, 12};
    Soundscape *soundscape = listener->soundscape;
    Sound sound = listener->view->level->rules.collecting == COLLECT_CHESTS
                      ? entity_sounds[ENTITY_CHEST].taken
                      : SOUND_TOKEN;
    if (event->actor == NOBODY) {
        VoiceParams params = listener_hear(listener, event->position);
        params.gain *= 0.4F;
        params.is_minor = true;
        mixer_play(listener->mixer, sound, params);
        return;
    }
    int step = soundscape->streak_seconds < STREAK_SECONDS ? soundscape->streak : 0;
    mixer_play(listener->mixer, sound,
               (VoiceParams){.gain = 1, .pitch = exp2f(semitones[step] / 12)});
    soundscape->streak = int_min(step + 1, COUNT_OF(semitones) - 1);
    soundscape->streak_seconds = 0;
}

// A chest is left out, because it sounds with the event of the token that it stands for.
void event_sounds_play_pickups(const Listener *listener) {
    Soundscape *soundscape = listener->soundscape;
    const View *view = listener->view;
    for (int i = 0; i < soundscape->pickup_count; i++) {
        for (const ViewEntity *it = view->entities; it < view->entities + view->entity_count;
             it++) {
            if (it->id == soundscape->pickups[i] && (it->flags & PICKUP_TAKEN)) {
                mixer_play(listener->mixer, entity_sounds[it->kind].taken,
                           listener_hear(listener, it->position));
            }
        }
    }
    soundscape->pickup_count = 0;
    for (const ViewEntity *it = view->entities; it < view->entities + view->entity_count; it++) {
        if (entity_can_be_taken(it->kind, it->flags) && it->kind != ENTITY_CHEST) {
            soundscape->pickups[soundscape->pickup_count++] = it->id;
        }
    }
}

// The sounds of the events that are simply heard where they happen. SOUND_WIND stands for none.
static const Sound event_sounds[EVENT_KIND_COUNT] = {
    [EVENT_CAUGHT] = SOUND_CATCH,      [EVENT_THAW] = SOUND_THAW,
    [EVENT_RESPAWN] = SOUND_THAW,      [EVENT_STUN] = SOUND_STUN,
    [EVENT_THROW] = SOUND_THROW,       [EVENT_HIT] = SOUND_HIT,
    [EVENT_SPILL] = SOUND_SPILL,       [EVENT_PICK_UP] = SOUND_TOKEN,
    [EVENT_BANK] = SOUND_BANK,         [EVENT_SLIP] = SOUND_SLIP,
    [EVENT_MELT] = SOUND_MELT,         [EVENT_LIFE_LOST] = SOUND_LIFE_LOST,
    [EVENT_COMET_TAKEN] = SOUND_CHEST, [EVENT_COMET_DROPPED] = SOUND_SPILL,
    [EVENT_LEVER] = SOUND_LEVER,       [EVENT_TUNNEL] = SOUND_TUNNEL,
};

// The same for those that are heard alike everywhere.
static const Sound unplaced_sounds[EVENT_KIND_COUNT] = {
    [EVENT_COMET_FALLING] = SOUND_COMET,
    [EVENT_COMET_BANKED] = SOUND_LEVEL_UP,
    [EVENT_LOST] = SOUND_LOST,
    [EVENT_MATCH_OVER] = SOUND_VICTORY,
};

static const Sound gift_sounds[GIFT_COUNT] = {
    [GIFT_COCOA] = SOUND_COCOA, [GIFT_TORCH] = SOUND_TORCH, [GIFT_ICE] = SOUND_ICE};

// An emote's event has no place, which would give a runner away.
static void play_emote(const Listener *listener, PlayerId id) {
    const ViewEntity *player = view_find(listener->view, id);
    if (player != NULL) {
        VoiceParams params = listener_hear(listener, player->position);
        params.is_minor = true;
        mixer_play(listener->mixer, SOUND_EMOTE, params);
    }
}

// It is heard at full loudness from anywhere, and from the side on which it lies.
static void play_from_afar(const Listener *listener, Sound sound, VoiceParams there,
                           bool is_minor) {
    mixer_play(
        listener->mixer, sound,
        (VoiceParams){.gain = 1, .right = there.right, .ahead = there.ahead, .is_minor = is_minor});
}

static void play_level_end(const Listener *listener, const ViewEvent *event) {
    bool is_gold = medal_for(event->value, listener->view->par_ms) == MEDAL_GOLD;
    listener_play_unplaced(listener, is_gold ? SOUND_VICTORY : SOUND_LEVEL_UP);
}

static void play_event(const Listener *listener, const ViewEvent *event) {
    EntityId subject = listener->view->subject.id;
    bool is_own = subject != NOBODY && (event->actor == subject || event->other == subject);
    VoiceParams there =
        is_own ? (VoiceParams){.gain = 1} : listener_hear(listener, event->position);
    if (event_sounds[event->kind] != SOUND_WIND) {
        mixer_play(listener->mixer, event_sounds[event->kind], there);
    }
    if (unplaced_sounds[event->kind] != SOUND_WIND) {
        listener_play_unplaced(listener, unplaced_sounds[event->kind]);
    }
    switch (event->kind) {
    case EVENT_TOKEN:
        play_token(listener, event);
        break;
    case EVENT_SPLAT:
        // Even the thrower hears it from where it fell, as the snowmen do.
        there = listener_hear(listener, event->position);
        there.is_minor = true;
        mixer_play(listener->mixer, SOUND_SPLAT, there);
        break;
    case EVENT_HIT:
        if (event->actor == subject && event->value != 0) {
            listener_play_unplaced(listener, SOUND_HIT_SCORED);
        }
        break;
    case EVENT_GIFT_USED:
        if (event->value > GIFT_NONE && event->value < GIFT_COUNT) {
            mixer_play(listener->mixer, gift_sounds[event->value], there);
        }
        break;
    case EVENT_EMOTE:
        play_emote(listener, event->actor);
        break;
    case EVENT_BLIZZARD:
    case EVENT_HUNTER:
        if (is_own || event->kind == EVENT_BLIZZARD) {
            listener_play_unplaced(listener, SOUND_ALARM);
        }
        break;
    case EVENT_MARK:
        play_from_afar(listener, SOUND_MARK, there, true);
        break;
    case EVENT_WAY_OUT_OPEN:
        play_from_afar(listener, SOUND_WAY_OUT, there, false);
        break;
    case EVENT_CHAT:
        mixer_play(listener->mixer, SOUND_CHAT, (VoiceParams){.gain = 1, .is_minor = true});
        break;
    case EVENT_CLEARED:
    case EVENT_ROUND_OVER:
        play_level_end(listener, event);
        break;
    default:
        break;
    }
}

void event_sounds_play(const Listener *listener) {
    for (int i = 0; i < listener->view->event_count; i++) {
        play_event(listener, &listener->view->events[i]);
    }
}
