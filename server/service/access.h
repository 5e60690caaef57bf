// What the records' lists mean for a player: whether they may join, speak and give commands.
#pragma once

#include "server/net/server.h"
#include "server/records/records.h"

Privilege access_of_key(const Records *records, const PublicKey *key);
Privilege access_of_player(const Records *records, const ServerPlayer *player);

// Returns the ban of that key or address, or NULL. `key` may be NULL.
const AccessEntry *access_find_ban(const Records *records, const PublicKey *key, Address address);

// Whether the key is on the allow-list, which staff need not be.
bool access_is_allowed(const Records *records, const PublicKey *key);

bool access_is_muted(const Records *records, const ServerPlayer *player);
