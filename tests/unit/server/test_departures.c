#include "server/service/departures.h"
#include "tests/support/test.h"

static void depart(Departures *departures, int number, const char *host) {
    ServerPlayer player = {.id = (PlayerId)number,
                           .key = {{(uint8_t)number, (uint8_t)(number >> 8)}},
                           .address = address_of_bind(host, 1)};
    departures_add(departures, &player, number);
}

TEST(a_key_that_leaves_again_moves_to_the_front) {
    Departures departures = {0};
    depart(&departures, 1, "192.0.2.1");
    depart(&departures, 2, "192.0.2.2");
    depart(&departures, 1, "192.0.2.3");
    assert_int_equal(departures.count, 2);
    assert_string_equal(address_host_text(departures.latest[0].player.address).text, "192.0.2.3");
    assert_int_equal(departures.latest[1].player.id, 2);
}

TEST(many_keys_from_one_address_push_out_only_each_other) {
    Departures departures = {0};
    depart(&departures, 1, "192.0.2.1");
    for (int number = 2; number <= 2 * MAX_DEPARTURES; number++) {
        depart(&departures, number, "192.0.2.2");
    }
    assert_int_equal(departures.count, MAX_DEPARTURES);
    assert_int_equal(departures.latest[0].player.id, 2 * MAX_DEPARTURES);
    assert_int_equal(departures.latest[MAX_DEPARTURES - 1].player.id, 1);
    depart(&departures, 1000, "192.0.2.3");
    assert_int_not_equal(departures.latest[MAX_DEPARTURES - 1].player.id, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_key_that_leaves_again_moves_to_the_front),
        cmocka_unit_test(many_keys_from_one_address_push_out_only_each_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
