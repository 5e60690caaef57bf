#include "client/input/mapping_line.h"

#include "common/base/comma_list.h"

#include <stdio.h>
#include <string.h>

enum { GUID_LENGTH = 32 };

static const char controls[] = " a b x y back start guide leftshoulder rightshoulder leftstick "
                               "rightstick dpup dpright dpdown dpleft lefttrigger righttrigger "
                               "leftx lefty rightx righty ";
static const char platforms[] = " Linux Windows Mac OS X Android iOS ";

// SDL's fields for things that GLFW does not have, and its names for whole classes of device.
static const char other_fields[] = " misc1 misc2 misc3 misc4 misc5 misc6 paddle1 paddle2 paddle3 "
                                   "paddle4 touchpad crc hint type face sdk>= sdk<= ";
static const char other_guids[] = " xinput default hidapi ";

static bool is_listed(const char *list, const char *word) {
    char spaced[80];
    snprintf(spaced, sizeof spaced, " %s ", word);
    return strstr(list, spaced) != NULL;
}

// A button, an axis, half an axis, an inverted axis or one way of a hat: b0, a1, +a1, a1~, h0.4.
static bool is_joystick_input(const char *text) {
    text += *text == '+' || *text == '-';
    if (strspn(text, "abh") != 1) {
        return false;
    }
    size_t digits = strspn(text + 1, *text == 'h' ? "0123456789." : "0123456789");
    const char *rest = text + 1 + digits;
    return digits > 0 && (*rest == '\0' || strcmp(rest, "~") == 0);
}

// False if the field is not understood. No field grows, so the line stays within its capacity.
static bool add_field(MappingLine *out, const char *field) {
    char name[32] = "";
    char value[32] = "";
    int parts = sscanf(field, "%31[^: ] : %31[^\n]", name, value);
    // GLFW ignores the whole of a line that maps half a stick, as in "+leftx:b3". The gamepad then
    // counts as having no mapping, which the menus say.
    bool is_control = is_listed(controls, name + (name[0] == '+' || name[0] == '-'));
    if (is_listed(other_fields, name) || (is_control && parts == 1 && strchr(field, ':') != NULL)) {
        return true;
    }
    if (is_control ? !is_joystick_input(value)
                   : strcmp(name, "platform") != 0 || !is_listed(platforms, value)) {
        return false;
    }
    size_t used = strlen(out->text);
    snprintf(out->text + used, sizeof out->text - used, ",%s:%s", name, value);
    return true;
}

bool mapping_line_clean(const char *line, MappingLine *out, Problem *problem) {
    *out = (MappingLine){0};
    size_t length = strlen(line);
    char guid[64];
    if (!comma_list_next(&line, guid, sizeof guid) || guid[0] == '#' ||
        is_listed(other_guids, guid)) {
        return true;
    }
    if (length >= MAPPING_CAPACITY) {
        return problem_set(problem, "it is longer than %d bytes", MAPPING_CAPACITY - 1);
    }
    if (strlen(guid) != GUID_LENGTH || strspn(guid, "0123456789abcdefABCDEF") != GUID_LENGTH) {
        return problem_set(problem, "it must start with a GUID of 32 hexadecimal digits");
    }
    const char *fields = *line == ',' ? strchr(line + 1, ',') : NULL;
    if (fields == NULL || strchr(fields, ':') == NULL) {
        return problem_set(problem, "the GUID needs a name and fields such as a:b0 after it");
    }
    // Where a GUID is made of a vendor and a product, SDL 2.26 and later put a checksum of the name
    // in it. GLFW has zeros there.
    if (memcmp(guid + 12, "0000", 4) == 0 && memcmp(guid + 20, "0000", 4) == 0) {
        memset(guid + 4, '0', 4);
    }
    // The name is left out: we show the joystick's own, and GLFW refuses a long one.
    snprintf(out->text, sizeof out->text, "%s,", guid);
    bool is_understood = true;
    char field[64];
    while (comma_list_next(&fields, field, sizeof field)) {
        if (!add_field(out, field) && is_understood) {
            is_understood =
                problem_set(problem, "\"%s\" is not understood, and is left out", field);
        }
    }
    if (strchr(out->text, ':') == NULL) {
        *out = (MappingLine){0}; // It would pass for a mapping under which nothing works.
    }
    return is_understood;
}
