#include "server/game/level/levels.h"

#include "common/base/memory.h"
#include "common/maze/compose/compose.h"
#include "common/world/rule_table.h"
#include "server/game/balls.h"
#include "server/game/expedition/lessons.h"
#include "server/game/expedition/par.h"
#include "server/game/expedition/way_out.h"
#include "server/game/ingredients/bonfires.h"
#include "server/game/ingredients/ingredients.h"
#include "server/game/level/given_mazes.h"
#include "server/game/level/snowman_layout.h"
#include "server/game/level/starts.h"
#include "server/game/pickups.h"
#include "server/game/players.h"
#include "server/game/spawning.h"
#include "server/game/tokens.h"

#include <stdlib.h>

// The guide and the par time take every fence for a way through, so it must be one.
static unsigned grounds_of(const Rules *rules) {
    const MazeRules *maze = &rules->maze;
    bool has_fences = maze->fences && move_clears_fences(&rules->shared.move);
    return (maze->rooms ? GROUND_ROOMS : 0) | (maze->ice ? GROUND_ICE : 0) |
           (maze->deep_snow ? GROUND_DEEP_SNOW : 0) | (has_fences ? GROUND_FENCES : 0) |
           (maze->tunnels ? GROUND_TUNNELS : 0) | (maze->doors ? GROUND_DOORS : 0);
}

// In turn, each match begins with the theme after those of the match before.
static MazeTheme theme_of(const World *world) {
    if (world->rules.maze.theme != THEMES_IN_TURN) {
        return (MazeTheme)world->rules.maze.theme;
    }
    uint32_t turn = world->podiums * world->rules.shared.match_levels + world->plan.number - 1;
    return (MazeTheme)(MAZE_THEME_VILLAGE + turn % (MAZE_THEME_COUNT - MAZE_THEME_VILLAGE));
}

static ComposeDef compose_def_of(const World *world) {
    int side = world_maze_side(world, world->plan.number, world->plan.date);
    return (ComposeDef){.width = side,
                        .height = side,
                        .style = world->rules.maze.style,
                        .theme = theme_of(world),
                        .grounds = grounds_of(&world->rules),
                        .has_prizes = world->rules.maze.prizes,
                        .has_way_out = world_has_way_out(world)};
}

static Blueprint generate(World *world) {
    ComposeDef def = compose_def_of(world);
    if (def.theme == MAZE_THEME_NONE && def.grounds == 0 && !def.has_prizes && !def.has_way_out) {
        return (Blueprint){.maze = maze_generate(def.style, def.width, def.height, &world->random)};
    }
    def.seed = random_next(&world->random);
    return lessons_compose(world, def);
}

// A level of the daily maze depends on its date and its number alone, not on the play before it.
static void seed_daily_level(World *world, const LevelPlan *plan, uint64_t step) {
    if (plan->date != NO_DATE) {
        world->random = (Random){
            random_mix(random_mix((uint64_t)plan->date << 32 | (uint32_t)plan->number) + step)};
        world->spawn_turn = 0;
    }
}

void levels_prepare(World *world) {
    LevelPlan *plan = &world->plan;
    plan->date = plan->new_match ? world_daily_date(world) : world->level.date;
    seed_daily_level(world, plan, 0);
    plan->given_index = given_mazes_next_index(world);
    if (plan->given_index >= 0) {
        plan->blueprint = given_mazes_copy(world, plan->given_index, theme_of(world));
    } else {
        plan->blueprint = generate(world);
        plan->blueprint.maze.has_gate = world->rules.maze.has_gate;
    }
    world->arrivals.crowd = world_crowd(world);
    world->arrivals.ticks_left = world_ticks(world, ARRIVAL_GAP_MS);
}

void levels_clear(World *world) {
    ingredients_clear(world);
    snowmen_clear(world);
    bonfires_clear(world);
    balls_clear_marbles(world);
    tokens_clear(world);
    pickups_clear(world);
    way_out_clear(world);
    free(world->passages);
    free(world->starts);
    maze_destroy(&world->level.maze);
    blueprint_destroy(&world->blueprint);
}

