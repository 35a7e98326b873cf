// The height of the ground, as surface_height in render/terrain/surface.c finds it. It needs frame.glsl.

// On the mesh's own triangles. A place off the map has the height of the nearest on it.
float surface_height(vec2 place) {
    place = clamp(place, vec2(0.0), frame.map_size);
    vec2 tile = min(floor(place), frame.map_size - 1.0);
    vec2 within = place - tile;
    // North-west, north-east, south-west and south-east.
    vec4 y = texelFetch(surface_texture, ivec2(tile), 0);
    // Mirrored if need be, so that its triangles meet from the first corner to the last.
    if (abs(y.x - y.w) > abs(y.y - y.z)) {
        y = y.yxwz;
        within.x = 1.0 - within.x;
    }
    float corner = within.x > within.y ? y.y : y.z;
    return y.x + (corner - y.x) * max(within.x, within.y) + (y.w - corner) * min(within.x, within.y);
}
