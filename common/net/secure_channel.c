#include "common/net/secure_channel.h"

#include "common/net/bytes.h"

enum { WINDOW_SIZE = 64 };

static uint64_t reliable_nonce(uint64_t count) {
    return UINT64_C(1) << 63 | count;
}

static int missing_in_window(const SecureChannel *channel) {
    int sent = channel->fast_expected < WINDOW_SIZE ? (int)channel->fast_expected : WINDOW_SIZE;
    return sent - __builtin_popcountll(channel->fast_window);
}

float channel_recent_loss(const SecureChannel *channel) {
    return (float)missing_in_window(channel) / WINDOW_SIZE;
}

uint64_t channel_lost_count(const SecureChannel *channel) {
    return channel->fast_expected - channel->fast_accepted - missing_in_window(channel);
}

size_t channel_seal(SecureChannel *channel, Lane lane, const uint8_t *plain, size_t length,
                    uint8_t *out) {
    uint64_t count = channel->sent[lane]++;
    if (lane == LANE_RELIABLE) {
        noise_seal(&channel->keys.send, reliable_nonce(count), plain, length, out);
        return length + NOISE_TAG_SIZE;
    }
    bytes_put(out, count, CHANNEL_COUNTER_SIZE);
    noise_seal(&channel->keys.send, count, plain, length, &out[CHANNEL_COUNTER_SIZE]);
    return length + CHANNEL_MAX_OVERHEAD;
}

// `ahead` is how far a nonce lies past the highest accepted.
static bool is_fresh(const SecureChannel *channel, int ahead) {
    if (ahead > 0) {
        return true;
    }
    return -ahead < WINDOW_SIZE && (uint64_t)-ahead < channel->fast_expected &&
           (channel->fast_window >> -ahead & 1) == 0;
}

static bool open_fast(SecureChannel *channel, const uint8_t *packet, size_t length,
                      uint8_t *plain) {
    uint64_t highest = channel->fast_expected - 1;
    int ahead = (int16_t)(bytes_get(packet, CHANNEL_COUNTER_SIZE) - highest);
    if (!is_fresh(channel, ahead) ||
        !noise_open(&channel->keys.receive, highest + ahead, &packet[CHANNEL_COUNTER_SIZE],
                    length - CHANNEL_COUNTER_SIZE, plain)) {
        return false;
    }
    if (ahead > 0) {
        channel->fast_expected += ahead;
        channel->fast_window = (ahead < WINDOW_SIZE ? channel->fast_window << ahead : 0) | 1;
    } else {
        channel->fast_window |= UINT64_C(1) << -ahead;
    }
    channel->fast_accepted++;
    return true;
}

bool channel_open(SecureChannel *channel, Lane lane, const uint8_t *packet, size_t length,
                  uint8_t *plain, size_t *plain_length) {
    size_t overhead = lane == LANE_RELIABLE ? NOISE_TAG_SIZE : CHANNEL_MAX_OVERHEAD;
    if (length < overhead) {
        return false;
    }
    bool genuine = lane == LANE_RELIABLE ? noise_open(&channel->keys.receive,
                                                      reliable_nonce(channel->reliable_expected),
                                                      packet, length, plain)
                                         : open_fast(channel, packet, length, plain);
    channel->reliable_expected += genuine && lane == LANE_RELIABLE;
    *plain_length = length - overhead;
    return genuine;
}