static void shuffle_passages(World *world) {
    const Maze *maze = &world->level.maze;
    world->passages = memory_allocate((size_t)maze->width * maze->height, sizeof(Cell));
    int count = 0;
    for (Cell cell = {0, 0}; cell.z < maze->height; cell.z++) {
        for (cell.x = 0; cell.x < maze->width; cell.x++) {
            if (maze_sides(maze, cell) != 0 && !bonfires_burn_in(world, cell)) {
                int place = random_below(&world->random, count + 1);
                world->passages[count++] = world->passages[place];
                world->passages[place] = cell;
            }
        }
    }
    world->passage_count = count;
}

// Moves the passages with that content to the places from `first` on, and returns the place after
// them.
static int gather_passages(World *world, int first, Content content) {
    for (int i = first; i < world->passage_count; i++) {
        Cell cell = world->passages[i];
        if (blueprint_content(&world->blueprint, cell) == content) {
            world->passages[i] = world->passages[first];
            world->passages[first++] = cell;
        }
    }
    return first;
}

// A player who chose to be on the shore or to watch stays there. A player who was there only
// because they had been caught starts in the new maze.
static void enter_level(World *world, Player *player) {
    bool plays = player->saved.level.caught || player->status == STATUS_PLAYING;
    saved_player_expire(&player->saved, world->match_number, world->maze_number);
    player->checked_until = world->now;
    ingredients_equip(world, player);
    if (plays) {
        spawning_start(world, player);
    } else if (player->status == STATUS_ASHORE && player->mover.stance != STANCE_DRIVING &&
               (player->mover.stance == STANCE_HELD ||
                !cell_is_ashore(cell_of(player->mover.position)))) {
        player_place_ashore(world, player, STATUS_ASHORE);
    } else {
        // The walls and the rules may have changed, so their prediction needs a new epoch.
        player_set_stance(world, player, player->mover.stance);
    }
}

static Level level_of(const World *world, const LevelPlan *plan) {
    return (Level){.serial = (uint16_t)world->maze_number,
                   .number = plan->number,
                   .scenery_seed = (uint32_t)random_mix(plan->date != NO_DATE ? world->random.state
                                                                              : world->maze_number),
                   .lesson = plan->lesson,
                   .date = plan->date,
                   .is_standard = plan->given_index < 0 &&
                                  world->rules.shared.mode == MODE_EXPEDITION &&
                                  rules_are_standard(&world->rules),
                   .rules = rules_of_level(&world->rules, plan->number),
                   .has_ground = plan->blueprint.maze.ground != NULL,
                   .maze = maze_copy(&plan->blueprint.maze)};
}

// Each step may use what those before it have placed.
static void fill_level(World *world) {
    bonfires_lay_out(world);
    shuffle_passages(world);
    way_out_lay_out(world);
    // If the blueprint fills every cell with other things, one gives way to a token.
    world->free_passages =
        int_max(1, gather_passages(world, gather_passages(world, 0, CONTENT_TOKEN), CONTENT_NONE));
    lessons_offer_token(world);
    tokens_lay_out(world);
    pickups_lay_out(world);
    starts_lay_out(world);
    snowmen_lay_out(world);
    balls_lay_out_marbles(world);
    ingredients_lay_out(world);
    lessons_face_start(world);
    par_measure(world);
}

void levels_begin(World *world) {
    LevelPlan plan = world->plan;
    world->plan = (LevelPlan){0};
    levels_clear(world);
    seed_daily_level(world, &plan, 1);
    world->maze_number++;
    if (plan.new_match) {
        world->match_number++;
        world->has_progress = false;
        world->sets_records = plan.number == 1;
    }
    world->level = level_of(world, &plan);
    world->blueprint = plan.blueprint;
    world->given_index = plan.given_index;
    world->has_plain_maze = blueprint_is_plain(&plan.blueprint);
    world->doors = (Doors){0};
    world->phase = PHASE_PLAYING;
    world->played_ticks = 0;
    world->misfit_ticks = world->stalled_ticks = 0;
    fill_level(world);
    FOR_EACH_PLAYER(player, world) {
        enter_level(world, player);
    }
    world_emit(world, (Event){.kind = EVENT_LEVEL, .value = plan.number});
}
