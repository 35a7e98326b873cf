#include "parts.h"

const Design *const DESIGNS[] = {COLONISTS, INFECTED, BUILDINGS, DEFENCES, WILDS, NULL};

static void add_quad(Kit *kit, Paint paint, Shown shown, vec3s a, vec3s b, vec3s c, vec3s d) {
    kit_triangle(kit, paint, shown, a, b, c);
    kit_triangle(kit, paint, shown, a, c, d);
}

static void add_tube(Kit *kit, const Limb *limb, float mirror) {
    vec3s from = {{mirror * limb->from[0], limb->from[1], limb->from[2]}};
    vec3s to = {{mirror * limb->to[0], limb->to[1], limb->to[2]}};
    vec3s along = glms_vec3_normalize(glms_vec3_sub(to, from));
    vec3s across = glms_vec3_crossn(along, fabsf(along.y) > 0.9F ? (vec3s){{0, 0, 1}} : (vec3s){{0, 1, 0}});
    vec3s up = glms_vec3_cross(across, along);
    int sides = limb->sides ? limb->sides : 4;
    for (int side = 0; side < sides; side++) {
        vec3s lower[2];
        vec3s upper[2];
        for (int i = 0; i < 2; i++) {
            float angle = 2 * GLM_PIf * (float)(side + i) / (float)sides;
            vec3s out = glms_vec3_add(glms_vec3_scale(up, cosf(angle)), glms_vec3_scale(across, sinf(angle)));
            lower[i] = glms_vec3_add(from, glms_vec3_scale(out, limb->from_radius));
            upper[i] = glms_vec3_add(to, glms_vec3_scale(out, limb->to_radius));
        }
        add_quad(kit, limb->paint, limb->shown, lower[0], lower[1], upper[1], upper[0]);
    }
}

void add_limb(Kit *kit, Limb limb) {
    add_tube(kit, &limb, 1);
    if (limb.twin) add_tube(kit, &limb, -1);
}

/* A point of a roof's slope: `down` is 0 at the ridge and 1 at the wall, and `along` is -1 or 1. */
static vec3s on_roof(const House *house, float slope, float along, float down, float lift) {
    float length = house->size[house->gable_in_front ? 2 : 0];
    float span = house->size[house->gable_in_front ? 0 : 2];
    float u = slope * along * (0.5F * length + 0.08F * span);
    float v = slope * down * span / 2;
    return (vec3s){{house->at[0] + (house->gable_in_front ? v : u),
                    house->at[1] + house->size[1] + house->rise * (1 - down + lift),
                    house->at[2] + (house->gable_in_front ? -u : v)}};
}

/* Each course of tiles overlaps the next, and every other one is darker. */
static void add_slope(Kit *kit, const House *house, float slope) {
    enum { COURSES = 4 };
    const float eaves = 1.2F;
    for (int course = 0; course < COURSES; course++) {
        float top = eaves * (float)course / COURSES;
        float foot = top + eaves / COURSES;
        Paint paint = course % 2 ? house->roof - (house->roof >> 3 & 0x1f1f1f) : house->roof;
        vec3s left = on_roof(house, slope, -1, foot, 0.09F);
        vec3s right = on_roof(house, slope, 1, foot, 0.09F);
        add_quad(kit, paint, NEAR, left, right, on_roof(house, slope, 1, top, 0.03F),
                 on_roof(house, slope, -1, top, 0.03F));
        add_quad(kit, SOOT, NEAR, on_roof(house, slope, -1, foot, 0.03F), on_roof(house, slope, 1, foot, 0.03F), right,
                 left);
    }
    add_quad(kit, house->roof, FAR, on_roof(house, slope, -1, eaves, 0.03F), on_roof(house, slope, 1, eaves, 0.03F),
             on_roof(house, slope, 1, 0, 0.03F), on_roof(house, slope, -1, 0, 0.03F));
}

/* A window is a thin box right through the house, so that it shows on both walls. */
static void add_windows(Kit *kit, const House *house) {
    const float *at = house->at;
    const float *size = house->size;
    Paint panes = house->panes ? house->panes : LAMPLIGHT;
    float height = 0.36F * size[1];
    float width = glm_min(0.85F * height, 0.5F * size[0] / (float)house->windows);
    float y = at[1] + 0.3F * size[1];
    for (int i = 0; i < house->windows; i++) {
        float x = at[0] + size[0] * (((float)i + 0.5F) / (float)house->windows - 0.5F);
        ADD(kit, LOG, {x, y - 0.02F, at[2]}, {width + 0.04F, height + 0.04F, size[2] + 0.015F});
        ADD(kit, panes, {x, y, at[2]}, {width, height, size[2] + 0.03F}, ALWAYS);
    }
    ADD(kit, panes, {at[0], y, at[2]}, {size[0] + 0.03F, height, width});
}

