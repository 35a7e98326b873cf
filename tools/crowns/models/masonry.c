#include "masonry.h"

void begin_building(Kit *kit, float footprint, Paint yard) {
    begin_model(kit, footprint / 2);
    ADD(kit, yard, {0, 0, 0}, {footprint - 0.08F, 0.06F, footprint - 0.08F}, ALWAYS, .bevel = 0.03F);
}

void add_flag(Kit *kit, vec3s foot, float height) {
    float top = foot.y + height;
    add_rod(kit, TIMBER, foot, AT(foot.x, top + 0.05F, foot.z), 0.04F, NEAR);
    kit->seconds[IDLE] = 2;
    kit_open(kit, "flag", foot.x, top, foot.z);
    MOVE(kit, WHENEVER, SWING, AXIS_Y, 16, .phase = foot.x);
    vec3s high = AT(foot.x + 0.26F, top - 0.02F, foot.z - 0.06F);
    vec3s low = AT(foot.x + 0.26F, top - 0.3F, foot.z + 0.06F);
    vec3s tip = AT(foot.x + 0.6F, top - 0.18F, foot.z + 0.06F);
    add_sheet(kit, TEAM, ALWAYS, AT(foot.x, top, foot.z), AT(foot.x, top - 0.32F, foot.z), low, high);
    add_sheet(kit, TEAM, ALWAYS, high, low, tip, tip);
    kit_close(kit);
}

void add_banner(Kit *kit, vec3s top, float length) {
    ADD(kit, TEAM, {top.x, top.y - length, top.z}, {0.26F, length, 0.05F}, ALWAYS, .cap = GOLD);
    ADD(kit, TEAM, {top.x, top.y - length, top.z}, {0.26F, 0.14F, 0.05F}, .taper = 1, .pitch = 180);
    ADD(kit, GOLD, {top.x, top.y - 0.55F * length, top.z}, {0.15F, 0.04F, 0.15F}, .sides = 3, .pitch = 90);
}

void add_doorway(Kit *kit, vec3s sill, float width, float height) {
    ADD(kit, HIDE, {sill.x, sill.y, sill.z}, {width, 0.75F * height, 0.1F}, ALWAYS);
    ADD(kit, HIDE, {sill.x, sill.y + 0.75F * height, sill.z}, {0.1F, 0.25F * height, width}, .wedge = 0.6F, .yaw = 90);
    ADD(kit, PLANK, {sill.x, sill.y, sill.z + 0.01F}, {0.75F * width, 0.72F * height, 0.1F});
}

void add_fence(Kit *kit, float from_x, float from_z, float to_x, float to_z) {
    int spans = (int)ceilf(hypotf(to_x - from_x, to_z - from_z) / 0.6F);
    for (int post = 0; post <= spans; post++) {
        float share = (float)post / (float)spans;
        ADD(kit, TIMBER, {glm_lerp(from_x, to_x, share), 0, glm_lerp(from_z, to_z, share)}, {0.07F, 0.34F, 0.07F},
            .sides = 3);
    }
    add_rod(kit, PLANK, AT(from_x, 0.25F, from_z), AT(to_x, 0.25F, to_z), 0.05F, NEAR);
}

void add_barrel(Kit *kit, float x, float z) {
    ADD(kit, LEATHER, {x, 0, z}, {0.22F, 0.3F, 0.22F}, .sides = 6, .bevel = 0.03F, .cap = PALE_WOOD);
}

void add_logs(Kit *kit, float x, float z, int in_bottom_row, float length) {
    for (int row = 0; row < in_bottom_row; row++)
        for (int log = 0; log < in_bottom_row - row; log++)
            ADD(kit, log % 2 ? SHINGLE : LEATHER,
                {x + 0.18F * (float)log + 0.09F * (float)row, 0.11F + 0.15F * (float)row, z - length / 2},
                {0.17F, length, 0.17F}, .sides = 5, .cap = PALE_WOOD, .pitch = 90);
}

