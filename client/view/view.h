// The world as one frame shows it. Drawing, sound and the HUD read this and know nothing of the
// network, so a live game, a recording and the benchmark look the same to them.
//
// Lengths are world units, with y up. Angles are radians: yaw 0 faces north (-z) and grows toward
// the east (+x); pitch grows upward. Times are seconds.
#pragma once

#include "common/world/evening.h"
#include "common/world/event.h"
#include "common/world/level.h"
#include "common/world/player_state.h"
#include "common/world/profile.h"
#include "common/world/snapshot.h"

#include <math.h>
#include <stddef.h>

typedef struct {
    EntityId id;
    EntityKind kind;
    uint16_t flags;
    int load;          // The tokens that a player carries.
    PlayerId player;   // See Entity.
    float position[3]; // Of its lowest point.
    float yaw;
    float tilt;      // A player's pitch, or the buggy's steering.
    float speed;     // Over the ground.
    Profile profile; // Of a player. The name is empty until it has arrived.
} ViewEntity;

// Returns the point on the ground under a position.
static inline Point point_under(const float position[3]) {
    return (Point){(Fixed)lroundf(position[0] * FIXED_ONE),
                   (Fixed)lroundf(position[2] * FIXED_ONE)};
}

#define MARK_SECONDS 10.0F // How long the spot of an EVENT_MARK stays marked.

#define EMOTE_SECONDS 2.4F

// An event, which appears in exactly one frame's view.
typedef struct {
    EventKind kind;
    PlayerId actor; // Of an EVENT_TOKEN: the player's own id, or NOBODY for anyone else.
    EntityId other;
    Profile actor_profile, other_profile;
    float position[3];
    int32_t value;
    char text[CHAT_CAPACITY];
} ViewEvent;

typedef struct {
    float ping_ms;
    float loss;         // The share of recent snapshots that never came, from 0 to 1.
    float correction;   // How far the last snapshot moved the prediction.
    float delay_ms;     // How far behind the newest snapshot the others are drawn.
    float silence;      // Since the server was last heard.
    int mispredictions; // How often the prediction has been wrong, though all its inputs were
                        // known.
} ViewLink;

enum { VIEW_MAX_EVENTS = 32 };

typedef struct {
    // NULL until a level has arrived; nothing else is valid then. A new `serial` is a new maze.
    const Level *level;
    char server_name[NAME_CAPACITY];
    double time; // The server's clock: the same for everyone, and still while paused.
    bool paused;

    Phase phase;
    float phase_left;
    int tokens_left;
    float round_left; // 0 unless a round is being played.
    bool blizzard;
    // How far the doors are from their first state: 0 with the red ones shut, and 1 with the blue.
    float door_swap;
    bool can_pull_lever;       // The player is in a lever's cell, and the doors are at rest.
    int32_t played_ms, par_ms; // Of the level. Both are 0 where there are no medals.

    PlayerId own_id;
    // The player whom the camera follows: our own, or the one being watched. It is not in
    // `entities`.
    ViewEntity subject;
    // The server has just put the player somewhere else: cut the camera, and look along
    // `subject.yaw`.
    bool placed;
    Status status;
    Stance stance;
    float freeze_left, shield_left;
    int score, tokens_taken;
    int lives;
    bool has_guide;
    Cell guide; // The nearest token along the corridors, or else the way out.
    Side side;
    int snowballs;
    float scoop; // How far the next snowball is scooped, from 0 to 1.
    Gift gift;
    float immune_left, cocoa_left, torch_left;
    bool draws_snowmen; // The player has stayed in one place for too long.
    Cell bonfire;       // The nearest along the corridors, if the rules have a `carry`.

    CellWindow tokens; // Under COLLECT_CHESTS, the cells of the closed chests.
    int entity_count;
    ViewEntity entities[SNAPSHOT_MAX_ENTITIES];
    int event_count;
    ViewEvent events[VIEW_MAX_EVENTS];

    Standings standings;
    Profile standing_profiles[STANDINGS_ROWS];
    PlayerPage players; // The page that was last asked for.
    Profile player_profiles[PLAYER_PAGE_ROWS];
    Leaderboard leaderboard;
    Evening evening; // Meaningful between timed rounds.
    Profile evening_profiles[EVENING_ROWS], award_profiles[MAX_AWARDS];
    ViewLink link;
} View;

static inline PlayerState view_player_state(const View *view) {
    return (PlayerState){.phase = view->phase,
                         .status = view->status,
                         .stance = view->stance,
                         .shielded = view->shield_left > 0 || view->torch_left > 0,
                         .in_firelight = firelight_reaches(&view->level->rules, view->bonfire,
                                                           point_under(view->subject.position)),
                         .position = point_under(view->subject.position),
                         .height = (Fixed)lroundf(view->subject.position[1] * FIXED_ONE),
                         .side = view->side,
                         .load = view->subject.load};
}

static inline bool view_way_out_is_open(const View *view) {
    return view->level->has_way_out && view->tokens_left == 0;
}

// Whether the results of a run on lives are showing.
static inline bool view_run_is_over(const View *view) {
    return view->phase == PHASE_LOST && view->level->rules.lives > 0;
}

// The seconds since the blizzard began, if there is one.
static inline float view_blizzard_age(const View *view) {
    return (float)view->level->rules.blizzard_ms / 1000 - view->round_left;
}

// From 0 to 1. A blizzard takes a few seconds to blow up.
static inline float view_blizzard_strength(const View *view) {
    if (view->level == NULL || !view->blizzard || view->phase != PHASE_PLAYING) {
        return 0;
    }
    return fminf(fmaxf(view_blizzard_age(view) / 3, 0), 1);
}

// Finds the subject or one of the entities. Returns NULL if it is not in the view.
static inline const ViewEntity *view_find(const View *view, EntityId id) {
    for (int i = 0; i < view->entity_count; i++) {
        if (view->entities[i].id == id) {
            return &view->entities[i];
        }
    }
    return id != NOBODY && id == view->subject.id ? &view->subject : NULL;
}

static inline bool view_has_event(const View *view, EventKind kind) {
    for (int i = 0; i < view->event_count; i++) {
        if (view->events[i].kind == kind) {
            return true;
        }
    }
    return false;
}

// Returns NULL while there is none.
static inline const ViewEntity *view_comet(const View *view) {
    for (int i = 0; i < view->entity_count; i++) {
        if (view->entities[i].kind == ENTITY_COMET) {
            return &view->entities[i];
        }
    }
    return NULL;
}

static inline bool view_subject_has_comet(const View *view) {
    const ViewEntity *comet = view_comet(view);
    return comet != NULL && (comet->flags & COMET_CARRIED) && comet->player == view->subject.id;
}

// The seconds until it lands.
static inline float view_comet_fall_left(const ViewEntity *comet) {
    return comet->position[1] / fixed_to_units(COMET_FALL_HEIGHT) * COMET_FALL_MS / 1000;
}

// The yaw along which the subject would look at a position.
static inline float view_yaw_to(const View *view, const float position[3]) {
    return atan2f(position[0] - view->subject.position[0], view->subject.position[2] - position[2]);
}

// From the subject, over the ground and through any wall.
static inline float view_distance_to(const View *view, const float position[3]) {
    return hypotf(position[0] - view->subject.position[0], position[2] - view->subject.position[2]);
}
