#include "common/http/websocket.h"

#include "common/base/memory.h"
#include "common/base/prefetch.h"
#include "common/base/rate_limit.h"
#include "common/net/bytes.h"
#include "common/os/tcp.h"
#include "common/protocol/disconnect_reason.h"

#include <sodium.h>
#include <wslay/wslay.h>

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum {
    LENGTH_SIZE = 2,
    PING_SIZE = 4,
    PINGS_PER_REPORT = 4,
    CONTEXT_BYTES = 4 * CACHE_LINE_BYTES, // About the size of wslay's, which is opaque.
    SEND_BUFFER_BYTES = 32 << 10,
    // This is above the server's own limit, so that the server has the first word on a slow client.
    MAX_OUTPUT_BYTES = 128 << 10,
};

static const Micros ping_interval = SECOND / 4;
// A pong is overdue once it has taken this much longer than the quickest before it.
static const Micros pong_tolerance = SECOND / 4;
static const Micros assumed_round_trip = SECOND;
// Replaced packets leave a gap in the secure channel's nonces, and the reader bridges at most
// 32,767. This also keeps a gap far below that.
static const Micros pong_timeout = 10 * SECOND;
// It is above the server's limit on packets, and counts what that cannot see, such as pings.
static const Rate frame_rate = {.interval = SECOND / 400, .burst = 2000};

typedef struct {
    size_t length;
    uint8_t bytes[WEBSOCKET_MAX_MESSAGE];
} Message;

// The server has one ping on its way at a time.
typedef struct {
    uint32_t count;
    bool is_unanswered;
    Micros sent_at;
    Micros quickest;
} Pings;

struct WebSocket {
    WebSocketRole role;
    Socket socket;
    Traffic *traffic;
    wslay_event_context_ptr frames;
    Micros now; // The time of the current call.
    Pings pings;
    int round_trip_ms;
    RateLimiter frame_limiter;
    bool has_ended;
    uint32_t end_code;

    const uint8_t *input; // What wslay has yet to take of the bytes that are being fed.
    size_t input_length;
    size_t inbox_length, inbox_polled;

    uint8_t *output; // Frames that the socket has not taken yet.
    size_t output_length, output_capacity;
    bool is_socket_full; // The last flush left some of them.

    // The buffers come last, so that the rest shares a few cache lines.
    Message fast; // The newest fast packet, until it is framed.
    // The messages of one read, each after its length. The first may have begun in an earlier read.
    uint8_t inbox[LENGTH_SIZE + WEBSOCKET_MAX_MESSAGE + WEBSOCKET_READ_SIZE];
};

static void end(WebSocket *websocket, uint32_t code) {
    if (!websocket->has_ended) {
        websocket->has_ended = true;
        websocket->end_code = code;
    }
}

static void drop(WebSocket *websocket, Reason reason) {
    websocket_close(websocket, reason);
    wslay_event_shutdown_read(websocket->frames);
    end(websocket, reason);
}

static ssize_t take_input(wslay_event_context_ptr frames, uint8_t *out, size_t capacity, int flags,
                          void *context) {
    (void)flags;
    WebSocket *websocket = context;
    size_t length = websocket->input_length < capacity ? websocket->input_length : capacity;
    if (length == 0) {
        wslay_event_set_error(frames, WSLAY_ERR_WOULDBLOCK);
        return -1;
    }
    memcpy(out, websocket->input, length);
    websocket->input += length;
    websocket->input_length -= length;
    return (ssize_t)length;
}

// It takes everything, because wslay would let a close frame overtake what stayed in its own queue.
static ssize_t gather_output(wslay_event_context_ptr frames, const uint8_t *bytes, size_t length,
                             int flags, void *context) {
    (void)frames, (void)flags;
    WebSocket *websocket = context;
    if (websocket->output_length + length > websocket->output_capacity) {
        websocket->output_capacity = 2 * (websocket->output_length + length);
        websocket->output = memory_resize(websocket->output, websocket->output_capacity, 1);
    }
    memcpy(&websocket->output[websocket->output_length], bytes, length);
    websocket->output_length += length;
    return (ssize_t)length;
}

static int make_mask(wslay_event_context_ptr frames, uint8_t *out, size_t length, void *context) {
    (void)frames, (void)context;
    randombytes_buf(out, length);
    return 0;
}

// Once the connection is closing, wslay refuses the message.
static void add_frame(WebSocket *websocket, uint8_t opcode, const uint8_t *bytes, size_t length) {
    wslay_event_queue_msg(websocket->frames, &(struct wslay_event_msg){opcode, bytes, length});
    wslay_event_send(websocket->frames);
}

static void count_frame(wslay_event_context_ptr frames,
                        const struct wslay_event_on_frame_recv_start_arg *frame, void *context) {
    (void)frames, (void)frame;
    WebSocket *websocket = context;
    if (websocket->role == WEBSOCKET_SERVER &&
        !rate_limiter_take(&websocket->frame_limiter, frame_rate, websocket->now)) {
        drop(websocket, REASON_FLOODING);
    }
}

