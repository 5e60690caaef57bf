#include "common/base/terminal.h"

#include <unistd.h>

bool terminal_shows_output(void) {
    return isatty(STDOUT_FILENO) == 1;
}
