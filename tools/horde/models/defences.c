/* Walls, towers and engines, and what they shoot. A wall's arm is one unit long, and so has the scale of its post. */
#include "parts.h"

static void add_pale(Kit *kit, float z, float radius, float height) {
    LIMB(kit, TIMBER, {0, 0, z}, {0, height, z}, radius, radius, .sides = 5);
    LIMB(kit, CUT_WOOD, {0, height, z}, {0, height + 1.7F * radius, z}, radius, 0, .sides = 5);
}

static void palisade(Kit *kit) {
    kit->compact = true;
    add_pale(kit, 0, 0.42F, 1.75F);
    LIMB(kit, CLOTH, {0, 1.35F, 0}, {0, 1.6F, 0}, 0.46F, 0.46F, ALWAYS, .sides = 5);
    ADD(kit, TIMBER, {0, 0, 0}, {0.65F, 2.1F, 0.65F}, FAR, .taper = 0.2F, .cap = CUT_WOOD);
    ADD(kit, YARD, {0, 0, 0}, {1.5F, 0.25F, 1.5F}, .sides = 6, .taper = 0.4F);
}

static void palisade_arm(Kit *kit) {
    kit->compact = true;
    add_pale(kit, -0.02F, 0.24F, 1.5F);
    add_pale(kit, 0.3F, 0.22F, 1.35F);
    ADD(kit, LOG, {0, 0.75F, 0}, {0.56F, 0.18F, 1});
    ADD(kit, YARD, {0, 0, 0}, {1, 0.25F, 1.2F}, .wedge = 0.55F, .yaw = 90);
    ADD(kit, TIMBER, {0, 0, 0}, {0.4F, 1.6F, 1}, FAR, .cap = CUT_WOOD);
}

static void wall(Kit *kit) {
    kit->compact = true;
    ADD(kit, MASONRY, {0, 0, 0}, {1.6F, 1.8F, 1.6F}, ALWAYS, .sides = 8, .taper = 0.3F);
    ADD(kit, BRICK, {0, 1.8F, 0}, {1.15F, 0.2F, 1.15F}, .sides = 8, .cap = MASONRY);
    ADD(kit, CLOTH, {0, 1.8F, 0}, {0.6F, 0.3F, 0.6F}, ALWAYS, .taper = 0.2F);
    ADD(kit, LAMPLIGHT, {0, 2.1F, 0}, {0.26F, 0.3F, 0.26F}, .taper = 0.3F);
}

static void wall_arm(Kit *kit) {
    kit->compact = true;
    ADD(kit, MASONRY, {0, 0, 0}, {1, 1.6F, 1.4F}, ALWAYS, .wedge = 0.25F, .cap = RGB(0x948c80), .yaw = 90);
    ADD(kit, MASONRY, {0.42F, 1.6F, 0}, {0.2F, 0.2F, 1}, .twin = true);
}

/* The engine stretches the gate to its footprint. */
static void gate(Kit *kit) {
    kit->compact = true;
    ADD(kit, DARK_MASONRY, {0, 0, 0}, {2, 0.035F, 0.66F});
    ADD(kit, MASONRY, {0.77F, 0, 0}, {0.46F, 1, 0.6F}, ALWAYS, .taper = 0.12F, .twin = true);
    ADD(kit, BRICK, {0.77F, 1, 0}, {0.46F, 0.1F, 0.6F}, ALWAYS, .cap = MASONRY, .twin = true);
    ADD(kit, LOG, {0, 0.82F, 0}, {1.2F, 0.13F, 0.26F}, ALWAYS);
    ADD(kit, CLOTH, {0, 0.95F, 0}, {1.15F, 0.13F, 0.4F}, ALWAYS, .wedge = 1);
    ADD(kit, PLANK, {0.29F, 0, 0}, {0.56F, 0.82F, 0.08F}, ALWAYS, .twin = true);
    for (int band = 0; band < 2; band++) ADD(kit, BOILER, {0, 0.16F + 0.38F * (float)band, 0}, {1.14F, 0.07F, 0.11F});
    add_lantern(kit, 0.77F, 1.1F, 0, 0.15F);
    add_lantern(kit, -0.77F, 1.1F, 0, 0.15F);
}

