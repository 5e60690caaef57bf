#include "server/game/tokens.h"

#include "common/base/memory.h"
#include "server/game/ingredients/loads.h"
#include "server/game/ingredients/traces.h"
#include "server/game/players.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { CELLS_SEARCHED_PER_MS = 64 }; // What the guide may cost on average, in game time.

static int count_tokens(const World *world) {
    int given = blueprint_list(&world->blueprint, CONTENT_TOKEN, NULL, 0);
    int share = world->passage_count * world->rules.maze.token_percent / 100;
    return int_clamp(given > 0 ? given : share, 1, world->free_passages);
}

void tokens_lay_out(World *world) {
    bool chests = world->rules.shared.collecting == COLLECT_CHESTS;
    int count = count_tokens(world);
    count = chests ? int_min(count, MAX_PICKUPS) : count;
    world->token_cells = memory_allocate(count, sizeof(Cell));
    for (int i = 0; i < count; i++) {
        world->token_cells[i] = world->passages[i];
        cell_bits_put(&world->tokens, world->passages[i], true);
    }
    world->level.token_total = world->tokens_left = world->tokens_listed = count;
    bool regrows = world_has_rounds(world) && world->rules.maze.regrow_ms > 0 && !chests;
    world->regrowths = regrows ? memory_allocate(count, sizeof(Regrowth)) : NULL;
    world->first_regrowth = world->regrowth_count = 0;
    world->guide = (TokenGuide){.field = route_field_create(&world->level.maze)};
}

void tokens_clear(World *world) {
    free(world->token_cells);
    free(world->regrowths);
    memset(&world->tokens, 0, sizeof(world->tokens));
    route_field_destroy(world->guide.field);
}

// Returns the cells of the `tokens_left` tokens. The list is valid until one is taken.
static const Cell *tokens_list(World *world) {
    int kept = 0;
    for (int i = 0; i < world->tokens_listed; i++) {
        Cell cell = world->token_cells[i];
        world->token_cells[kept] = cell;
        kept += cell_bits_has(&world->tokens, cell);
    }
    world->tokens_listed = kept;
    return world->token_cells;
}

// Moves the token at that place in the list, unless the cell has one already.
static void tokens_move(World *world, int index, Cell to) {
    if (!cell_bits_has(&world->tokens, to)) {
        cell_bits_put(&world->tokens, world->token_cells[index], false);
        cell_bits_put(&world->tokens, to, true);
        world->token_cells[index] = to;
        world->guide.is_current = false;
    }
}

static void plan_regrowth(World *world, Cell cell) {
    if (world->regrowths != NULL) {
        int slot = (world->first_regrowth + world->regrowth_count++) % world->level.token_total;
        world->regrowths[slot] =
            (Regrowth){cell, world->now + world_ticks(world, world->rules.maze.regrow_ms)};
    }
}

void tokens_regrow(World *world) {
    for (int left = world->regrowth_count;
         left > 0 && world->regrowths[world->first_regrowth].due <= world->now; left--) {
        Cell cell = world->regrowths[world->first_regrowth].cell;
        world->first_regrowth = (world->first_regrowth + 1) % world->level.token_total;
        world->regrowth_count--;
        if (cell_bits_has(&world->tokens, cell)) {
            plan_regrowth(world, cell); // A stray token was moved here.
            continue;
        }
        tokens_list(world);
        world->token_cells[world->tokens_listed++] = cell;
        cell_bits_put(&world->tokens, cell, true);
        world->tokens_left++;
        world->guide.is_current = false;
    }
}

void tokens_take(World *world, Player *player, Point place) {
    cell_bits_put(&world->tokens, cell_of(place), false);
    world->tokens_left--;
    world->guide.is_current = false;
    loads_add(world, player);
    traces_make_noise(world, place);
    plan_regrowth(world, cell_of(place));
    player->saved.tokens_taken++;
    player->saved.tokens_this_match++;
    player->saved.level.tokens++;
    world_emit(world, (Event){.kind = EVENT_TOKEN, .actor = player->id, .place = place});
}

