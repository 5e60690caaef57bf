#include "common/base/terminal.h"

#include <sys/ioctl.h>
#include <unistd.h>

bool terminal_shows_output(void) {
    return isatty(STDOUT_FILENO) == 1;
}

bool terminal_has_room(int columns, int rows) {
    struct winsize size;
    return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col >= columns &&
           size.ws_row >= rows;
}
