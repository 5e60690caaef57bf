#include "server/game/ingredients/prizes.h"

#include "server/game/ingredients/loads.h"
#include "server/game/snowmen.h"

enum { PRIZE_TOKENS = 5, PRIZE_MS = 15 * 60 * 1000 };

static void lay_prize(World *world, Cell cell) {
    EntityId left = NOBODY;
    if (cell_index_near(world->index, LAYER_SPILLS, cell_centre(cell), 0, &left, 1) == 0) {
        loads_scatter(world, cell_centre(cell), PRIZE_TOKENS, PRIZE_MS);
    }
}

void prizes_renew(World *world, const Snowman *sleeper) {
    if (!cell_equal(sleeper->prize, sleeper->post)) {
        lay_prize(world, sleeper->prize);
    }
}

static bool is_given_prize(const World *world, Cell cell) {
    return blueprint_content(&world->blueprint, cell) == CONTENT_PRIZE;
}

// Returns the cell itself if a snowman has no way out of it.
static Cell cell_in_front(const World *world, Cell prize) {
    unsigned exits = snowman_exits(world, prize);
    return exits != 0 ? cell_step(prize, (Direction)__builtin_ctz(exits)) : prize;
}

// A sleeper at a junction would be woken by everybody who passed.
typedef enum { SITE_GIVEN, SITE_AFTER_CORRIDOR, SITE_AT_JUNCTION, SITE_POOR, SITE_COUNT } Site;

static Site site_of(const World *world, Cell cell) {
    const Maze *maze = &world->level.maze;
    if (is_given_prize(world, cell)) {
        return SITE_GIVEN;
    }
    Cell post = cell_in_front(world, cell);
    if (__builtin_popcount(maze_sides(maze, cell)) != 1 ||
        ground_at(maze, cell).fitting != FITTING_NONE ||
        blueprint_content(&world->blueprint, cell) != CONTENT_NONE ||
        blueprint_content(&world->blueprint, post) != CONTENT_NONE) {
        return SITE_POOR;
    }
    return __builtin_popcount(maze_sides(maze, post)) == 2 ? SITE_AFTER_CORRIDOR : SITE_AT_JUNCTION;
}

// Goes through the passages once for each kind of site, from `*next` on.
static Cell next_site(const World *world, int *next) {
    for (;; ++*next) {
        Cell cell = world->passages[*next % world->passage_count];
        if ((int)site_of(world, cell) == *next / world->passage_count % SITE_COUNT) {
            ++*next;
            return cell;
        }
    }
}

// Returns `post` if no prize of the blueprint lies next to it.
static Cell prize_beside(const World *world, Cell post) {
    for (Direction way = NORTH; way <= WEST; way++) {
        if (maze_is_open(&world->level.maze, post, way) &&
            is_given_prize(world, cell_step(post, way))) {
            return cell_step(post, way);
        }
    }
    return post;
}

void prizes_lay_out(World *world) {
    for (int i = world->free_passages; i < world->passage_count; i++) {
        if (is_given_prize(world, world->passages[i])) {
            lay_prize(world, world->passages[i]);
        }
    }
    bool has_given_posts = blueprint_list(&world->blueprint, CONTENT_SLEEPER, NULL, 0) > 0;
    for (int i = 0, next = 0; i < world->snowmen.count; i++) {
        Snowman *snowman = &world->snowmen.all[i];
        if (snowman->kind != ENTITY_SLEEPER) {
            continue;
        }
        snowman->prize =
            has_given_posts ? prize_beside(world, snowman->cell) : next_site(world, &next);
        snowman->post = has_given_posts ? snowman->cell : cell_in_front(world, snowman->prize);
        snowman->task = TASK_SLEEP;
        snowman_put(world, (EntityId)(FIRST_SNOWMAN_ID + i), snowman->post);
        prizes_renew(world, snowman);
    }
}
