// A sky drawn from a lighting's colours. A vertex's position is a direction. Its u is a random
// number for its column, and it glows if it belongs to a star.
#include "lib/fog.glsl"
#include "lib/vertex.glsl"

out vec3 way;
out vec3 air;
out vec2 curtain; // How far up the aurora's curtain this is, and how bright the curtain is here.
out float visible; // The share of the clouds and the sun that the haze lets through.
flat out vec3 sun_way;
flat out vec3 halo_colour;
flat out vec3 shade_colour;
flat out vec3 lit_colour;
flat out vec3 weather; // The clouds' drift, their threshold, and how much the sun's disc shows.

void main() {
    way = vertex_position;
    float star = vertex_finish.y;
    vec4 place = world_to_clip * vec4(way, 0);
    gl_Position = star > 0.0 && stars == 0.0 ? vec4(0, 0, 0, 1) : vec4(place.xy, 0.99999 * place.w, place.w);

    float clear = sky_clearness();
    vec3 horizon = fog_colour(way, 1.0);
    float sunward = max(dot(way.xz, to_sun.xz), 0.0);
    air = mix(horizon, dome_colour, smoothstep(0.0, 0.42 + 0.35 * sunward * sunward, way.y));
    air = mix(air, dome_zenith, smoothstep(0.3, 1.0, way.y));
    air = mix(fog_away, air + star * stars, clear);
    visible = clear * clamp(way.y * 5.0, 0.0, 1.0);

    // A whole number of cycles to the hour, so that nothing jumps when the clock starts again.
    float turn = 6.2831853 * time / 3600.0;
    float hem = 0.34 + 0.1 * sin(4.0 * way.x + 3.0 * way.z + 60.0 * turn) + 0.05 * sin(9.0 * way.z - 90.0 * turn);
    float rays = 0.7 + 0.3 * sin(9.0 * vertex_uv.x + 400.0 * turn);
    curtain = vec2((way.y - hem) * 2.2, aurora * clear * rays * (0.75 + 0.25 * sin(3.0 * way.x - 2.0 * way.z)));

    sun_way = to_sun;
    halo_colour = fog_sunward;
    shade_colour = cloud_colour;
    lit_colour = lit_cloud_colour;
    weather = vec3(time / 600.0, 0.74 - 0.5 * clouds, 1.0 - smoothstep(0.6, 0.8, clouds));
}
