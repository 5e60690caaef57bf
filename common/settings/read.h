// Fills a layer from JSON, text or the environment. A failure may leave it partly filled.
#pragma once

#include "common/settings/layer.h"

#include <cJSON.h>

// Works like value_parse, for a value in a JSON file.
bool value_read_json(const Setting *row, const cJSON *item, void *field, Problem *problem);

// The format of settings files, which one may state as "$version".
enum { SETTINGS_FORMAT_VERSION = 1 };

bool layer_read_json(SettingLayer *layer, const char *name, const char *json, size_t length,
                     Problem *problem);

// Works like layer_give, but also accepts a JSON object as the value of a group.
bool layer_read_text(SettingLayer *layer, const SettingKey *key, const char *label,
                     const char *text, Problem *problem);

// A variable counts as unset if it is empty, or if Kubernetes set it to the address of a Service.
bool layer_read_environment(SettingLayer *layer, const char *prefix, Problem *problem);