void add_house(Kit *kit, House house) {
    const float *at = house.at;
    const float *size = house.size;
    int ridge = house.gable_in_front ? 2 : 0;
    float yaw = house.gable_in_front ? 90 : 0;
    float eaves = at[1] + size[1];
    ADD(kit, house.walls, {at[0], at[1], at[2]}, {size[0], size[1], size[2]}, ALWAYS);
    ADD(kit, house.walls, {at[0], eaves, at[2]}, {size[ridge], house.rise, size[2 - ridge]}, ALWAYS, .wedge = 1,
        .yaw = yaw);
    add_slope(kit, &house, 1);
    add_slope(kit, &house, -1);
    ADD(kit, house.panes ? STAINED_RAGS : CLOTH, {at[0], eaves + 0.94F * house.rise, at[2]},
        {size[ridge] + 0.18F * size[2 - ridge], 0.16F * house.rise, 0.13F * size[2 - ridge]}, ALWAYS, .wedge = 0.4F,
        .yaw = yaw);
    if (house.windows) add_windows(kit, &house);
}

void add_lump(Kit *kit, Paint paint, Shown shown, float x, float y, float z, float width) {
    ADD(kit, paint, {x, y, z}, {0.6F * width, 0.35F * width, 0.6F * width}, shown, .sides = 6, .taper = -0.67F);
    ADD(kit, paint, {x, y + 0.35F * width, z}, {width, 0.5F * width, width}, shown, .sides = 6, .taper = 0.12F,
        .bevel = 0.22F * width);
}

void add_lantern(Kit *kit, float x, float y, float z, float width) {
    ADD(kit, LAMPLIGHT, {x, y, z}, {0.75F * width, 1.2F * width, 0.75F * width}, ALWAYS, .taper = -0.4F);
    ADD(kit, BRASS, {x, y + 1.2F * width, z}, {0.9F * width, 0.5F * width, 0.9F * width}, .taper = 1);
}

void add_light_pool(Kit *kit, float x, float z, float width) {
    ADD(kit, RGB_GLOWING(0xb08c58), {x, 0, z}, {width, 0.072F, width}, .sides = 10);
    ADD(kit, RGB_GLOWING(0xd8a858), {x, 0, z}, {0.6F * width, 0.078F, 0.6F * width}, .sides = 10);
}

void add_lamp_post(Kit *kit, float x, float z, float height) {
    add_light_pool(kit, x, z, 0.9F * height);
    LIMB(kit, SOOT, {x, 0, z}, {x, height, z}, 0.05F * height, 0.025F * height);
    add_lantern(kit, x, height, z, 0.21F * height);
}

void add_flag(Kit *kit, float x, float y, float z, float height) {
    LIMB(kit, BRASS, {x, y, z}, {x, y + height, z}, 0.04F * height, 0.02F * height);
    kit->seconds[IDLE] = 4;
    kit_open(kit, "flag", x, y, z);
    MOVE(kit, WHENEVER, SWING, AXIS_Y, 16, .repeats = 1);
    ADD(kit, CLOTH, {x, y + 0.76F * height, z}, {0.42F * height, 0.7F * height, 0.05F * height}, ALWAYS, .taper = 0.5F,
        .roll = 90);
    kit_close(kit);
}

void add_chimney(Kit *kit, Paint paint, float x, float y, float z, float width, float height) {
    float top = y + height;
    ADD(kit, paint, {x, y, z}, {width, height, width}, ALWAYS, .sides = 6, .taper = 0.22F);
    ADD(kit, BRASS, {x, top - 0.1F * width, z}, {0.85F * width, 0.3F * width, 0.85F * width}, .sides = 6,
        .taper = -0.15F, .cap = SOOT);
    kit->seconds[IDLE] = 4;
    kit_open(kit, "steam", x, top, z);
    MOVE(kit, WHENEVER, SPIN, AXIS_Y, 0.25F);
    MOVE(kit, WHENEVER, SLIDE, AXIS_Y, 0.2F * width, .repeats = 1);
    add_lump(kit, STEAM, NEAR, x + 0.1F * width, top + 0.5F * width, z, 0.55F * width);
    add_lump(kit, STEAM, NEAR, x - 0.3F * width, top + 1.1F * width, z, 0.8F * width);
    kit_close(kit);
}

void add_log_pile(Kit *kit, float x, float z, float thickness, float length) {
    for (int i = -1; i <= 1; i++)
        ADD(kit, TIMBER, {x + 0.52F * thickness * (float)i, (i ? 0.5F : 1.35F) * thickness, z - length / 2},
            {thickness, length, thickness}, i ? NEAR : ALWAYS, .sides = 6, .cap = CUT_WOOD, .pitch = 90);
}
