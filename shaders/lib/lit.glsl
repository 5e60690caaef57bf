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
#endif
