// What a program needs in order to run unattended.
#pragma once

#include <stddef.h>

// Call it before opening anything. Closed standard streams become /dev/null, so that no file or
// socket takes their place. A closed pipe, a terminal that belongs to another job and a file size
// limit become errors rather than signals.
void daemon_prepare(void);

enum { DAEMON_LINE_LIMIT = 1024 };

// A socket that yields a message for each line of standard input that is not empty, and then ends;
// -1 on failure. Longer lines are cut to DAEMON_LINE_LIMIT bytes. A thread does the reading, since
// standard input can be anything, is shared with others, and so cannot be made non-blocking.
int daemon_open_input(void);
