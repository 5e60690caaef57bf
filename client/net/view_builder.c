#include "client/net/view_builder.h"

#include "common/base/text.h"
#include "common/maze/sight.h"
#include "common/motion/dimensions.h"
#include "common/world/doors.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const float fastest_glide = 80; // Units a second.

static float interpolate_length(Fixed from, Fixed to, float share) {
    return fixed_to_units(from) + fixed_to_units(to - from) * share;
}

// Interpolates an angle in the shorter direction.
static float interpolate_angle(int from, int to, float share) {
    return angle_to_radians(from) + angle_to_radians((int16_t)(to - from)) * share;
}

// Interpolates between two states that are `seconds` apart, and leaves the profile blank. An entity
// that moved too far for that time was teleported, so it jumps instead of gliding.
static ViewEntity interpolate_entity(const Entity *from, const Entity *to, float share,
                                     float seconds) {
    float distance = fixed_to_units(point_length(point_subtract(to->position, from->position)));
    bool tunnelled = to->kind == ENTITY_PLAYER && ((from->flags ^ to->flags) & PLAYER_TUNNELLED);
    if (distance > fastest_glide * seconds || from->kind != to->kind || tunnelled) {
        to = from;
        distance = 0;
    }
    return (ViewEntity){
        .id = to->id,
        .kind = (EntityKind)to->kind,
        .flags = to->flags,
        .load = to->load,
        .player = to->player,
        .position = {interpolate_length(from->position.x, to->position.x, share),
                     interpolate_length(from->height, to->height, share),
                     interpolate_length(from->position.z, to->position.z, share)},
        .yaw = interpolate_angle(from->yaw, to->yaw, share),
        .tilt = interpolate_angle(from->tilt, to->tilt, share),
        .speed = seconds > 0 ? distance / seconds : 0,
    };
}

void view_builder_destroy(ViewBuilder *builder) {
    maze_destroy(&builder->level.maze);
}

static void follow_level(ViewBuilder *builder, const Replica *replica) {
    if (builder->levels_loaded == replica->levels_loaded) {
        return;
    }
    maze_destroy(&builder->level.maze);
    builder->level = replica->level;
    builder->level.maze = maze_copy(&replica->level.maze);
    builder->level.serial = replica->view_serial;
    builder->levels_loaded = replica->levels_loaded;
    builder->has_shown = false;
}

static float seconds_between(Tick from, Tick to, const Level *level) {
    return fmaxf(0, (float)ticks_between(from, to) / (float)level->rules.move.tick_rate);
}

static void show_entities(const Replica *replica, SnapshotPair pair, float seconds, View *view) {
    const Entity *from = pair.from->entities;
    const Entity *from_end = from + pair.from->entity_count;
    for (int i = 0; i < pair.to->entity_count; i++) {
        const Entity *to = &pair.to->entities[i];
        while (from < from_end && from->id < to->id) {
            from++;
        }
        if (to->kind >= ENTITY_KIND_COUNT) {
            continue;
        }
        bool was_there = from < from_end && from->id == to->id;
        ViewEntity entity = interpolate_entity(was_there ? from : to, to, pair.share, seconds);
        entity.profile = replica_profile(replica, entity.id);
        if (view->status == STATUS_WATCHING &&
            entity.id == replica->current.snapshot.self.followed) {
            view->subject = entity;
        } else {
            view->entities[view->entity_count++] = entity;
        }
    }
}

// Snapshots carry no flags for the player's own entity, so a sprint is recognised by its speed.
static uint8_t gait_flags(float speed, const MoveRules *rules) {
    return speed > fixed_to_units(rules->walk_speed + rules->sprint_speed) / 2 &&
                   rules->sprint_speed > rules->walk_speed
               ? PLAYER_SPRINTING
               : 0;
}

static void show_own_body(const Replica *replica, const OwnBody *own, View *view) {
    const Self *self = &own->known->self;
    Entity from = player_entity(view->own_id, self->status, self->shielded, &own->from);
    Entity to = player_entity(view->own_id, self->status, self->shielded, &own->to);
    view->subject = interpolate_entity(view->placed ? &to : &from, &to, own->share, own->seconds);
    view->subject.profile = replica_profile(replica, view->own_id);
    view->subject.load = self->load;
    view->subject.flags |= (view->scoop > 0 ? PLAYER_SCOOPING : 0) |
                           (view->immune_left > 0 ? PLAYER_IMMUNE : 0) |
                           (view->torch_left > 0 ? PLAYER_TORCH : 0);
    if (own->to.stance == STANCE_WALKING && own->to.side == SIDE_RUNNER && own->to.cocoa == 0) {
        view->subject.flags |= own->creeping
                                   ? PLAYER_CREEPING
                                   : gait_flags(view->subject.speed, &view->level->rules.move);
    }
    for (int axis = 0; axis < 3; axis++) {
        view->subject.position[axis] += own->offset[axis];
    }
}

