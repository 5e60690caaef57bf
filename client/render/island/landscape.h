// The island's shape and what covers it, as functions of the place. No GL is called here.
//
// The maze and the walkable shore are level at height 0. The sea lies to the west, in a bay between
// two headlands; dunes rise on the other sides, and blend into mountains that ring the maze.
#pragma once

#include "client/render/layout.h"
#include "client/render/options.h"

#define SEA_LEVEL (-0.32F)

// A rectangle of the ground, in world units.
typedef struct {
    float west, north, east, south;
} Plot;

typedef struct {
    TerrainOptions options;
    Plot maze, shore;
} Landscape;

// What lies on the ground. Shaders add rock wherever it is steep.
typedef struct {
    vec3s soil;    // Linear: sand, wet sand, grass or shingle.
    float wetness; // From 0 to 1.
    float snow;    // It lies where this is above 0, in patches up to about 1.
} Cover;

// 0 inside it.
float plot_distance(Plot plot, float x, float z);

// The walkable shore.
Plot landscape_shore(void);

Landscape landscape_around(const Maze *maze, const TerrainOptions *options);
bool landscape_equal(const Landscape *a, const Landscape *b);

// How far it is to where people walk.
float landscape_remoteness(const Landscape *landscape, float x, float z);

float landscape_height(const Landscape *landscape, float x, float z);
Cover landscape_cover(const Landscape *landscape, vec3s point);
