#include "server/app/console.h"

#include "common/base/memory.h"
#include "common/os/terminal.h"
#include "server/commands/command.h"

#include <assert.h>
#include <stdlib.h>

static_assert((int)TERMINAL_LINE_LIMIT > (int)COMMAND_LIMIT, "a line that was cut must be refused");

struct Console {
    Service *service;
    struct event *line; // It is off during a command, so that answers stay in order.
};

static void answer(const CommandSender *sender, bool ok, const char *text) {
    Console *console = sender->context;
    if (text[0] != '\0') {
        log_paragraph(console->service->log, ok ? "reply" : "error", text);
    }
    event_add(console->line, NULL);
}

static void on_line(evutil_socket_t socket, short what, void *context) {
    (void)what;
    Console *console = context;
    char line[TERMINAL_LINE_LIMIT + 1] = {0};
    if (socket_receive(socket, line, TERMINAL_LINE_LIMIT) > 0) {
        CommandSender sender = {.answer = answer, .context = console, .privilege = PRIVILEGE_HOST};
        command_run(console->service, &sender, line);
    }
}

Console *console_open(struct event_base *base, Service *service, Problem *problem) {
    Socket socket = terminal_open_input();
    if (socket == NO_SOCKET) {
        problem_set(problem, "Cannot start the console: the system is out of files or threads.");
        return NULL;
    }
    Console *console = memory_allocate(1, sizeof *console);
    *console = (Console){service, event_new(base, socket, EV_READ, on_line, console)};
    event_add(console->line, NULL);
    return console;
}

void console_close(Console *console) {
    if (console != NULL) {
        evutil_socket_t socket = event_get_fd(console->line);
        event_free(console->line);
        evutil_closesocket(socket);
        free(console);
    }
}
