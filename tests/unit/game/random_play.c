#include "tests/unit/game/random_play.h"

#include "common/motion/shore.h"
#include "common/motion/walls.h"
#include "common/world/doors.h"
#include "tests/support/test.h"

enum { PLAYER_COUNT = 6 };

typedef struct {
    SavedPlayer saved;
    Self predicted; // From the last snapshot and the input since.
    Input input;
    PlayerId id; // NOBODY while away.
    bool has_predicted;
} RandomPlayer;

static void assert_same_mover(const Mover *a, const Mover *b) {
    assert_true(point_equal(a->position, b->position));
    assert_true(a->height == b->height && a->climb == b->climb && a->stance == b->stance);
    assert_true(a->yaw == b->yaw && a->pitch == b->pitch);
    assert_true(a->heading == b->heading && a->steering == b->steering && a->speed == b->speed);
    assert_true(a->side == b->side && a->stagger == b->stagger && a->slide == b->slide &&
                a->cocoa == b->cocoa);
    assert_true(point_equal(a->glide, b->glide) && a->tunnels == b->tunnels);
}

static void check(const Scenario *scenario, const RandomPlayer *player, const Self *self) {
    const Mover *mover = &self->mover;
    if (player->has_predicted && self->epoch == player->predicted.epoch &&
        self->jolts == player->predicted.jolts) {
        assert_int_equal(self->placements, player->predicted.placements);
        if (self->status != STATUS_WATCHING) {
            assert_same_mover(mover, &player->predicted.mover);
        }
    }
    if (mover->stance == STANCE_WALKING || mover->stance == STANCE_DRIVING) {
        Point clear = walls_clear_place(scenario_maze(scenario), mover->position, PLAYER_RADIUS);
        assert_true(point_equal(clear, mover->position));
    }
    assert_true(self->score >= 0);
    assert_true(self->status != STATUS_FROZEN || mover->stance == STANCE_HELD);
    assert_true(mover->stance != STANCE_HELD || self->status == STATUS_FROZEN ||
                self->status == STATUS_WATCHING ||
                world_progress(scenario->world).phase == PHASE_PODIUM);
}

// Each draw is a statement of its own: the order within an initialiser is the compiler's choice.
static Input random_input(Random *random, const Self *self, const SharedRules *rules) {
    Input input = {.forward = AXIS_MAX};
    input.buttons = (uint16_t)random_below(random, random_chance(random, 10) ? 256 : 16);
    if (rules->snowballs > 0 || rules->cells_per_gift > 0) {
        input.buttons |= (uint16_t)(random_below(random, 4) * BUTTON_THROW);
        input.pitch = (int16_t)random_between(random, -PITCH_MAX / 8, PITCH_MAX / 2);
    }
    input.right = (int8_t)random_between(random, -5, 5);
    input.yaw = (Angle)random_next(random);
    if (random_chance(random, 50)) {
        bool ashore = cell_is_ashore(cell_of(self->mover.position));
        Point goal = ashore ? shore_parking().position : cell_centre(self->guide);
        input.yaw = point_yaw(point_subtract(goal, self->mover.position));
    }
    return input;
}

static void act(Scenario *scenario, RandomPlayer *player, Random *random) {
    Self self = scenario_observe(scenario, player->id).self;
    const SharedRules *rules = &world_level(scenario->world)->rules;
    check(scenario, player, &self);
    if (random_chance(random, 8)) {
        player->input = random_input(random, &self, rules);
    }
    int behind = random_below(random, 50);
    Tick seen = world_now(scenario->world) - behind;
    Tick met = seen + int_max(0, behind - move_ticks(&rules->move, MAX_REWIND_MS));
    Maze maze = doors_maze_at(scenario_maze(scenario), world_progress(scenario->world).doors, met);
    world_apply_input(scenario->world, player->id, (TimedInput){player->input, self.epoch, seen});
    mover_step(&self.mover, player->input, &maze, &rules->move);
    kit_step(&self.kit, &self.mover, player->input, rules);
    player->predicted = self;
    player->has_predicted = true;

    int dice = random_below(random, 2000);
    if (dice < 8) {
        world_request(scenario->world, player->id, dice < 3 ? (RequestKind)dice : REQUEST_PLAY);
    } else if (dice == 8) {
        *player = (RandomPlayer){.saved = world_leave(scenario->world, player->id)};
    }
}

void random_play(Scenario *scenario, uint64_t seed, int ticks) {
    Random random = {seed};
    RandomPlayer players[PLAYER_COUNT] = {0};
    for (int tick = 0; tick < ticks; tick++) {
        for (RandomPlayer *player = players; player < players + PLAYER_COUNT; player++) {
            if (player->id != NOBODY) {
                act(scenario, player, &random);
            } else if (random_chance(&random, 5)) {
                player->id = world_join(scenario->world, &player->saved);
            }
        }
        scenario_run(scenario, 1);
        assert_in_range(world_progress(scenario->world).tokens_left, 0,
                        world_level(scenario->world)->token_total);
    }
}
