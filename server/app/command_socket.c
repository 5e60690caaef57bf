#include "server/app/command_socket.h"

#include "common/base/memory.h"
#include "common/os/files.h"
#include "common/os/sockets.h"
#include "server/app/accept_backoff.h"
#include "server/app/socket_files.h"
#include "server/commands/command.h"

#include <cJSON.h>
#include <event2/buffer.h>
#include <event2/bufferevent.h>
#include <sodium.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const struct timeval timeout = {.tv_sec = 10};

enum { MAX_CLIENTS = 32 };

typedef struct {
    Service *service;
    SocketSecret secret;
    struct bufferevent *stream; // NULL while the place is free.
} SocketClient;

struct CommandSocket {
    Path path;
    struct evconnlistener *listener;
    SocketClient clients[MAX_CLIENTS];
};

static void end_client(struct bufferevent *stream, void *context) {
    SocketClient *client = context;
    bufferevent_free(stream);
    client->stream = NULL;
}

static void on_trouble(struct bufferevent *stream, short what, void *context) {
    (void)what;
    end_client(stream, context);
}

// Frees the sender's facts.
static char *answer_as_json(const CommandSender *sender, bool ok, const char *text) {
    cJSON_AddBoolToObject(sender->facts, "ok", ok);
    cJSON_AddStringToObject(sender->facts, "text", text);
    char *json = cJSON_PrintUnformatted(sender->facts);
    cJSON_Delete(sender->facts);
    return json;
}

static void answer(const CommandSender *sender, bool ok, const char *text) {
    SocketClient *client = sender->context;
    char *json = sender->facts != NULL ? answer_as_json(sender, ok, text) : NULL;
    bufferevent_setcb(client->stream, NULL, end_client, on_trouble, client);
    evbuffer_add_printf(bufferevent_get_output(client->stream), "%s%s",
                        ok ? ANSWER_OK : ANSWER_ERROR, json != NULL ? json : text);
    cJSON_free(json);
}

// Copies the first line without its NULs, or as much as shows that it is too long. Returns false if
// more must come first.
static bool read_line(struct evbuffer *input, char *line, size_t capacity) {
    ev_ssize_t length = evbuffer_copyout(input, line, capacity - 1);
    ev_ssize_t read = 0;
    size_t kept = 0;
    for (; read < length && line[read] != '\n'; read++) {
        line[kept] = line[read];
        kept += line[read] != '\0';
    }
    line[kept] = '\0';
    return read < length || (size_t)length == capacity - 1;
}

static void on_readable(struct bufferevent *stream, void *context) {
    SocketClient *client = context;
    char line[sizeof JSON_REQUEST + COMMAND_LIMIT + 1] = {0};
    if (!read_line(bufferevent_get_input(stream), line, sizeof line)) {
        return;
    }
    // With reading disabled, no callback can free the client before the answer comes.
    bufferevent_disable(stream, EV_READ);
    CommandSender sender = {"socket", answer, .context = client, .privilege = PRIVILEGE_HOST};
    if (strcmp(line, WHERE_REQUEST) == 0) {
        answer(&sender, true, socket_files_location(client->service->config.bind).text);
    } else if (strncmp(line, JSON_REQUEST, strlen(JSON_REQUEST)) == 0) {
        sender.facts = cJSON_CreateObject();
        command_run(client->service, &sender, line + strlen(JSON_REQUEST));
    } else {
        command_run(client->service, &sender, line);
    }
}

// Until the secret has come, the caller may be any user of this machine.
static void check_secret(struct bufferevent *stream, void *context) {
    SocketClient *client = context;
    size_t length = strlen(client->secret.text);
    if (evbuffer_get_length(bufferevent_get_input(stream)) < length) {
        return;
    }
    SocketSecret given = {0};
    bufferevent_read(stream, given.text, length);
    if (sodium_memcmp(given.text, client->secret.text, length) == 0) {
        bufferevent_setcb(stream, on_readable, NULL, on_trouble, client);
        on_readable(stream, client);
    } else {
        end_client(stream, client);
    }
}

static void on_connection(struct evconnlistener *listener, evutil_socket_t socket,
                          struct sockaddr *address, int length, void *context) {
    (void)address, (void)length;
    CommandSocket *commands = context;
    for (SocketClient *client = commands->clients; client < commands->clients + MAX_CLIENTS;
         client++) {
        if (client->stream == NULL) {
            client->stream = bufferevent_socket_new(evconnlistener_get_base(listener), socket,
                                                    BEV_OPT_CLOSE_ON_FREE);
            bufferevent_setcb(client->stream, check_secret, NULL, on_trouble, client);
            bufferevent_set_timeouts(client->stream, &timeout, &timeout);
            bufferevent_enable(client->stream, EV_READ);
            return;
        }
    }
    Problem busy;
    problem_set(&busy, ANSWER_ERROR "The server is busy with %d commands. Try again.\n",
                MAX_CLIENTS);
    socket_send(socket, busy.text, strlen(busy.text));
    socket_close(socket);
}

CommandSocket *command_socket_open(struct event_base *base, Service *service, Problem *problem) {
    Path path;
    Socket socket = socket_files_claim(service->folder.text, service->port, &path, problem);
    if (socket == NO_SOCKET) {
        problem_set(problem, "--command will not reach this server: %s", problem->text);
        return NULL;
    }
    CommandSocket *commands = memory_allocate(1, sizeof *commands);
    commands->path = path;
    commands->listener =
        evconnlistener_new(base, on_connection, commands, LEV_OPT_CLOSE_ON_FREE, 0, socket);
    accept_backoff_enable(commands->listener);
    SocketSecret secret = socket_secret(service->folder.text, path_leaf(path.text));
    for (int i = 0; i < MAX_CLIENTS; i++) {
        commands->clients[i] = (SocketClient){.service = service, .secret = secret};
    }
    return commands;
}

// The loop has ended, and will not send an answer that came at the last moment.
static void send_what_fits(struct bufferevent *stream) {
    struct evbuffer *unsent = bufferevent_get_output(stream);
    socket_send(bufferevent_getfd(stream), evbuffer_pullup(unsent, -1),
                evbuffer_get_length(unsent));
}

void command_socket_close(CommandSocket *commands) {
    if (commands == NULL) {
        return;
    }
    for (int i = 0; i < MAX_CLIENTS; i++) {
        if (commands->clients[i].stream != NULL) {
            send_what_fits(commands->clients[i].stream);
            bufferevent_free(commands->clients[i].stream);
        }
    }
    remove(commands->path.text);
    evconnlistener_free(commands->listener);
    free(commands);
}
