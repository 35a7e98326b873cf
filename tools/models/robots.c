/* The units that walk or hover. In a crowd only their tops show, so each has a tone of its own there, beside the team's
 * colour: a trooper has a pale helmet, a brawler is black, a medic white and a worker yellow. */
#include "designs.h"

static void add_legs(Kit *kit, float spread, float hip, float thickness) {
    for (int side = -1; side <= 1; side += 2) {
        float x = spread * (float)side;
        kit_open(kit, "leg", x, hip, 0);
        MOVE(kit, WHEN_WALKING, SWING, AXIS_X, 38 * (float)side);
        ADD(kit, DARK, {x, 0.25F, 0}, {thickness, hip - 0.15F, thickness});
        ADD(kit, STEEL, {x, 0, 0.12F}, {thickness + 0.14F, 0.4F, 0.85F}, .wedge = 0.45F, .lean = -0.12F);
        ADD(kit, DARK, {x, 0, 0.1F}, {1.3F * thickness, hip + 0.4F, 0.6F}, FAR, .taper = 1, .lean = -0.1F);
        kit_close(kit);
    }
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
    kit_set_radius(kit, 1.1F);
    add_legs(kit, 0.27F, 1.15F, 0.3F);
    open_torso(kit, 1.1F);
    MOVE(kit, WHEN_ATTACKING, KICK, AXIS_Z, -0.25F);
    ADD(kit, SLATE, {0, 1.05F, -0.05F}, {0.7F, 0.95F, 0.6F}, .taper = -0.3F, .cap = DARK);
    ADD(kit, TEAM, {0, 1.35F, 0.28F}, {0.6F, 0.55F, 0.14F}, .taper = -0.2F);
    ADD(kit, TEAM, {0.58F, 1.6F, 0}, {0.36F, 0.48F, 0.6F}, .taper = 0.25F, .twin = true);
    ADD(kit, TEAM_DARK, {0, 1.25F, -0.52F}, {0.6F, 0.7F, 0.34F}, .wedge = 0.3F);
    ADD(kit, TEAM, {0, 1.05F, -0.05F}, {0.8F, 0.95F, 0.55F}, FAR, .taper = -0.55F);
    ADD(kit, DARK, {0, 2, 0.04F}, {0.5F, 0.3F, 0.54F});
    ADD(kit, SHELL, {0, 2.26F, 0.02F}, {0.7F, 0.36F, 0.78F}, .sides = 6, .taper = 0.15F, .bevel = 0.15F);
    ADD(kit, TEAM, {0, 2.4F, 0}, {0.24F, 0.3F, 0.8F}, .wedge = 0.35F);
    ADD(kit, SHELL, {0, 2, 0.02F}, {0.62F, 0.62F, 0.68F}, FAR, .taper = 0.45F, .cap = TEAM);
    kit_open(kit, "rifle", 0.42F, 1.5F, 0);
    MOVE(kit, WHEN_ATTACKING, KICK, AXIS_Z, -0.45F);
    ADD(kit, IRON, {0.42F, 1.5F, 0.05F}, {0.26F, 0.85F, 0.32F}, .taper = 0.15F, .pitch = 90);
    ADD(kit, STEEL, {0.42F, 1.54F, 0.85F}, {0.14F, 0.45F, 0.14F}, .sides = 3, .pitch = 90);
    ADD(kit, IRON, {0.42F, 1.5F, 0.05F}, {0.36F, 1.25F, 0.4F}, FAR, .sides = 3, .taper = 1, .pitch = 90);
    kit_muzzle(kit, 0.42F, 1.54F, 1.35F);
}

static void brawler(Kit *kit) {
    kit->seconds[IDLE] = 2.5F;
    kit->seconds[WALK] = 0.45F;
    kit->seconds[ATTACK] = 0.4F;
    kit_set_radius(kit, 1.35F);
    add_legs(kit, 0.46F, 0.75F, 0.44F);
    open_torso(kit, 0.75F);
    MOVE(kit, WHEN_ATTACKING, SWING, AXIS_Y, 22);
    ADD(kit, IRON, {0, 0.65F, -0.15F}, {0.9F, 1.35F, 0.85F}, ALWAYS, .taper = -0.5F, .lean = 0.12F, .bevel = 0.24F);
    ADD(kit, DARK, {0, 1.6F, 0.45F}, {0.62F, 0.7F, 0.7F}, .taper = 0.25F);
    ADD(kit, LAMP, {0, 1.85F, 0.75F}, {0.44F, 0.15F, 0.1F});
    ADD(kit, TEAM, {0, 1.9F, -0.25F}, {0.62F, 0.5F, 1.05F}, ALWAYS, .taper = 0.2F);
    for (int side = -1; side <= 1; side += 2) {
        float x = (float)side;
        kit_open(kit, "arm", x, 1.7F, 0);
        MOVE(kit, WHEN_WALKING, SWING, AXIS_X, -24 * x);
        MOVE(kit, WHEN_ATTACKING, SLIDE, AXIS_Z, -0.6F * x);
        ADD(kit, TEAM, {0.8F * x, 1.4F, -0.05F}, {0.85F, 0.65F, 1}, ALWAYS, .taper = 0.1F, .cap = IRON, .roll = 20 * x);
        ADD(kit, STEEL, {x, 1.95F, -0.05F}, {0.28F, 0.55F, 0.32F}, .taper = 1, .roll = 24 * x);
        ADD(kit, IRON, {0.9F * x, 1.5F, 0}, {0.4F, 1, 0.4F}, .pitch = 135);
        ADD(kit, SLATE, {0.78F * x, 0.5F, 0.72F}, {0.66F, 0.7F, 0.72F}, ALWAYS, .taper = 0.2F);
        kit_close(kit);
    }
    kit_muzzle(kit, 0, 1.1F, 1.3F);
}