// The driver is drawn ahead of the snapshots, so the buggy must be too.
static void show_own_buggy(const Mover *mover, View *view) {
    for (int i = 0; i < view->entity_count; i++) {
        ViewEntity *buggy = &view->entities[i];
        if (buggy->kind == ENTITY_BUGGY) {
            memcpy(buggy->position, view->subject.position, sizeof buggy->position);
            buggy->yaw = view->subject.yaw;
            buggy->speed = view->subject.speed;
            buggy->tilt = angle_to_radians(mover->steering);
        }
    }
}

// The server sends no event for a taken token, so this looks for tokens that have vanished. It
// looks only near the player, because a farther one may just have gone out of sight.
static void notice_taken_tokens(const ViewBuilder *builder, Replica *replica,
                                const Snapshot *known) {
    enum { NEAR = MINIMAP_SIDE / 2 - 1 };
    Cell own_cell = cell_of(known->self.mover.position);
    bool took_one = known->self.tokens_taken > builder->tokens_taken;
    for (int z = -NEAR; z <= NEAR; z++) {
        for (int x = -NEAR; x <= NEAR; x++) {
            Cell cell = cell_at(known->tokens.centre.x + x, known->tokens.centre.z + z);
            if (window_has(&builder->tokens, cell) && !window_has(&known->tokens, cell)) {
                bool is_own = took_one && abs(cell.x - own_cell.x) + abs(cell.z - own_cell.z) <= 1;
                replica_add_event(replica,
                                  (Event){.kind = EVENT_TOKEN,
                                          .actor = is_own ? replica->welcome.id : NOBODY,
                                          .place = cell_centre(cell)},
                                  "");
            }
        }
    }
}

// A phase, status or stance that only a later server knows is shown as ordinary play.
static void show_state(const Snapshot *known, View *view) {
    const Self *self = &known->self;
    const Progress *progress = &known->progress;
    view->phase = progress->phase < PHASE_COUNT ? (Phase)progress->phase : PHASE_PLAYING;
    view->status = self->status <= STATUS_WATCHING ? (Status)self->status : STATUS_PLAYING;
    view->stance =
        self->mover.stance <= STANCE_DRIVING ? (Stance)self->mover.stance : STANCE_WALKING;
    view->phase_left = view->phase != PHASE_PLAYING
                           ? seconds_between(known->tick, progress->phase_ends, view->level)
                           : 0;
    view->freeze_left = view->status == STATUS_FROZEN
                            ? seconds_between(known->tick, self->freeze_ends, view->level)
                            : 0;
    view->shield_left =
        self->shielded ? seconds_between(known->tick, self->shield_ends, view->level) : 0;
    view->tokens_left = int_min(progress->tokens_left, view->level->token_total);
    view->tokens = known->tokens;
    view->has_guide = self->has_guide && maze_contains(&view->level->maze, self->guide);
    view->guide = self->guide;
    view->played_ms = progress->played_ms;
    view->par_ms = progress->par_ms;
    view->lives = int_min(self->lives, view->level->rules.lives);
}

static void show_round_and_kit(const Snapshot *known, View *view) {
    const Self *self = &known->self;
    const Level *level = view->level;
    bool has_clock = level->rules.round_ms > 0 && view->phase == PHASE_PLAYING;
    view->round_left =
        has_clock ? seconds_between(known->tick, known->progress.round_ends, level) : 0;
    view->blizzard = known->progress.blizzard;
    view->side = self->mover.side <= SIDE_SMALL_HUNTER ? (Side)self->mover.side : SIDE_RUNNER;
    view->snowballs = int_min(self->kit.snowballs, level->rules.snowballs);
    view->scoop =
        fminf(1, (float)self->kit.scoop / (float)move_ticks(&level->rules.move, SCOOP_MS));
    view->gift = self->kit.gift < GIFT_COUNT ? (Gift)self->kit.gift : GIFT_NONE;
    view->cocoa_left = seconds_between(0, self->mover.cocoa, level);
    view->immune_left =
        self->immune_ends != 0 ? seconds_between(known->tick, self->immune_ends, level) : 0;
    view->torch_left =
        self->torch_ends != 0 ? seconds_between(known->tick, self->torch_ends, level) : 0;
    view->draws_snowmen = self->draws_snowmen;
    view->bonfire = self->bonfire;
}

