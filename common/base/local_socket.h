// Stream sockets that are files in a folder, for their owner only.
#pragma once

// Both return the socket, or -1 with errno set. The folder's path may be of any length.

// Non-blocking. Takes the place of a socket that was left behind, but not of one in use.
int local_socket_listen(const char *folder, const char *name);

int local_socket_connect(const char *folder, const char *name);
