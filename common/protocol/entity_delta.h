// Delta compression of a snapshot's entities. For each entity of the base it says whether that is
// still there and how it changed, and then it lists the new ones.
#pragma once

#include "common/protocol/update.h"

// Entities lose this many low bits: positions are within 1/64 unit, angles within 1/256 turn.
enum { ENTITY_LENGTH_DROPPED_BITS = 4, ENTITY_ANGLE_DROPPED_BITS = 8 };

void entities_write(BitWriter *writer, const Snapshot *base, const Snapshot *snapshot);
void entities_read(BitReader *reader, const Snapshot *base, Snapshot *snapshot);

// The same for a brief snapshot, in which an entity that stands still costs nothing. Both fill in
// the entity rates of `update`.
void entities_write_brief(BitWriter *writer, const Update *base, BaseAge age, Update *update);
void entities_read_brief(BitReader *reader, const Update *base, BaseAge age, Update *update);
