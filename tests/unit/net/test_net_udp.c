// The ENet transport, on loopback.
#include "common/net/lossy_relay.h"
#include "common/net/udp/fast_lane.h"
#include "common/net/udp/udp_transport.h"
#include "common/os/clock.h"
#include "tests/support/test.h"

#include <enet/enet.h>

#include <string.h>

// The build sends every call of clock_now through here, so that a test can skip time.
// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming,cppcoreguidelines-avoid-non-const-global-variables)
static Micros skipped;
Micros __real_clock_now(void);
Micros __wrap_clock_now(void);
Micros __wrap_clock_now(void) {
    return __real_clock_now() + skipped;
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming,cppcoreguidelines-avoid-non-const-global-variables)

// A server and a client, with a relay between them that sees every datagram.
typedef struct {
    Transport *server, *client;
    LossyRelay *relay;
    Peer peer; // The client, to the server.
} Pair;

static TransportEvent await_event(const Pair *pair, Transport *transport) {
    TransportEvent event;
    Transport *other = transport == pair->server ? pair->client : pair->server;
    Micros deadline = clock_now() + 60 * SECOND;
    while (!transport->poll(transport, &event)) {
        assert_true(clock_now() < deadline);
        other->flush(other);
        relay_pump(pair->relay, clock_now());
    }
    transport->flush(transport);
    return event;
}

static Pair open_pair(void) {
    Problem problem;
    UdpListenDef def = {.max_players = 1};
    assert_true(address_parse("127.0.0.1", 0, &def.bind));
    Pair pair = {.server = udp_listen(&def, &problem)};
    pair.relay = relay_open(address_from_ip(address_ip(def.bind), udp_port(pair.server)),
                            (LinkQuality){0}, 0, &problem);
    pair.client = udp_open_client(relay_address(pair.relay), &problem);
    assert_false(udp_is_busy(pair.server));
    return pair;
}

static Pair connect_pair(Pair pair) {
    pair.client->connect(pair.client, relay_address(pair.relay), 0xabcdef);
    TransportEvent event;
    for (Micros deadline = clock_now() + 60 * SECOND; !pair.server->poll(pair.server, &event);) {
        assert_true(clock_now() < deadline);
        relay_pump(pair.relay, clock_now());
        assert_false(pair.client->poll(pair.client, &event) && event.kind == TRANSPORT_CLOSED);
    }
    assert_int_equal(event.kind, TRANSPORT_CONNECTED);
    assert_int_equal(event.code, 0xabcdef);
    assert_true(udp_is_busy(pair.server));
    pair.peer = event.peer;
    return pair;
}

static void destroy_pair(const Pair *pair) {
    pair->client->destroy(pair->client);
    relay_close(pair->relay);
    pair->server->destroy(pair->server);
}

TEST(no_datagram_is_longer_than_the_limit) {
    Pair pair = connect_pair(open_pair());
    const uint8_t bytes[MAX_PACKET] = {0};
    const size_t lengths[] = {MAX_PACKET, 590, 590, 10, MAX_PACKET, MAX_PACKET, 100, 1100};
    for (int i = 0; i < 8; i++) {
        pair.server->send(pair.server, pair.peer, (Lane)(i % 2), bytes, lengths[i]);
    }
    assert_int_equal(pair.server->peer_state(pair.server, pair.peer).queued_bytes,
                     2 * MAX_PACKET + 690);
    for (int i = 0; i < 8; i++) {
        assert_int_equal(await_event(&pair, pair.client).kind, TRANSPORT_PACKET);
    }
    assert_in_range(relay_longest_datagram(pair.relay), MAX_PACKET, MAX_DATAGRAM);
    pair.client->send(pair.client, 0, LANE_RELIABLE, bytes, 1);
    await_event(&pair, pair.server);
    assert_int_equal(pair.server->peer_state(pair.server, pair.peer).queued_bytes, 0);
    destroy_pair(&pair);
}

// ENet counts packets in 16 bits and milliseconds in 32.
TEST(packets_go_on_across_the_wraps_of_enets_own_counters) {
    skipped += (Micros)(uint32_t)(UINT32_MAX - 20 - clock_now() / MILLISECOND) * MILLISECOND;
    Pair pair = connect_pair(open_pair());
    for (uint32_t sent = 0; sent < 70000 || enet_time_get() > UINT32_MAX / 2; sent += 50) {
        for (uint32_t number = sent; number < sent + 50; number++) {
            for (Lane lane = 0; lane < LANE_COUNT; lane++) {
                pair.client->send(pair.client, 0, lane, (const uint8_t *)&number, sizeof number);
            }
        }
        uint32_t expected[LANE_COUNT] = {sent, sent};
        for (int i = 0; i < 100; i++) {
            TransportEvent event = await_event(&pair, pair.server);
            assert_memory_equal(event.bytes, &expected[event.lane], sizeof(uint32_t));
            expected[event.lane]++;
        }
        TransportEvent none;
        relay_pump(pair.relay, clock_now());
        assert_false(pair.client->poll(pair.client, &none));
    }
    destroy_pair(&pair);
}

