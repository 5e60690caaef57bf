// How others can join a game that the player hosts, or is about to.
#pragma once

#include "client/ui/ui.h"
#include "common/net/endpoint.h"
#include "common/net/page.h"

typedef struct {
    Problem who;         // Who can join, and what to do if the internet cannot.
    UiTone tone;         // Of `who`.
    char addresses[192]; // On this network, between commas. Empty until the port is known.
    EndpointText invite; // With the router's outside address, once that has opened the port.
    // For browsers; both are empty if there is no page. Many routers do not lead from inside the
    // network to their outside address, so those in the room need a link of their own.
    PageLink link, nearby_link;
    bool was_copied, link_was_copied; // To the clipboard.
} Invitation;
