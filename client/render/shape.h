// Builds a mesh out of simple solids.
#pragma once

#include "client/gl/mesh.h"
#include "client/render/vectors.h"

typedef struct {
    Vertex *vertices;
    uint32_t *indices;
    int vertex_count, index_count;
    Vertex brush; // New vertices take its colour, share of the tint and glow.
} Shape;

// With a white brush that takes the whole tint.
Shape shape_begin(void);

// Releases the shape.
Mesh shape_finish(Shape *shape);

// Sets the brush to a colour, 0xRRGGBB, that takes no tint.
void shape_paint(Shape *shape, uint32_t colour, float glow);

// Corners go anticlockwise, seen from the front.
void shape_triangle(Shape *shape, vec3s a, vec3s b, vec3s c);
void shape_quad(Shape *shape, vec3s a, vec3s b, vec3s c, vec3s d);

void shape_box(Shape *shape, vec3s low, vec3s high);

// A block that stands out toward +z from low.z to high.z, with no back, and with a front that is
// smaller by `bevel` all round.
void shape_slab(Shape *shape, vec3s low, vec3s high, float bevel);

// A smooth sheet. Seen from the front, each row runs to the right and the rows go upward.
void shape_sheet(Shape *shape, const vec3s *points, int columns, int rows);

enum { LATHE_MAX_POINTS = 8, LATHE_MAX_SIDES = 12 };

// Spins points of (radius, height), listed upward, about a vertical axis.
void shape_lathe(Shape *shape, vec3s base, const vec2s *profile, int count, int sides);

// The same for every mesh: a number from -1 to 1 that depends only on the two given.
float shape_jitter(int a, int b);