// Sends numbered fast packets, which have a datagram each unless a reliable packet goes first.
static void pass_numbers(const Pair *pair, Transport *from, uint32_t first, bool after_reliable) {
    enum { COUNT = 20 };
    Transport *to = from == pair->server ? pair->client : pair->server;
    if (after_reliable) {
        from->send(from, 0, LANE_RELIABLE, (const uint8_t[1]){0}, 1);
    }
    for (uint32_t number = first; number < first + COUNT; number++) {
        from->send(from, 0, LANE_FAST, (const uint8_t *)&number, sizeof number);
        from->flush(from);
    }
    for (uint32_t missing = (1U << COUNT) - 1; missing != 0;) {
        TransportEvent event = await_event(pair, to);
        if (event.lane == LANE_FAST) {
            uint32_t number = 0;
            assert_int_equal(event.length, sizeof number);
            memcpy(&number, event.bytes, sizeof number);
            assert_in_range(number, first, first + COUNT - 1);
            missing &= ~(1U << (number - first));
        }
    }
}

// The client's side is ENet alone. ENet looks for a packet's number among the next 32,768.
TEST(enet_takes_a_fast_packet_after_many_that_went_past_it) {
    Pair pair = connect_pair(open_pair());
    for (uint32_t first = 0; first <= 34000; first += 20) {
        pass_numbers(&pair, pair.client, first, first == 34000);
        pass_numbers(&pair, pair.server, first, first == 34000);
    }
    destroy_pair(&pair);
}

TEST(a_fast_packet_shares_the_datagram_of_a_reliable_one) {
    Pair pair = connect_pair(open_pair());
    Transport *server = pair.server;
    server->flush(server);
    for (int first = 0; first < LANE_COUNT; first++) {
        uint64_t before = server->traffic(server).datagrams_sent;
        server->send(server, pair.peer, (Lane)first, (const uint8_t[1]){0}, 1);
        server->send(server, pair.peer, (Lane)!first, (const uint8_t[1]){0}, 1);
        server->flush(server);
        assert_int_equal(server->traffic(server).datagrams_sent - before, 1);
    }
    destroy_pair(&pair);
}

// A host whose peer 1 is connected to itself, so that it accepts what is written for it.
static ENetHost *create_looped_host(void) {
    assert_int_equal(enet_initialize(), 0);
    ENetHost *host = enet_host_create(NULL, 2, LANE_COUNT, 0, 0);
    ENetPeer *peer = &host->peers[1];
    peer->state = ENET_PEER_STATE_CONNECTED;
    peer->channelCount = LANE_COUNT;
    peer->outgoingPeerID = 1;
    peer->outgoingSessionID = peer->incomingSessionID = 2;
    return host;
}

TEST(only_a_whole_lone_fast_packet_of_this_session_is_kept_from_enet) {
    ENetHost *host = create_looped_host();
    FastInbox inbox = fast_inbox_create(host);
    Datagram good;
    fast_lane_write(&host->peers[1], (const uint8_t *)"abc", 3, &good);
    assert_int_equal(good.length, 13);
    assert_memory_equal(good.bytes, "\x20\x01\x49\x01\0\0\0\x01\0\003abc", 13);
    for (int bit = 0; bit < 80; bit++) {
        Datagram changed = good;
        changed.bytes[bit / 8] ^= (uint8_t)(1 << bit % 8);
        bool is_in_counters = bit >= 32 && bit < 64;
        assert_int_equal(fast_inbox_add(&inbox, 1, &changed), is_in_counters);
    }
    for (Datagram cut = {.length = 0}; cut.length < 20; cut.length++) {
        memcpy(cut.bytes, good.bytes, good.length);
        assert_int_equal(fast_inbox_add(&inbox, 1, &cut), cut.length == good.length);
    }
    while (fast_inbox_add(&inbox, 1, &good)) {
        assert_true(inbox.end <= inbox.capacity);
    }
    TransportEvent event;
    assert_true(fast_inbox_take(&inbox, &event));
    assert_int_equal(event.peer, 1);
    enet_peer_reset(&host->peers[1]);
    assert_false(fast_inbox_take(&inbox, &event));
    assert_false(fast_inbox_add(&inbox, 1, &good));
    fast_inbox_destroy(&inbox);
    enet_host_destroy(host);
    enet_deinitialize();
}

