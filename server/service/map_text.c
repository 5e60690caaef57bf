#include "server/service/map_text.h"

#include "common/base/memory.h"
#include "common/maze/maze_text.h"
#include "common/motion/dimensions.h"
#include "common/world/rule_table.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

// If several things are in one cell, it shows the mark that comes last here.
#define MARKS ".%?$BSKAZE@*"

// Where each thing needs a cell of its own, the one that comes first here stays. The snowmen who
// roam come last, since it matters least where they begin.
#define MARKS_BY_CLAIM "EZB%$.?AKS"

#define LEGEND ". token  $ chest  S snowman  @ player  * frozen player"

// Each joins the legend if the drawing has one of its marks.
static const struct {
    const char *marks, *meaning;
} further_legend[] = {
    {"B", "B bonfire"},           {"K", "K stalker"}, {"A", "A ambusher"}, {"Z", "Z sleeper"},
    {"?", "? gift box"},          {"%", "% prize"},   {"E", "E way out"},  {"~", "~ ice"},
    {":", ": deep snow"},         {",", ", room"},    {"_", "_ plaza"},    {"x", "x fence"},
    {"rb", "r b doors  L lever"}, {"1", "1 tunnel"},
};

static char mark_of(const Entity *entity) {
    static const Content contents[ENTITY_KIND_COUNT] = {
        [ENTITY_SNOWMAN] = CONTENT_DRIFTER,     [ENTITY_STALKER] = CONTENT_STALKER,
        [ENTITY_AMBUSHER] = CONTENT_AMBUSHER,   [ENTITY_SLEEPER] = CONTENT_SLEEPER,
        [ENTITY_BONFIRE] = CONTENT_BONFIRE,     [ENTITY_GIFT_BOX] = CONTENT_GIFT_BOX,
        [ENTITY_SPILLED_TOKEN] = CONTENT_PRIZE, [ENTITY_WAY_OUT] = CONTENT_WAY_OUT,
    };
    EntityRole role = entity_traits(entity->kind).role;
    if (role == ROLE_PLAYER && (entity->flags & PLAYER_HUNTER)) {
        return content_marks[CONTENT_DRIFTER];
    }
    if (role == ROLE_PLAYER) {
        return (char)(entity->flags & PLAYER_FROZEN ? FROZEN_MARK : content_marks[CONTENT_START]);
    }
    if (role == ROLE_PICKUP && (entity->flags & PICKUP_TAKEN)) {
        return ' ';
    }
    return (char)(entity->kind == ENTITY_CHEST ? CHEST_MARK
                                               : content_marks[contents[entity->kind]]);
}

typedef struct {
    int cell; // Its maze_index.
    char mark;
    int order;
} Thing;

// Lists the tokens and the entities that have a mark. The caller frees the result.
static Thing *list_things(const World *world, int *count) {
    const Maze *maze = &world_level(world)->maze;
    int entity_count = world_entities(world, NULL, 0);
    Entity *entities = memory_allocate(entity_count, sizeof *entities);
    world_entities(world, entities, entity_count);
    Thing *things = memory_allocate(maze->width * maze->height + entity_count, sizeof *things);
    *count = 0;
    for (int i = 0; i < maze->width * maze->height; i++) {
        if (world_has_token(world, maze_cell(maze, i))) {
            things[(*count)++] = (Thing){i, .mark = content_marks[CONTENT_TOKEN]};
        }
    }
    for (int i = 0; i < entity_count; i++) {
        Cell cell = cell_of(entities[i].position);
        if (maze_contains(maze, cell) && mark_of(&entities[i]) != ' ') {
            things[(*count)++] = (Thing){maze_index(maze, cell), .mark = mark_of(&entities[i])};
        }
    }
    free(entities);
    return things;
}

static void put_topmost(const Thing *things, int count, char *marks) {
    for (const Thing *thing = things; thing < &things[count]; thing++) {
        if (mark_index(MARKS, thing->mark) > mark_index(MARKS, marks[thing->cell])) {
            marks[thing->cell] = thing->mark;
        }
    }
}

static Content content_of(const Thing *thing) {
    return thing->mark == CHEST_MARK ? CONTENT_TOKEN
                                     : (Content)mark_index(content_marks, thing->mark);
}

