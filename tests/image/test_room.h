// A scene for a test to arrange and draw: a square room with no inner walls. It has only a little
// light from the sky until the test turns another light on.
#pragma once

#include "client/render/materials/theme.h"
#include "client/render/vectors.h"
#include "tests/image/test_window.h"

enum { PICTURE_WIDTH = 320, PICTURE_HEIGHT = 180, ROOM_SIDE = 4 };

typedef struct {
    TestWindow window;
    Level level;
    View view;
    Image picture; // The last one drawn.
} TestRoom;

// cmocka's set-up and tear-down for a group, whose state is then a TestRoom.
int room_open(void **state);
int room_close(void **state);

// Puts everything back as it was at the start.
TestRoom *room_reset(void **state, Quality quality);

void room_aim(TestRoom *room, vec3s from, vec3s at);

// The camera is then outside the subject's body, which carries the lantern and the spotlight.
void room_place_subject(TestRoom *room, vec3s position, float yaw);

// In the world, wherever the camera is now.
void room_place_lamp(TestRoom *room, vec3s position);

void room_add_entity(TestRoom *room, EntityKind kind, vec3s position);

// Returns the value that it had.
float room_set_parameter(TestRoom *room, const char *material, const char *name, float value);

// Fails if the driver or the renderer complains, or if the picture has a hole.
void room_draw(TestRoom *room);

// From 0 to 255.
vec3s image_colour(const Image *image, int x, int y);
float image_brightness(const Image *image, int x, int y);

// The mean of the few pixels at a point of the world, in a new picture.
vec3s room_colour_at(TestRoom *room, vec3s point);
float room_brightness_at(TestRoom *room, vec3s point);

// The share of the pixels that plainly differ between the last picture and a new one.
float room_change(TestRoom *room);

#define assert_less(smaller, larger)                                                               \
    assert_less_at(smaller, larger, #smaller " < " #larger, __LINE__)
void assert_less_at(float smaller, float larger, const char *claim, int line);
