// snowmaze --check-overrides: says what becomes of each file in the override folder.
#pragma once

// Prints the report and returns the program's exit status. It needs no window.
int override_report_print(void);
