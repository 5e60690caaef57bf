// A solid texture: sine stripes along the model's x, disturbed by noise.
#define SHINY
#include "lib/mirror.glsl"
#include "lib/noise.glsl"
#include "lib/paint.glsl"

uniform vec3 vein_colour = vec3(0.1);
uniform float stripes = 4.0; // Radians per unit.
uniform float turbulence = 5.0;

in vec3 model_position;

void main() {
    vec3 place = model_position * 1.4;
    float disturbance = 0.5 * noise(place) + 0.25 * noise(place * 2.1) + 0.11 * noise(place * 4.7);
    float vein = 1.0 - abs(sin(model_position.x * stripes + disturbance * turbulence));
    vec3 albedo = mix(surface_paint(), vein_colour, smoothstep(0.0, 0.9, vein));
    vec3 normal = normalize(surface_normal);
    fragment = vec4(finish(shade(albedo, normal, 1.0) + reflected_sky(normal)), 1);
}
