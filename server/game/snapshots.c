// Interest management: builds the snapshot of one player, with only what is in the cells that they
// can see or that their minimap shows.
#include "common/maze/sight.h"
#include "server/game/expedition/lives.h"
#include "server/game/ingredients/bonfires.h"
#include "server/game/ingredients/comet.h"
#include "server/game/ingredients/traces.h"
#include "server/game/players.h"
#include "server/game/tokens.h"
#include "server/game/world.h"

#include <assert.h>

// How full a snapshot may be after each layer, so that the first ones cannot fill it.
static const int fill_limits[LAYER_COUNT] = {
    [LAYER_SNOWMEN] = SNAPSHOT_MAX_ENTITIES / 2,    [LAYER_THINGS] = SNAPSHOT_MAX_ENTITIES * 3 / 4,
    [LAYER_SPILLS] = SNAPSHOT_MAX_ENTITIES * 3 / 4, [LAYER_NOISES] = SNAPSHOT_MAX_ENTITIES * 7 / 8,
    [LAYER_HELD] = SNAPSHOT_MAX_ENTITIES * 7 / 8,   [LAYER_PLAYERS] = SNAPSHOT_MAX_ENTITIES,
    [LAYER_FOOTPRINTS] = SNAPSHOT_MAX_ENTITIES,
};

enum { WITNESS_RANGE = 6 * CELL_SIZE };

static CellWindow whole_window(Cell centre) {
    CellWindow window = {.centre = centre};
    for (int row = 0; row < WINDOW_SIDE; row++) {
        window.rows[row] = (1U << WINDOW_SIDE) - 1;
    }
    return window;
}

static bool is_hunter(const Player *player) {
    return player->mover.side != SIDE_RUNNER;
}

static const CellWindow *interest_of(const World *world, Player *player) {
    Cell cell = cell_of(player->mover.position);
    if (player_is_flying(player) || player->mover.height >= WALL_HEIGHT) {
        player->interest = whole_window(cell);
        player->interest_maze = 0;
    } else if (player->interest_maze != world->maze_number ||
               !cell_equal(player->interest.centre, cell)) {
        player->interest = sight_interest(&world->level.maze, cell);
        player->interest_maze = world->maze_number;
    }
    return &player->interest;
}

static bool find_guide(const World *world, Cell from, Cell *guide) {
    if (world->way_out.is_open) {
        *guide = world->way_out.cell;
        return true;
    }
    return tokens_find_nearest(world, from, guide);
}

static Self self_of(const World *world, const Player *player, const Player *subject) {
    const SavedLevelState *state = &player->saved.level;
    Self self = {.mover = player->mover,
                 .epoch = player->epoch,
                 .placements = player->placements,
                 .status = (uint8_t)player->status,
                 .shielded = player_is_shielded(world, player),
                 .followed = subject != player ? subject->id : NOBODY,
                 .score = player->saved.score,
                 .tokens_taken = player->saved.tokens_taken,
                 .kit = player->kit,
                 .load = (uint8_t)state->load};
    self.freeze_ends = player->status == STATUS_FROZEN ? (Tick)state->freeze_ends : 0;
    self.shield_ends = self.shielded ? (Tick)state->shield_ends : 0;
    self.mover.position = subject->mover.position;
    if (world->has_ingredients) {
        self.jolts = player->jolts;
        self.lives = (uint8_t)lives_left(world, player);
        self.draws_snowmen = player_is_still(world, player);
        self.bonfire = bonfires_nearest(world, cell_of(subject->mover.position));
        self.immune_ends = world->now < player->immune_ends ? (Tick)player->immune_ends : 0;
        self.torch_ends = player_has_torch(world, player) ? (Tick)player->torch_ends : 0;
        self.carries_comet = comet_is_carried_by(world, player);
    }
    self.has_guide =
        !is_hunter(player) && find_guide(world, cell_of(subject->mover.position), &self.guide);
    return self;
}

// A player who is out is told of no tokens, because a client of release 1.0 would predict taking
// the one behind the gate. A hunter is told of none either, because a vanishing token betrays a
// runner.
static void list_tokens(const World *world, const Player *player, const CellWindow *interest,
                        CellWindow *out) {
    if (player->status == STATUS_OUT || is_hunter(player)) {
        *out = (CellWindow){.centre = interest->centre};
    } else {
        cell_bits_select(&world->tokens, interest, out);
    }
}

