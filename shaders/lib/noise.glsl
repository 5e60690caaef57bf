// Value noise, from -1 to 1, with features about one unit wide.

float lattice(ivec3 corner) {
    uvec3 spread = uvec3(corner) * uvec3(0x9e3779b1u, 0x85ebca77u, 0xc2b2ae3du);
    uint bits = spread.x ^ spread.y ^ spread.z;
    bits = (bits ^ bits >> 15) * 0x2c1b3c6du;
    return float(int(bits)) / 2147483648.0;
}

float noise(vec3 place) {
    ivec3 corner = ivec3(floor(place));
    vec3 share = smoothstep(0.0, 1.0, fract(place));
    vec4 west = vec4(lattice(corner), lattice(corner + ivec3(0, 1, 0)),
                     lattice(corner + ivec3(0, 0, 1)), lattice(corner + ivec3(0, 1, 1)));
    vec4 east = vec4(lattice(corner + ivec3(1, 0, 0)), lattice(corner + ivec3(1, 1, 0)),
                     lattice(corner + ivec3(1, 0, 1)), lattice(corner + ivec3(1, 1, 1)));
    vec4 across = mix(west, east, share.x);
    vec2 up = mix(across.xz, across.yw, share.y);
    return mix(up.x, up.y, share.z);
}
