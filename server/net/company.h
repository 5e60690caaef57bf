// The server's own bots. They fill the game up, know only what a player in their place would be
// told, and give their places to people.
#pragma once

#include "server/net/server.h"

// Adds or removes a few, toward the number that the options ask for.
void company_adjust(Server *server);

// Plays one input for each.
void company_play(Server *server);

// There must be one.
void company_dismiss_one(Server *server);

// How many there should be.
int company_wanted(const Server *server);
