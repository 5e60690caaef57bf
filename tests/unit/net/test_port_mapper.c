// The port mapper against routers that exist only in this program, so nothing is sent.
// tests/routers has the real protocols.
#include "common/base/memory.h"
#include "common/os/clock.h"
#include "common/router/gateway.h"
#include "common/router/port_mapper.h"
#include "tests/support/test.h"

#include <stdatomic.h>
#include <stdlib.h>

// The port that the game listens on chooses how the router behaves.
enum { GRANTED = 1000, REFUSED, BEHIND_ANOTHER, SILENT, PAGE_PORT = 2000, OUTSIDE_OFFSET = 7 };

// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): a finder has no context.
static atomic_int ports_given_back;

typedef struct {
    Gateway gateway;
    uint16_t game_port;
} FakeGateway;

static bool read_outside_address(Gateway *self, Address *out) {
    uint16_t port = ((FakeGateway *)self)->game_port;
    *out = address_of_bind(port == BEHIND_ANOTHER ? "100.64.0.1" : "203.0.113.1", 0);
    return port != SILENT;
}

static bool map(Gateway *self, PortMapping *mapping) {
    mapping->outside_port = (uint16_t)(mapping->port + OUTSIDE_OFFSET);
    mapping->seconds = LEASE_SECONDS;
    return ((FakeGateway *)self)->game_port != REFUSED &&
           mapping->is_tcp == (mapping->port == PAGE_PORT);
}

static void unmap(Gateway *self, const PortMapping *mapping) {
    (void)self;
    ports_given_back += mapping->port;
}

static void destroy(Gateway *self) {
    free(self);
}

static Gateway *find_none(Address bind) {
    (void)bind;
    return NULL;
}

static Gateway *find_fake(Address bind) {
    FakeGateway *found = memory_allocate(1, sizeof *found);
    *found = (FakeGateway){{"fake", read_outside_address, map, unmap, destroy}, address_port(bind)};
    return &found->gateway;
}

// The linker takes this in place of the library's own.
GatewayFinder *const gateway_finders[] = {find_none, find_fake, NULL};

#define WAIT_UNTIL(condition)                                                                      \
    for (Micros end = clock_now() + 30 * SECOND; !(condition);                                     \
         clock_sleep_until(clock_now() + MILLISECOND)) {                                           \
        assert_true(clock_now() < end);                                                            \
    }

static RouterStatus outcome(PortMapper *mapper, const char *host, uint16_t port) {
    port_mapper_want(mapper, (WantedPorts){address_of_bind(host, port), PAGE_PORT});
    WAIT_UNTIL(port_mapper_status(mapper).state != ROUTER_ASKING)
    return port_mapper_status(mapper);
}

TEST(both_ports_are_opened_by_the_first_protocol_that_answers_and_given_back) {
    PortMapper *mapper = port_mapper_create();
    RouterStatus status = outcome(mapper, "192.168.1.2", GRANTED);
    assert_int_equal(status.state, ROUTER_OPEN);
    assert_string_equal(status.protocol, "fake");
    assert_string_equal(address_text(status.outside).text, "203.0.113.1:1007");
    assert_int_equal(status.outside_web_port, PAGE_PORT + OUTSIDE_OFFSET);
    assert_int_equal(ports_given_back, 0);
    port_mapper_destroy(mapper);
    WAIT_UNTIL(ports_given_back == GRANTED + PAGE_PORT)
}

TEST(each_failure_has_its_name_and_its_advice) {
    static const struct {
        const char *host;
        uint16_t port;
        const char *name, *advice;
    } cases[] = {
        {"192.168.1.2", REFUSED, "refused", "UDP port 1001 and TCP port 2000 to 192.168.1.2"},
        {"192.168.1.2", BEHIND_ANOTHER, "behind_another", "forward the port on both"},
        {"192.168.1.2", SILENT, "silent", "Turn on UPnP or NAT-PMP"},
        {"127.0.0.1", GRANTED, "wrong_bind", "The router was not asked"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        PortMapper *mapper = port_mapper_create();
        RouterStatus status = outcome(mapper, cases[i].host, cases[i].port);
        assert_string_equal(router_state_name(status.state), cases[i].name);
        assert_contains(router_status_sentences(&status).text, cases[i].advice);
        port_mapper_destroy(mapper);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_ports_are_opened_by_the_first_protocol_that_answers_and_given_back),
        cmocka_unit_test(each_failure_has_its_name_and_its_advice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
