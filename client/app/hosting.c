#include "client/app/hosting.h"

#include "common/base/comma_list.h"

enum { MAX_SHOWN_ADDRESSES = 3 };

static void describe_reach(Invitation *invitation, const RouterStatus *router, Address first,
                           bool awaits_game) {
    RouterState state = router->state;
    invitation->who = router_status_sentences(router);
    invitation->tone = state == ROUTER_OPEN     ? UI_ACCENT
                       : state <= ROUTER_ASKING ? UI_MUTED
                                                : UI_ERROR;
    if (state == ROUTER_NOT_ASKED && address_is_local(first)) {
        invitation->who = (Problem){"Only this machine can join."};
    } else if (awaits_game) {
        invitation->who = (Problem){"The router will be asked when the game starts."};
    } else if (state != ROUTER_OPEN && address_kind(first) == ADDRESS_IPV4 &&
               address_is_public(first)) {
        invitation->who =
            (Problem){"Anyone on the internet can join, unless a firewall stops them."};
        invitation->tone = UI_ACCENT;
    }
}

static void write_links(Invitation *invitation, const Hosting *hosting) {
    const RouterStatus *router = &hosting->router;
    if (hosting->web_port != 0) {
        invitation->nearby_link =
            page_link(address_from_ip(address_ip(hosting->bind), hosting->web_port));
    }
    invitation->link =
        router->outside_web_port != 0
            ? page_link(address_from_ip(address_ip(router->outside), router->outside_web_port))
            : invitation->nearby_link;
}

static Invitation write_invitation(const Hosting *hosting) {
    uint16_t port = address_port(hosting->bind);
    Address own[MAX_SHOWN_ADDRESSES] = {address_of_bind("127.0.0.1", port)};
    int count = address_list_reachable(hosting->bind, own, MAX_SHOWN_ADDRESSES);
    Invitation invitation = {0};
    describe_reach(&invitation, &hosting->router, own[0], hosting->awaits_game);
    if (port == 0 || hosting->awaits_game) {
        return invitation;
    }
    for (int i = 0; i == 0 || i < count; i++) {
        Endpoint endpoint = endpoint_of_address(own[i]);
        comma_list_append(invitation.addresses, sizeof invitation.addresses,
                          endpoint_to_text(&endpoint).text);
    }
    invitation.invite =
        endpoint_invite(hosting->router.state == ROUTER_OPEN ? hosting->router.outside : own[0],
                        hosting->has_key ? &hosting->key : NULL);
    write_links(&invitation, hosting);
    return invitation;
}

bool hosting_update(Hosting *hosting, const Preferences *preferences, const LocalGame *game) {
    if (hosting->mapper == NULL) {
        hosting->mapper = port_mapper_create();
        hosting->has_key = local_game_key(&hosting->key);
        hosting->has_page = page_find_folder(&(Path){0}, &(Problem){0});
    }
    uint16_t port = game != NULL ? local_game_port(game) : (uint16_t)preferences->host_port;
    Address bind = address_of_bind(preferences->host_bind.text, port);
    // A port is opened only once the game holds it, or another program's might be exposed.
    bool awaits_game = preferences->open_port && (game == NULL || port == 0);
    WantedPorts wanted = {bind, game != NULL ? local_game_web_port(game) : 0};
    port_mapper_want(hosting->mapper,
                     preferences->open_port && !awaits_game ? wanted : (WantedPorts){0});
    uint16_t web_port = game == NULL && hosting->has_page ? port : wanted.web_port;

    RouterStatus router = port_mapper_status(hosting->mapper);
    bool is_news = router.state != hosting->router.state ||
                   !address_equal(router.outside, hosting->router.outside);
    if (is_news || router.outside_web_port != hosting->router.outside_web_port ||
        !address_equal(bind, hosting->bind) || web_port != hosting->web_port ||
        awaits_game != hosting->awaits_game) {
        hosting->router = router;
        hosting->bind = bind;
        hosting->web_port = web_port;
        hosting->awaits_game = awaits_game;
        hosting->invitation = write_invitation(hosting);
    }
    return is_news && router.state > ROUTER_ASKING;
}

void hosting_stop(Hosting *hosting) {
    if (address_kind(hosting->bind) != ADDRESS_NONE) {
        port_mapper_want(hosting->mapper, (WantedPorts){0});
        hosting->bind = (Address){0};
        hosting->invitation = (Invitation){0};
    }
}

void hosting_finish(Hosting *hosting) {
    port_mapper_destroy(hosting->mapper);
}
