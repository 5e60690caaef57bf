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

static const Update no_base;

static bool try_encode(const Update *update, const Update *base, EncodedMessage *out) {
    const Snapshot *snapshot = &update->snapshot;
    BitWriter writer = bits_writer(out);
    bits_write(&writer, SERVER_SNAPSHOT, 8);
    short_tick_write(&writer, snapshot->tick);
    bits_write_number(&writer, base != NULL ? snapshot->tick - base->snapshot.tick : 0);
    base = base != NULL ? base : &no_base;
    delta_write(&writer, LAYOUT(motion_fields), base, update);
    delta_write(&writer, LAYOUT(state_fields), &base->snapshot, snapshot);
    tokens_write(&writer, &base->snapshot.tokens, &snapshot->tokens);
    entities_write(&writer, &base->snapshot, snapshot);
    return bits_finish(&writer);
}

void update_encode(Update *update, const Update *base, EncodedMessage *out) {
    Snapshot *snapshot = &update->snapshot;
    while (!try_encode(update, base, out)) {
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

bool update_decode(const uint8_t *bytes, size_t length, Tick near, const Update *base,
                   Update *out) {
    base = base != NULL ? base : &no_base;
    Snapshot *snapshot = &out->snapshot;
    BitReader reader = bits_reader(bytes, length);
    *out = *base;
    snapshot->tick = read_header(&reader, near).tick;
    delta_read(&reader, LAYOUT(motion_fields), out);
    delta_read(&reader, LAYOUT(state_fields), snapshot);
    tokens_read(&reader, &base->snapshot.tokens, &snapshot->tokens);
    entities_read(&reader, &base->snapshot, snapshot);
    return !reader.failed && is_sane(snapshot);
}