static void medic(Kit *kit) {
    kit->seconds[IDLE] = 2;
    kit_set_radius(kit, 1.15F);
    kit_open(kit, "hull", 0, 1, 0);
    MOVE(kit, WHENEVER, SLIDE, AXIS_Y, 0.1F);
    ADD(kit, SLATE, {0, 0.35F, 0}, {0.5F, 0.6F, 0.5F}, .sides = 4, .taper = -1.6F);
    ADD(kit, TEAM, {0, 0.9F, 0}, {2.15F, 0.36F, 2.15F}, ALWAYS, .sides = 8, .taper = 0.15F);
    ADD(kit, SHELL, {0, 1.26F, 0}, {1.55F, 0.95F, 1.55F}, ALWAYS, .sides = 8, .taper = 0.05F, .bevel = 0.24F);
    ADD(kit, DARK, {0, 1.5F, 0.72F}, {0.6F, 0.3F, 0.2F});
    ADD(kit, REMEDY, {0, 2.21F, 0}, {1, 0.08F, 0.34F}, ALWAYS);
    ADD(kit, REMEDY, {0, 2.21F, 0}, {0.34F, 0.09F, 1}, ALWAYS);
    kit_open(kit, "halo", 0, 1.4F, 0);
    MOVE(kit, WHENEVER, SPIN, AXIS_Y, 0.5F);
    ADD(kit, REMEDY, {1, 1.5F, 0}, {0.24F, 0.36F, 0.24F}, .taper = 1, .ring = 3);
}

static void worker(Kit *kit) {
    kit->seconds[IDLE] = 3;
    kit->seconds[WALK] = 0.35F;
    kit->seconds[ATTACK] = 0.3F;
    kit->seconds[WORK] = 0.4F;
    kit_set_radius(kit, 1.33F);
    add_legs(kit, 0.48F, 0.6F, 0.34F);
    open_torso(kit, 0.6F);
    MOVE(kit, WHEN_WORKING, SWING, AXIS_X, 9);
    ADD(kit, TEAM, {0, 0.5F, 0}, {1.7F, 0.85F, 1.5F}, ALWAYS, .sides = 6, .taper = -0.2F, .bevel = 0.18F);
    ADD(kit, DARK, {0, 1.3F, 0.2F}, {0.85F, 0.36F, 0.9F});
    ADD(kit, HAZARD, {0, 1.64F, 0.2F}, {1.3F, 0.62F, 1.4F}, ALWAYS, .sides = 6, .taper = 0.2F, .bevel = 0.24F);
    ADD(kit, LAMP, {0, 1.74F, 0.86F}, {0.34F, 0.26F, 0.16F});
    ADD(kit, DARK, {0, 0.6F, -1.1F}, {1.1F, 0.35F, 0.7F}, .taper = -0.2F);
    kit_open(kit, "load", 0, 1, -1.1F);
    ADD(kit, TEAM_GLOW, {0, 0.95F, -1}, {1, 1.15F, 0.85F}, ALWAYS, .sides = 5, .taper = -0.35F, .bevel = 0.42F);
    kit_close(kit);
    kit_open(kit, "drill", 0.85F, 0.85F, 0.3F);
    MOVE(kit, WHEN_WORKING | WHEN_ATTACKING, SLIDE, AXIS_Z, 0.25F, .repeats = 1);
    MOVE(kit, WHEN_WORKING | WHEN_ATTACKING, SPIN, AXIS_Z, 3);
    ADD(kit, STEEL, {0.85F, 0.85F, 0.3F}, {0.6F, 1.05F, 0.6F}, .sides = 5, .taper = 1, .pitch = 90);
    kit_close(kit);
    ADD(kit, SLATE, {-0.85F, 0.7F, 0.7F}, {0.3F, 0.3F, 0.9F});
    kit_muzzle(kit, 0.6F, 0.85F, 1.4F);
}

const Design ROBOTS[] = {{"brawler", brawler}, {"medic", medic}, {"trooper", trooper}, {"worker", worker}, {0}};
