// Hash, value and cellular noise, from arithmetic alone.

// From 0 to 1, unrelated from one whole-numbered cell to the next.
vec3 white_noise(vec2 cell) {
    vec3 mixed = fract(cell.xyx * vec3(0.1031, 0.1030, 0.0973) + 0.37);
    mixed += dot(mixed, mixed.yxz + 33.33);
    return fract((mixed.xxy + mixed.yzz) * mixed.zyx);
}

// Three fields from -0.5 to 0.5, in hills about one unit wide. Turned, so that they never line up with the tiles.
vec3 smooth_noise(vec2 place) {
    place = mat2(0.8, -0.6, 0.6, 0.8) * place;
    vec2 cell = floor(place);
    vec2 within = smoothstep(0.0, 1.0, place - cell);
    return mix(mix(white_noise(cell), white_noise(cell + vec2(1.0, 0.0)), within.x),
               mix(white_noise(cell + vec2(0.0, 1.0)), white_noise(cell + 1.0), within.x), within.y) - 0.5;
}

// From -0.5 to 0.5 for each triangle of a lattice that is askew to the tiles: facets on ground that is really flat.
vec3 facet(vec2 place) {
    vec2 skewed = mat2(0.78, 0.22, 0.2, 0.78) * place;
    vec2 within = fract(skewed);
    return white_noise(floor(skewed) + 517.0 * step(within.x, within.y)) - 0.5;
}

// Cells about one unit wide, whose centres circle by `phase`. x is the distance to a border, and yz the cell's luck.
vec3 cells(vec2 place, float phase) {
    vec2 home = floor(place);
    vec3 nearest = vec3(9.0);
    float second = 9.0;
    for (int i = 0; i < 9; i++) {
        vec2 cell = home + vec2(i % 3 - 1, i / 3 - 1);
        vec3 luck = white_noise(cell);
        float away = distance(place, cell + 0.5 + 0.36 * sin(6.2832 * luck.xy + phase));
        second = min(second, max(away, nearest.x));
        if (away < nearest.x) nearest = vec3(away, luck.zx - 0.5);
    }
    return vec3(second - nearest.x, nearest.yz);
}
