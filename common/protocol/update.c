#include "common/protocol/update.h"

#include "common/protocol/delta.h"
#include "common/protocol/entity_delta.h"
#include "common/protocol/limits.h"
#include "common/protocol/short_tick.h"
#include "common/protocol/token_delta.h"

#include <assert.h>
#include <string.h>

// There are two deltas, so that the one that changes in every update has a short mask.
static const DeltaField motion_fields[] = {
    FIELD(Update, ack.next),
    FIELD(Update, snapshot.self.mover.position.x),
    FIELD(Update, snapshot.self.mover.position.z),
    FIELD(Update, snapshot.self.mover.yaw),
    FIELD(Update, ack.waiting),
    FIELD(Update, ack.fewest),
    FIELD(Update, snapshot.self.mover.pitch),
    FIELD(Update, snapshot.self.mover.height),
    FIELD(Update, snapshot.self.mover.climb),
    FIELD(Update, snapshot.self.mover.stance),
    FIELD(Update, snapshot.self.mover.heading),
    FIELD(Update, snapshot.self.mover.steering),
    FIELD(Update, snapshot.self.mover.speed),
    FIELD(Update, snapshot.self.kit.reload),
    FIELD(Update, snapshot.self.kit.scoop),
    FIELD(Update, snapshot.self.mover.stagger),
    FIELD(Update, snapshot.self.mover.slide),
    FIELD(Update, snapshot.self.mover.cocoa),
    FIELD(Update, snapshot.self.kit.snowballs),
    FIELD(Update, snapshot.self.kit.gift),
    FIELD(Update, snapshot.self.mover.side),
    FIELD(Update, snapshot.self.jolts),
    FIELD(Update, snapshot.self.mover.glide.x),
    FIELD(Update, snapshot.self.mover.glide.z),
    FIELD(Update, snapshot.self.mover.tunnels),
};

static const DeltaField state_fields[] = {
    FIELD(Snapshot, progress.tokens_left),
    FIELD(Snapshot, tokens.centre.x),
    FIELD(Snapshot, tokens.centre.z),
    FIELD(Snapshot, self.guide.x),
    FIELD(Snapshot, self.guide.z),
    FIELD(Snapshot, self.has_guide),
    FIELD(Snapshot, self.score),
    FIELD(Snapshot, self.tokens_taken),
    FIELD(Snapshot, self.epoch),
    FIELD(Snapshot, self.placements),
    FIELD(Snapshot, self.status),
    FIELD(Snapshot, self.freeze_ends),
    FIELD(Snapshot, self.shielded),
    FIELD(Snapshot, self.shield_ends),
    FIELD(Snapshot, self.followed),
    FIELD(Snapshot, progress.level_serial),
    FIELD(Snapshot, progress.phase),
    FIELD(Snapshot, progress.phase_ends),
    FIELD(Snapshot, self.load),
    FIELD(Snapshot, self.bonfire.x),
    FIELD(Snapshot, self.bonfire.z),
    FIELD(Snapshot, self.immune_ends),
    FIELD(Snapshot, self.torch_ends),
    FIELD(Snapshot, self.draws_snowmen),
    FIELD(Snapshot, progress.round_ends),
    FIELD(Snapshot, progress.blizzard),
    FIELD(Snapshot, progress.doors.swapped),
    FIELD(Snapshot, progress.doors.swap_tick),
    FIELD(Snapshot, progress.played_ms),
    FIELD(Snapshot, progress.par_ms),
    FIELD(Snapshot, self.lives),
    FIELD(Snapshot, self.carries_comet),
};

// Besides the player's motion, these are the counters that go up or down with every input.
static const ExtrapolatedField extrapolated_motion[MOTION_RATES] = {
    {0, 16, 0},  // next
    {1, 32, 3},  // x
    {2, 32, 3},  // z
    {3, 16, 7},  // yaw
    {6, 32, 7},  // pitch
    {7, 32, 3},  // height
    {8, 32, 3},  // climb
    {13, 32, 0}, // reload
    {14, 32, 0}, // scoop
    {15, 32, 0}, // stagger
    {16, 32, 0}, // slide
    {17, 32, 0}, // cocoa
    {22, 32, 3}, // glide.x
    {23, 32, 3}, // glide.z
};

static const ExtrapolatedField extrapolated_state[STATE_RATES] = {
    {0, 32, 0},  // tokens_left
    {28, 32, 0}, // played_ms
};

#define MOTION EXTRAPOLATION(motion_fields, extrapolated_motion)
#define STATE EXTRAPOLATION(state_fields, extrapolated_state)

static const Update no_base;

static void write_plain(BitWriter *writer, const Update *base, const Update *update) {
    delta_write(writer, LAYOUT(motion_fields), base, update);
    delta_write(writer, LAYOUT(state_fields), &base->snapshot, &update->snapshot);
    tokens_write(writer, &base->snapshot.tokens, &update->snapshot.tokens);
    entities_write(writer, &base->snapshot, &update->snapshot);
}

