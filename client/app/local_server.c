#include "client/app/local_server.h"

#include "common/base/text.h"

#include <cJSON.h>

#include <stdio.h>
#include <string.h>

#define SERVER_PROGRAM "snowmaze-server"

typedef struct {
    char text[PASSWORD_CAPACITY + 32];
} Argument;

// Other users can read a command line. The console is read before anyone can have joined.
static bool send_password(Process *process, const char *password) {
    Argument command;
    snprintf(command.text, sizeof command.text, "set password \"%s\"", password);
    return password[0] == '\0' || process_write_line(process, command.text);
}

bool local_server_start(LocalServer *server, const LocalServerDef *def, Problem *problem) {
    Argument name;
    Argument port;
    Argument bots;
    Argument seed;
    // A value joined to its flag cannot be mistaken for another flag.
    snprintf(name.text, sizeof name.text, "--name=%s", def->name);
    snprintf(port.text, sizeof port.text, "--port=%d", def->port);
    snprintf(bots.text, sizeof bots.text, "--bots=%d", def->players);
    snprintf(seed.text, sizeof seed.text, "--seed=%d", def->seed);
    const char *arguments[] = {"--no-config", "--log-format=json",
                               "--bind",      def->bind.text,
                               "--mode",      mode_names[def->mode],
                               "--bot-skill", skill_names[def->bot_skill],
                               name.text,     port.text,
                               bots.text,     seed.text,
                               NULL};
    *server = (LocalServer){.process = process_start(SERVER_PROGRAM, arguments, problem)};
    if (server->process != NULL && !send_password(server->process, def->password)) {
        local_server_stop(server);
        return problem_set(problem, "The game's server could not be given its password.");
    }
    return server->process != NULL;
}

void local_server_stop(LocalServer *server) {
    if (server->process != NULL) {
        process_stop(server->process);
    }
    *server = (LocalServer){0};
}

static void local_server_hear(LocalServer *server, const char *line) {
    cJSON *entry = cJSON_Parse(line);
    const char *event = cJSON_GetStringValue(cJSON_GetObjectItem(entry, "event"));
    const cJSON *port = cJSON_GetObjectItem(entry, "port");
    if (event == NULL) {
        // What is not its log is what it says on standard error as it gives up.
        static const char signature[] = SERVER_PROGRAM ":";
        line += strncmp(line, signature, strlen(signature)) == 0 ? strlen(signature) : 0;
        text_make_plain(server->last_words.text, sizeof server->last_words.text, line);
    } else if (strcmp(event, "listening") == 0 && cJSON_IsNumber(port)) {
        server->port = (uint16_t)port->valueint;
    }
    cJSON_Delete(entry);
}

bool local_server_poll(LocalServer *server, Problem *problem) {
    bool is_running = process_is_running(server->process);
    char line[4096];
    while (process_read_line(server->process, line, sizeof line)) {
        local_server_hear(server, line);
    }
    return is_running ||
           problem_set(problem, "The game's server has stopped. %s", server->last_words.text);
}
