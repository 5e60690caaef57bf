// A scene for a test to arrange and photograph: a square room with no inner walls, and no light
// but a little from the sky until the test turns one on.
#pragma once

#include "client/render/theme.h"
#include "client/render/vectors.h"
#include "tests/image/studio.h"

enum { SET_WIDTH = 320, SET_HEIGHT = 180, ROOM_SIDE = 4 };

typedef struct {
    Studio studio;
    Level level;
    View view;
    Image picture; // The last one taken.
} Set;

// cmocka's set-up and tear-down for a group, whose state is then a Set.
int set_open(void **state);
int set_close(void **state);

// Puts everything back as it was at the start.
Set *set_reset(void **state, Quality quality);

void set_aim(Set *set, vec3s from, vec3s at);

// The camera is then outside the subject's body, which carries the lantern and the spotlight.
void set_place_subject(Set *set, vec3s position, float yaw);

// In the world, wherever the camera is now.
void set_place_lamp(Set *set, vec3s position);

void set_add_entity(Set *set, EntityKind kind, vec3s position);

// Returns the value that it had.
float set_parameter(Set *set, const char *material, const char *name, float value);

// Fails if the driver or the renderer complains, or if the picture has a hole.
void set_shoot(Set *set);

// From 0 to 255.
vec3s image_colour(const Image *image, int x, int y);
float image_brightness(const Image *image, int x, int y);

// The mean of the few pixels at a point of the world, in a new picture.
vec3s set_colour_at(Set *set, vec3s point);
float set_brightness_at(Set *set, vec3s point);

// The share of the pixels that plainly differ between the last picture and a new one.
float set_change(Set *set);

#define assert_less(smaller, larger)                                                               \
    assert_less_at(smaller, larger, #smaller " < " #larger, __LINE__)
void assert_less_at(float smaller, float larger, const char *claim, int line);