void tokens_collect(World *world, Player *player, Point from) {
    Cell cell = cell_of(player->mover.position);
    if (cell_bits_has(&world->tokens, cell) &&
        player_state_takes_token(player_state(world, player), &world->level.rules, from, cell)) {
        tokens_take(world, player, cell_centre(cell));
    }
}

void tokens_update_guide(World *world) {
    TokenGuide *guide = &world->guide;
    if (guide->is_current || world->now < guide->fresh_until) {
        return;
    }
    route_field_spread(guide->field, tokens_list(world), world->tokens_left, INT_MAX);
    guide->is_current = true;
    guide->fresh_until =
        world->now + world_ticks(world, world->passage_count / CELLS_SEARCHED_PER_MS);
}

bool tokens_find_nearest(const World *world, Cell from, Cell *token) {
    if (world->level.maze.has_gate && cell_is_ashore(from)) {
        from = MAZE_GATE_CELL;
    }
    if (route_steps(world->guide.field, from) == ROUTE_UNREACHED) {
        return false;
    }
    Cell goal = route_goal(world->guide.field, from);
    if (!cell_bits_has(&world->tokens, goal)) {
        return false;
    }
    *token = goal;
    return true;
}

enum {
    RELOCATION_PERIOD_MS = 1000,
    STRAY_STEPS = 6,      // A token farther than this from every player is a stray.
    RELOCATION_STEPS = 3, // From the player. That is on their minimap, and mostly round a corner.
};

static bool is_collecting(const World *world, const Player *player) {
    return player_state_is_in_play(player_state(world, player)) && !player_is_idle(world, player) &&
           maze_sides(&world->level.maze, cell_of(player->mover.position)) != 0;
}

// The field reaches the cells that are near enough to a player for a token to stay there.
static RouteField *spread_from_players(const World *world) {
    Cell *cells = memory_allocate(world->max_players, sizeof(Cell));
    int count = 0;
    FOR_EACH_PLAYER(player, world) {
        if (is_collecting(world, player)) {
            cells[count++] = cell_of(player->mover.position);
        }
    }
    RouteField *field = route_field_create(&world->level.maze);
    route_field_spread(field, cells, count, STRAY_STEPS);
    free(cells);
    return field;
}

// Walks a few steps at random without turning back, and stops early in a dead end.
static Cell wander(World *world, Cell cell) {
    unsigned back = 0;
    for (int step = 0; step < RELOCATION_STEPS; step++) {
        unsigned exits = ground_ways(&world->level.maze, cell, TRAVELLER_SNOWMAN) & ~back;
        if (exits == 0) {
            break;
        }
        for (int skip = random_below(&world->random, __builtin_popcount(exits)); skip > 0; skip--) {
            exits &= exits - 1;
        }
        Direction way = (Direction)__builtin_ctz(exits);
        cell = cell_step(cell, way);
        back = 1U << direction_opposite(way);
    }
    return cell;
}

// The turns carry over from one round of moves to the next, so that no player is favoured.
static const Player *next_in_turn(World *world) {
    const Player *player = world_next_player(world, world->last_receiver);
    player = player != NULL ? player : world_next_player(world, NOBODY);
    world->last_receiver = player->id;
    return player;
}

static bool is_time_to_relocate(const World *world) {
    const Rules *rules = &world->rules;
    return world->phase == PHASE_PLAYING && world->census.active > 1 &&
           rules->shared.collecting != COLLECT_CHESTS &&
           world->tokens_left * 100 <= world->level.token_total * rules->maze.stray_percent &&
           world_every(world, RELOCATION_PERIOD_MS);
}

void tokens_relocate(World *world) {
    if (!is_time_to_relocate(world)) {
        return;
    }
    RouteField *near = spread_from_players(world);
    const Cell *tokens = tokens_list(world);
    for (int i = 0, turns = 0; i < world->tokens_left && turns < world->census.active; i++) {
        if (route_steps(near, tokens[i]) != ROUTE_UNREACHED) {
            continue;
        }
        const Player *player = next_in_turn(world);
        if (is_collecting(world, player)) {
            turns++;
            tokens_move(world, i, wander(world, cell_of(player->mover.position)));
        }
    }
    route_field_destroy(near);
}