// Puts each id where the number of lesser ones says, so a repeated id leaves a place unset. The
// innermost loop has a fixed length and no branch, which lets the compiler compare many ids at
// once.
static void sort_ids(const EntityId ids[SNAPSHOT_MAX_ENTITIES], int count, EntityId *sorted) {
    enum { BLOCK = 16 };
    static_assert(SNAPSHOT_MAX_ENTITIES % BLOCK == 0, "no block reaches past the end");
    static_assert(ENTITY_ID_LIMIT <= INT16_MAX, "ids can be compared as signed, which is quicker");
    for (int first = 0; first < count; first += BLOCK) {
        uint16_t lesser[BLOCK] = {0};
        for (int other = 0; other < count; other++) {
#pragma GCC unroll 2 // That makes two vectors of eight, which stay in registers.
            for (int k = 0; k < BLOCK; k++) {
                bool is_lesser = (int16_t)ids[other] < (int16_t)ids[first + k];
                lesser[k] = (uint16_t)(lesser[k] + is_lesser);
            }
        }
        for (int i = first; i < int_min(first + BLOCK, count); i++) {
            sorted[lesser[i - first]] = ids[i];
        }
    }
}

// Whoever is about to take a tunnel is told of the snowmen at its other end, or they could be
// caught by one before the news of him arrives.
static int list_snowmen(const World *world, const CellWindow *interest, EntityId *out,
                        int capacity) {
    int count = cell_index_within(world->index, LAYER_SNOWMEN, interest, out, capacity);
    Ground ground = ground_at(&world->level.maze, interest->centre);
    if (ground.fitting == FITTING_TUNNEL) {
        count += cell_index_near(world->index, LAYER_SNOWMEN, cell_centre(ground.far_end),
                                 CELL_SIZE, &out[count], capacity - count);
    }
    return count;
}

// Noises are for hunters alone, who hear them from farther than they are told of anything else.
static int list_layer(const World *world, const Player *player, IndexLayer layer,
                      const CellWindow *interest, EntityId *out, int capacity) {
    if (!is_hunter(player) &&
        (layer == LAYER_NOISES || (layer == LAYER_FOOTPRINTS && !world->level.has_ground))) {
        return 0;
    }
    if (layer == LAYER_SNOWMEN) {
        return list_snowmen(world, interest, out, capacity);
    }
    if (layer == LAYER_NOISES) {
        CellWindow earshot = whole_window(interest->centre);
        return cell_index_within(world->index, layer, &earshot, out, capacity);
    }
    return cell_index_within(world->index, layer, interest, out, capacity);
}

static bool may_know(const World *world, const Player *player, const Entity *entity) {
    return is_hunter(player)
               ? traces_hunter_knows(world, player, entity)
               : entity->kind != ENTITY_FOOTPRINT || traces_are_deep_at(world, entity->position);
}

static void list_entities(const World *world, const Player *player, PlayerId followed,
                          const CellWindow *interest, Snapshot *out) {
    // The player whom a watcher follows and the comet go in first, so that no crowd pushes them
    // out.
    EntityId ids[SNAPSHOT_MAX_ENTITIES] = {followed};
    int count = followed != NOBODY;
    if (cell_index_find(world->index, COMET_ID) != NULL) {
        ids[count++] = COMET_ID;
    }
    for (IndexLayer layer = 0; layer < LAYER_COUNT; layer++) {
        count +=
            list_layer(world, player, layer, interest, &ids[count], fill_limits[layer] - count);
    }
    EntityId sorted[SNAPSHOT_MAX_ENTITIES] = {NOBODY};
    sort_ids(ids, count, sorted);
    int known = 0;
    for (int i = 0; i < count; i++) {
        const Entity *entity = cell_index_find(world->index, sorted[i]);
        if (entity != NULL && entity->id != player->id && may_know(world, player, entity)) {
            out->entities[known++] = *entity;
        }
    }
    out->entity_count = known;
}

void world_observe(World *world, PlayerId id, Snapshot *out) {
    Player *player = player_of(world, id);
    Player *subject = player_subject(world, player);
    const CellWindow *interest = interest_of(world, subject);
    out->tick = world_now(world);
    out->progress = world_progress(world);
    out->self = self_of(world, player, subject);
    list_tokens(world, player, interest, &out->tokens);
    list_entities(world, player, out->self.followed, interest, out);
}

int world_witnesses(const World *world, const Event *event, PlayerId *out, int capacity) {
    int nearby =
        cell_index_near(world->index, LAYER_PLAYERS, event->place, WITNESS_RANGE, out, capacity);
    nearby += cell_index_near(world->index, LAYER_HELD, event->place, WITNESS_RANGE, &out[nearby],
                              capacity - nearby);
    int count = 0;
    for (int i = 0; i < nearby; i++) {
        const Player *player = player_of(world, out[i]);
        if (player->id != event->actor && player->id != event->other &&
            (!is_hunter(player) || traces_hunter_sees(world, player, event->place))) {
            out[count++] = player->id;
        }
    }
    return count;
}