// The doors are shown as the player's inputs meet them, which is `ticks_behind` before `now`.
static void show_doors(ViewBuilder *builder, Doors doors, Tick now, double ticks_behind,
                       View *view) {
    double to_swap = doors.swap_tick != 0 ? ticks_between(now, doors.swap_tick) + ticks_behind : 0;
    float left =
        (float)fmin(fmax(to_swap / move_ticks(&builder->level.rules.move, DOOR_MOVE_MS), 0), 1);
    builder->level.maze.doors_swapped = doors.swapped != (left > 0);
    view->door_swap = doors.swapped ? 1 - left : left;
    view->can_pull_lever =
        player_state_can_pull_lever(view_player_state(view), &builder->level.maze, doors);
}

// A server of release 1.0 sends no list of players, so the leaders stand for it. With a later one
// they must not: its list brings the staff's buttons, which would move under the focus.
static void show_players(const Replica *replica, View *view) {
    PlayerPage *players = &view->players;
    *players = replica->players;
    bool shows_leaders = !replica->lists_players && players->page_count == 0;
    for (int i = 0; shows_leaders && i < replica->standings.row_count; i++) {
        players->ids[players->row_count++] = replica->standings.rows[i].id;
    }
    for (int i = 0; i < players->row_count; i++) {
        view->player_profiles[i] = replica_profile(replica, players->ids[i]);
    }
}

static void show_scores_and_events(Replica *replica, View *view) {
    text_copy(view->server_name, sizeof view->server_name, replica->welcome.server_name);
    view->score = replica->current.snapshot.self.score;
    view->tokens_taken = replica->current.snapshot.self.tokens_taken;
    view->leaderboard = replica->leaderboard;
    view->evening = replica->evening;
    for (int i = 0; view->phase != PHASE_PLAYING && i < replica->evening.row_count; i++) {
        view->evening_profiles[i] = replica_profile(replica, replica->evening.rows[i].id);
    }
    for (int i = 0; i < replica->evening.award_count; i++) {
        view->award_profiles[i] = replica_profile(replica, replica->evening.awards[i].id);
    }
    view->standings = replica->standings;
    for (int i = 0; i < view->standings.row_count; i++) {
        view->standing_profiles[i] = replica_profile(replica, view->standings.rows[i].id);
    }
    show_players(replica, view);
    view->event_count = replica->event_count;
    memcpy(view->events, replica->events, replica->event_count * sizeof(ViewEvent));
    replica->event_count = 0;
}

static void remember(ViewBuilder *builder, const Snapshot *known) {
    builder->has_shown = true;
    builder->placements = known->self.placements;
    builder->followed = known->self.followed;
    builder->tokens_taken = known->self.tokens_taken;
    builder->tokens = known->tokens;
}

void view_builder_build(ViewBuilder *builder, Replica *replica, Micros behind, const OwnBody *own,
                        View *view) {
    *view = (View){0};
    if (replica->levels_loaded == 0) {
        return;
    }
    follow_level(builder, replica);
    const Snapshot *current = &replica->current.snapshot;
    double tick_rate = builder->level.rules.move.tick_rate;
    double ticks_behind = (double)behind / SECOND * tick_rate;
    SnapshotPair pair = history_pair_around(&replica->history, current, ticks_behind);
    float seconds = seconds_between(pair.from->tick, pair.to->tick, &builder->level);
    OwnBody recorded = {.known = pair.to,
                        .from = pair.from->self.mover,
                        .to = pair.to->self.mover,
                        .share = pair.share,
                        .seconds = seconds};
    own = own != NULL ? own : &recorded;
    const Self *self = &own->known->self;

    view->level = &builder->level;
    view->time = (current->tick - ticks_behind) / tick_rate;
    view->paused = replica->paused;
    view->own_id = replica->welcome.id;
    view->placed = !builder->has_shown || builder->placements != self->placements ||
                   builder->followed != self->followed;
    show_state(own->known, view);
    show_round_and_kit(own->known, view);
    show_own_body(replica, own, view);
    show_entities(replica, pair, seconds, view);
    show_doors(builder, current->progress.doors, current->tick, ticks_behind, view);
    if (view->stance == STANCE_DRIVING && view->status != STATUS_WATCHING) {
        show_own_buggy(&own->to, view);
    }
    if (!view->placed && view->side == SIDE_RUNNER) {
        notice_taken_tokens(builder, replica, own->known);
    }
    show_scores_and_events(replica, view);
    remember(builder, own->known);
}