// Returns -1 if every passage has a mark.
static int nearest_empty_passage(const Maze *maze, const char *marks, int index) {
    Cell from = maze_cell(maze, index);
    int nearest = marks[index] == 0 ? index : -1;
    for (int i = 0, least = INT_MAX; nearest != index && i < maze->width * maze->height; i++) {
        Cell cell = maze_cell(maze, i);
        int distance = abs(cell.x - from.x) + abs(cell.z - from.z);
        if (maze->sides[i] != 0 && marks[i] == 0 && distance < least) {
            nearest = i;
            least = distance;
        }
    }
    return nearest;
}

static int compare_things(const void *a, const void *b) {
    const Thing *first = a;
    const Thing *second = b;
    return first->order != second->order ? first->order - second->order
                                         : first->cell - second->cell;
}

// Moves things aside until each has a cell. What the blueprint has placed never moves.
static void put_side_by_side(const Blueprint *blueprint, Thing *things, int count, char *marks) {
    const Maze *maze = &blueprint->maze;
    unsigned *drawn = memory_allocate((size_t)maze->width * maze->height, sizeof *drawn);
    for (Thing *thing = things; thing < &things[count]; thing++) {
        bool is_given =
            blueprint_content(blueprint, maze_cell(maze, thing->cell)) == content_of(thing);
        thing->order = mark_index(MARKS_BY_CLAIM, thing->mark) + (is_given ? 0 : CONTENT_COUNT);
        drawn[thing->cell] = marks[thing->cell] == 'E' ? 1U << CONTENT_WAY_OUT : 0;
    }
    qsort(things, count, sizeof *things, compare_things);
    for (const Thing *thing = things; thing < &things[count]; thing++) {
        // A chest and its token are one thing, as are the tokens of a prize. Two snowmen are not.
        unsigned bit = strchr("SKAZ", thing->mark) != NULL ? 0 : 1U << content_of(thing);
        int place = drawn[thing->cell] & bit ? -1 : nearest_empty_passage(maze, marks, thing->cell);
        drawn[thing->cell] |= bit;
        if (place >= 0) {
            marks[place] = thing->mark;
        }
    }
    free(drawn);
}

static void add_legend(const char *drawing, StringBuilder *out) {
    // The drawing's last post comes before the line of its theme.
    size_t length = strrchr(drawing, '+') - drawing;
    string_add(out, LEGEND);
    for (size_t i = 0; i < COUNT_OF(further_legend); i++) {
        if (strcspn(drawing, further_legend[i].marks) < length) {
            string_printf(out, "  %s", further_legend[i].meaning);
        }
    }
    string_add(out, "\n");
}

// Frees the marks.
static void write_marks(const World *world, char *marks, StringBuilder *out) {
    char *text = maze_to_text(&world_level(world)->maze, marks);
    string_add(out, text);
    add_legend(text, out);
    free(text);
    free(marks);
}

void map_text_write(const World *world, StringBuilder *out) {
    const Maze *maze = &world_level(world)->maze;
    char *marks = memory_allocate((size_t)maze->width * maze->height, 1);
    int count = 0;
    Thing *things = list_things(world, &count);
    put_topmost(things, count, marks);
    write_marks(world, marks, out);
    free(things);
}

void map_text_write_fresh(const World *world, const Rules *rules, StringBuilder *out) {
    const Blueprint *blueprint = world_blueprint(world);
    const Maze *maze = &blueprint->maze;
    char *marks = memory_allocate((size_t)maze->width * maze->height, 1);
    for (int i = 0; i < maze->width * maze->height; i++) {
        Content content = blueprint_content(blueprint, maze_cell(maze, i));
        if (content == CONTENT_START || content == CONTENT_WAY_OUT) {
            marks[i] = content_marks[content];
        }
    }
    int count = 0;
    Thing *things = list_things(world, &count);
    // A level that release 1.0 could generate is still printed as it was there.
    if (world_given_maze(world) < 0 && rules_least_protocol_version(rules) == 1) {
        put_topmost(things, count, marks);
    } else {
        put_side_by_side(blueprint, things, count, marks);
    }
    write_marks(world, marks, out);
    free(things);
}
