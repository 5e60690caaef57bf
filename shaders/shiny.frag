// Metal, ice and glass: they reflect the sky, and in the blended layer they let light through.
#define SHINY
#include "lib/mirror.glsl"
#include "lib/paint.glsl"

uniform float metal = 0.0; // How much the reflection takes the surface's colour.
uniform float opacity = 1.0; // Face on.
uniform float rim = 0.0; // A glow along the outline.

flat in float fade;

void main() {
    vec3 normal = normalize(surface_normal);
    vec3 albedo = surface_paint();
    float edge = grazing(normal);
    vec3 light = shade(albedo * (1.0 - 0.4 * metal), normal, 1.0) + albedo * rim * edge +
                 reflected_sky(normal) * mix(vec3(1), albedo * 2.0, metal);
    fragment = vec4(finish(light), 1) * mix(opacity, 1.0, edge * 0.8) * (1.0 - fade);
}