static void write_brief(BitWriter *writer, const Update *base, BaseAge age, Update *update) {
    const Snapshot *snapshot = &update->snapshot;
    Differences rest;
    residuals_write(writer, MOTION, (MovingBase){base, base->motion_rates, age}, update,
                    update->motion_rates, &rest);
    changes_write(writer, &rest);
    residuals_write(writer, STATE, (MovingBase){&base->snapshot, base->state_rates, age}, snapshot,
                    update->state_rates, &rest);
    changes_write(writer, &rest);
    bool tokens_differ = memcmp(&base->snapshot.tokens, &snapshot->tokens, sizeof(CellWindow)) != 0;
    bits_write(writer, tokens_differ, 1);
    if (tokens_differ) {
        tokens_write(writer, &base->snapshot.tokens, &snapshot->tokens);
    }
    entities_write_brief(writer, base, age, update);
}

static bool try_encode(Update *update, const Update *base, int version, EncodedMessage *out) {
    bool is_brief = version >= 2;
    uint32_t age = base != NULL ? update->snapshot.tick - base->snapshot.tick : 0;
    base = base != NULL ? base : &no_base;
    BitWriter writer = bits_writer(out);
    bits_write(&writer, is_brief ? SERVER_BRIEF_SNAPSHOT : SERVER_SNAPSHOT, 8);
    short_tick_write(&writer, update->snapshot.tick);
    bits_write_number(&writer, age);
    if (is_brief) {
        write_brief(&writer, base, base_age(age), update);
    } else {
        write_plain(&writer, base, update);
    }
    return bits_finish(&writer);
}

void update_encode(Update *update, const Update *base, int version, EncodedMessage *out) {
    Snapshot *snapshot = &update->snapshot;
    while (!try_encode(update, base, version, out)) {
        assert(snapshot->entity_count > 0);
        snapshot->entity_count--;
        memmove(snapshot->entities, &snapshot->entities[1],
                snapshot->entity_count * sizeof(Entity));
    }
}

static UpdateHeader read_header(BitReader *reader, Tick near) {
    bits_read(reader, 8);
    Tick tick = short_tick_read(reader, near);
    uint32_t age = bits_read_number(reader);
    return (UpdateHeader){.tick = tick, .has_base = age > 0, .base = tick - age};
}

bool update_decode_header(const uint8_t *bytes, size_t length, Tick near, UpdateHeader *out) {
    BitReader reader = bits_reader(bytes, length);
    *out = read_header(&reader, near);
    return !reader.failed;
}

static bool is_sane(const Snapshot *snapshot) {
    const Self *self = &snapshot->self;
    return place_is_sane(self->mover.position) && length_is_sane(self->mover.height) &&
           speed_is_sane(self->mover.climb) && speed_is_sane(self->mover.speed) &&
           speed_is_sane(self->mover.glide.x) && speed_is_sane(self->mover.glide.z) &&
           self->followed <= MAX_PLAYERS && snapshot->progress.tokens_left >= 0 &&
           snapshot->progress.played_ms >= 0 && snapshot->progress.par_ms >= 0;
}

static void read_plain(BitReader *reader, const Update *base, Update *update) {
    delta_read(reader, LAYOUT(motion_fields), update);
    delta_read(reader, LAYOUT(state_fields), &update->snapshot);
    tokens_read(reader, &base->snapshot.tokens, &update->snapshot.tokens);
    entities_read(reader, &base->snapshot, &update->snapshot);
}

static void read_extrapolated(BitReader *reader, Extrapolation extrapolation, MovingBase base,
                              void *object, FieldRate *rates) {
    residuals_read(reader, extrapolation, base, object);
    changes_read(reader, extrapolation.layout, object);
    rates_measure(extrapolation, base, object, rates);
}

static void read_brief(BitReader *reader, const Update *base, BaseAge age, Update *update) {
    Snapshot *snapshot = &update->snapshot;
    read_extrapolated(reader, MOTION, (MovingBase){base, base->motion_rates, age}, update,
                      update->motion_rates);
    read_extrapolated(reader, STATE, (MovingBase){&base->snapshot, base->state_rates, age},
                      snapshot, update->state_rates);
    if (bits_read(reader, 1)) {
        tokens_read(reader, &base->snapshot.tokens, &snapshot->tokens);
    }
    entities_read_brief(reader, base, age, update);
}

bool update_decode(const uint8_t *bytes, size_t length, Tick near, const Update *base,
                   Update *out) {
    base = base != NULL ? base : &no_base;
    BitReader reader = bits_reader(bytes, length);
    UpdateHeader header = read_header(&reader, near);
    *out = *base;
    out->snapshot.tick = header.tick;
    if (length > 0 && bytes[0] == SERVER_BRIEF_SNAPSHOT) {
        read_brief(&reader, base, base_age(header.tick - header.base), out);
    } else {
        read_plain(&reader, base, out);
    }
    return !reader.failed && is_sane(&out->snapshot);
}
