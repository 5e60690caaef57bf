// What a lit surface's vertex shader hands to its fragment shader. BETWEEN is `out` or `in`.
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