/* An upright patch that faces the front, from the middle of its lower edge. */
static void add_patch(Kit *kit, Paint paint, vec3s at, float width, float height, float slant) {
    vec3s left = AT(at.x - width / 2, at.y, at.z);
    vec3s over_right = AT(at.x + width / 2 + slant, at.y + height, at.z);
    kit_triangle(kit, paint, NEAR, left, AT(at.x + width / 2, at.y, at.z), over_right);
    kit_triangle(kit, paint, NEAR, left, over_right, AT(left.x + slant, at.y + height, at.z));
}

/* The beams, courses and windows of a wall that lies `out` in front of the origin. */
static void add_facade(Kit *kit, const Hall *hall, float length, float out) {
    int bays = (int)glm_max(roundf(length / 0.45F), 2);
    float bay = length / (float)bays;
    float height = hall->height;
    out += 0.008F;
    if (hall->walling == LOGS)
        for (int course = 0; 0.16F * (float)course + 0.16F < height; course++)
            add_patch(kit, SHINGLE, AT(0, 0.16F * (float)course + 0.1F, out), length, 0.06F, 0);
    if (hall->walling == TIMBERED) add_patch(kit, TIMBER, AT(0, height - 0.07F, out), length, 0.07F, 0);
    for (int i = 0; i < bays; i++) {
        float x = bay * ((float)i + 0.5F) - length / 2;
        bool windowed = i % 2 == (bays % 2 == 0);
        if (hall->walling == TIMBERED && i) add_patch(kit, TIMBER, AT(x - bay / 2, 0, out), 0.06F, height, 0);
        if (hall->walling == TIMBERED && !windowed) add_patch(kit, TIMBER, AT(x - bay / 2, 0, out), 0.06F, height, bay);
        if (hall->walling == MASONRY)
            add_patch(kit, RUBBLE, AT(x, height * (i % 2 ? 0.22F : 0.8F), out), 0.2F, 0.07F, 0);
        if (!windowed) continue;
        add_patch(kit, TEAM_DARK, AT(x, 0.42F * height, out + 0.004F), 0.26F, 0.2F, 0);
        add_patch(kit, BLACK, AT(x, 0.42F * height, out + 0.008F), 0.12F, 0.2F, 0);
    }
}

/* Two slopes, each in courses that overlap, under a ridge in the player's colour. */
static void add_roof(Kit *kit, const Hall *hall) {
    enum { COURSES = 4 };
    const float eaves = 0.1F;
    float run = hall->depth / 2 + eaves;
    float rise = hall->roof_height * run / (hall->depth / 2);
    float ridge = hall->height + hall->roof_height;
    float slope = glm_deg(atan2f(run, rise));
    float width = hall->width + 2 * eaves;
    for (int side = 0; side < 2; side++) {
        int first = kit->triangle_count;
        for (int course = 0; course < COURSES; course++) {
            float down = 1 - (float)course / COURSES;
            ADD(kit, shaded(hall->roof, course % 2 ? 1.07F : 0.96F),
                {0, ridge - rise * down + 0.03F, run * down + 0.01F},
                {width, 1.05F * hypotf(run, rise) / COURSES, hall->roof == THATCH ? 0.12F : 0.07F}, .wedge = 0.6F,
                .pitch = -slope);
        }
        ADD(kit, TIMBER, {width / 2, ridge - rise + 0.04F, run + 0.01F}, {0.06F, hypotf(run, rise) + 0.1F, 0.13F},
            .pitch = -slope, .twin = true);
        place_triangles(kit, first, AT(0, 0, 0), 180 * (float)side);
    }
    ADD(kit, hall->roof, {0, ridge - rise, 0}, {width, rise, 2 * run}, FAR, .wedge = 1);
    ADD(kit, TEAM, {0, ridge - 0.01F, 0}, {width, 0.14F, 0.27F}, ALWAYS, .wedge = 0.75F);
}

