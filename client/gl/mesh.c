#include "client/gl/mesh.h"

#include "common/base/memory.h"

#include <math.h>

typedef struct {
    GLint floats;
    size_t offset;
} Attribute;

// In the order of their locations in shaders/lib/vertex.glsl.
static const Attribute vertex_attributes[] = {
    {3, offsetof(Vertex, position)}, {3, offsetof(Vertex, normal)},     {2, offsetof(Vertex, uv)},
    {3, offsetof(Vertex, colour)},   {2, offsetof(Vertex, tint_share)},
};
static const Attribute instance_attributes[] = {
    {3, offsetof(Instance, transform[0])}, {3, offsetof(Instance, transform[1])},
    {3, offsetof(Instance, transform[2])}, {3, offsetof(Instance, transform[3])},
    {4, offsetof(Instance, tint)},         {3, offsetof(Instance, fade)},
};

static void point_attribute(GLuint location, Attribute attribute, GLsizei stride) {
    glEnableVertexAttribArray(location);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes an offset in a buffer as a pointer.
    const void *offset = (const void *)attribute.offset;
    glVertexAttribPointer(location, attribute.floats, GL_FLOAT, GL_FALSE, stride, offset);
}

static GLuint create_bound_buffer(GLenum target) {
    GLuint buffer = 0;
    glGenBuffers(1, &buffer);
    glBindBuffer(target, buffer);
    return buffer;
}

// The array is never changed afterwards. Mesa gives another layout to an array that is changed
// often, and then compiles each vertex shader again for it.
static void create_array(Mesh *mesh) {
    glGenVertexArrays(1, &mesh->array);
    glBindVertexArray(mesh->array);
    mesh->indices = create_bound_buffer(GL_ELEMENT_ARRAY_BUFFER);
    mesh->vertices = create_bound_buffer(GL_ARRAY_BUFFER);
    for (GLuint i = 0; i < COUNT_OF(vertex_attributes); i++) {
        point_attribute(i, vertex_attributes[i], sizeof(Vertex));
    }
    mesh->instances = create_bound_buffer(GL_ARRAY_BUFFER);
    for (GLuint i = 0; i < COUNT_OF(instance_attributes); i++) {
        GLuint location = COUNT_OF(vertex_attributes) + i;
        point_attribute(location, instance_attributes[i], sizeof(Instance));
        glVertexAttribDivisor(location, 1);
    }
}

static void fill(Mesh *mesh, const MeshDef *def, GLenum usage) {
    glBindVertexArray(mesh->array);
    glBindBuffer(GL_ARRAY_BUFFER, mesh->vertices);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)sizeof(Vertex) * def->vertex_count, def->vertices,
                 usage);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)sizeof(uint32_t) * def->index_count,
                 def->indices, usage);
    mesh->index_count = def->index_count;
}

Mesh mesh_create(const MeshDef *def) {
    Mesh mesh = {0};
    for (int i = 0; i < def->vertex_count; i++) {
        for (int axis = 0; axis < 3; axis++) {
            mesh.reach[axis] = fmaxf(mesh.reach[axis], def->vertices[i].position[axis]);
        }
    }
    create_array(&mesh);
    fill(&mesh, def, GL_STATIC_DRAW);
    return mesh;
}

void mesh_destroy(Mesh *mesh) {
    glDeleteVertexArrays(1, &mesh->array);
    glDeleteBuffers(3, (GLuint[]){mesh->vertices, mesh->indices, mesh->instances});
    *mesh = (Mesh){0};
}

void mesh_refill(Mesh *mesh, const MeshDef *def) {
    fill(mesh, def, GL_STREAM_DRAW);
}

void mesh_draw(const Mesh *mesh, const Instance *instances, int count) {
    glBindVertexArray(mesh->array);
    glBindBuffer(GL_ARRAY_BUFFER, mesh->instances);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)sizeof(Instance) * count, instances, GL_STREAM_DRAW);
    glDrawElementsInstanced(GL_TRIANGLES, mesh->index_count, GL_UNSIGNED_INT, NULL, count);
}
