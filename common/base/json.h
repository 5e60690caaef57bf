// cJSON with the checks that it leaves to its caller, for files that people edit.
#pragma once

#include "common/base/problem.h"

#include <cJSON.h>

#include <stddef.h>

// One JSON object and nothing else, to be given to cJSON_Delete. On failure the problem starts with
// `name`, the line and the column.
cJSON *json_parse_object(const char *name, const char *json, size_t length, Problem *problem);

// Starts the problem with where the text has its key number `ordinal`, counted from 0 through all
// depths. Always false.
bool json_blame_key(const char *name, const char *json, size_t length, int ordinal,
                    Problem *problem);

// Indented text that ends with a line break, to be freed. Deletes `root`.
char *json_finish(cJSON *root);