void add_hall(Kit *kit, Hall hall) {
    static const Paint WALLS[] = {[TIMBERED] = PLASTER, [LOGS] = PLANK, [MASONRY] = ASHLAR, [OPEN_POSTS] = PLANK};
    int first = kit->triangle_count;
    Paint paint = WALLS[hall.walling];
    for (int side = 0; side < 4 && hall.walling != OPEN_POSTS; side++) {
        int start = kit->triangle_count;
        add_facade(kit, &hall, side % 2 ? hall.depth : hall.width, (side % 2 ? hall.width : hall.depth) / 2);
        if (side == 0 && hall.door)
            add_doorway(kit, AT(0, 0, hall.depth / 2), 0.36F, glm_min(0.62F, 0.9F * hall.height));
        if (side == 3 && hall.gable_door) add_doorway(kit, AT(0, 0, hall.width / 2), 0.42F, 0.66F);
        if (side % 2 && hall.roof)
            add_patch(kit, hall.walling == MASONRY ? BLACK : TIMBER, AT(0, hall.height, hall.width / 2 + 0.01F), 0.1F,
                      0.55F * hall.roof_height, 0);
        place_triangles(kit, start, AT(0, 0, 0), 90 * (float)side);
    }
    if (hall.walling != OPEN_POSTS) {
        ADD(kit, paint, {0, 0, 0}, {hall.width, hall.height, hall.depth}, ALWAYS);
        ADD(kit, hall.at[1] > 0 ? TIMBER : RUBBLE, {0, 0, 0}, {hall.width + 0.06F, 0.12F, hall.depth + 0.06F});
    }
    for (int end = -1; end <= 1 && hall.walling != MASONRY; end += 2)
        ADD(kit, TIMBER, {hall.width / 2 - 0.02F, 0, (float)end * (hall.depth / 2 - 0.02F)},
            {0.09F, hall.height, 0.09F}, .twin = true);
    if (hall.roof) {
        ADD(kit, paint, {0, hall.height, 0}, {hall.width, hall.roof_height, hall.depth}, .wedge = 1);
        add_roof(kit, &hall);
    }
    place_triangles(kit, first, AT(hall.at[0], hall.at[1], hall.at[2]), hall.yaw);
}

void add_tower(Kit *kit, Tower tower) {
    int first = kit->triangle_count;
    int sides = tower.round ? 8 : 4;
    float width = tower.width;
    float height = tower.height;
    float crown = 1.14F * width;
    ADD(kit, RUBBLE, {0, 0, 0}, {1.16F * width, 0.2F * height, 1.16F * width}, ALWAYS, .sides = sides, .taper = 0.12F);
    ADD(kit, ASHLAR, {0, 0, 0}, {width, height, width}, ALWAYS, .sides = sides, .cap = RUBBLE);
    ADD(kit, RUBBLE, {0, height - 0.2F, 0}, {width, 0.12F, width}, .sides = sides, .taper = -0.14F);
    ADD(kit, ASHLAR, {0, height - 0.08F, 0}, {crown, 0.16F, crown}, ALWAYS, .sides = sides,
        .cap = shaded(RUBBLE, 0.85F));
    for (int side = 0; side < 4; side++) {
        int start = kit->triangle_count;
        add_patch(kit, BLACK, AT(0, 0.62F * height, width / 2 + 0.008F), 0.07F, 0.24F, 0);
        add_patch(kit, RUBBLE, AT(0.07F * width, 0.42F * height, width / 2 + 0.008F), 0.22F * width, 0.07F, 0);
        place_triangles(kit, start, AT(0, 0, 0), 90 * (float)side);
    }
    if (tower.spire) {
        ADD(kit, TEAM, {0, height + 0.08F, 0}, {1.3F * width, 0.24F * width, 1.3F * width}, ALWAYS, .sides = sides,
            .taper = 0.28F);
        ADD(kit, tower.spire, {0, height + 0.08F + 0.24F * width, 0}, {0.98F * width, 0.95F * width, 0.98F * width},
            ALWAYS, .sides = sides, .taper = 1);
    } else {
        int along = tower.round ? 1 : 2 + (width > 1.2F);
        for (int merlon = 0; merlon < along; merlon++)
            ADD(kit, ASHLAR,
                {(0.5F * crown - 0.08F) * (tower.round ? 0 : 2 * (float)merlon / (float)along - 1), height + 0.08F,
                 crown / 2 - 0.08F},
                {0.17F, 0.18F, 0.17F}, merlon ? NEAR : ALWAYS, .ring = sides);
    }
    place_triangles(kit, first, AT(tower.at[0], tower.at[1], tower.at[2]), 0);
}
