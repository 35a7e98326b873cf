/* The units that walk or hover. From above, a trooper is its rifle, a brawler its fists, a worker its hard hat and a
 * medic its cross. */
#include "designs.h"

static void add_legs(Kit *kit, float spread, float hip, float thickness) {
    for (int side = -1; side <= 1; side += 2) {
        float x = spread * (float)side;
        kit_open(kit, "leg", x, hip, 0);
        MOVE(kit, WHEN_WALKING, SWING, AXIS_X, 38 * (float)side);
        ADD(kit, DARK, {x, 0.25F, 0}, {thickness, hip - 0.15F, thickness});
        ADD(kit, STEEL, {x, 0, 0.12F}, {thickness + 0.14F, 0.4F, 0.85F}, .wedge = 0.45F, .lean = -0.12F);
        kit_close(kit);
    }
    ADD(kit, DARK, {0, 0, 0}, {2 * spread + thickness, hip, thickness}, FAR, .wedge = 1);
}

/* Opens a part that sways at rest and bounces with each step. */
static void open_torso(Kit *kit, float hip) {
    kit_open(kit, "torso", 0, hip, 0);
    MOVE(kit, WHEN_IDLE, SWING, AXIS_Y, 7);
    MOVE(kit, WHEN_WALKING, SLIDE, AXIS_Y, 0.07F, .repeats = 1);
}

static void trooper(Kit *kit) {
    kit->seconds[IDLE] = 3;
    kit->seconds[WALK] = 0.5F;
    kit->seconds[ATTACK] = 0.25F;
    add_legs(kit, 0.36F, 1.05F, 0.34F);
    open_torso(kit, 1);
    ADD(kit, TEAM, {0, 1, 0}, {0.95F, 0.95F, 0.75F}, .taper = -0.3F, .bevel = 0.14F);
    ADD(kit, TEAM, {0, 0.9F, -0.1F}, {1, 1.1F, 0.7F}, FAR, .taper = -0.55F);
    ADD(kit, TEAM, {0.78F, 1.5F, 0}, {0.55F, 0.55F, 0.75F}, .taper = 0.25F, .twin = true);
    ADD(kit, TEAM_DARK, {0, 1.2F, -0.62F}, {0.8F, 0.8F, 0.4F}, .wedge = 0.3F);
    ADD(kit, SHELL, {0, 1.95F, 0.05F}, {0.62F, 0.55F, 0.62F}, ALWAYS, .bevel = 0.14F);
    ADD(kit, LAMP, {0, 2.12F, 0.36F}, {0.52F, 0.17F, 0.14F});
    kit_open(kit, "rifle", 0.6F, 1.35F, 0);
    MOVE(kit, WHEN_ATTACKING, KICK, AXIS_Z, -0.5F);
    ADD(kit, STEEL, {0.62F, 1.12F, 0.4F}, {0.36F, 0.42F, 0.95F});
    ADD(kit, DARK, {0.62F, 1.38F, 0.6F}, {0.22F, 1.15F, 0.22F}, ALWAYS, .sides = 3, .pitch = 90);
    kit_muzzle(kit, 0.62F, 1.38F, 1.8F);
}

static void brawler(Kit *kit) {
    kit->seconds[IDLE] = 2.5F;
    kit->seconds[WALK] = 0.45F;
    kit->seconds[ATTACK] = 0.4F;
    add_legs(kit, 0.42F, 0.8F, 0.42F);
    open_torso(kit, 0.8F);
    MOVE(kit, WHEN_ATTACKING, SWING, AXIS_Y, 22);
    ADD(kit, TEAM, {0, 0.7F, -0.15F}, {1, 1.4F, 0.9F}, ALWAYS, .taper = -0.6F, .lean = 0.1F, .bevel = 0.28F);
    ADD(kit, DARK, {0, 1.5F, 0.62F}, {0.6F, 0.5F, 0.5F}, .taper = 0.15F);
    ADD(kit, LAMP, {0, 1.68F, 0.84F}, {0.42F, 0.14F, 0.1F});
    ADD(kit, SHELL, {0.62F, 1.9F, -0.1F}, {0.42F, 0.75F, 0.5F}, .taper = 1, .roll = 28, .twin = true);
    for (int side = -1; side <= 1; side += 2) {
        float x = 0.95F * (float)side;
        kit_open(kit, "arm", x, 1.7F, 0);
        MOVE(kit, WHEN_WALKING, SWING, AXIS_X, -24 * (float)side);
        MOVE(kit, WHEN_ATTACKING, SLIDE, AXIS_Z, -0.6F * (float)side);
        ADD(kit, TEAM_DARK, {x, 1.75F, -0.15F}, {0.5F, 0.9F, 0.55F}, .pitch = 135);
        ADD(kit, SHELL, {x, 0.6F, 0.75F}, {0.8F, 0.82F, 0.9F}, ALWAYS, .bevel = 0.16F);
        kit_close(kit);
    }
    kit_muzzle(kit, 0, 1.1F, 1.5F);
}

