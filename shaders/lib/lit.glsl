// What a lit surface's vertex shader hands to its fragment shader. BETWEEN is `out` or `in`.
//
// Both may define DULL if the surface has a vertex every unit or two. At low quality it then has no
// highlights, and its pixels work out only the point lights and the edge of the walls' shadow.
#if defined(DULL) && QUALITY == LOW
#define LAMBERT_ONLY
BETWEEN vec3 sun_arriving;
BETWEEN vec3 light_facing; // light_colour * dot(normal, to_light), which is linear across a face.
#endif

BETWEEN vec3 to_eye;
BETWEEN vec3 surface_normal;
BETWEEN vec3 ambient; // With the glow.
BETWEEN vec3 to_light; // The point lights, as one.
BETWEEN vec3 light_colour;
BETWEEN float spot_share;
BETWEEN float sun_clearance; // The height above the walls' shadow.
BETWEEN vec4 fog;
#if QUALITY > LOW
BETWEEN vec3 shadow_place;
BETWEEN float unmapped; // Passes from 0 to 1 where the shadow map ends.
#endif

// Copies of uniforms. Mesa's software renderer checks and loads each number of a uniform again for
// every few pixels, which can cost more than all the lighting; a flat input is nearly free.
flat BETWEEN vec3 sun_way;
flat BETWEEN vec3 sun_light;
flat BETWEEN vec3 spot_place; // From the eye.
flat BETWEEN vec3 spot_way;
flat BETWEEN vec3 spot_light;
flat BETWEEN float highlight_strength;
flat BETWEEN float highlight_tightness;

const float FALLOFF = 0.22; // As in client/render/light_field.c.
const float SPOT_FALLOFF = 0.012;
const float SPOT_EDGE = 0.82; // The cosine of the cone's half angle.

// Times dot(normal, way): the share of a point light's colour that a surface takes, `way` from it.
float point_falloff(vec3 way) {
    float squared = dot(way, way) + 0.01;
    return 1.0 / (sqrt(squared) * (1.0 + FALLOFF * squared));
}

// The share of the spotlight's colour that a surface takes, `to_spot` away from it.
float spotlight(vec3 normal, vec3 to_spot, vec3 axis) {
    float squared = dot(to_spot, to_spot) + 0.01;
    vec3 toward = to_spot * inversesqrt(squared);
    float cone = max(-dot(toward, axis) - SPOT_EDGE, 0.0) / (1.0 - SPOT_EDGE);
    // It comes up over the first few units, or it would glare on a wall that is touched.
    float strength = min(squared * 0.08, 1.0) / (1.0 + SPOT_FALLOFF * squared);
    return cone * cone * strength * max(dot(normal, toward), 0.0);
}
