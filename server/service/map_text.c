#include "server/service/map_text.h"

#include "common/base/memory.h"
#include "common/maze/maze_text.h"
#include "common/motion/dimensions.h"

#include <stdlib.h>
#include <string.h>

// If several things are in one cell, it shows the mark that comes last here.
#define MARKS ".%?$BSKAZE@*"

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

// The caller frees the result.
static Entity *list_entities(const World *world, int *count) {
    *count = world_entities(world, NULL, 0);
    Entity *entities = memory_allocate(*count + 1, sizeof *entities);
    world_entities(world, entities, *count);
    return entities;
}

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

static void put_mark(char *place, char mark) {
    if (mark_index(MARKS, mark) > mark_index(MARKS, *place)) {
        *place = mark;
    }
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

// Takes the marks that are there already, and frees them.
static void write_map(const World *world, char *marks, StringBuilder *out) {
    const Maze *maze = &world_level(world)->maze;
    for (int i = 0; i < maze->width * maze->height; i++) {
        if (world_has_token(world, maze_cell(maze, i))) {
            put_mark(&marks[i], content_marks[CONTENT_TOKEN]);
        }
    }
    int count = 0;
    Entity *entities = list_entities(world, &count);
    for (int i = 0; i < count; i++) {
        Cell cell = cell_of(entities[i].position);
        if (maze_contains(maze, cell)) {
            put_mark(&marks[maze_index(maze, cell)], mark_of(&entities[i]));
        }
    }
    char *text = maze_to_text(maze, marks);
    string_add(out, text);
    add_legend(text, out);
    free(text);
    free(entities);
    free(marks);
}

void map_text_write(const World *world, StringBuilder *out) {
    const Maze *maze = &world_level(world)->maze;
    write_map(world, memory_allocate((size_t)maze->width * maze->height, 1), out);
}

void map_text_write_fresh(const World *world, StringBuilder *out) {
    const Blueprint *blueprint = world_blueprint(world);
    const Maze *maze = &blueprint->maze;
    char *marks = memory_allocate((size_t)maze->width * maze->height, 1);
    for (int i = 0; i < maze->width * maze->height; i++) {
        Content content = blueprint_content(blueprint, maze_cell(maze, i));
        if (content == CONTENT_START || content == CONTENT_WAY_OUT) {
            marks[i] = content_marks[content];
        }
    }
    write_map(world, marks, out);
}

int map_count_snowmen(const World *world) {
    int count = 0;
    Entity *entities = list_entities(world, &count);
    int snowmen = 0;
    for (int i = 0; i < count; i++) {
        snowmen += entity_is_snowman(entities[i].kind);
    }
    free(entities);
    return snowmen;
}
