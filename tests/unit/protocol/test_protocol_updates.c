// Numbers, deltas, snapshots and inputs.
#include "common/protocol/delta.h"
#include "tests/support/test.h"
#include "tests/unit/protocol/samples.h"

TEST(numbers_round_trip_and_small_ones_are_short) {
    EncodedMessage wire;
    for (int shift = 0; shift <= 32; shift++) {
        uint32_t number = (uint32_t)((UINT64_C(1) << shift) - 1);
        BitWriter writer = bits_writer(&wire);
        bits_write_number(&writer, number);
        bits_write_signed(&writer, (int32_t)number);
        bits_write_signed(&writer, (int32_t)~number);
        assert_true(bits_finish(&writer));
        assert_true(shift > 1 || wire.length == 2);
        BitReader reader = bits_reader(wire.bytes, wire.length);
        assert_int_equal(bits_read_number(&reader), number);
        assert_int_equal(bits_read_signed(&reader), (int32_t)number);
        assert_int_equal(bits_read_signed(&reader), (int32_t)~number);
        assert_false(reader.failed);
        bits_read_number(&reader);
        assert_true(reader.failed);
    }
}

TEST(the_largest_numbers_round_trip_at_every_order) {
    for (int order = 0; order <= 7; order++) {
        EncodedMessage wire;
        BitWriter writer = bits_writer(&wire);
        for (int shift = 0; shift < 32; shift++) {
            bits_write_golomb(&writer, UINT32_MAX >> shift, order);
        }
        assert_true(bits_finish(&writer));
        BitReader reader = bits_reader(wire.bytes, wire.length);
        for (int shift = 0; shift < 32; shift++) {
            assert_int_equal(bits_read_golomb(&reader, order), UINT32_MAX >> shift);
        }
    }
}

TEST(a_reader_steps_over_fields_that_it_does_not_know) {
    typedef struct {
        int16_t old;
        uint32_t added;
    } Sample;
    static const DeltaField later[] = {FIELD(Sample, old), FIELD(Sample, added)};
    EncodedMessage wire;
    BitWriter writer = bits_writer(&wire);
    delta_write(&writer, LAYOUT(later), &(Sample){.old = 5}, &(Sample){-300, 123456});
    bits_write_number(&writer, 77);
    bits_finish(&writer);

    Sample read = {.old = 5};
    BitReader reader = bits_reader(wire.bytes, wire.length);
    delta_read(&reader, (DeltaLayout){later, 1}, &read);
    assert_int_equal(read.old, -300);
    assert_int_equal(read.added, 0);
    assert_int_equal(bits_read_number(&reader), 77);
}

TEST(updates_round_trip_whole_and_as_differences) {
    Random random = {1};
    Update base = sample_update(&random, NULL);
    for (int round = 0; round < 1000; round++) {
        Update sent = sample_update(&random, &base);
        const Update *used = round % 5 == 0 ? NULL : &base;
        int entity_count = sent.snapshot.entity_count;
        EncodedMessage wire;
        UpdateHeader header;
        Update received;
        update_encode(&sent, used, 1 + round / 100 % PROTOCOL_VERSION, &wire);
        assert_int_equal(sent.snapshot.entity_count, entity_count);
        assert_true(update_decode_header(wire.bytes, wire.length, base.snapshot.tick, &header));
        assert_int_equal(header.has_base, used != NULL);
        assert_int_equal(header.base, used != NULL ? base.snapshot.tick : sent.snapshot.tick);
        assert_false(update_decode(wire.bytes, random_below(&random, (int)wire.length),
                                   base.snapshot.tick, used, &received));
        wire.bytes[wire.length++] = 0xa5; // As a later version might add.
        assert_true(update_decode(wire.bytes, wire.length, base.snapshot.tick, used, &received));
        assert_updates_equal(&sent, &received);
        base = received;
    }
}

TEST(an_update_in_which_nothing_changed_is_tiny) {
    Random random = {2};
    Update base = sample_update(&random, NULL);
    base.snapshot.entity_count = 8;
    Update same = base;
    same.snapshot.tick += 2;
    EncodedMessage wire;
    update_encode(&same, &base, 1, &wire);
    assert_int_equal(wire.length, 11);
}

