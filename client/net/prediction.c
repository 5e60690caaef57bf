#include "client/net/prediction.h"

#include "common/world/doors.h"
#include "common/world/player_state.h"

static int inputs_between(InputNumber from, InputNumber to) {
    return (InputNumber)(to - from);
}

void prediction_restart(Prediction *prediction) {
    prediction->started = false;
    prediction->previous = prediction->known.self.mover;
    prediction->unplayed = prediction->unconfirmed = prediction->next = 0;
}

bool prediction_has_room(const Prediction *prediction, int most_unplayed) {
    return inputs_between(prediction->unplayed, prediction->next) <
           int_min(most_unplayed, PREDICTION_CAPACITY);
}

// A token disappears when it is touched, not a round trip later. That is right even if another
// player took it first.
static void predict_pickup(Snapshot *known, const Level *level, Point from) {
    Self *self = &known->self;
    PlayerState player = {.phase = known->progress.phase,
                          .status = self->status,
                          .position = self->mover.position,
                          .height = self->mover.height,
                          .side = self->mover.side,
                          .load = self->load};
    player.status = player_state_status_after_move(player, &level->maze);
    Cell cell = cell_of(player.position);
    if (window_has(&known->tokens, cell) &&
        player_state_takes_token(player, &level->rules, from, cell)) {
        window_set(&known->tokens, cell, false);
        self->tokens_taken++;
        if (level->rules.carry > 0) {
            self->load++;
        }
    }
}

static void predict_slip(Snapshot *known, const Level *level, Point from) {
    for (Entity *ice = known->entities; ice < known->entities + known->entity_count; ice++) {
        if (entity_is_slippery(ice) &&
            mover_slip(&known->self.mover, from, ice->position, &level->rules.move)) {
            ice->flags = 0;
            known->self.jolts++;
        }
    }
}

static KitAction run(Prediction *prediction, const Level *level, TimedInput input) {
    Self *self = &prediction->known.self;
    prediction->previous = self->mover;
    if (input.epoch != self->epoch || self->status == STATUS_WATCHING) {
        return (KitAction){0};
    }
    Maze maze = doors_maze_at(&level->maze, prediction->known.progress.doors, input.seen);
    mover_step(&self->mover, input.input, &maze, &level->rules.move);
    Point from = mover_step_start(&prediction->previous, &self->mover);
    KitAction action = kit_step(&self->kit, &self->mover, input.input, &level->rules);
    predict_pickup(&prediction->known, level, from);
    if (level->rules.cells_per_gift > 0) {
        predict_slip(&prediction->known, level, from);
    }
    return action;
}

KitAction prediction_play(Prediction *prediction, const Level *level, Input input, Tick seen) {
    TimedInput timed = {.input = input, .epoch = prediction->known.self.epoch, .seen = seen};
    prediction->inputs[prediction->next++ % PREDICTION_CAPACITY] = timed;
    return run(prediction, level, timed);
}

static void take_ack(Prediction *prediction, InputAck ack) {
    int pending = inputs_between(prediction->unplayed, prediction->next);
    int played = int_min(inputs_between(prediction->unplayed, ack.next), pending);
    prediction->unplayed = (InputNumber)(prediction->unplayed + played);
    prediction->unconfirmed =
        (InputNumber)(prediction->unplayed + int_min(ack.waiting, pending - played));
}

static Correction compare(const Self *before, const Self *after) {
    Correction correction = {
        .step = point_subtract(after->mover.position, before->mover.position),
        .rise = after->mover.height - before->mover.height,
    };
    if (after->placements != before->placements || after->followed != before->followed) {
        correction.kind = CORRECTION_PLACED;
    } else if (after->status == STATUS_WATCHING ||
               (correction.step.x == 0 && correction.step.z == 0 && correction.rise == 0)) {
        correction = (Correction){.kind = CORRECTION_NONE};
    } else {
        bool was_imposed = after->epoch != before->epoch || after->jolts != before->jolts;
        correction.kind = was_imposed ? CORRECTION_IMPOSED : CORRECTION_MISTAKE;
    }
    return correction;
}

Correction prediction_correct(Prediction *prediction, const Level *level, const Update *update) {
    Self before = prediction->known.self;
    take_ack(prediction, update->ack);
    prediction->known = update->snapshot;
    prediction->previous = update->snapshot.self.mover;
    for (InputNumber number = prediction->unplayed; number != prediction->next; number++) {
        run(prediction, level, prediction->inputs[number % PREDICTION_CAPACITY]);
    }
    bool is_first = !prediction->started;
    prediction->started = true;
    return is_first ? (Correction){.kind = CORRECTION_PLACED}
                    : compare(&before, &prediction->known.self);
}

void prediction_list_unconfirmed(const Prediction *prediction, InputBatch *batch) {
    batch->first = prediction->unconfirmed;
    batch->count = int_min(inputs_between(batch->first, prediction->next), MAX_INPUTS_PER_MESSAGE);
    for (int i = 0; i < batch->count; i++) {
        batch->inputs[i] = prediction->inputs[(batch->first + i) % PREDICTION_CAPACITY];
    }
}
