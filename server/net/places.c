#include "server/net/places.h"

#include "server/net/server_internal.h"

static bool key_is_staff(const Server *server, const PublicKey *key) {
    return privilege_of_key(server, key) > PRIVILEGE_PLAYER;
}

static bool client_is_staff(const Server *server, const Connection *connection) {
    return privilege_of_client(server, connection) > PRIVILEGE_PLAYER;
}

// Staff who are in the game already are using reserved places.
static int count_still_reserved(const Server *server) {
    int reserved = server->options.reserved_slots;
    for (int id = 1; id <= server->roster.capacity && reserved > 0; id++) {
        const Connection *connection = server_connection(server, id);
        reserved -= connection != NULL && client_is_staff(server, connection);
    }
    return reserved;
}

bool places_has_free(const Server *server, const PublicKey *key) {
    int unused = server->roster.capacity - server->roster.clients;
    return unused > server->options.reserved_slots ||
           (unused > 0 && (key_is_staff(server, key) || unused > count_still_reserved(server)));
}

Connection *places_find_idler(const Server *server) {
    if (server->options.idle_kick_ms == 0) {
        return NULL;
    }
    Connection *idler = NULL;
    Micros latest = server->now - server->options.idle_kick_ms * MILLISECOND;
    for (int id = 1; id <= server->roster.capacity; id++) {
        Connection *connection = server_connection(server, id);
        if (connection != NULL && connection->active_at <= latest &&
            !client_is_staff(server, connection)) {
            idler = connection;
            latest = connection->active_at;
        }
    }
    return idler;
}

bool server_is_full(const Server *server) {
    return server->roster.capacity - server->roster.clients <= count_still_reserved(server) &&
           places_find_idler(server) == NULL;
}
