#include "common/base/local_socket.h"

#include <errno.h>
#include <fcntl.h>
#include <stdbool.h>
#include <stdio.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

typedef bool Attach(int socket, const struct sockaddr_un *address);

static bool attach_client(int socket, const struct sockaddr_un *address) {
    return connect(socket, (const struct sockaddr *)address, sizeof *address) == 0;
}

// Nobody can connect before `listen`, so the file's first permissions do not matter.
static bool attach_listener(int socket, const struct sockaddr_un *address) {
    unlink(address->sun_path);
    return bind(socket, (const struct sockaddr *)address, sizeof *address) == 0 &&
           chmod(address->sun_path, S_IRUSR | S_IWUSR) == 0 && listen(socket, SOMAXCONN) == 0 &&
           fcntl(socket, F_SETFL, O_NONBLOCK) == 0;
}

// A socket's address holds barely a hundred bytes, so the folder goes by its descriptor.
static int open_socket(const char *folder, const char *name, Attach *attach) {
    int place = open(folder, O_PATH | O_DIRECTORY | O_CLOEXEC);
    if (place < 0) {
        return -1;
    }
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    snprintf(address.sun_path, sizeof address.sun_path, "/proc/self/fd/%d/%s", place, name);
    int opened = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
    if (opened >= 0 && !attach(opened, &address)) {
        close(opened);
        opened = -1;
    }
    close(place);
    return opened;
}

int local_socket_listen(const char *folder, const char *name) {
    int rival = local_socket_connect(folder, name);
    if (rival >= 0) {
        close(rival);
        errno = EADDRINUSE;
        return -1;
    }
    return open_socket(folder, name, attach_listener);
}

int local_socket_connect(const char *folder, const char *name) {
    return open_socket(folder, name, attach_client);
}
