// Builds a mesh out of triangles, boxes, grids and surfaces of revolution.
#pragma once

#include "client/gl/mesh.h"
#include "client/render/vectors.h"

typedef struct {
    Vertex *vertices;
    uint32_t *indices;
    int vertex_count, index_count;
    Vertex brush; // New vertices take its colour, share of the tint and glow.
} MeshBuilder;

// Starts with a white brush that takes the whole of an instance's tint.
MeshBuilder builder_begin(void);

// Uploads the mesh, and frees the builder's memory.
Mesh builder_finish(MeshBuilder *builder);

// Sets the brush to a colour, 0xRRGGBB, that takes no tint.
void builder_paint(MeshBuilder *builder, uint32_t colour, float glow);

// The same, for a colour that the instance's tint multiplies.
void builder_paint_tinted(MeshBuilder *builder, uint32_t colour, float glow);

// Corners go anticlockwise, seen from the front.
void builder_triangle(MeshBuilder *builder, vec3s a, vec3s b, vec3s c);
void builder_quad(MeshBuilder *builder, vec3s a, vec3s b, vec3s c, vec3s d);

void builder_box(MeshBuilder *builder, vec3s low, vec3s high);

// A box with no back face, from low.z to high.z. Its front is smaller by `bevel` on every side.
void builder_slab(MeshBuilder *builder, vec3s low, vec3s high, float bevel);

// A grid of points with smooth normals. Seen from the front, rows run to the right and upward.
void builder_grid(MeshBuilder *builder, const vec3s *points, int columns, int rows);

enum { LATHE_MAX_POINTS = 8, LATHE_MAX_SIDES = 12 };

// A surface of revolution about a vertical axis. The profile lists (radius, height) going up.
void builder_lathe(MeshBuilder *builder, vec3s base, const vec2s *profile, int count, int sides);

// The same with flat faces.
void builder_faceted_lathe(MeshBuilder *builder, vec3s base, const vec2s *profile, int count,
                           int sides);

// A ball with those radii across and up.
void builder_ball(MeshBuilder *builder, vec3s centre, vec2s radii, int sides);

// An open four-sided rod. `radii` are those at its two ends.
void builder_rod(MeshBuilder *builder, vec3s from, vec3s to, vec2s radii);

// A pointed five-sided crystal with flat faces.
void builder_crystal(MeshBuilder *builder, vec3s root, vec3s tip, float radius);

// Turns and moves the vertices from `first` on. The transform must not scale them.
void builder_transform(MeshBuilder *builder, int first, mat4s transform);

// Turns them about the y axis.
void builder_turn(MeshBuilder *builder, int first, float angle);

// A pseudo-random number from -1 to 1, which depends only on the two arguments.
float builder_jitter(int a, int b);