// Moves the clock on, while that side hears nothing.
static void wait_in_vain(Transport *transport, int seconds) {
    for (int step = 0; step < 50 * seconds; step++) {
        TransportEvent none;
        skipped += 20 * MILLISECOND;
        assert_false(transport->poll(transport, &none));
        transport->flush(transport);
    }
}

TEST(a_lost_packet_is_sent_again_at_a_steady_pace) {
    Pair pair = connect_pair(open_pair());
    pair.server->send(pair.server, pair.peer, LANE_RELIABLE, (const uint8_t[1000]){0}, 1000);
    wait_in_vain(pair.server, 10);
    uint64_t before = pair.server->traffic(pair.server).bytes_sent;
    wait_in_vain(pair.server, 10);
    assert_in_range((pair.server->traffic(pair.server).bytes_sent - before) / 1000, 10, 20);
    destroy_pair(&pair);
}

// The server has answered, and the client has not looked yet.
static Pair half_open_pair(void) {
    Pair pair = open_pair();
    pair.client->connect(pair.client, relay_address(pair.relay), 1);
    pair.client->flush(pair.client);
    for (Micros deadline = clock_now() + 60 * SECOND; !udp_is_busy(pair.server);) {
        TransportEvent none;
        assert_true(clock_now() < deadline);
        relay_pump(pair.relay, clock_now());
        assert_false(pair.server->poll(pair.server, &none));
    }
    return pair;
}

TEST(a_late_answer_to_an_earlier_call_does_not_end_the_next) {
    Pair pair = connect_pair(half_open_pair());
    destroy_pair(&pair);
}

TEST(a_call_that_was_given_up_soon_frees_its_slot) {
    Pair pair = half_open_pair();
    wait_in_vain(pair.server, 12);
    assert_false(udp_is_busy(pair.server));
    destroy_pair(&pair);
}

TEST(a_taken_port_is_named) {
    Problem problem;
    UdpListenDef def = {.max_players = 4000};
    address_parse("127.0.0.1", 0, &def.bind);
    Transport *first = udp_listen(&def, &problem);
    address_parse("127.0.0.1", udp_port(first), &def.bind);
    assert_null(udp_listen(&def, &problem));
    assert_non_null(strstr(problem.text, "the port is in use"));
    first->destroy(first);
}

TEST(an_address_of_another_machine_is_named) {
    Problem problem;
    UdpListenDef def = {.max_players = 1};
    assert_true(address_parse("203.0.113.77", 0, &def.bind)); // Kept for documentation.
    assert_null(udp_listen(&def, &problem));
    assert_non_null(strstr(problem.text, "this machine has no such address"));
}

// Setting ENet's clock does to it just what a change of the date does.
TEST(a_step_of_the_wall_clock_neither_ends_a_connection_nor_stops_its_retransmissions) {
    static const int steps_ms[] = {90000, -90000, 3600000, -3600000};
    for (int i = 0; i < 8; i++) {
        Pair pair = connect_pair(open_pair());
        Transport *side = i % 2 == 0 ? pair.server : pair.client;
        side->send(side, 0, LANE_RELIABLE, (const uint8_t[1000]){0}, 1000);
        wait_in_vain(side, 1);
        enet_time_set(enet_time_get() + (enet_uint32)steps_ms[i / 2]);
        uint64_t before = side->traffic(side).bytes_sent;
        wait_in_vain(side, 5);
        assert_true(side->traffic(side).bytes_sent - before >= 3000);
        destroy_pair(&pair);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_datagram_is_longer_than_the_limit),
        cmocka_unit_test(packets_go_on_across_the_wraps_of_enets_own_counters),
        cmocka_unit_test(enet_takes_a_fast_packet_after_many_that_went_past_it),
        cmocka_unit_test(a_fast_packet_shares_the_datagram_of_a_reliable_one),
        cmocka_unit_test(only_a_whole_lone_fast_packet_of_this_session_is_kept_from_enet),
        cmocka_unit_test(a_lost_packet_is_sent_again_at_a_steady_pace),
        cmocka_unit_test(a_late_answer_to_an_earlier_call_does_not_end_the_next),
        cmocka_unit_test(a_call_that_was_given_up_soon_frees_its_slot),
        cmocka_unit_test(a_taken_port_is_named),
        cmocka_unit_test(an_address_of_another_machine_is_named),
        cmocka_unit_test(
            a_step_of_the_wall_clock_neither_ends_a_connection_nor_stops_its_retransmissions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
