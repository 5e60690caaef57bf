// Snapshots as version 2 writes them, in runs where each builds on the rates of an earlier one.
#include "common/base/integer.h"
#include "common/base/memory.h"
#include "tests/support/test.h"
#include "tests/unit/protocol/samples.h"

#include <stdlib.h>

enum { BRIEF = 2, PLAIN = 1, BODIES = 48, KEPT = 8 };

// A player and some entities, which mostly go on as they were going.
typedef struct {
    Random random;
    Update update;
    Entity bodies[BODIES];
    Point velocities[BODIES];
    int turns[BODIES];
    bool is_seen[BODIES];
} Scene;

static void move_body(Scene *scene, int index) {
    Random *random = &scene->random;
    Entity *body = &scene->bodies[index];
    if (random_chance(random, 2)) {
        bool rests = random_chance(random, 50);
        scene->velocities[index] =
            rests ? (Point){0, 0} : point_toward((Angle)random_next(random), 170);
        scene->turns[index] = rests ? 0 : random_between(random, -900, 900);
        body->flags = (uint16_t)random_next(random);
        body->height = random_below(random, 3000);
    }
    if (random_below(random, 1000) == 0) {
        body->position.x = random_between(random, FIXED(-2000), FIXED(2000));
    }
    scene->is_seen[index] ^= random_below(random, 200) == 0;
    body->id = (EntityId)(index * (UINT16_MAX / (BODIES - 1)));
    body->kind = ENTITY_SNOWMAN;
    body->position = point_add(body->position, scene->velocities[index]);
    body->yaw = (Angle)(body->yaw + scene->turns[index]);
}

static void advance_a_tick(Scene *scene) {
    Snapshot *snapshot = &scene->update.snapshot;
    snapshot->entity_count = 0;
    for (int i = 0; i < BODIES; i++) {
        move_body(scene, i);
        if (scene->is_seen[i]) {
            snapshot->entities[snapshot->entity_count++] = scene->bodies[i];
        }
    }
    bool restarts = random_chance(&scene->random, 1);
    Mover *mover = &snapshot->self.mover;
    mover->position = scene->bodies[0].position;
    mover->glide = scene->velocities[1];
    mover->yaw = scene->bodies[0].yaw;
    mover->pitch = (int16_t)scene->bodies[1].yaw;
    mover->stagger = (uint16_t)(restarts ? 54 : int_max(0, mover->stagger - 1));
    snapshot->self.kit.scoop = (uint8_t)((snapshot->self.kit.scoop + 1) % 60);
    snapshot->progress.played_ms += 17;
    snapshot->progress.tokens_left = restarts ? INT32_MAX : random_below(&scene->random, 3);
    snapshot->tick++;
    scene->update.ack.next++;
}

// Version 1 writes every field, at the precision of the wire.
static void assert_same_on_the_wire(Update a, Update b) {
    EncodedMessage first;
    EncodedMessage second;
    update_encode(&a, NULL, PLAIN, &first);
    update_encode(&b, NULL, PLAIN, &second);
    assert_int_equal(first.length, second.length);
    assert_memory_equal(first.bytes, second.bytes, first.length);
}

TEST(a_run_of_snapshots_arrives_exactly_from_any_base_and_in_fewer_bytes) {
    // The tick and the input's number both wrap on the way.
    Scene scene = {.random = {1}, .update = {.ack.next = 65000, .snapshot.tick = UINT32_MAX - 999}};
    Update *sent = memory_allocate(KEPT, sizeof(Update));
    Update *received = memory_allocate(KEPT, sizeof(Update));
    size_t lengths[BRIEF + 1] = {0};
    for (int round = 0; round < 4000; round++) {
        for (int ticks = random_between(&scene.random, 1, 3); ticks > 0; ticks--) {
            advance_a_tick(&scene);
        }
        int now = round % KEPT;
        int back = random_chance(&scene.random, 70) ? 1 : random_below(&scene.random, KEPT);
        int then = back > 0 && back <= round ? (round - back) % KEPT : -1;
        EncodedMessage wire;
        sent[now] = scene.update;
        for (int version = PLAIN; version <= BRIEF; version++) {
            update_encode(&sent[now], then >= 0 ? &sent[then] : NULL, version, &wire);
            lengths[version] += wire.length;
        }
        assert_true(update_decode(wire.bytes, wire.length, scene.update.snapshot.tick - 9,
                                  then >= 0 ? &received[then] : NULL, &received[now]));
        assert_same_on_the_wire(scene.update, received[now]);
    }
    assert_in_range(100 * lengths[BRIEF] / lengths[PLAIN], 50, 85);
    free(sent);
    free(received);
}

