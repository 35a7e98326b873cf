/* The colony's units. From above, each is known by its hat, over a coat in the player's colour. */
#include "parts.h"

enum { FOREST_GREEN = RGB(0x70ac44), REMEDY_GREEN = RGB_GLOWING(0x50d890), PILOT_LIGHT = RGB_GLOWING(0x70b8ff) };

/* Leaves the torso open. The shoulders are 2.1 high, and a hat sits at 2.65. */
static void open_person(Kit *kit, Paint coat, Paint face) {
    kit->compact = true;
    kit->seconds[IDLE] = 3;
    kit->seconds[WALK] = 0.55F;
    kit->seconds[ATTACK] = 0.45F;
    kit->seconds[DEATH] = 0.7F;
    kit_set_radius(kit, 0.92F);
    kit_open(kit, "body", 0, 0.3F, 0);
    MOVE(kit, WHEN_DYING, TOPPLE, AXIS_X, -88);
    MOVE(kit, WHEN_DYING, DROP, AXIS_Z, 1);
    for (int side = -1; side <= 1; side += 2) {
        float x = 0.23F * (float)side;
        kit_open(kit, "leg", x, 1.2F, 0);
        MOVE(kit, WHEN_WALKING, SWING, AXIS_X, 36 * (float)side);
        MOVE(kit, WHEN_DYING, TOPPLE, AXIS_Z, 18 * (float)side);
        LIMB(kit, LEATHER, {x, 0.1F, 0}, {x, 1.2F, 0}, 0.16F, 0.24F, ALWAYS);
        ADD(kit, SOOT, {x, 0, 0.1F}, {0.3F, 0.4F, 0.55F}, .wedge = 0.45F, .lean = -0.1F);
        kit_close(kit);
    }
    kit_open(kit, "torso", 0, 1.2F, 0);
    MOVE(kit, WHEN_IDLE, SWING, AXIS_Y, 8);
    MOVE(kit, WHEN_WALKING, SLIDE, AXIS_Y, 0.06F, .repeats = 1);
    ADD(kit, coat, {0, 0.8F, -0.04F}, {1.05F, 0.6F, 0.8F}, .sides = 6, .taper = 0.3F);
    ADD(kit, LEATHER, {0, 1.33F, -0.02F}, {0.8F, 0.14F, 0.62F}, .sides = 6);
    ADD(kit, coat, {0, 1.4F, 0}, {0.72F, 0.82F, 0.52F}, .taper = -0.4F, .bevel = 0.12F);
    ADD(kit, coat, {0, 0.85F, 0}, {0.9F, 1.37F, 0.65F}, FAR, .taper = -0.15F);
    ADD(kit, face, {0, 2.2F, 0.04F}, {0.5F, 0.5F, 0.5F}, .sides = 6, .taper = -0.1F);
}

/* `side` is -1 or 1. */
static void add_arm(Kit *kit, Paint sleeve, float side, float x, float y, float z) {
    LIMB(kit, sleeve, {0.45F * side, 2.1F, -0.05F}, {0.62F * side, 1.62F, 0.15F}, 0.2F, 0.17F);
    LIMB(kit, sleeve, {0.62F * side, 1.66F, 0.08F}, {x, y, z}, 0.17F, 0.12F);
    ADD(kit, SKIN, {x, y - 0.1F, z}, {0.2F, 0.2F, 0.22F});
}

static void open_arms(Kit *kit) {
    kit_open(kit, "arms", 0, 2.05F, 0);
    MOVE(kit, WHEN_DYING, TOPPLE, AXIS_X, -75);
}

/* Both arms and a gun, which is carried low and raised to fire. */
static void add_gun(Kit *kit, Paint sleeve, float length) {
    MOVE(kit, WHEN_ATTACKING, KICK, AXIS_Z, -0.25F);
    open_arms(kit);
    MOVE(kit, WHEN_WALKING, HOLD, AXIS_X, 22);
    MOVE(kit, WHEN_ATTACKING, STRIKE, AXIS_X, -10);
    add_arm(kit, sleeve, -1, -0.25F, 1.8F, 0.5F);
    add_arm(kit, sleeve, 1, -0.15F, 1.82F, 0.9F);
    ADD(kit, PLANK, {-0.25F, 1.9F, 0.1F}, {0.17F, 1, 0.3F}, ALWAYS, .wedge = 0.45F, .pitch = 90);
    LIMB(kit, GUNMETAL, {-0.25F, 1.98F, 0.5F}, {-0.25F, 1.98F, length}, 0.08F, 0.07F, ALWAYS);
    kit_muzzle(kit, -0.25F, 1.98F, length);
}

