uniform sampler2D cloud_map; // The density in red, and its slopes in green and blue.

in vec3 way;
in vec3 air;
in vec2 curtain;
in float visible;
flat in vec3 sun_way;
flat in vec3 halo_colour;
flat in vec3 shade_colour;
flat in vec3 lit_colour;
flat in vec3 weather;
out vec4 fragment;

void main() {
    vec3 unit = normalize(way);
    float from_sun = 1.0 - dot(unit, sun_way);
    float halo = visible / (1.3 + 70.0 * from_sun);
    float disc = clamp((0.0008 - from_sun) * 9000.0, 0.0, 1.0) * weather.z * visible;
    vec3 sky = air + halo_colour * (0.6 * halo) + disc;

    float height = clamp(curtain.x, 0.0, 1.0);
    float ribbon = min(height * 14.0, 1.0) * (1.0 - height) * (1.0 - height) * curtain.y;
    sky += mix(vec3(0.05, 0.95, 0.45), vec3(1.3, 0.1, 1.4), height) * ribbon;

    // The clouds are a level sheet, which bends down toward the horizon.
    vec2 uv = unit.xz * (0.3 / (abs(unit.y) + 0.25)) + weather.x;
    vec3 cloud = texture(cloud_map, uv).rgb;
    float depth = cloud.r - weather.y;
    float lit = 0.62 + halo - 1.5 * depth - 1.6 * dot(cloud.gb - 0.5, sun_way.xz);
    vec3 colour = mix(shade_colour, lit_colour, clamp(lit, 0.0, 1.0));
    fragment = vec4(mix(sky, colour, clamp(depth * 7.0, 0.0, 0.94) * visible), 1);
}
