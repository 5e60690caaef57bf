// A time of day and its weather: the light, the fog and the sky. A theme has one of its own, and
// may name more files in assets/lighting/. theme.c reads both, and docs/modding.md has the keys.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint32_t colour;
    float strength;
} ThemeLight;

typedef struct {
    float bearing, elevation; // Degrees.
    uint32_t colour;
    float strength;
} ThemeSun;

typedef struct {
    uint32_t sky_colour, ground_colour;
    float strength;
} ThemeAmbient;

typedef struct {
    uint32_t colour, sunward_colour;
    float mist, haze;
} ThemeFog;

// A sky that shaders/dome.frag draws from these values, in place of the theme's cubemap.
typedef struct {
    uint32_t zenith_colour, colour, cloud_colour, lit_cloud_colour;
    float clouds, stars, aurora; // From 0 to 1.
} ThemeDome;

typedef struct {
    int32_t version;
    float snowfall, exposure, point_lights;
    uint32_t flame_colour;
    uint32_t wall_colour; // Of hedges and of a cave's ice.
    ThemeSun sun;
    ThemeAmbient ambient;
    ThemeLight lantern, spotlight;
    ThemeFog fog;
    ThemeDome dome;
} Lighting;

static inline bool lighting_has_dome(const Lighting *lighting) {
    return lighting->dome.zenith_colour != 0;
}