static void stakes(Kit *kit) {
    kit->compact = true;
    ADD(kit, YARD, {0, 0, 0}, {1.8F, 0.1F, 1.8F}, ALWAYS, .sides = 7, .taper = 0.15F);
    ADD(kit, TIMBER, {0, 0, 0.3F}, {0.24F, 0.62F, 0.24F}, .pitch = 29, .ring = 6);
    ADD(kit, CUT_WOOD, {0, 0.54F, 0.6F}, {0.24F, 0.5F, 0.24F}, ALWAYS, .taper = 1, .pitch = 29, .ring = 6);
    ADD(kit, TIMBER, {0, 0, 0}, {0.3F, 1.2F, 0.3F}, ALWAYS, .taper = 0.9F);
    ADD(kit, CLOTH, {0, 0.45F, 0}, {0.26F, 0.18F, 0.26F}, ALWAYS);
}

static void watchtower(Kit *kit) {
    kit->compact = true;
    ADD(kit, DARK_MASONRY, {0, 0, 0}, {1.7F, 0.3F, 1.7F}, ALWAYS, .taper = 0.12F, .cap = MASONRY);
    for (int end = -1; end <= 1; end += 2) {
        float z = (float)end;
        LIMB(kit, LOG, {0.62F, 0.3F, 0.62F * z}, {0.44F, 1.7F, 0.44F * z}, 0.11F, 0.09F, ALWAYS, .twin = true);
        LIMB(kit, LOG, {0.5F, 1.7F, 0.5F * z}, {0.42F, 2.6F, 0.42F * z}, 0.05F, 0.05F, .twin = true);
        LIMB(kit, PLANK, {0.6F, 0.4F, 0.6F * z}, {-0.46F, 1.5F, 0.46F * z}, 0.05F, 0.05F, .twin = true);
        LIMB(kit, PLANK, {0.6F, 0.4F, 0.6F * z}, {0.46F, 1.5F, -0.46F * z}, 0.05F, 0.05F, .twin = true);
    }
    ADD(kit, PLANK, {0, 1.6F, 0}, {1.15F, 0.42F, 1.15F}, ALWAYS, .taper = -0.15F, .cap = LOG);
    ADD(kit, LAMPLIGHT, {0, 2.02F, 0}, {0.55F, 0.5F, 0.55F}, ALWAYS, .sides = 6);
    ADD(kit, SHINGLE, {0, 2.58F, 0}, {1.15F, 0.26F, 1.15F}, ALWAYS, .taper = 0.5F);
    ADD(kit, CLOTH, {0, 2.84F, 0}, {0.6F, 0.36F, 0.6F}, ALWAYS, .taper = 1);
    kit_muzzle(kit, 0, 2.2F, 0.4F);
}

/* Leaves open the part that recoils. */
static void open_emplacement(Kit *kit, Paint walls, Paint floor) {
    kit->compact = true;
    kit->seconds[ATTACK] = 0.6F;
    ADD(kit, walls, {0, 0, 0}, {1.85F, 0.8F, 1.85F}, ALWAYS, .sides = 8, .taper = 0.16F);
    ADD(kit, CLOTH, {0, 0.8F, 0}, {1.66F, 0.1F, 1.66F}, ALWAYS, .sides = 8, .cap = floor);
    ADD(kit, walls, {0, 0.9F, 0.74F}, {0.36F, 0.14F, 0.14F}, .ring = 8);
    ADD(kit, LAMPLIGHT, {0, 0.35F, 0.86F}, {0.12F, 0.24F, 0.06F}, .lean = -0.04F, .ring = 4);
    kit_open(kit, "turret", 0, 0.9F, 0);
    ADD(kit, CLOTH, {0, 0.9F, 0}, {0.85F, 0.16F, 0.85F}, ALWAYS, .sides = 8, .taper = 0.1F);
    kit_open(kit, "engine", 0, 1.2F, 0);
    MOVE(kit, WHEN_ATTACKING, KICK, AXIS_Z, -0.3F);
}

