// A vertex's uv holds the depth of the water at rest, and the spacing of the vertices there.
#include "lib/colour.glsl"
#include "lib/fog.glsl"
#include "lib/vertex.glsl"
#include "lib/waves.glsl"

uniform vec3 deep_colour = vec3(0.01, 0.08, 0.16);
uniform vec3 shallow_colour = vec3(0.04, 0.27, 0.32);
uniform float foam = 1.0;
uniform float ripples = 0.4;
uniform float glint = 1.0;

const float SWASH_HEIGHT = 0.32; // As in client/render/island/sea_mesh.c.

out vec3 to_eye;
out vec2 lean; // The normal's x and z.
out vec4 uv; // One pair for fine ripples, and one for broad ones.
out float depth;
out float froth;
out vec3 body_colour; // These three are display colours, not linear light.
out vec3 foam_colour;
out vec4 fog;
// Copies of uniforms, for the reason that lib/lit.glsl gives.
flat out vec3 sun_way;
flat out vec3 glint_colour;
flat out vec2 gloss; // The ripples' slope, and how much of the sky is mirrored.

void main() {
    // The waves sink as they near the beach, and what is left of them runs up the sand.
    float rest_depth = vertex_uv.x;
    float ashore = min(0.42, 0.5 * SWASH_HEIGHT / (wave_height + 1e-4));
    Water water = water_at(vertex_position, time, mix(ashore, 1.0, smoothstep(0.2, 4.0, rest_depth)),
                           vertex_uv.y);
    gl_Position = world_to_clip * vec4(water.position, 1);
    to_eye = eye - water.position;
    lean = water.normal.xz;
    // Each pair scrolls a whole number of repeats an hour, so nothing jumps when `time` wraps.
    vec2 place = vertex_position.xz / vec2(15, 24);
    uv = vec4(place, place * 0.37) + fract(time * vec4(-0.03, -0.005, -0.005, 0.01));

    float rise = water.position.y - vertex_position.y;
    float crest = rise / (wave_height + 0.05);
    // However deep a trough, the sea stays opaque beyond where its bed is drawn.
    depth = rest_depth + max(rise, -1.0);
    froth = foam * (0.25 * crest + 0.5 - 0.6 * smoothstep(0.0, 2.2, rest_depth) - 0.04 * rest_depth);

    // The sun shines through the crests.
    float clear = clamp(exp(-0.45 * rest_depth) + 0.12 * crest, 0.0, 1.0);
    vec3 light = sky_light + sun_colour * 0.2;
    body_colour = tone_map(mix(deep_colour, shallow_colour, clear) * light);
    foam_colour = tone_map(sky_light * 1.2 + sun_colour * 0.42);
    // Fog is thinner over the sea, so that a horizon shows, until it must hide the mesh's edge.
    float thickness = mix(0.5, 1.0, smoothstep(1500.0, 3000.0, length(vertex_position.xz)));
    fog = mix(vec4(0, 0, 0, 1), fog_at(water.position), thickness);

    sun_way = to_sun;
    glint_colour = sun_colour * glint;
    gloss = vec2(ripples, shine);
}