TEST(what_stands_still_costs_nothing_and_a_steady_course_costs_a_bit) {
    Update updates[3] = {{.snapshot.entity_count = SNAPSHOT_MAX_ENTITIES}};
    EncodedMessage wire;
    for (int i = 0; i < SNAPSHOT_MAX_ENTITIES; i++) {
        updates[0].snapshot.entities[i].id = (EntityId)(i + 1);
    }
    for (int step = 1; step < 3; step++) {
        updates[step] = updates[step - 1];
        updates[step].snapshot.tick += 2;
        for (int i = 0; i < 7; i++) {
            updates[step].snapshot.entities[i].position.x += 320;
        }
        update_encode(&updates[step], &updates[step - 1], BRIEF, &wire);
    }
    assert_int_equal(8 * wire.length,
                     28 + 5 + 7); // The header, five empty parts and the residuals.
}

// Writes the start of a snapshot that is a tick after its base, as far as its changed entities.
static BitWriter begin_by_hand(EncodedMessage *wire) {
    BitWriter writer = bits_writer(wire);
    bits_write(&writer, SERVER_BRIEF_SNAPSHOT, 8);
    bits_write(&writer, 1, 16);
    bits_write_number(&writer, 1);
    bits_write(&writer, 0, 3);
    return writer;
}

static bool finish_and_decode(BitWriter *writer, const Update *base, Update *out) {
    bits_end_list(writer);
    bits_finish(writer);
    return update_decode(writer->wire->bytes, writer->wire->length, 0, base, out);
}

TEST(a_change_to_a_field_of_a_later_version_is_skipped_and_keeps_the_entity) {
    const Update base = {.snapshot = {.entity_count = 2, .entities = {{.id = 3}, {.id = 4}}}};
    EncodedMessage wire;
    BitWriter writer = begin_by_hand(&wire);
    int next_entity = 0;
    bits_write_entry(&writer, &next_entity, 0);
    bits_write_entry(&writer, &(int){0}, 200);
    bits_write_signed(&writer, -123456);
    bits_end_list(&writer);
    bits_write_entry(&writer, &next_entity, 1);
    changes_write(&writer, &(Differences){.mask = 2, .values[1] = 5});
    bits_end_list(&writer);
    Update received;
    assert_true(finish_and_decode(&writer, &base, &received));
    assert_int_equal(received.snapshot.entity_count, 2);
    assert_memory_equal(received.snapshot.entities, base.snapshot.entities, sizeof(Entity));
    assert_int_equal(received.snapshot.entities[1].position.z, 5 * 16);
}

static bool accepts_change(const Update *base, int place, int32_t step) {
    EncodedMessage wire;
    BitWriter writer = begin_by_hand(&wire);
    bits_write_entry(&writer, &(int){0}, place);
    changes_write(&writer, &(Differences){.mask = 1, .values[0] = step});
    bits_end_list(&writer);
    return finish_and_decode(&writer, base, &(Update){0});
}

static bool accepts_newcomer(const Update *base, int id) {
    EncodedMessage wire;
    BitWriter writer = begin_by_hand(&wire);
    bits_end_list(&writer);
    bits_write_entry(&writer, &(int){0}, id);
    delta_write_differences(&writer, &(Differences){.mask = 1 << 6, .values[6] = ENTITY_MARBLE});
    return finish_and_decode(&writer, base, &(Update){0});
}

TEST(entities_that_are_missing_doubled_too_many_or_too_far_are_refused) {
    Update base = {.snapshot.entity_count = 2};
    for (int i = 0; i < SNAPSHOT_MAX_ENTITIES; i++) {
        base.snapshot.entities[i].id = (EntityId)(i + 1);
    }
    assert_true(accepts_change(&base, 1, 4096 * 64));
    assert_false(accepts_change(&base, 1, 4096 * 64 + 1));
    assert_false(accepts_change(&base, 2, 1));
    assert_true(accepts_newcomer(&base, UINT16_MAX));
    assert_false(accepts_newcomer(&base, UINT16_MAX + 1));
    assert_false(accepts_newcomer(&base, 2));
    base.snapshot.entity_count = SNAPSHOT_MAX_ENTITIES;
    assert_false(accepts_newcomer(&base, 100));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_run_of_snapshots_arrives_exactly_from_any_base_and_in_fewer_bytes),
        cmocka_unit_test(what_stands_still_costs_nothing_and_a_steady_course_costs_a_bit),
        cmocka_unit_test(a_change_to_a_field_of_a_later_version_is_skipped_and_keeps_the_entity),
        cmocka_unit_test(entities_that_are_missing_doubled_too_many_or_too_far_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
