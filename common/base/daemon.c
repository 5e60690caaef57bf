#include "common/base/daemon.h"

#include "common/base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdbool.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

enum { BACKGROUND_PAUSE_MS = 500 };

void daemon_prepare(void) {
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) {
        if (fcntl(stream, F_GETFD) < 0) {
            open("/dev/null", O_RDWR); // Takes the lowest free number, which is this one.
        }
    }
    const int ignored[] = {SIGPIPE, SIGTTIN, SIGTTOU, SIGXFSZ};
    for (size_t i = 0; i < COUNT_OF(ignored); i++) {
        signal(ignored[i], SIG_IGN);
    }
}

// 0 at the end of the input; so too for a NUL, since what holds one is not text.
static char read_character(void) {
    char character = 0;
    while (read(STDIN_FILENO, &character, 1) < 0) {
        if (errno == EIO) { // A job in the background, which may yet be brought to the front.
            poll(NULL, 0, BACKGROUND_PAUSE_MS);
        } else if (errno == EAGAIN) {
            poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN}, 1, -1);
        } else if (errno != EINTR) {
            return 0;
        }
    }
    return character;
}

static void *forward_lines(void *argument) {
    int socket = *(int *)argument;
    free(argument);
    char line[DAEMON_LINE_LIMIT];
    size_t length = 0;
    for (bool goes_on = true; goes_on;) {
        char character = read_character();
        if (character == '\n' || character == 0) {
            bool is_heard = length == 0 || send(socket, line, length, MSG_NOSIGNAL) >= 0;
            goes_on = is_heard && character != 0;
            length = 0;
        } else if (length < sizeof line) {
            line[length++] = character;
        }
    }
    close(socket);
    return NULL;
}

int daemon_open_input(void) {
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends) != 0) {
        return -1;
    }
    int *argument = memory_allocate(1, sizeof *argument);
    *argument = ends[1];
    pthread_t thread;
    if (pthread_create(&thread, NULL, forward_lines, argument) != 0) {
        free(argument);
        close(ends[0]);
        close(ends[1]);
        return -1;
    }
    pthread_detach(thread); // Nothing can end its read, so it ends with the program.
    return ends[0];
}
