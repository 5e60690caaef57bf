#include "common/os/tcp.h"
#include "common/os/posix/socket_address.h"

#include <errno.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

static SocketAddress to_socket_address(IpAddress ip, uint16_t port) {
    SocketAddress out;
    socket_address_write(&out, !ip_is_ipv4(ip), ip, port);
    return out;
}

static void set_option(Socket socket, int level, int name, int value) {
    setsockopt(socket, level, name, &value, sizeof value);
}

static Socket open_socket(int family) {
    Socket opened = socket(family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (opened != NO_SOCKET) {
        set_option(opened, IPPROTO_TCP, TCP_NODELAY, 1); // Accepted sockets inherit it.
    }
    return opened;
}

Socket tcp_listen(IpAddress ip, uint16_t port, Problem *problem) {
    SocketAddress address = to_socket_address(ip, port);
    Socket listener = open_socket(address.any.sa_family);
    if (listener == NO_SOCKET && memcmp(&ip, &(IpAddress){0}, sizeof ip) == 0) {
        address.ipv4.sin_family = AF_INET;
        listener = open_socket(AF_INET);
    }
    if (listener != NO_SOCKET) {
        set_option(listener, SOL_SOCKET, SO_REUSEADDR, 1);
        set_option(listener, IPPROTO_IPV6, IPV6_V6ONLY, 0);
        if (bind(listener, &address.any, sizeof address) == 0 && listen(listener, SOMAXCONN) == 0) {
            return listener;
        }
    }
    problem_set(problem, "%s", strerror(errno));
    tcp_close(listener);
    return NO_SOCKET;
}

uint16_t tcp_port(Socket listener) {
    SocketAddress address = {0};
    getsockname(listener, &address.any, &(socklen_t){sizeof address});
    return socket_address_port(&address);
}

TcpAcceptResult tcp_accept(Socket listener, Socket *socket, IpAddress *ip, uint16_t *port) {
    SocketAddress peer = {0};
    *socket = accept4(listener, &peer.any, &(socklen_t){sizeof peer}, SOCK_NONBLOCK | SOCK_CLOEXEC);
    if (*socket == NO_SOCKET) {
        return errno == EAGAIN || errno == ECONNABORTED ? TCP_NOBODY_WAITS : TCP_OUT_OF_SOCKETS;
    }
    *port = socket_address_port(&peer);
    *ip = socket_address_ip(&peer.any);
    return TCP_ACCEPTED;
}

Socket tcp_connect(IpAddress ip, uint16_t port) {
    SocketAddress address = to_socket_address(ip, port);
    Socket socket = open_socket(address.any.sa_family);
    if (socket != NO_SOCKET && connect(socket, &address.any, sizeof address) != 0 &&
        errno != EINPROGRESS) {
        close(socket);
        return NO_SOCKET;
    }
    return socket;
}

static int count_moved(ssize_t result) {
    return result >= 0 ? (int)result : errno == EAGAIN ? 0 : TCP_ENDED;
}

int tcp_send(Socket socket, const void *bytes, int length) {
    return count_moved(send(socket, bytes, length, MSG_NOSIGNAL));
}

int tcp_receive(Socket socket, void *bytes, int capacity) {
    ssize_t result = recv(socket, bytes, capacity, 0);
    return result == 0 ? TCP_ENDED : count_moved(result);
}

void tcp_limit_send_buffer(Socket socket, int bytes) {
    set_option(socket, SOL_SOCKET, SO_SNDBUF, bytes);
}

void tcp_finish_sending(Socket socket) {
    shutdown(socket, SHUT_WR);
}

void tcp_close(Socket socket) {
    if (socket != NO_SOCKET) {
        close(socket);
    }
}