TEST(entities_that_do_not_fit_are_left_out_from_the_lowest_id) {
    Update sent = {.snapshot.entity_count = SNAPSHOT_MAX_ENTITIES};
    for (int i = 0; i < SNAPSHOT_MAX_ENTITIES; i++) {
        sent.snapshot.entities[i] = (Entity){.id = (EntityId)(1000 * i + 1),
                                             .kind = 200,
                                             .flags = 255,
                                             .position = {1 << 21, 1 << 21},
                                             .height = 1 << 21,
                                             .yaw = 0xff00,
                                             .tilt = -0x4000};
    }
    EncodedMessage wire;
    Update received;
    for (int version = 1; version <= PROTOCOL_VERSION; version++) {
        Update cut = sent;
        update_encode(&cut, NULL, version, &wire);
        assert_in_range(cut.snapshot.entity_count, 30, SNAPSHOT_MAX_ENTITIES - 1);
        assert_int_equal(cut.snapshot.entities[cut.snapshot.entity_count - 1].id, 63001);
        assert_true(update_decode(wire.bytes, wire.length, 0, NULL, &received));
        assert_updates_equal(&cut, &received);
    }
}

TEST(an_update_that_would_overflow_the_prediction_is_refused) {
    Update sent = {.snapshot.self.mover.position.x = INT32_MAX};
    EncodedMessage wire;
    Update received;
    for (int version = 1; version <= PROTOCOL_VERSION; version++) {
        update_encode(&sent, NULL, version, &wire);
        assert_false(update_decode(wire.bytes, wire.length, 0, NULL, &received));
    }
}

static TimedInput sample_input(Random *random) {
    return (TimedInput){
        .input = {(uint16_t)random_next(random), (int8_t)random_next(random),
                  (int8_t)random_next(random), (Angle)random_next(random),
                  (int16_t)random_next(random)},
        .epoch = (uint8_t)random_next(random),
        .seen = random_next(random),
    };
}

TEST(inputs_round_trip_as_far_as_they_fit) {
    Random random = {3};
    for (int round = 0; round < 300; round++) {
        InputBatch sent = {.has_snapshot = round % 2,
                           .snapshot = random_next(&random),
                           .first = (InputNumber)random_next(&random),
                           .count = round % (MAX_INPUTS_PER_MESSAGE + 1)};
        for (int i = 0; i < sent.count; i++) {
            sent.inputs[i] = sample_input(&random);
        }
        EncodedMessage wire;
        InputBatch received;
        inputs_encode(&sent, &wire);
        assert_true(inputs_decode(wire.bytes, wire.length, sent.snapshot + 20000, &received));
        assert_int_equal(received.has_snapshot, sent.has_snapshot);
        assert_int_equal(received.snapshot, sent.snapshot);
        assert_int_equal(received.first, sent.first);
        assert_in_range(received.count, sent.count < 32 ? sent.count : 32, sent.count);
        for (int i = 0; i < received.count; i++) {
            assert_memory_equal(&received.inputs[i].input, &sent.inputs[i].input, sizeof(Input));
            assert_int_equal(received.inputs[i].epoch, sent.inputs[i].epoch);
            assert_int_equal(received.inputs[i].seen, sent.inputs[i].seen);
        }
        assert_false(inputs_decode(wire.bytes, wire.length - 1, sent.snapshot, &received));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_round_trip_and_small_ones_are_short),
        cmocka_unit_test(the_largest_numbers_round_trip_at_every_order),
        cmocka_unit_test(a_reader_steps_over_fields_that_it_does_not_know),
        cmocka_unit_test(updates_round_trip_whole_and_as_differences),
        cmocka_unit_test(an_update_in_which_nothing_changed_is_tiny),
        cmocka_unit_test(entities_that_do_not_fit_are_left_out_from_the_lowest_id),
        cmocka_unit_test(an_update_that_would_overflow_the_prediction_is_refused),
        cmocka_unit_test(inputs_round_trip_as_far_as_they_fit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
