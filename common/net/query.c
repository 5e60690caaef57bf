#include "common/net/query.h"

#include "common/base/text.h"
#include "common/net/bytes.h"

#include <assert.h>
#include <string.h>

// Both messages begin with `magic`, their kind and the token. A reply goes on with fields, each a
// tag, a length and that many bytes. A reader skips the tags that it does not know.
static const uint8_t magic[] = {0xFF, 0xFF, 0xFF, 0xFF, 'S', 'M', 'Z'};
enum { KIND_REQUEST = 'Q', KIND_REPLY = 'R' };
enum { TOKEN_SIZE = 8, HEADER_SIZE = sizeof magic + 1 + TOKEN_SIZE, NUMBER_SIZE = 4 };

// These values are on the wire: add to the end.
typedef enum {
    TAG_NAME = 1,
    TAG_MODE,
    TAG_VERSION,
    TAG_PROTOCOL,
    TAG_PEOPLE,
    TAG_BOTS,
    TAG_MAX_PLAYERS,
    TAG_LEVEL,
    TAG_HAS_PASSWORD,
    TAG_END,
} ReplyTag;

static_assert(HEADER_SIZE + TAG_END * (2 + NUMBER_SIZE) + sizeof(ServerStatus) <= QUERY_SIZE,
              "a reply must never be larger than its request");

static uint8_t *put_header(uint8_t *at, uint8_t kind, uint64_t token) {
    memcpy(at, magic, sizeof magic);
    at[sizeof magic] = kind;
    bytes_put(at + sizeof magic + 1, token, TOKEN_SIZE);
    return at + HEADER_SIZE;
}

static bool get_header(const uint8_t *bytes, size_t length, uint8_t kind, uint64_t *token) {
    if (length < HEADER_SIZE || memcmp(bytes, magic, sizeof magic) != 0 ||
        bytes[sizeof magic] != kind) {
        return false;
    }
    *token = bytes_get(bytes + sizeof magic + 1, TOKEN_SIZE);
    return true;
}

static uint8_t *put_text(uint8_t *at, ReplyTag tag, const char *text) {
    *at++ = (uint8_t)tag;
    *at++ = (uint8_t)strlen(text);
    while (*text != '\0') {
        *at++ = (uint8_t)*text++;
    }
    return at;
}

static uint8_t *put_number(uint8_t *at, ReplyTag tag, int value) {
    *at++ = (uint8_t)tag;
    *at++ = NUMBER_SIZE;
    bytes_put(at, (uint64_t)value, NUMBER_SIZE);
    return at + NUMBER_SIZE;
}

static void get_text(char *out, size_t capacity, const uint8_t *value, uint8_t length) {
    char raw[UINT8_MAX + 1] = {0};
    memcpy(raw, value, length);
    text_make_plain(out, capacity, raw);
}

static int get_number(const uint8_t *value, uint8_t length) {
    return length == NUMBER_SIZE ? (int)(bytes_get(value, length) & INT32_MAX) : 0;
}

static void get_field(ServerStatus *out, uint8_t tag, const uint8_t *value, uint8_t length) {
    switch (tag) {
    case TAG_NAME:
        get_text(out->name, sizeof out->name, value, length);
        break;
    case TAG_MODE:
        get_text(out->mode, sizeof out->mode, value, length);
        break;
    case TAG_VERSION:
        get_text(out->version, sizeof out->version, value, length);
        break;
    case TAG_PROTOCOL:
        out->protocol = get_number(value, length);
        break;
    case TAG_PEOPLE:
        out->people = get_number(value, length);
        break;
    case TAG_BOTS:
        out->bots = get_number(value, length);
        break;
    case TAG_MAX_PLAYERS:
        out->max_players = get_number(value, length);
        break;
    case TAG_LEVEL:
        out->level = get_number(value, length);
        break;
    case TAG_HAS_PASSWORD:
        out->has_password = get_number(value, length) != 0;
        break;
    default:
        break;
    }
}

void query_write_request(uint8_t out[QUERY_SIZE], uint64_t token) {
    memset(out, 0, QUERY_SIZE);
    put_header(out, KIND_REQUEST, token);
}

bool query_read_request(const uint8_t *bytes, size_t length, uint64_t *token) {
    return length >= QUERY_SIZE && get_header(bytes, length, KIND_REQUEST, token);
}

size_t query_write_reply(uint8_t out[QUERY_SIZE], uint64_t token, const ServerStatus *status) {
    uint8_t *at = put_header(out, KIND_REPLY, token);
    at = put_text(at, TAG_NAME, status->name);
    at = put_text(at, TAG_MODE, status->mode);
    at = put_text(at, TAG_VERSION, status->version);
    at = put_number(at, TAG_PROTOCOL, status->protocol);
    at = put_number(at, TAG_PEOPLE, status->people);
    at = put_number(at, TAG_BOTS, status->bots);
    at = put_number(at, TAG_MAX_PLAYERS, status->max_players);
    at = put_number(at, TAG_LEVEL, status->level);
    at = put_number(at, TAG_HAS_PASSWORD, status->has_password);
    return (size_t)(at - out);
}

bool query_read_reply(const uint8_t *bytes, size_t length, uint64_t *token, ServerStatus *out) {
    if (!get_header(bytes, length, KIND_REPLY, token)) {
        return false;
    }
    *out = (ServerStatus){0};
    for (size_t at = HEADER_SIZE; at < length; at += 2 + bytes[at + 1]) {
        if (length - at < 2 || length - at - 2 < bytes[at + 1]) {
            return false;
        }
        get_field(out, bytes[at], bytes + at + 2, bytes[at + 1]);
    }
    return true;
}