static void medic(Kit *kit) {
    kit->seconds[IDLE] = 2;
    kit_open(kit, "hull", 0, 1, 0);
    MOVE(kit, WHENEVER, SLIDE, AXIS_Y, 0.1F);
    ADD(kit, TEAM, {0, 0.35F, 0}, {2, 0.85F, 2}, ALWAYS, .sides = 8, .taper = 0.4F);
    ADD(kit, SHELL, {0, 1.2F, 0}, {1.15F, 1.05F, 1.15F}, ALWAYS, .sides = 8, .taper = -0.35F, .bevel = 0.15F);
    ADD(kit, DARK, {0, 1.6F, 0.62F}, {0.6F, 0.26F, 0.24F});
    ADD(kit, REMEDY, {0, 2.25F, 0}, {1.15F, 0.1F, 0.38F}, ALWAYS);
    ADD(kit, REMEDY, {0, 2.25F, 0}, {0.38F, 0.11F, 1.15F}, ALWAYS);
    kit_open(kit, "halo", 0, 1.4F, 0);
    MOVE(kit, WHENEVER, SPIN, AXIS_Y, 0.5F);
    ADD(kit, REMEDY, {1.1F, 1.3F, 0}, {0.3F, 0.45F, 0.3F}, .taper = 1, .ring = 3);
}

static void worker(Kit *kit) {
    kit->seconds[IDLE] = 3;
    kit->seconds[WALK] = 0.35F;
    kit->seconds[ATTACK] = 0.3F;
    kit->seconds[WORK] = 0.4F;
    add_legs(kit, 0.48F, 0.6F, 0.34F);
    open_torso(kit, 0.6F);
    MOVE(kit, WHEN_WORKING, SWING, AXIS_X, 9);
    ADD(kit, TEAM, {0, 0.5F, 0}, {1.6F, 1, 1.6F}, ALWAYS, .sides = 6, .taper = -0.15F, .bevel = 0.25F);
    ADD(kit, LAMP, {0, 1.05F, 0.85F}, {0.55F, 0.22F, 0.16F});
    ADD(kit, HAZARD, {0, 1.5F, 0.15F}, {1.05F, 0.52F, 1.1F}, ALWAYS, .sides = 6, .taper = 0.45F);
    ADD(kit, DARK, {0, 0.6F, -1.1F}, {1.1F, 0.35F, 0.7F}, .taper = -0.2F);
    kit_open(kit, "load", 0, 1, -1.1F);
    ADD(kit, TEAM_GLOW, {0, 0.95F, -1.15F}, {1, 1.15F, 0.9F}, ALWAYS, .sides = 5, .taper = -0.35F, .bevel = 0.42F);
    kit_close(kit);
    kit_open(kit, "drill", 0.85F, 0.85F, 0.3F);
    MOVE(kit, WHEN_WORKING | WHEN_ATTACKING, SLIDE, AXIS_Z, 0.25F, .repeats = 1);
    MOVE(kit, WHEN_WORKING | WHEN_ATTACKING, SPIN, AXIS_Z, 3);
    ADD(kit, SHELL, {0.85F, 0.85F, 0.4F}, {0.6F, 1.25F, 0.6F}, .sides = 5, .taper = 1, .pitch = 90);
    kit_close(kit);
    ADD(kit, STEEL, {-0.85F, 0.7F, 0.7F}, {0.3F, 0.3F, 0.9F});
    kit_muzzle(kit, 0.6F, 0.85F, 1.7F);
}

const Design ROBOTS[] = {{"brawler", brawler}, {"medic", medic}, {"trooper", trooper}, {"worker", worker}, {0}};
