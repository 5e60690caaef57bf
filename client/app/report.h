// The line that ends a run.
#pragma once

#include "client/app/display.h"

void report_print_json(const Display *display, int tokens);
void report_print_text(const Display *display);
