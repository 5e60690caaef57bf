#include "common/base/problem.h"

#include <stdarg.h>
#include <stdio.h>

bool problem_set(Problem *problem, const char *format, ...) {
    Problem written; // A caller may quote the old text in the new one.
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(written.text, sizeof written.text, format, arguments);
    va_end(arguments);
    *problem = written;
    return false;
}
