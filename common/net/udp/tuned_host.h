// An ENet host whose limits and timers are set for this game. It has no socket, so that its
// datagrams go through a UdpIo.
#pragma once

#include <enet/enet.h>

#include <stdint.h>

// Returns NULL on failure.
ENetHost *tuned_host_create(int peer_capacity);
void tuned_host_destroy(ENetHost *host);

// Starts to connect as peer 0, and forgets that peer's last connection.
void tuned_host_connect(ENetHost *host, uint32_t code);

// Call it for each peer that has connected.
void tuned_host_adopt(ENetPeer *peer);

// Shortens the waits for which ENet has no setting. Call it a few times a second.
void tuned_host_sweep(ENetHost *host);