static void receive_pong(WebSocket *websocket, const uint8_t *bytes, size_t length) {
    Pings *pings = &websocket->pings;
    if (!pings->is_unanswered || length != PING_SIZE ||
        bytes_get(bytes, PING_SIZE) != pings->count) {
        return;
    }
    Micros round_trip = websocket->now - pings->sent_at;
    int sample_ms = (int)(round_trip * 1000 / SECOND);
    pings->is_unanswered = false;
    pings->quickest = round_trip < pings->quickest ? round_trip : pings->quickest;
    websocket->round_trip_ms =
        pings->count == 1 ? sample_ms : (3 * websocket->round_trip_ms + sample_ms) / 4;
    if (pings->count % PINGS_PER_REPORT == 1) {
        uint8_t report[1 + WEBSOCKET_ROUND_TRIP_SIZE] = {WEBSOCKET_ROUND_TRIP};
        bytes_put(&report[1], websocket->round_trip_ms, WEBSOCKET_ROUND_TRIP_SIZE);
        add_frame(websocket, WSLAY_BINARY_FRAME, report, sizeof report);
    }
}

static void receive_binary(WebSocket *websocket, const uint8_t *bytes, size_t length) {
    if (length > 0 && bytes[0] < LANE_COUNT) {
        assert(websocket->inbox_length + LENGTH_SIZE + length <= sizeof websocket->inbox);
        uint8_t *entry = &websocket->inbox[websocket->inbox_length];
        bytes_put(entry, length, LENGTH_SIZE);
        memcpy(&entry[LENGTH_SIZE], bytes, length);
        websocket->inbox_length += LENGTH_SIZE + length;
    } else if (length > WEBSOCKET_ROUND_TRIP_SIZE && bytes[0] == WEBSOCKET_ROUND_TRIP &&
               websocket->role == WEBSOCKET_CLIENT) {
        websocket->round_trip_ms = (int)bytes_get(&bytes[1], WEBSOCKET_ROUND_TRIP_SIZE);
    }
}

static void receive_message(wslay_event_context_ptr frames,
                            const struct wslay_event_on_msg_recv_arg *message, void *context) {
    (void)frames;
    if (message->opcode == WSLAY_BINARY_FRAME) {
        receive_binary(context, message->msg, message->msg_length);
    } else if (message->opcode == WSLAY_PONG) {
        receive_pong(context, message->msg, message->msg_length);
    } else if (message->opcode == WSLAY_CONNECTION_CLOSE) {
        end(context, websocket_code_from_status(message->status_code));
    }
}

WebSocket *websocket_create(WebSocketRole role, Socket socket, Traffic *traffic) {
    static const struct wslay_event_callbacks callbacks = {
        .recv_callback = take_input,
        .send_callback = gather_output,
        .genmask_callback = make_mask,
        .on_frame_recv_start_callback = count_frame,
        .on_msg_recv_callback = receive_message,
    };
    WebSocket *websocket = memory_allocate(1, sizeof *websocket);
    websocket->role = role;
    websocket->socket = socket;
    websocket->traffic = traffic;
    websocket->pings.quickest = assumed_round_trip;
    int failure = role == WEBSOCKET_SERVER
                      ? wslay_event_context_server_init(&websocket->frames, &callbacks, websocket)
                      : wslay_event_context_client_init(&websocket->frames, &callbacks, websocket);
    wslay_event_config_set_max_recv_msg_length(
        memory_or_abort(failure == 0 ? websocket->frames : NULL), WEBSOCKET_MAX_MESSAGE);
    tcp_limit_send_buffer(socket, SEND_BUFFER_BYTES);
    return websocket;
}

// A failure to send does not end the connection, because the peer's last words may be unread yet.
static void write_output(WebSocket *websocket) {
    if (websocket->output_length == 0) {
        return;
    }
    int sent = tcp_send(websocket->socket, websocket->output, (int)websocket->output_length);
    if (sent == TCP_ENDED) {
        websocket->output_length = 0;
    } else if (sent > 0) {
        websocket->traffic->bytes_sent += sent;
        websocket->output_length -= sent;
        memmove(websocket->output, &websocket->output[sent], websocket->output_length);
    }
}

void websocket_destroy(WebSocket *websocket) {
    if (websocket != NULL) {
        write_output(websocket);
        tcp_close(websocket->socket);
        wslay_event_context_free(websocket->frames);
        free(websocket->output);
        free(websocket);
    }
}

void websocket_prefetch(const WebSocket *websocket) {
    prefetch(websocket, offsetof(WebSocket, fast.bytes[CACHE_LINE_BYTES]));
    prefetch(websocket->inbox, CACHE_LINE_BYTES);
}

