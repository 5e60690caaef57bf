#include "client/net/session.h"

#include "client/net/client.h"
#include "client/net/keyring.h"
#include "client/net/recording.h"
#include "common/base/memory.h"
#include "common/base/text.h"
#include "common/net/query_client.h"
#include "common/net/udp/udp_transport.h"
#include "common/os/clock.h"
#include "common/os/paths.h"
#include "common/os/thread.h"

#include <stdlib.h>
#include <string.h>

static const Micros watch_interval = 20 * MILLISECOND;
static const Micros longest_frame = 100 * MILLISECOND;

struct Session {
    SessionDef def;
    Thread *thread; // NULL if there is none.
    // This guards all that follows. The thread holds it except while it resolves a name or sleeps.
    Mutex *mutex;
    bool closing;
    bool is_abandoned; // It was closed during the look-up, so the thread frees it.
    bool failed;       // It failed before a client was created.
    Problem problem, warning;
    Path folder;
    FileLock *identity_lock;
    bool must_remember_key;
    Recorder *recorder;
    Autopilot *pilot;
    Transport *transport;
    Client *client;
    Micros last_frame;
};

static void release(Session *session) {
    if (session->client != NULL) {
        client_destroy(session->client);
    }
    if (session->transport != NULL && session->def.transport == NULL) {
        session->transport->destroy(session->transport);
    }
    if (session->identity_lock != NULL) {
        file_unlock(session->identity_lock);
    }
    if (session->recorder != NULL) {
        recorder_close(session->recorder);
    }
    if (session->pilot != NULL) {
        autopilot_destroy(session->pilot);
    }
    mutex_destroy(session->mutex);
    free(session);
}

static void record_message(void *context, int version, const uint8_t *message, size_t length) {
    Session *session = context;
    Problem problem;
    if (session->recorder != NULL &&
        !recorder_write(session->recorder, version, message, length, &problem)) {
        client_notify(session->client, problem.text);
        recorder_close(session->recorder);
        session->recorder = NULL;
    }
}

// Where nothing can be written, keys that are there already are still used. Otherwise the player
// gets a key for this game only.
static bool load_keys(Session *session, ServerLinkDef *link) {
    const SessionDef *def = &session->def;
    const char *folder = session->folder.text;
    Problem cause;
    bool has_folder = path_of_user_folder(FOLDER_DATA, &session->folder, &cause);
    bool can_keep = has_folder && folder_check_writable(folder, &cause);
    if (!can_keep) {
        problem_set(&session->warning, "Nothing from this game will be kept. %s", cause.text);
    }
    if (has_folder) {
        session->identity_lock = keyring_claim_identity(folder, &link->identity, &session->problem);
    }
    if (session->identity_lock == NULL) {
        link->identity = identity_generate();
    }
    if ((can_keep && session->identity_lock == NULL) ||
        (has_folder && def->trust == TRUST_REMEMBERED &&
         !keyring_recall_server(folder, &def->server, &link->knows_server_key, &link->server_key,
                                &session->problem))) {
        return false;
    }
    session->must_remember_key =
        can_keep && def->trust != TRUST_OWN_SERVER && !link->knows_server_key;
    if (def->trust == TRUST_NEW_KEY) {
        link->knows_server_key = true;
        link->server_key = def->new_key;
    }
    return true;
}

static bool start_client(Session *session, Address server) {
    ClientDef def = {.server_link = {.server = server,
                                     .fingerprint = session->def.server.fingerprint,
                                     .hello.profile = session->def.profile},
                     .on_message = record_message,
                     .context = session};
    text_copy(def.server_link.hello.password, PASSWORD_CAPACITY, session->def.password);
    if (!load_keys(session, &def.server_link)) {
        return false;
    }
    if (session->transport == NULL) {
        session->transport = udp_open_client(server, &session->problem);
    }
    def.server_link.transport = session->transport;
    if (session->transport == NULL) {
        return false;
    }
    session->client = client_create(&def, clock_now());
    return true;
}

static int update(Session *session, const ClientSteering *steering, Micros now) {
    int played = client_update(session->client, steering, now);
    if (session->must_remember_key && client_stage(session->client) == CLIENT_PLAYING) {
        session->must_remember_key = false;
        PublicKey key = client_server_key(session->client);
        Problem problem;
        if (!keyring_remember_server(session->folder.text, &session->def.server, &key, &problem)) {
            client_notify(session->client, problem.text);
        }
    }
    return played;
}

