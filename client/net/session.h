// A game on a server, as a window's frame loop uses it. Where there are threads, one of them
// looks up the address and keeps the connection alive while the loop is blocked.
#pragma once

#include "client/view/view.h"
#include "common/base/micros.h"
#include "common/net/endpoint.h"
#include "common/net/transport.h"
#include "common/protocol/disconnect_reason.h"
#include "common/world/request.h"

typedef struct Session Session;

typedef enum {
    TRUST_REMEMBERED, // Remember the server's key, and refuse a different one later.
    TRUST_NEW_KEY,    // The player has accepted `new_key` in its place.
    TRUST_OWN_SERVER, // The server is inside this process, so its key does not matter.
} Trust;

typedef struct {
    Endpoint server;
    Transport *transport; // A local game's or a page's. It outlives the session. NULL for UDP.
    Profile profile;
    char password[PASSWORD_CAPACITY];
    Trust trust;
    PublicKey new_key;
    bool autoplay;           // The autopilot steers, and `view->subject` holds where it looks.
    const char *record_path; // NULL for no recording.
} SessionDef;

typedef enum {
    SESSION_RESOLVING,
    SESSION_CONNECTING,
    SESSION_LOADING,
    SESSION_PLAYING,
    SESSION_RECONNECTING, // The view stands still meanwhile.
    SESSION_ENDED,
} SessionStage;

typedef struct {
    SessionStage stage;
    Problem warning; // Not empty if the player's keys cannot be kept.
    // Once ended:
    Reason reason; // REASON_NO_REPLY also for failures on this side, such as an unknown host.
    Problem problem;
    PublicKey new_key; // For REASON_KEY_CHANGED.
} SessionState;

// Never blocks and never fails: what goes wrong shows in the state.
Session *session_open(const SessionDef *def);

// Says goodbye to the server.
void session_close(Session *session);

// Plays `input` for every tick that has come due and fills in the view, whose level stays valid
// until the next call. False if no tick was due: keep a tapped button down until one is.
bool session_frame(Session *session, Input input, Micros now, View *view);

SessionState session_state(Session *session);
void session_say(Session *session, const char *text);
void session_request(Session *session, Request request);
void session_set_profile(Session *session, const Profile *profile);
