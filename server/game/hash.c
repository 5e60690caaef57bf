// The hash of the world's whole state, which tests use to check determinism. It goes field by
// field, because padding and the sizes of enums differ between compilers. Caches and derived values
// are left out.
#include "common/base/memory.h"
#include "server/game/snowmen.h"
#include "server/game/world.h"

static void mix_all(uint64_t *hash, const int64_t *values, size_t count) {
    for (size_t i = 0; i < count; i++) {
        *hash = random_mix(*hash ^ (uint64_t)values[i]) + 1;
    }
}

#define MIX(hash, ...)                                                                             \
    mix_all(hash, (const int64_t[]){__VA_ARGS__}, COUNT_OF(((const int64_t[]){__VA_ARGS__})))

// Rules that are off are left out, so that adding one does not change the hash of older games.
static void mix_rules(uint64_t *hash, const Rules *rules) {
    for (const Setting *row = rule_table; row->name != NULL; row++) {
        if (rule_value(row, rules) != 0) {
            MIX(hash, row - rule_table, rule_value(row, rules));
        }
    }
}

static void mix_maze(uint64_t *hash, const Maze *maze) {
    MIX(hash, maze->width, maze->height, maze->has_gate);
    for (int i = 0; i < maze->width * maze->height; i++) {
        MIX(hash, maze->sides[i]);
    }
    for (int i = 0; maze->ground != NULL && i < maze->width * maze->height; i++) {
        const Ground *ground = &maze->ground[i];
        MIX(hash, ground->floor, ground->area, ground->landmark, ground->east, ground->south,
            ground->fitting, ground->fitting_side, ground->far_end.x, ground->far_end.z);
    }
}

static void mix_level(uint64_t *hash, const World *world) {
    MIX(hash, world->level.number, world->level.token_total, world->match_number,
        world->maze_number, world->phase, world->phase_ends, world->played_ticks,
        world->misfit_ticks, world->sets_records, world->tokens_left);
    MIX(hash, world->plan.number, world->plan.new_match, world->last_receiver,
        world->guide.is_current, world->guide.fresh_until, world->spawn_turn);
    MIX(hash, world->arrivals.is_first_wave, world->arrivals.crowd, world->arrivals.ticks_left);
    MIX(hash, world->arrivals.admits_all, world->has_progress, world->stalled_ticks,
        world->tokens_left_before, world->counts_bystanders);
    // After a podium, these choose the next level's theme and its given maze.
    if (world->podiums > 0 &&
        (world->rules.maze.theme == THEMES_IN_TURN || world->given.count > 0)) {
        MIX(hash, world->podiums, world->podiums_at_restart);
    }
    mix_maze(hash, &world->level.maze);
    mix_maze(hash, &world->plan.blueprint.maze);
    for (int i = 0; i < world->passage_count; i++) {
        Cell cell = world->passages[i];
        MIX(hash, cell.x, cell.z, cell_bits_has(&world->tokens, cell));
    }
    for (int i = 0; i < world->tokens_listed; i++) {
        MIX(hash, world->token_cells[i].x, world->token_cells[i].z);
    }
    for (int i = 0; i < world->pickup_count; i++) {
        const Entity *pickup = cell_index_find(world->index, (EntityId)(FIRST_PICKUP_ID + i));
        MIX(hash, pickup->position.x, pickup->position.z, pickup->yaw, pickup->flags);
    }
}

static void mix_mover(uint64_t *hash, const Mover *mover) {
    MIX(hash, mover->position.x, mover->position.z, mover->height, mover->climb, mover->yaw,
        mover->pitch, mover->stance, mover->heading, mover->steering, mover->speed);
}

static void mix_player(uint64_t *hash, const Player *player) {
    const SavedPlayer *saved = &player->saved;
    const SavedLevelState *state = &saved->level;
    MIX(hash, player->id, player->followed, player->epoch, player->placements, player->buttons,
        player->status, player->is_in_crowd, player->idle_ticks, player->sprint_ends,
        player->checked_until);
    mix_mover(hash, &player->mover);
    MIX(hash, saved->score, saved->tokens_taken, saved->unique_id, saved->match, saved->maze,
        saved->tokens_this_match, saved->runs_alone);
    MIX(hash, state->points, state->tokens, state->caught, state->freeze_ends, state->shield_ends,
        state->has_left, state->left_at, state->position.x, state->position.z, state->yaw,
        state->rescue_count);
    for (int i = 0; i < state->rescue_count; i++) {
        MIX(hash, state->rescued[i]);
    }
}