static void colonist(Kit *kit) {
    open_person(kit, CLOTH, SKIN);
    kit->seconds[WORK] = 0.7F;
    MOVE(kit, WHEN_WORKING | WHEN_ATTACKING, STRIKE, AXIS_X, 24);
    ADD(kit, CUT_WOOD, {0, 2.62F, 0.04F}, {1.1F, 0.14F, 1.1F}, ALWAYS, .sides = 8, .taper = 0.35F);
    ADD(kit, PLANK, {0, 2.7F, 0.04F}, {0.56F, 0.26F, 0.56F}, .sides = 6, .taper = 0.25F, .cap = CUT_WOOD);
    ADD(kit, CANVAS, {0, 0.8F, 0.36F}, {0.6F, 1.05F, 0.08F}, .taper = 0.25F, .lean = -0.06F);
    add_lantern(kit, 0.6F, 0.9F, -0.1F, 0.26F);
    kit_open(kit, "load", 0, 1.5F, -0.5F);
    ADD(kit, CLOTH, {0, 1.4F, -0.62F}, {1, 0.95F, 0.65F}, ALWAYS, .sides = 6, .taper = -0.15F, .bevel = 0.2F);
    kit_close(kit);
    open_arms(kit);
    MOVE(kit, WHEN_WORKING | WHEN_ATTACKING, HOLD, AXIS_X, -60);
    MOVE(kit, WHEN_WORKING | WHEN_ATTACKING, STRIKE, AXIS_X, 80);
    add_arm(kit, CANVAS, -1, -0.3F, 1.6F, 0.62F);
    add_arm(kit, CANVAS, 1, -0.15F, 1.45F, 0.5F);
    LIMB(kit, PLANK, {-0.2F, 1.3F, 0.45F}, {-0.5F, 2.4F, 1.05F}, 0.07F, 0.07F, ALWAYS);
    ADD(kit, GUNMETAL, {-0.47F, 2.35F, 0.85F}, {0.14F, 0.55F, 0.22F}, .taper = -0.8F, .pitch = 118);
    kit_muzzle(kit, -0.3F, 1.2F, 1.3F);
}

static void ranger(Kit *kit) {
    open_person(kit, CLOTH, SKIN);
    ADD(kit, FOREST_GREEN, {0, 2.15F, -0.16F}, {0.76F, 0.5F, 0.6F}, .sides = 6);
    ADD(kit, FOREST_GREEN, {0, 2.62F, 0}, {0.8F, 0.42F, 0.86F}, ALWAYS, .sides = 6, .taper = 0.8F, .lean = -0.25F);
    ADD(kit, FOREST_GREEN, {0, 0.7F, -0.5F}, {1.1F, 1.55F, 0.2F}, .taper = 0.25F, .lean = 0.22F);
    LIMB(kit, LEATHER, {0.25F, 1.3F, -0.62F}, {-0.3F, 2.3F, -0.52F}, 0.15F, 0.18F);
    LIMB(kit, CANVAS, {-0.3F, 2.3F, -0.52F}, {-0.5F, 2.7F, -0.5F}, 0.18F, 0.04F);
    MOVE(kit, WHEN_ATTACKING, STRIKE, AXIS_Y, -14);
    open_arms(kit);
    MOVE(kit, WHEN_WALKING | WHEN_IDLE, HOLD, AXIS_Z, 35);
    MOVE(kit, WHEN_ATTACKING, KICK, AXIS_Z, 0.25F);
    add_arm(kit, CLOTH, 1, 0.15F, 1.95F, 1.05F);
    add_arm(kit, CLOTH, -1, -0.05F, 2, 0.45F);
    for (int end = -1; end <= 1; end += 2) {
        float up = (float)end;
        LIMB(kit, CUT_WOOD, {0.15F, 1.95F, 1.15F}, {0.15F, 1.95F + 0.55F * up, 1.03F}, 0.1F, 0.08F, ALWAYS, .sides = 3);
        LIMB(kit, CUT_WOOD, {0.15F, 1.95F + 0.53F * up, 1.04F}, {0.15F, 1.95F + up, 0.65F}, 0.08F, 0.04F, .sides = 3);
    }
    LIMB(kit, CANVAS, {0.15F, 0.97F, 0.66F}, {0.15F, 2.93F, 0.66F}, 0.02F, 0.02F, .sides = 3);
    kit_muzzle(kit, 0.15F, 1.95F, 1.15F);
}