void websocket_feed(WebSocket *websocket, const uint8_t *bytes, size_t length, Micros now) {
    assert(length <= WEBSOCKET_READ_SIZE && websocket->inbox_polled == websocket->inbox_length);
    websocket->now = now;
    websocket->traffic->bytes_received += length;
    websocket->inbox_length = websocket->inbox_polled = 0;
    websocket->input = bytes;
    websocket->input_length = length;
    if (wslay_event_recv(websocket->frames) != 0 || !wslay_event_want_read(websocket->frames)) {
        end(websocket, REASON_MALFORMED);
    }
    websocket->input = NULL;
    wslay_event_send(websocket->frames); // It has queued the answers to pings and to a close.
}

bool websocket_receive(WebSocket *websocket, Micros now) {
    if (websocket->has_ended || websocket->inbox_polled < websocket->inbox_length) {
        return false;
    }
    prefetch(websocket->frames, CONTEXT_BYTES); // It arrives during the system call.
    uint8_t bytes[WEBSOCKET_READ_SIZE];
    int length = tcp_receive(websocket->socket, bytes, sizeof bytes);
    if (length == TCP_ENDED) {
        end(websocket, REASON_TIMED_OUT);
    } else if (length > 0) {
        websocket_feed(websocket, bytes, length, now);
    }
    return length == WEBSOCKET_READ_SIZE;
}

bool websocket_poll(WebSocket *websocket, TransportEvent *event) {
    if (websocket->inbox_polled == websocket->inbox_length) {
        *event = (TransportEvent){TRANSPORT_CLOSED, .code = websocket->end_code};
        return websocket->has_ended;
    }
    const uint8_t *entry = &websocket->inbox[websocket->inbox_polled];
    size_t length = bytes_get(entry, LENGTH_SIZE);
    websocket->inbox_polled += LENGTH_SIZE + length;
    *event = (TransportEvent){TRANSPORT_PACKET, .lane = (Lane)entry[LENGTH_SIZE],
                              .bytes = &entry[LENGTH_SIZE + 1], .length = length - 1};
    return true;
}

static bool is_congested(const WebSocket *websocket) {
    const Pings *pings = &websocket->pings;
    return websocket->is_socket_full ||
           (pings->is_unanswered &&
            websocket->now - pings->sent_at > pings->quickest + pong_tolerance);
}

static void release_fast(WebSocket *websocket) {
    if (websocket->fast.length > 0 && !is_congested(websocket)) {
        add_frame(websocket, WSLAY_BINARY_FRAME, websocket->fast.bytes, websocket->fast.length);
        websocket->fast.length = 0;
    }
}

void websocket_send(WebSocket *websocket, Lane lane, const uint8_t *bytes, size_t length) {
    assert(length <= MAX_PACKET);
    Message reliable;
    Message *message = lane == LANE_FAST ? &websocket->fast : &reliable;
    message->bytes[0] = (uint8_t)lane;
    memcpy(&message->bytes[1], bytes, length);
    message->length = 1 + length;
    if (lane == LANE_FAST) {
        release_fast(websocket);
    } else {
        add_frame(websocket, WSLAY_BINARY_FRAME, message->bytes, message->length);
    }
}

// A ping that is due waits a little for other frames, so that it costs no system call of its own.
static void keep_pinging(WebSocket *websocket) {
    Pings *pings = &websocket->pings;
    Micros waited = websocket->now - pings->sent_at;
    if (pings->is_unanswered && waited > pong_timeout) {
        drop(websocket, REASON_TOO_SLOW);
    } else if (!pings->is_unanswered &&
               waited >= (websocket->output_length > 0 ? ping_interval : 2 * ping_interval)) {
        uint8_t number[PING_SIZE];
        bytes_put(number, ++pings->count, PING_SIZE);
        add_frame(websocket, WSLAY_PING, number, sizeof number);
        pings->is_unanswered = true;
        pings->sent_at = websocket->now;
    }
}

void websocket_flush(WebSocket *websocket, Micros now) {
    websocket->now = now;
    release_fast(websocket);
    if (websocket->role == WEBSOCKET_SERVER) {
        keep_pinging(websocket);
    }
    write_output(websocket);
    websocket->is_socket_full = websocket->output_length > 0;
    if (websocket->output_length > MAX_OUTPUT_BYTES) {
        drop(websocket, REASON_TOO_SLOW);
    }
}

void websocket_close(WebSocket *websocket, uint32_t code) {
    wslay_event_queue_close(websocket->frames, websocket_status_from_code(code), NULL, 0);
    wslay_event_send(websocket->frames);
}

PeerState websocket_state(const WebSocket *websocket) {
    return (PeerState){websocket->round_trip_ms, websocket->output_length};
}

void websocket_close_frame(uint32_t code, uint8_t out[WEBSOCKET_CLOSE_FRAME_SIZE]) {
    WebSocket *websocket = websocket_create(WEBSOCKET_SERVER, NO_SOCKET, &(Traffic){0});
    websocket_close(websocket, code);
    assert(websocket->output_length == WEBSOCKET_CLOSE_FRAME_SIZE);
    memcpy(out, websocket->output, WEBSOCKET_CLOSE_FRAME_SIZE);
    websocket_destroy(websocket);
}
