// Terrain splatting for a game with kinds or looks of its own. The kinds compete as in splat.glsl, and the
// strongest three are blended.
#include "materials.glsl"
#include "looks.glsl"

// As in render/terrain/ground_fields.h: at each tile, the two strongest own kinds, each followed by its weight.
layout(binding = 9) uniform sampler2D own_kinds_texture;

// The strongest claims so far, in order, and their kinds.
struct Contest {
    vec3 claims;
    ivec3 kinds;
};

void enter(inout Contest contest, int kind, float claim) {
    if (claim > contest.claims.x)
        contest = Contest(vec3(claim, contest.claims.xy), ivec3(kind, contest.kinds.xy));
    else if (claim > contest.claims.y)
        contest = Contest(vec3(contest.claims.x, claim, contest.claims.y), ivec3(contest.kinds.x, kind, contest.kinds.y));
    else if (claim > contest.claims.z)
        contest = Contest(vec3(contest.claims.xy, claim), ivec3(contest.kinds.xy, kind));
}

// One field for each kind, out of three.
float noise_for(int kind, vec3 noise) {
    return dot(noise, cos(float(kind) * 2.4 + vec3(0.0, 2.1, 4.2)));
}

// A kind that has no tile nearby stays out of the contest, however wide its border is.
float presence(float weight) {
    return weight - 2.0 * (1.0 - smoothstep(0.0, 0.12, weight));
}

// Enters the own kinds of the four nearest tiles, and returns their whole weight.
float enter_own_kinds(inout Contest contest, vec2 place, Grain grain) {
    vec2 corner = floor(place - 0.5);
    vec2 within = place - 0.5 - corner;
    vec4 shares = vec4(1.0 - within.x, within.x, 1.0 - within.x, within.x) * vec4(vec2(1.0 - within.y), within.yy);
    mat4 tiles;
    for (int i = 0; i < 4; i++)
        tiles[i] = texelFetch(own_kinds_texture, ivec2(clamp(corner + vec2(i & 1, i >> 1), vec2(0.0), frame.map_size - 1.0)), 0);
    tiles = transpose(tiles);
    ivec4 firsts = ivec4(round(tiles[0] * 255.0));
    ivec4 seconds = ivec4(round(tiles[2] * 255.0));
    for (int i = 0; i < (seconds == ivec4(GRASS) ? 4 : 8); i++) {
        int kind = i < 4 ? firsts[i & 3] : seconds[i & 3];
        if (kind == GRASS || any(equal(contest.kinds, ivec3(kind)))) continue;
        vec4 weights = tiles[1] * vec4(equal(firsts, ivec4(kind))) + tiles[3] * vec4(equal(seconds, ivec4(kind)));
        float wander = noise_for(kind, grain.fine + grain.medium.zxy);
        enter(contest, kind, presence(dot(weights, shares)) + wander * min(0.3 * look_mean(kind).w, 0.2));
    }
    return dot(tiles[1] + tiles[3], shares);
}

vec3 pattern_colour(int pattern, Grain grain, vec3 at, float trodden) {
    if (pattern == GRASS) return grass(grain, at.y, 0.0);
    if (pattern == DIRT) return dirt(grain, trodden);
    if (pattern == SAND) return sand(grain, at.xz);
    return rock(grain, at.xz, float(pattern == CRAGS));
}

vec3 kind_colour(int kind, Grain grain, vec3 at, float trodden) {
    // The brightness of the patterns of grass, dirt, sand and rock, and of crags.
    const vec4 USUAL = vec4(0.54, 0.62, 0.78, 0.65);
    const float USUAL_CRAGS = 0.53;
    int pattern = look_pattern(kind);
    vec4 mean = look_mean(kind);
    // Higher ground is paler, which tells plateaus apart from straight above.
    float shade = 0.97 + 0.025 * min(at.y, 3.0) + 0.14 * grain.broad.x + 0.06 * grain.medium.x;
    if (pattern == TEXTURED) return shade * look_texture(kind, at.xz, grain.span, 7.0 * grain.broad.y + 1.6 * grain.medium.y);
    if (pattern == MOTTLED || pattern == FOREST) {
        float patches = edge(grain.medium.y + 0.7 * grain.broad.y + 0.3 * grain.fine.x - 0.1, 0.02 + 0.4 * grain.span);
        float speck = grain.luck.x < 0.2 ? diamond(grain.spot, vec2(0.05 + 0.05 * grain.luck.y), grain.span) : 0.0;
        return mean.rgb * (shade - 0.035 * patches + 0.04 * grain.fine.z + (grain.luck.z - 0.65) * 0.3 * speck);
    }
    vec3 colour = pattern_colour(pattern, grain, at, trodden);
    return mean.w < 0.0 ? colour : mean.rgb * brightness(colour) / (pattern == CRAGS ? USUAL_CRAGS : USUAL[pattern & 3]);
}