static void ballista(Kit *kit) {
    open_emplacement(kit, TIMBER, LOG);
    ADD(kit, BOILER, {0, 1.05F, 0}, {0.3F, 0.2F, 0.4F});
    ADD(kit, PLANK, {0, 1.22F, 0}, {0.22F, 0.14F, 1.55F}, ALWAYS);
    ADD(kit, BRASS, {0.17F, 1.15F, 0.48F}, {0.18F, 0.36F, 0.18F}, .sides = 6, .twin = true);
    LIMB(kit, CUT_WOOD, {0.15F, 1.35F, 0.5F}, {0.6F, 1.37F, 0.38F}, 0.09F, 0.07F, ALWAYS, .twin = true);
    LIMB(kit, CUT_WOOD, {0.58F, 1.37F, 0.39F}, {0.92F, 1.38F, 0.05F}, 0.07F, 0.04F, ALWAYS, .twin = true);
    LIMB(kit, CANVAS, {0.9F, 1.38F, 0.06F}, {0, 1.4F, -0.5F}, 0.018F, 0.018F, .sides = 3, .twin = true);
    LIMB(kit, SOOT, {0, 1.41F, -0.5F}, {0, 1.41F, 0.8F}, 0.04F, 0.04F);
    LIMB(kit, GUNMETAL, {0, 1.41F, 0.78F}, {0, 1.41F, 1.1F}, 0.11F, 0);
    ADD(kit, BRASS, {-0.25F, 1.3F, -0.65F}, {0.24F, 0.5F, 0.24F}, .sides = 6, .roll = 90);
    kit_muzzle(kit, 0, 1.41F, 1);
}

static void cannon(Kit *kit) {
    open_emplacement(kit, MASONRY, DARK_MASONRY);
    ADD(kit, BOILER, {0.3F, 1.05F, -0.1F}, {0.13F, 0.45F, 0.8F}, ALWAYS, .wedge = 0.5F, .twin = true);
    ADD(kit, BRASS, {0, 1.28F, -0.5F}, {0.52F, 1.5F, 0.52F}, ALWAYS, .sides = 8, .taper = 0.35F, .pitch = 75);
    ADD(kit, BOILER, {0, 1.26F, -0.58F}, {0.56F, 0.45F, 0.56F}, .sides = 8, .pitch = 75);
    ADD(kit, COPPER, {0, 1.64F, 0.85F}, {0.42F, 0.16F, 0.42F}, .sides = 8, .cap = SOOT, .pitch = 75);
    kit_muzzle(kit, 0, 1.7F, 1.05F);
}

static void arrow(Kit *kit) {
    kit->compact = true;
    LIMB(kit, CUT_WOOD, {0, 0, -1}, {0, 0, 0.6F}, 0.05F, 0.05F, ALWAYS, .sides = 3);
    LIMB(kit, GUNMETAL, {0, 0, 0.6F}, {0, 0, 1}, 0.13F, 0, ALWAYS, .sides = 3);
    LIMB(kit, STEAM, {0, 0, -1}, {0, 0, -0.4F}, 0.17F, 0, ALWAYS, .sides = 3);
}

static void shell(Kit *kit) {
    kit->compact = true;
    ADD(kit, BOILER, {0, 0, -1}, {1.1F, 1.2F, 1.1F}, ALWAYS, .sides = 6, .pitch = 90);
    ADD(kit, BRASS, {0, 0, 0.2F}, {1.1F, 0.8F, 1.1F}, ALWAYS, .sides = 6, .taper = 1, .pitch = 90);
}

const Design DEFENCES[] = {{"palisade", palisade},
                           {"palisade-arm", palisade_arm},
                           {"wall", wall},
                           {"wall-arm", wall_arm},
                           {"gate", gate},
                           {"stakes", stakes},
                           {"watchtower", watchtower},
                           {"ballista", ballista},
                           {"cannon", cannon},
                           {"arrow", arrow},
                           {"shell", shell},
                           {0}};