static void rifleman(Kit *kit) {
    open_person(kit, CLOTH, SKIN);
    ADD(kit, BRASS, {0, 2.56F, 0.02F}, {0.9F, 0.1F, 0.98F}, .sides = 8, .taper = 0.25F);
    ADD(kit, BRASS, {0, 2.62F, 0.02F}, {0.68F, 0.4F, 0.72F}, ALWAYS, .sides = 6, .taper = 0.15F, .bevel = 0.16F);
    LIMB(kit, GUNMETAL, {0, 3, 0.02F}, {0, 3.3F, 0.02F}, 0.08F, 0);
    ADD(kit, LEATHER, {0, 1.45F, -0.45F}, {0.62F, 0.6F, 0.3F});
    ADD(kit, CANVAS, {-0.45F, 2.15F, -0.48F}, {0.28F, 0.9F, 0.28F}, .sides = 6, .roll = 90);
    add_gun(kit, CLOTH, 1.55F);
}

static void sharpshooter(Kit *kit) {
    open_person(kit, DARK_CLOTH, SKIN);
    ADD(kit, SOOT, {0, 2.62F, 0.02F}, {1, 0.07F, 1.05F}, .sides = 8);
    ADD(kit, SOOT, {0, 2.62F, 0.02F}, {0.54F, 0.75F, 0.54F}, ALWAYS, .sides = 6, .taper = -0.2F, .cap = BOILER);
    ADD(kit, SHINGLE, {0, 2.69F, 0.02F}, {0.6F, 0.16F, 0.6F}, .sides = 6);
    ADD(kit, CLOTH, {0, 1.8F, -0.05F}, {1.35F, 0.45F, 0.9F}, .sides = 6, .taper = 0.35F);
    ADD(kit, LAMPLIGHT, {-0.13F, 2.4F, 0.3F}, {0.18F, 0.16F, 0.1F});
    add_gun(kit, DARK_CLOTH, 2.2F);
    ADD(kit, BRASS, {-0.25F, 2.16F, 0.45F}, {0.14F, 0.65F, 0.14F}, .sides = 5, .taper = -0.5F, .pitch = 90);
}

static void flamer(Kit *kit) {
    open_person(kit, CLOTH, BOILER);
    ADD(kit, BOILER, {0, 2.25F, 0.04F}, {0.72F, 0.65F, 0.72F}, ALWAYS, .sides = 6, .bevel = 0.2F);
    ADD(kit, FIRELIGHT, {0, 2.45F, 0.38F}, {0.42F, 0.16F, 0.12F});
    ADD(kit, COPPER, {0.29F, 1.2F, -0.58F}, {0.55F, 1.4F, 0.55F}, ALWAYS, .sides = 6, .bevel = 0.15F, .cap = FIRELIGHT,
        .twin = true);
    ADD(kit, BRASS, {0, 1.8F, -0.58F}, {1.2F, 0.14F, 0.62F});
    MOVE(kit, WHEN_ATTACKING, SWING, AXIS_Y, 10);
    open_arms(kit);
    add_arm(kit, LEATHER, -1, -0.35F, 1.45F, 0.4F);
    add_arm(kit, LEATHER, 1, -0.15F, 1.55F, 0.8F);
    LIMB(kit, SOOT, {-0.5F, 1.3F, -0.5F}, {-0.3F, 1.5F, 0.5F}, 0.09F, 0.12F);
    ADD(kit, BRASS, {-0.25F, 1.55F, 0.35F}, {0.18F, 1.1F, 0.18F}, ALWAYS, .sides = 6, .taper = -1.1F,
        .cap = PILOT_LIGHT, .pitch = 90);
    kit_muzzle(kit, -0.25F, 1.55F, 1.5F);
}

