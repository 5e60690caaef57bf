// The handshake and the secure channel. That they are standard Noise is shown by
// tests/e2e/test_protocol.py, against another implementation.
#include "common/net/handshake.h"
#include "common/net/secure_channel.h"
#include "common/protocol/message.h"
#include "tests/support/test.h"

#include <string.h>

typedef struct {
    Identity identities[2];
    PublicKey learned[2];
    SecureChannel channels[2];
} Pair;

typedef struct {
    size_t length;
    uint8_t bytes[256];
} Packet;

static const uint8_t secret[] = "the password";

static bool packet_holds(const Packet *packet, const void *bytes, size_t length) {
    for (size_t start = 0; start + length <= packet->length; start++) {
        if (memcmp(&packet->bytes[start], bytes, length) == 0) {
            return true;
        }
    }
    return false;
}

// `damage` counts through the bytes of all three messages; -1 harms none.
static bool shake_hands(Pair *pair, uint32_t offer_as_received, int damage) {
    Noise sides[2];
    *pair = (Pair){.identities = {identity_generate(), identity_generate()}};
    handshake_start(&sides[NOISE_CLIENT], NOISE_CLIENT, &pair->identities[0],
                    handshake_offer(PROTOCOL_VERSION));
    handshake_start(&sides[NOISE_SERVER], NOISE_SERVER, &pair->identities[1], offer_as_received);
    for (int turn = 0; turn < 3; turn++) {
        Packet packet;
        Packet payload;
        packet.length =
            noise_write(&sides[turn % 2], secret, turn == 2 ? sizeof secret : 0, packet.bytes);
        assert_false(packet_holds(&packet, secret, sizeof secret));
        assert_false(packet_holds(&packet, &pair->identities[0].public_key, KEY_SIZE));
        if (damage >= 0 && damage < (int)packet.length) {
            packet.bytes[damage] ^= 1;
        }
        damage -= (int)packet.length;
        if (!noise_read(&sides[1 - turn % 2], packet.bytes, packet.length, payload.bytes,
                        &payload.length)) {
            return false;
        }
        assert_int_equal(payload.length, turn == 2 ? sizeof secret : 0);
        assert_memory_equal(payload.bytes, secret, payload.length);
    }
    for (int side = 0; side < 2; side++) {
        pair->learned[side] = sides[side].remote_lasting;
        pair->channels[side].keys = noise_finish(&sides[side]);
    }
    return true;
}

static Pair connected_pair(void) {
    Pair pair;
    assert_true(shake_hands(&pair, handshake_offer(PROTOCOL_VERSION), -1));
    return pair;
}

static Packet seal(SecureChannel *channel, Lane lane) {
    Packet packet;
    packet.length = channel_seal(channel, lane, secret, sizeof secret, packet.bytes);
    assert_false(packet_holds(&packet, secret, sizeof secret));
    return packet;
}

static bool opens(SecureChannel *channel, Lane lane, Packet packet) {
    Packet plain;
    return channel_open(channel, lane, packet.bytes, packet.length, plain.bytes, &plain.length) &&
           plain.length == sizeof secret && memcmp(plain.bytes, secret, sizeof secret) == 0;
}

TEST(each_side_learns_the_others_key) {
    Pair pair = connected_pair();
    assert_true(key_equal(&pair.learned[0], &pair.identities[1].public_key));
    assert_true(key_equal(&pair.learned[1], &pair.identities[0].public_key));
}

TEST(any_change_to_the_handshake_or_the_offer_is_noticed) {
    Pair pair;
    for (int damage = 0; damage < 32 + 96 + 64 + (int)sizeof secret; damage++) {
        assert_false(shake_hands(&pair, handshake_offer(PROTOCOL_VERSION), damage));
    }
    assert_false(shake_hands(&pair, handshake_offer(PROTOCOL_VERSION) + 1, -1));
}

TEST(a_packet_opens_only_whole_once_on_its_lane_and_at_the_other_side) {
    for (Lane lane = 0; lane < LANE_COUNT; lane++) {
        Pair pair = connected_pair();
        Packet packet = seal(&pair.channels[0], lane);
        for (size_t at = 0; at < packet.length; at++) {
            Packet damaged = packet;
            damaged.bytes[at] ^= 0x10;
            assert_false(opens(&pair.channels[1], lane, damaged));
            damaged = packet;
            damaged.length = at;
            assert_false(opens(&pair.channels[1], lane, damaged));
        }
        assert_false(opens(&pair.channels[0], lane, packet));
        assert_false(opens(&pair.channels[1], (Lane)!lane, packet));
        assert_true(opens(&pair.channels[1], lane, packet));
        assert_false(opens(&pair.channels[1], lane, packet));
    }
}

TEST(fast_packets_may_come_late_within_the_window_and_across_the_wrap) {
    Pair pair = connected_pair();
    SecureChannel *receiver = &pair.channels[1];
    pair.channels[0].sent[LANE_FAST] = receiver->fast_expected = 65500;
    Packet packets[100];
    for (int i = 0; i < 100; i++) {
        packets[i] = seal(&pair.channels[0], LANE_FAST);
    }
    assert_true(opens(receiver, LANE_FAST, packets[99]));
    assert_float_equal(channel_recent_loss(receiver), 63.0 / 64, 0);
    assert_int_equal(channel_lost_count(receiver), 65600 - 64);
    for (int i = 0; i < 99; i++) {
        assert_int_equal(opens(receiver, LANE_FAST, packets[i]), i >= 99 - 63);
        assert_false(opens(receiver, LANE_FAST, packets[i]));
    }
    assert_float_equal(channel_recent_loss(receiver), 0, 0);
    assert_int_equal(channel_lost_count(receiver), 65600 - 64);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_side_learns_the_others_key),
        cmocka_unit_test(any_change_to_the_handshake_or_the_offer_is_noticed),
        cmocka_unit_test(a_packet_opens_only_whole_once_on_its_lane_and_at_the_other_side),
        cmocka_unit_test(fast_packets_may_come_late_within_the_window_and_across_the_wrap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
