// The limit on how many files and sockets a process may have open.
#pragma once

// As far as an ordinary user may. The usual start is 1,024, too few for a socket per client.
void open_files_raise_limit(void);
