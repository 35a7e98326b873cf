#include "shapes.h"

#include "render/noise.h"

const Design *const DESIGNS[] = {SOLDIERS,      RIDERS,   ENGINES, BOATS, VILLAGE,
                                 WAR_BUILDINGS, DEFENCES, NATURE,  PROPS, NULL};

Paint shaded(Paint paint, float brightness) {
    Paint result = paint & ~0xffffff;
    for (int shift = 0; shift < 24; shift += 8)
        result |= (int)glm_min((float)(paint >> shift & 255) * brightness, 255) << shift;
    return result;
}

void begin_model(Kit *kit, float radius) {
    kit->compact = true;
    kit_set_radius(kit, radius);
}

static Solid solid_between(Paint paint, vec3s from, vec3s to, float thickness, Shown shown) {
    vec3s way = glms_vec3_sub(to, from);
    return (Solid){paint,
                   {from.x, from.y, from.z},
                   {thickness, glms_vec3_norm(way), thickness},
                   shown,
                   .pitch = glm_deg(atan2f(hypotf(way.x, way.z), way.y)),
                   .yaw = glm_deg(atan2f(way.x, way.z))};
}

void add_rod(Kit *kit, Paint paint, vec3s from, vec3s to, float thickness, Shown shown) {
    kit_add(kit, solid_between(paint, from, to, thickness, shown));
}

void add_spike(Kit *kit, Paint paint, vec3s from, vec3s to, float thickness, Shown shown) {
    Solid solid = solid_between(paint, from, to, thickness, shown);
    solid.taper = 1;
    solid.sides = 3;
    kit_add(kit, solid);
}

void add_sheet(Kit *kit, Paint paint, Shown shown, vec3s a, vec3s b, vec3s c, vec3s d) {
    kit_triangle(kit, paint, shown, a, b, c);
    kit_triangle(kit, paint, shown, a, c, d);
    kit_triangle(kit, paint, shown, a, c, b);
    kit_triangle(kit, paint, shown, a, d, c);
}

/* Ring 0 is the top point, and each lower ring is turned by half a side. */
static vec3s lump_corner(vec3s middle, vec3s radii, int ring, int rings, int side, int sides) {
    uint32_t salt = (uint32_t)lroundf(5000 + 131 * middle.x + 377 * middle.y + 911 * middle.z);
    float reach = 0.85F + 0.3F * noise_white(ring, ring ? side % sides : 0, salt);
    float down = rings == 2 && ring ? 1.05F * (float)ring : 2.4F * (float)ring / (float)rings;
    float round = 2 * GLM_PIf * ((float)side + 0.5F * (float)ring) / (float)sides + (float)(salt % 7);
    vec3s way = {{sinf(down) * sinf(round), cosf(down), sinf(down) * cosf(round)}};
    return glms_vec3_add(middle, glms_vec3_scale(glms_vec3_mul(way, radii), reach));
}

static void add_lump_level(Kit *kit, Paint paint, vec3s middle, vec3s radii, Shown shown) {
    int rings = shown == FAR ? 2 : 3;
    int sides = shown == FAR ? 5 : 6;
    for (int ring = 0; ring < rings; ring++)
        for (int side = 0; side < sides; side++) {
            Paint tone = shaded(paint, 1.1F - 0.12F * (float)ring);
            vec3s above = lump_corner(middle, radii, ring, rings, side + 1, sides);
            vec3s below = lump_corner(middle, radii, ring + 1, rings, side, sides);
            kit_triangle(kit, tone, shown, lump_corner(middle, radii, ring, rings, side, sides), below, above);
            kit_triangle(kit, tone, shown, above, below, lump_corner(middle, radii, ring + 1, rings, side + 1, sides));
        }
}

void add_lump(Kit *kit, Paint paint, vec3s middle, vec3s radii, Shown shown) {
    if (shown != FAR) add_lump_level(kit, paint, middle, radii, NEAR);
    if (shown != NEAR) add_lump_level(kit, paint, middle, glms_vec3_mul(radii, AT(1.15F, 0.9F, 1.15F)), FAR);
}

void place_triangles(Kit *kit, int first, vec3s to, float yaw) {
    for (int i = first; i < kit->triangle_count; i++)
        for (vec3s *corner = kit->triangles[i].corners; corner < kit->triangles[i].corners + 3; corner++)
            *corner = glms_vec3_add(glms_vec3_rotate(*corner, glm_rad(yaw), AT(0, 1, 0)), to);
}
