// A browser has no UDP. Opening it fails there, so the rest is never called.
#include "common/net/query_client.h"
#include "common/net/udp/udp_transport.h"

static void *refuse(Problem *problem) {
    problem_set(problem, "A browser can join only the game that served its page.");
    return NULL;
}

Transport *udp_open_client(Address server, Problem *problem) {
    (void)server;
    return refuse(problem);
}

QueryClient *query_client_open(Problem *problem) {
    return refuse(problem);
}

void query_client_close(QueryClient *client) {
    (void)client;
}

void query_client_ask_each(QueryClient *client, const AddressList *servers, Micros now) {
    (void)client, (void)servers, (void)now;
}

void query_client_ask_lan(QueryClient *client, Micros now) {
    (void)client, (void)now;
}

bool query_client_poll(QueryClient *client, Micros now, QueryAnswer *out) {
    (void)client, (void)now, (void)out;
    return false;
}

void query_client_wait(QueryClient *client, Micros timeout) {
    (void)client, (void)timeout;
}

bool query_locate_server(const Endpoint *server, Address *out, Problem *problem) {
    (void)server, (void)out;
    return refuse(problem) != NULL;
}
