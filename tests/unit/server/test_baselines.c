// The server's memory of what it sent to a client.
#include "common/base/memory.h"
#include "common/base/random.h"
#include "server/net/baselines.h"
#include "tests/support/test.h"

#include <stdlib.h>

static Update numbered_update(Tick tick, int entity_count) {
    Update update = {.state_rates = {(FieldRate)tick},
                     .snapshot = {.tick = tick, .entity_count = entity_count}};
    for (int i = 0; i < entity_count; i++) {
        update.snapshot.entities[i].height = (Fixed)tick + i;
        update.entity_rates[i][ENTITY_RATES - 1] = (FieldRate)(tick - i);
    }
    return update;
}

// Returns how many updates old the baseline is, or 0 if there is none.
static int send_next(Baselines *baselines, Tick tick, Tick confirmed, int entity_count) {
    Update base = {0};
    bool has_base = baselines_find(baselines, confirmed, &base);
    Update stored = numbered_update(base.snapshot.tick, base.snapshot.entity_count);
    assert_memory_equal(base.snapshot.entities, stored.snapshot.entities,
                        sizeof base.snapshot.entities);
    assert_memory_equal(base.entity_rates, stored.entity_rates, sizeof base.entity_rates);
    assert_int_equal(base.state_rates[0], stored.state_rates[0]);
    Update update = numbered_update(tick, entity_count);
    baselines_store(baselines, &update);
    return has_base ? (int)(tick - base.snapshot.tick) : 0;
}

TEST(a_small_update_is_based_on_the_one_that_was_confirmed_last) {
    for (int lag = 1; lag <= 14; lag++) {
        Baselines *baselines = memory_allocate(1, sizeof *baselines);
        for (int tick = 1; tick < 600; tick++) {
            assert_int_equal(send_next(baselines, tick, tick - lag, 10), tick > lag ? lag : 0);
        }
        baselines_clear(baselines);
        free(baselines);
    }
}

TEST(a_crowd_on_a_slow_link_always_has_a_baseline_though_not_all_fit) {
    enum { LAG = 12 };
    assert_true(LAG * sizeof(Update) > 2 * BASELINE_BYTES);
    Baselines *baselines = memory_allocate(1, sizeof *baselines);
    for (int tick = 1; tick < 600; tick++) {
        int age = send_next(baselines, tick, tick - LAG, SNAPSHOT_MAX_ENTITIES);
        assert_true(tick <= LAG || (age >= LAG && age <= 2 * LAG));
    }
    baselines_clear(baselines);
    free(baselines);
}

TEST(a_baseline_is_always_confirmed_and_recent_and_comes_back_after_an_outage) {
    enum { TICKS = 20000, OUTAGE = 300, CYCLE = 500 };
    Baselines *baselines = memory_allocate(1, sizeof *baselines);
    bool *was_confirmed = memory_allocate(TICKS, sizeof(bool));
    Random random = {1};
    int confirmed = 0;
    for (int tick = CYCLE; tick < TICKS; tick++) {
        int heard = tick - random_between(&random, 1, 6);
        confirmed = tick % CYCLE >= OUTAGE && heard > confirmed ? heard : confirmed;
        was_confirmed[confirmed] = true;
        int age = send_next(baselines, tick, confirmed, random_below(&random, 65));
        assert_true(age == 0 || (age <= BASELINE_COUNT && was_confirmed[tick - age]));
        assert_true(age > 0 || tick % CYCLE < OUTAGE + BASELINE_COUNT);
    }
    free(was_confirmed);
    baselines_clear(baselines);
    free(baselines);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_small_update_is_based_on_the_one_that_was_confirmed_last),
        cmocka_unit_test(a_crowd_on_a_slow_link_always_has_a_baseline_though_not_all_fit),
        cmocka_unit_test(a_baseline_is_always_confirmed_and_recent_and_comes_back_after_an_outage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
