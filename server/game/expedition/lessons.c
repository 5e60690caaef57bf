#include "server/game/expedition/lessons.h"

#include "server/game/snowmen.h"

// Where things stand in a lesson's corridor. The players start at 0, and a fence follows 1.
enum { THRESHOLD_X = 1, SLEEPER_X = 3, FAR_END_X = LESSON_LENGTH - 1 };

// A lesson is about a ground or else about a kind of snowman.
static const struct {
    unsigned ground;
    EntityKind snowman;
    Content content;
} subjects[LESSON_COUNT] = {
    [LESSON_DRIFTER] = {.snowman = ENTITY_SNOWMAN, .content = CONTENT_DRIFTER},
    [LESSON_FENCE] = {.ground = GROUND_FENCES},
    [LESSON_ICE] = {.ground = GROUND_ICE},
    [LESSON_STALKER] = {.snowman = ENTITY_STALKER, .content = CONTENT_STALKER},
    [LESSON_SLEEPER] = {.snowman = ENTITY_SLEEPER, .content = CONTENT_SLEEPER},
    [LESSON_TUNNEL] = {.ground = GROUND_TUNNELS},
    [LESSON_DEEP_SNOW] = {.ground = GROUND_DEEP_SNOW},
    [LESSON_AMBUSHER] = {.snowman = ENTITY_AMBUSHER, .content = CONTENT_AMBUSHER},
    [LESSON_DOOR] = {.ground = GROUND_DOORS},
};

static bool is_still_to_come(const World *world, Lesson lesson, int level) {
    return world->rules.has_lessons && (int)lesson > level;
}

bool lessons_allow(const World *world, EntityKind kind) {
    for (Lesson lesson = LESSON_DRIFTER; lesson < LESSON_COUNT; lesson++) {
        if (subjects[lesson].ground == 0 && subjects[lesson].snowman == kind) {
            return !is_still_to_come(world, lesson, world->level.number);
        }
    }
    return true;
}

static bool rules_have_snowman(const SnowmanRules *rules, EntityKind kind) {
    return rules_cells_per_snowman(rules, kind) > 0 || (kind == ENTITY_SNOWMAN && rules->least > 0);
}

// A level has no lesson if the rules do without its subject.
static Lesson planned_lesson(const World *world, unsigned grounds) {
    int level = world->plan.number;
    if (!world->rules.has_lessons || level >= LESSON_COUNT) {
        return LESSON_NONE;
    }
    bool is_played = subjects[level].ground != 0
                         ? (grounds & subjects[level].ground) != 0
                         : rules_have_snowman(&world->rules.snowmen, subjects[level].snowman);
    return is_played ? (Lesson)level : LESSON_NONE;
}

// A new snowman is first seen behind a fence, where he can do no harm. The drifter comes before
// fences do, and has to be let past.
static unsigned corridor_for(Lesson lesson, unsigned grounds) {
    if (lesson == LESSON_NONE || subjects[lesson].ground != 0) {
        return subjects[lesson].ground;
    }
    return grounds & GROUND_FENCES ? GROUND_FENCES : LESSON_OF_NO_GROUND;
}

Blueprint lessons_compose(World *world, ComposeDef def) {
    for (Lesson later = LESSON_DRIFTER; later < LESSON_COUNT; later++) {
        def.grounds &=
            is_still_to_come(world, later, world->plan.number) ? ~subjects[later].ground : ~0U;
    }
    Lesson lesson = planned_lesson(world, def.grounds);
    def.lesson = corridor_for(lesson, def.grounds);
    Blueprint blueprint = maze_compose(&def);
    world->plan.lesson = compose_has_lesson(&def) ? lesson : LESSON_NONE;
    if (world->plan.lesson == LESSON_SLEEPER) {
        blueprint_put(&blueprint, cell_at(SLEEPER_X, 0), CONTENT_SLEEPER);
        blueprint_put(&blueprint, cell_at(FAR_END_X, 0), CONTENT_PRIZE);
    } else if (subjects[world->plan.lesson].content != CONTENT_NONE) {
        blueprint_put(&blueprint, cell_at(FAR_END_X, 0), subjects[lesson].content);
    }
    return blueprint;
}

void lessons_offer_token(World *world) {
    if (world->level.lesson == LESSON_NONE) {
        return;
    }
    Cell beyond = ground_step(&world->level.maze, cell_at(THRESHOLD_X, 0), EAST);
    for (int i = 0; i < world->free_passages; i++) {
        if (cell_equal(world->passages[i], beyond)) {
            world->passages[i] = world->passages[0];
            world->passages[0] = beyond;
        }
    }
}

void lessons_face_start(World *world) {
    // Those of the blueprint come first, and he is the only one that it has.
    if (subjects[world->level.lesson].content != CONTENT_NONE) {
        snowman_of(world, FIRST_SNOWMAN_ID)->way = WEST;
    }
}
