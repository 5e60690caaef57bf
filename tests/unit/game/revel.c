#include "tests/unit/game/revel.h"

#include "common/motion/shore.h"
#include "common/motion/walls.h"
#include "tests/support/test.h"

enum { GUESTS = 6 };

typedef struct {
    Keepsake kept;
    Self predicted; // From the last snapshot and the input since.
    Input input;
    PlayerId id; // NOBODY while away.
    bool has_predicted;
} Guest;

static void assert_same_mover(const Mover *a, const Mover *b) {
    assert_true(point_equal(a->position, b->position));
    assert_true(a->height == b->height && a->climb == b->climb && a->stance == b->stance);
    assert_true(a->yaw == b->yaw && a->pitch == b->pitch);
    assert_true(a->heading == b->heading && a->steering == b->steering && a->speed == b->speed);
}

static void check(const Stage *stage, const Guest *guest, const Self *self) {
    const Mover *mover = &self->mover;
    if (guest->has_predicted && self->epoch == guest->predicted.epoch) {
        assert_int_equal(self->placements, guest->predicted.placements);
        if (self->status != STATUS_WATCHING) {
            assert_same_mover(mover, &guest->predicted.mover);
        }
    }
    if (mover->stance == STANCE_WALKING || mover->stance == STANCE_DRIVING) {
        Point clear = walls_clear_place(stage_maze(stage), mover->position, PLAYER_RADIUS);
        assert_true(point_equal(clear, mover->position));
    }
    assert_true(self->score >= 0);
    assert_true(self->status != STATUS_FROZEN || mover->stance == STANCE_HELD);
    assert_true(mover->stance != STANCE_HELD || self->status == STATUS_FROZEN ||
                self->status == STATUS_WATCHING ||
                world_progress(stage->world).phase == PHASE_PODIUM);
}

// Each draw is a statement of its own: the order within an initialiser is the compiler's choice.
static Input whim(Random *random, const Self *self) {
    Input input = {.forward = AXIS_MAX};
    input.buttons = (uint16_t)random_below(random, random_chance(random, 10) ? 256 : 16);
    input.right = (int8_t)random_between(random, -5, 5);
    input.yaw = (Angle)random_next(random);
    if (random_chance(random, 50)) {
        bool ashore = cell_is_ashore(cell_of(self->mover.position));
        Point goal = ashore ? shore_parking().position : cell_centre(self->guide);
        input.yaw = point_yaw(point_subtract(goal, self->mover.position));
    }
    return input;
}

static void act(Stage *stage, Guest *guest, Random *random) {
    Self self = stage_self(stage, guest->id);
    check(stage, guest, &self);
    if (random_chance(random, 8)) {
        guest->input = whim(random, &self);
    }
    Tick seen = world_now(stage->world) - random_below(random, 50);
    world_apply_input(stage->world, guest->id, (TimedInput){guest->input, self.epoch, seen});
    mover_step(&self.mover, guest->input, stage_maze(stage),
               &world_level(stage->world)->rules.move);
    guest->predicted = self;
    guest->has_predicted = true;

    int dice = random_below(random, 2000);
    if (dice < 8) {
        world_request(stage->world, guest->id, dice < 3 ? (RequestKind)dice : REQUEST_PLAY);
    } else if (dice == 8) {
        *guest = (Guest){.kept = world_leave(stage->world, guest->id)};
    }
}

void revel(Stage *stage, uint64_t seed, int ticks) {
    Random random = {seed};
    Guest guests[GUESTS] = {0};
    for (int tick = 0; tick < ticks; tick++) {
        for (Guest *guest = guests; guest < guests + GUESTS; guest++) {
            if (guest->id != NOBODY) {
                act(stage, guest, &random);
            } else if (random_chance(&random, 5)) {
                guest->id = world_join(stage->world, &guest->kept);
            }
        }
        stage_run(stage, 1);
        assert_in_range(world_progress(stage->world).tokens_left, 0,
                        world_level(stage->world)->token_total);
    }
}