// The runners-up show by the odds that each has against the winner.
vec3 blended(Contest contest, Grain grain, vec3 at, float trodden) {
    float winners_blend = look_mean(contest.kinds.x).w;
    float winners_rise = 0.0;
    vec3 crumbs = smooth_noise(4.5 * at.xz) * legible(0.25, grain.span);
    vec4 sum = vec4(0.0);
    for (int i = 0; i < 3; i++) {
        vec4 mean = look_mean(contest.kinds[i]);
        // The narrower border holds, of those that the game has given.
        float narrower = min(mean.w, winners_blend);
        float width = 0.4 * max(narrower < 0.0 ? max(mean.w, winners_blend) : narrower, 0.0);
        float softness = 0.015 + 1.3 * grain.span + 0.6 * width;
        float gap = contest.claims[i] - contest.claims.x;
        if (gap < -softness - width) continue;
        vec3 colour = kind_colour(contest.kinds[i], grain, at, trodden);
        // Bright details stand higher, so cobbles and tufts reach over a border that their cracks do not.
        float rise = 3.0 * (brightness(colour) / (brightness(mean.rgb) + 0.01) - 1.0);
        rise = clamp(rise + noise_for(contest.kinds[i], crumbs), -0.5, 0.5);
        if (i == 0) winners_rise = rise;
        float share = min(edge(gap + width * (rise - winners_rise), softness), 0.999);
        sum += vec4(colour, 1.0) * share / (1.0 - share);
    }
    return sum.rgb / sum.a;
}

vec3 ground_colour(vec3 at, vec4 features, float span) {
    Grain grain = grain_at(at.xz, span);
    vec4 fields = textureLod(materials_texture, at.xz / frame.map_size, 0.0);
    float water = features.x;
    float massif = features.z;

    Contest contest = Contest(vec3(-9.0), ivec3(GRASS));
    float own = enter_own_kinds(contest, at.xz, grain);
    float scree = features.w * (0.3 + 0.7 * grain.medium.z) * clamp(1.0 - 2.0 * (fields.y + fields.z + own), 0.0, 1.0);
    float turf = 1.0 - fields.x - fields.y - fields.z - water - 0.6 * features.w - massif - own;
    enter(contest, GRASS, presence(max(turf, 0.0)) + 0.22 * (grain.fine.x + grain.medium.z));
    enter(contest, DIRT, presence(fields.x + max(scree, 0.0)) + 0.22 * grain.fine.y);
    enter(contest, SAND, presence(fields.y + 1.7 * water) + 0.11 * grain.fine.z);
    enter(contest, ROCK, presence(max(fields.z - massif, 0.0)));
    enter(contest, CRAGS, presence(1.3 * massif));
    vec3 colour = blended(contest, grain, at, fields.x);

    // The ground is darker under trees, and where it is wet.
    float wood = smoothstep(0.15, 0.75, fields.w + 0.2 * grain.fine.y) * float(look_mean(FOREST).w < 0.0);
    colour *= mix(vec3(1.0), vec3(0.68, 0.72, 0.78), wood);
    colour *= mix(vec3(1.0), vec3(0.86, 0.85, 0.82), smoothstep(0.3, 0.4, water + 0.05 * grain.medium.x));
    // Water gives the light its own hue on the way down.
    vec3 absorbed = -1.9 * log(max(frame.shallow_water.rgb / (brightness(frame.shallow_water.rgb) + 0.1), 0.1));
    return colour * exp(-absorbed * (features.y + 0.08) * smoothstep(0.45, 0.7, water));
}