static bool resolve(Session *session, Address *server) {
    *server = address_in_process();
    return session->def.transport != NULL ||
           query_locate_server(&session->def.server, server, &session->problem);
}

static void run_thread(void *context) {
    Session *session = context;
    Address server;
    bool resolved = resolve(session, &server);
    mutex_lock(session->mutex);
    if (session->is_abandoned) {
        mutex_unlock(session->mutex);
        release(session);
        return;
    }
    session->failed = session->closing || !resolved || !start_client(session, server);
    while (!session->failed && !session->closing) {
        Micros now = clock_now();
        if (now - session->last_frame > longest_frame) {
            update(session, NULL, now);
        }
        mutex_wait(session->mutex, now + watch_interval);
    }
    mutex_unlock(session->mutex);
}

static bool start_session(Session *session) {
    const SessionDef *def = &session->def;
    if (def->autoplay) {
        session->pilot = autopilot_create(SKILL_HARD, 0);
    }
    if (def->record_path != NULL) {
        session->recorder = recorder_open(def->record_path, &session->problem);
        if (session->recorder == NULL) {
            return false;
        }
    }
    Address server;
    session->thread = thread_start(run_thread, session);
    return session->thread != NULL || (resolve(session, &server) && start_client(session, server));
}

Session *session_open(const SessionDef *def) {
    Session *session = memory_allocate(1, sizeof *session);
    session->def = *def;
    session->transport = def->transport;
    session->mutex = mutex_create();
    if (!start_session(session)) {
        session->failed = true;
    }
    return session;
}

void session_close(Session *session) {
    mutex_lock(session->mutex);
    session->closing = true;
    mutex_notify(session->mutex);
    // A look-up cannot be interrupted. Rather than wait for it, leave the rest to its thread.
    bool is_resolving = session->transport == NULL && !session->failed;
    if (is_resolving) {
        session->is_abandoned = true;
        thread_detach(session->thread);
    }
    mutex_unlock(session->mutex);
    if (is_resolving) {
        return;
    }
    thread_join(session->thread);
    release(session);
}

bool session_frame(Session *session, Input input, Micros now, View *view) {
    int played = 0;
    mutex_lock(session->mutex);
    session->last_frame = now;
    if (session->client != NULL) {
        played = update(session, &(ClientSteering){.input = input, .pilot = session->pilot}, now);
        client_view(session->client, view);
    } else {
        *view = (View){0};
    }
    mutex_unlock(session->mutex);
    return played > 0;
}

SessionState session_state(Session *session) {
    static const SessionStage stages[] = {
        [CLIENT_CONNECTING] = SESSION_CONNECTING, [CLIENT_LOADING] = SESSION_LOADING,
        [CLIENT_PLAYING] = SESSION_PLAYING,       [CLIENT_RECONNECTING] = SESSION_RECONNECTING,
        [CLIENT_ENDED] = SESSION_ENDED,
    };
    SessionState state = {.stage = SESSION_RESOLVING};
    mutex_lock(session->mutex);
    if (session->failed) {
        state = (SessionState){
            .stage = SESSION_ENDED, .reason = REASON_NO_REPLY, .problem = session->problem};
    } else if (session->client != NULL) {
        state.warning = session->warning;
        state.stage = stages[client_stage(session->client)];
        if (state.stage == SESSION_ENDED) {
            state.reason = client_reason(session->client, &state.problem);
            state.new_key = client_server_key(session->client);
        }
    }
    mutex_unlock(session->mutex);
    return state;
}

static void send_message(Session *session, ClientMessage message) {
    mutex_lock(session->mutex);
    if (message.kind == CLIENT_PROFILE) {
        session->def.profile = message.profile;
    }
    if (session->client != NULL) {
        client_send(session->client, message);
    }
    mutex_unlock(session->mutex);
}

void session_say(Session *session, const char *text) {
    ClientMessage message = {.kind = CLIENT_CHAT};
    text_make_plain(message.chat, sizeof message.chat, text);
    send_message(session, message);
}

void session_request(Session *session, Request request) {
    send_message(session, (ClientMessage){.kind = CLIENT_REQUEST, .request = request});
}

void session_set_profile(Session *session, const Profile *profile) {
    send_message(session, (ClientMessage){.kind = CLIENT_PROFILE, .profile = *profile});
}