static void medic(Kit *kit) {
    open_person(kit, STEAM, SKIN);
    kit->seconds[WORK] = 1;
    ADD(kit, STEAM, {0, 2.58F, 0}, {0.82F, 0.34F, 0.82F}, ALWAYS, .sides = 6, .taper = 0.15F);
    ADD(kit, REMEDY_GREEN, {0, 2.92F, 0}, {0.56F, 0.03F, 0.2F}, ALWAYS);
    ADD(kit, REMEDY_GREEN, {0, 2.92F, 0}, {0.2F, 0.04F, 0.56F});
    ADD(kit, CLOTH, {0, 1.75F, -0.05F}, {1.3F, 0.5F, 0.9F}, ALWAYS, .sides = 6, .taper = 0.35F);
    add_arm(kit, STEAM, 1, 0.7F, 1.25F, 0.1F);
    ADD(kit, LEATHER, {0.74F, 0.7F, 0.1F}, {0.34F, 0.45F, 0.7F}, .bevel = 0.1F);
    open_arms(kit);
    MOVE(kit, WHEN_WORKING | WHEN_ATTACKING, STRIKE, AXIS_X, -35);
    add_arm(kit, STEAM, -1, -0.55F, 1.9F, 0.75F);
    add_lantern(kit, -0.55F, 1.25F, 0.8F, 0.34F);
    kit_muzzle(kit, -0.55F, 1.5F, 0.9F);
}

/* A boiler on two legs that bend backward, with a gun on each side. */
static void strider(Kit *kit) {
    kit->compact = true;
    kit->seconds[WALK] = 0.9F;
    kit->seconds[ATTACK] = 0.3F;
    kit->seconds[DEATH] = 1;
    kit_open(kit, "body", 0, 0.3F, 0);
    MOVE(kit, WHEN_DYING, TOPPLE, AXIS_Z, 70);
    MOVE(kit, WHEN_DYING, DROP, AXIS_X, 1.1F);
    for (int side = -1; side <= 1; side += 2) {
        float x = 0.6F * (float)side;
        kit_open(kit, "leg", x, 1.5F, 0);
        MOVE(kit, WHEN_WALKING, SWING, AXIS_X, 24 * (float)side);
        LIMB(kit, BOILER, {0.8F * x, 1.55F, 0.1F}, {x, 0.9F, -0.45F}, 0.24F, 0.16F, ALWAYS);
        LIMB(kit, GUNMETAL, {x, 0.9F, -0.45F}, {x, 0.1F, 0.05F}, 0.13F, 0.1F, ALWAYS);
        add_lump(kit, BRASS, NEAR, x, 0.72F, -0.45F, 0.4F);
        ADD(kit, BOILER, {x, 0, 0.15F}, {0.46F, 0.2F, 0.8F}, ALWAYS, .taper = 0.4F);
        kit_close(kit);
    }
    kit_open(kit, "hull", 0, 1.5F, 0);
    MOVE(kit, WHEN_WALKING, SWING, AXIS_Z, 6);
    MOVE(kit, WHEN_IDLE, SLIDE, AXIS_Y, 0.03F, .repeats = 3);
    MOVE(kit, WHEN_ATTACKING, KICK, AXIS_Z, -0.15F);
    ADD(kit, CLOTH, {0, 1.9F, -0.75F}, {1.05F, 1.4F, 1.05F}, ALWAYS, .sides = 8, .bevel = 0.14F, .cap = BOILER,
        .pitch = 90);
    for (int band = 0; band < 2; band++)
        ADD(kit, BRASS, {0, 1.9F, -0.78F + 1.1F * (float)band}, {1.12F, 0.13F, 1.12F}, .sides = 8, .pitch = 90);
    ADD(kit, LAMPLIGHT, {0, 1.95F, 0.62F}, {0.42F, 0.1F, 0.42F}, ALWAYS, .sides = 8, .pitch = 90);
    ADD(kit, BRASS, {0, 2.38F, 0.02F}, {0.55F, 0.3F, 0.55F}, ALWAYS, .sides = 8, .bevel = 0.14F);
    add_chimney(kit, SOOT, 0, 2.3F, -0.52F, 0.36F, 0.65F);
    ADD(kit, COPPER, {0.72F, 1.75F, -0.1F}, {0.4F, 0.65F, 0.42F}, ALWAYS, .sides = 6, .pitch = 90, .twin = true);
    ADD(kit, GUNMETAL, {0.72F, 1.75F, 0.55F}, {0.22F, 0.7F, 0.22F}, ALWAYS, .sides = 6, .cap = SOOT, .pitch = 90,
        .twin = true);
    kit_muzzle(kit, 0.72F, 1.75F, 1.25F);
}

const Design COLONISTS[] = {
    {"colonist", colonist}, {"ranger", ranger}, {"rifleman", rifleman}, {"sharpshooter", sharpshooter},
    {"flamer", flamer},     {"medic", medic},   {"strider", strider},   {0}};