static void mix_snowmen(uint64_t *hash, const Snowmen *snowmen) {
    MIX(hash, snowmen->count, snowmen->all_hurried);
    for (int i = 0; i < snowmen->count; i++) {
        const Snowman *snowman = &snowmen->all[i];
        MIX(hash, snowman->cell.x, snowman->cell.z, snowman->way, snowman->progress,
            snowman->lean.x, snowman->lean.z, snowman->velocity.x, snowman->velocity.z,
            snowman->noise.x, snowman->noise.z, snowman->target, snowman->anger_ends,
            snowman->stun_ends);
    }
    for (int i = 0; i < snowmen->history_length * snowmen->count; i++) {
        MIX(hash, snowmen->history[i].x, snowmen->history[i].z);
    }
}

static void mix_player_ingredients(uint64_t *hash, const Player *player) {
    const Mover *mover = &player->mover;
    MIX(hash, mover->side, mover->stagger, mover->slide, mover->cocoa, mover->glide.x,
        mover->glide.z, mover->tunnels, player->kit.snowballs, player->kit.gift, player->kit.reload,
        player->kit.scoop);
    MIX(hash, player->jolts, player->heading, player->steps_end, player->placed_at,
        player->immune_ends, player->torch_ends, player->resting_place.x, player->resting_place.z,
        player->resting_since, player->last_footprint.x, player->last_footprint.z);
    MIX(hash, player->saved.hunted_in, player->saved.level.load, player->saved.level.side);
    const SavedLevelState *state = &player->saved.level;
    MIX(hash, state->appointment, state->hindered_ticks, state->resting_place.x,
        state->resting_place.z, state->rested_ticks);
}

// The players' history is left out: it holds only places that earlier hashes covered.
static void mix_ingredients(uint64_t *hash, const World *world) {
    FOR_EACH_PLAYER(player, world) {
        mix_player_ingredients(hash, player);
    }
    for (int i = 0; i < world->snowmen.count; i++) {
        const Snowman *snowman = &world->snowmen.all[i];
        MIX(hash, snowman->task, snowman->task_ends, snowman->goal.x, snowman->goal.z,
            snowman->post.x, snowman->post.z, snowman->prize.x, snowman->prize.z);
    }
    for (int i = 0; i < world->regrowth_count; i++) {
        const Regrowth *token =
            &world->regrowths[(world->first_regrowth + i) % world->level.token_total];
        MIX(hash, token->cell.x, token->cell.z, token->due);
    }
    for (int i = 0; i < world->snowballs.capacity; i++) {
        const ThrownSnowball *thrown = &world->snowballs.slots[i];
        const Snowball *ball = &thrown->ball;
        MIX(hash, thrown->thrower, thrown->rewind, ball->position.x, ball->position.z, ball->height,
            ball->velocity.x, ball->velocity.z, ball->climb);
    }
    for (int i = 0; i < world->transients.used; i++) {
        const Entity *entity = cell_index_find(world->index, (EntityId)(FIRST_TRANSIENT_ID + i));
        if (entity != NULL) {
            MIX(hash, i, entity->kind, entity->flags, entity->player, entity->position.x,
                entity->position.z, entity->yaw, world->transients.lifetimes[i].made,
                world->transients.lifetimes[i].ends);
        }
    }
    MIX(hash, world->snowballs.next, world->transients.next, world->appointments,
        world->doors.swapped, world->doors.swap_tick);
    const Entity *comet = &world->comet.entity;
    if (world->comet.changed_at != 0) {
        MIX(hash, world->comet.changed_at, comet->flags, comet->player, comet->load,
            comet->position.x, comet->position.z);
    }
}

static void mix_expedition(uint64_t *hash, const World *world) {
    const WayOut *way_out = &world->way_out;
    MIX(hash, way_out->cell.x, way_out->cell.z, way_out->start.x, way_out->start.z,
        way_out->has_set_out, way_out->is_open, way_out->is_reached, world->par.alone_ms,
        world->par.players, world->level.date);
    FOR_EACH_PLAYER(player, world) {
        MIX(hash, player->saved.lives_lost, player->saved.level.lost_last_life);
    }
}

uint64_t world_hash(const World *world) {
    uint64_t hash = world->random.state;
    MIX(&hash, world->now, world->max_players, world->last_unique_id, world->driver,
        world->census.active, world->census.uncaught, world->census.caught);
    mix_rules(&hash, &world->rules);
    mix_level(&hash, world);
    FOR_EACH_PLAYER(player, world) {
        mix_player(&hash, player);
    }
    mix_snowmen(&hash, &world->snowmen);
    for (int i = 0; i < world->ball_count; i++) {
        const Ball *ball = &world->balls[i].ball;
        MIX(&hash, ball->position.x, ball->position.z, ball->velocity.x, ball->velocity.z,
            ball->radius, world->balls[i].pusher);
    }
    mix_mover(&hash, &world->buggy);
    if (world->has_ingredients) {
        mix_ingredients(&hash, world);
    }
    if (world->rules.shared.lives > 0 || world->level.has_way_out || world->par.alone_ms > 0) {
        mix_expedition(&hash, world);
    }
    return hash;
}
