/* The units that roll or fly. The angle of a gun tells what it shoots at, and the tone of a hull tells its kind in a
 * crowd: a tank is sand, artillery olive, flak yellow, and what flies white. */
#include "designs.h"

/* A pair, turning together. */
static void add_wheels(Kit *kit, float x, float z, float diameter, float width) {
    kit_open(kit, "axle", 0, diameter / 2, z);
    MOVE(kit, WHEN_WALKING, SPIN, AXIS_X, 2);
    ADD(kit, DARK, {x, diameter / 2, z}, {diameter, width, diameter}, .sides = 6, .bevel = 0.08F, .cap = STEEL,
        .roll = 90, .twin = true);
    kit_close(kit);
}

static void scout(Kit *kit) {
    kit->seconds[WALK] = 0.4F;
    kit->seconds[ATTACK] = 0.15F;
    kit_set_radius(kit, 1.2F);
    add_wheels(kit, 0.52F, 0.75F, 0.62F, 0.3F);
    add_wheels(kit, 0.52F, -0.62F, 0.82F, 0.42F);
    ADD(kit, DARK, {0, 0, -0.6F}, {1.8F, 0.6F, 0.7F}, FAR);
    ADD(kit, TEAM, {0, 0.55F, -1}, {1.1F, 2.35F, 0.6F}, ALWAYS, .taper = 0.55F, .pitch = 92);
    ADD(kit, GLASS, {0, 0.72F, 0.2F}, {0.56F, 0.26F, 0.8F}, .taper = 0.2F, .wedge = 0.5F, .lean = -0.15F);
    ADD(kit, SHELL, {0, 0.66F, 0.55F}, {0.2F, 0.8F, 0.1F}, .pitch = 97);
    ADD(kit, SHELL, {0, 1.1F, -1.05F}, {1.6F, 0.08F, 0.38F}, ALWAYS);
    ADD(kit, STEEL, {0.4F, 0.8F, -0.95F}, {0.08F, 0.3F, 0.25F}, .lean = -0.1F, .twin = true);
    kit_open(kit, "turret", 0, 0.85F, -0.35F);
    ADD(kit, SLATE, {0, 0.82F, -0.35F}, {0.45F, 0.38F, 0.5F}, .taper = 0.2F);
    kit_open(kit, "gun", 0, 1.08F, -0.2F);
    MOVE(kit, WHEN_ATTACKING, KICK, AXIS_Z, -0.25F);
    ADD(kit, DARK, {0, 1.1F, -0.2F}, {0.13F, 0.85F, 0.13F}, .pitch = 90);
    kit_muzzle(kit, 0, 1.1F, 0.7F);
}

static void tank(Kit *kit) {
    kit->seconds[WALK] = 0.3F;
    kit->seconds[ATTACK] = 0.6F;
    kit_set_radius(kit, 1.18F);
    ADD(kit, IRON, {0.62F, 0, 0}, {0.46F, 0.4F, 1.5F}, .wedge = -0.3F, .twin = true);
    ADD(kit, IRON, {0, 0, 0}, {1.7F, 0.5F, 1.6F}, FAR, .cap = TEAM);
    kit_open(kit, "hull", 0, 0.4F, 0);
    MOVE(kit, WHEN_WALKING, SLIDE, AXIS_Y, 0.012F);
    MOVE(kit, WHEN_ATTACKING, KICK, AXIS_Y, -0.08F);
    ADD(kit, SAND, {0, 0.25F, 0}, {1.1F, 0.42F, 1.85F}, ALWAYS, .wedge = 0.25F, .lean = -0.1F, .bevel = 0.06F);
    ADD(kit, TEAM, {0.68F, 0.3F, -0.05F}, {0.42F, 0.24F, 1.35F}, .taper = 0.12F, .twin = true);
    ADD(kit, LAMP, {0.34F, 0.4F, 0.8F}, {0.18F, 0.1F, 0.12F}, .twin = true);
    ADD(kit, SLATE, {0, 0.6F, -0.74F}, {0.8F, 0.12F, 0.26F});
    kit_open(kit, "turret", 0, 0.67F, -0.05F);
    ADD(kit, SAND, {0, 0.67F, -0.08F}, {1.04F, 0.42F, 1.06F}, ALWAYS, .sides = 6, .taper = 0.15F, .bevel = 0.1F);
    ADD(kit, TEAM, {0, 0.75F, -0.1F}, {0.46F, 0.4F, 1.1F}, ALWAYS, .wedge = 0.2F);
    kit_open(kit, "gun", 0, 0.88F, 0.3F);
    MOVE(kit, WHEN_ATTACKING, KICK, AXIS_Z, -0.4F);
    ADD(kit, DARK, {0, 0.88F, 0.3F}, {0.22F, 1, 0.22F}, ALWAYS, .taper = 0.2F, .pitch = 90);
    ADD(kit, DARK, {0, 0.88F, 1.22F}, {0.28F, 0.22F, 0.24F}, .pitch = 90);
    kit_muzzle(kit, 0, 0.88F, 1.5F);
}

static void artillery(Kit *kit) {
    kit->seconds[WALK] = 0.7F;
    kit->seconds[ATTACK] = 0.9F;
    kit_set_radius(kit, 1.25F);
    /* Its legs step in diagonal pairs. */
    for (int pair = -1; pair <= 1; pair += 2) {
        kit_open(kit, "legs", 0, 0.4F, 0);
        MOVE(kit, WHEN_WALKING, SLIDE, AXIS_Z, 0.16F * (float)pair);
        ADD(kit, OLIVE, {0.25F * (float)pair, 0.4F, 0.25F}, {0.26F, 0.72F, 0.2F}, .pitch = 75, .yaw = 45 * (float)pair,
            .ring = 2);
        ADD(kit, TEAM_DARK, {0.76F * (float)pair, 0, 0.76F}, {0.42F, 0.66F, 0.42F}, .taper = 0.45F, .yaw = 45,
            .ring = 2);
        ADD(kit, TEAM_DARK, {0, 0, 0}, {0.3F, 0.5F, 2.4F}, FAR, .wedge = 0.2F, .yaw = 45 * (float)pair);
        kit_close(kit);
    }
    ADD(kit, DARK, {0, 0.25F, 0}, {0.9F, 0.3F, 0.9F}, .sides = 6);
    kit_open(kit, "turret", 0, 0.55F, 0);
    ADD(kit, OLIVE, {0, 0.55F, -0.18F}, {1, 0.55F, 1.3F}, ALWAYS, .wedge = 0.3F, .lean = -0.12F, .bevel = 0.12F);
    ADD(kit, TEAM, {0, 0.7F, -0.62F}, {1.06F, 0.46F, 0.5F}, ALWAYS, .taper = 0.1F);
    kit_open(kit, "gun", 0, 0.9F, 0);
    MOVE(kit, WHEN_ATTACKING, KICK, AXIS_Z, -0.45F);
    ADD(kit, SLATE, {0, 0.85F, -0.2F}, {0.5F, 0.55F, 0.5F}, .sides = 6, .pitch = 55);
    ADD(kit, SHELL, {0, 0.85F, -0.2F}, {0.36F, 1.8F, 0.36F}, ALWAYS, .sides = 5, .taper = 0.15F, .pitch = 55);
    ADD(kit, DARK, {0, 1.8F, 1.16F}, {0.42F, 0.26F, 0.42F}, .sides = 5, .pitch = 55);
    kit_muzzle(kit, 0, 1.98F, 1.4F);
}

static void flak(Kit *kit) {
    kit->seconds[IDLE] = 2;
    kit->seconds[WALK] = 1;
    kit->seconds[ATTACK] = 0.25F;
    kit_set_radius(kit, 1.15F);
    add_wheels(kit, 0.55F, 0.6F, 0.6F, 0.32F);
    add_wheels(kit, 0.55F, -0.6F, 0.6F, 0.32F);
    ADD(kit, SLATE, {0, 0, 0}, {1.5F, 0.7F, 1.9F}, FAR, .taper = 0.15F, .cap = TEAM_DARK);
    ADD(kit, TEAM_DARK, {0, 0.25F, 0}, {1.15F, 0.45F, 2}, .wedge = 0.1F);
    ADD(kit, TEAM, {0, 0.45F, 0.72F}, {1.2F, 0.5F, 0.66F}, ALWAYS, .wedge = 0.3F, .lean = -0.1F);
    ADD(kit, GLASS, {0, 0.7F, 0.93F}, {0.9F, 0.2F, 0.1F}, .lean = -0.08F);
    kit_open(kit, "turret", 0, 0.7F, -0.1F);
    ADD(kit, SLATE, {0, 0.7F, -0.1F}, {0.6F, 0.55F, 0.7F}, .taper = 0.2F);
    kit_open(kit, "guns", 0, 1, -0.1F);
    MOVE(kit, WHEN_ATTACKING, KICK, AXIS_Y, -0.22F);
    ADD(kit, HAZARD, {0.54F, 0.85F, -0.5F}, {0.54F, 0.85F, 0.58F}, ALWAYS, .pitch = 35, .twin = true);
    ADD(kit, IRON, {0.42F, 1.5F, -0.05F}, {0.13F, 0.75F, 0.13F}, .sides = 3, .pitch = 35, .twin = true);
    ADD(kit, IRON, {0.67F, 1.5F, -0.05F}, {0.13F, 0.75F, 0.13F}, .sides = 3, .pitch = 35, .twin = true);
    kit_muzzle(kit, 0, 1.95F, 0.45F);
    kit_close(kit);
    kit_open(kit, "radar", 0, 1.25F, -0.3F);
    MOVE(kit, WHEN_IDLE | WHEN_WALKING, SPIN, AXIS_Y, 0.5F);
    ADD(kit, TEAM, {0, 1.25F, -0.3F}, {0.5F, 0.34F, 0.1F}, .lean = -0.1F);
}

static void add_rotor(Kit *kit, float x, float y, float z, float span) {
    kit_open(kit, "rotor", x, y, z);
    MOVE(kit, WHENEVER, SPIN, AXIS_Y, x < 0 ? -3 : 3);
    ADD(kit, SLATE, {x, y, z}, {span, 0.03F, 0.14F * span});
    ADD(kit, SLATE, {x, y, z}, {0.14F * span, 0.04F, span});
    kit_close(kit);
}

static void gunship(Kit *kit) {
    kit->seconds[IDLE] = 2;
    kit_set_radius(kit, 1.45F);
    kit_open(kit, "hull", 0, 0.3F, 0);
    MOVE(kit, WHENEVER, SLIDE, AXIS_Y, 0.08F);
    ADD(kit, SHELL, {0, 0.35F, 0}, {0.78F, 1.35F, 0.6F}, ALWAYS, .sides = 6, .taper = 0.4F, .bevel = 0.14F,
        .pitch = 94);
    ADD(kit, SHELL, {0, 0.35F, 0}, {0.78F, 1.55F, 0.6F}, ALWAYS, .sides = 6, .taper = 0.75F, .pitch = -84);
    ADD(kit, IRON, {0, 0.52F, 0.72F}, {0.42F, 0.22F, 0.7F}, .taper = 0.3F, .wedge = 0.3F, .lean = -0.12F);
    ADD(kit, TEAM, {0, 0.5F, -1.35F}, {1, 0.06F, 0.32F}, ALWAYS);
    ADD(kit, TEAM_DARK, {0, 0.55F, -1.32F}, {0.08F, 0.45F, 0.42F}, .wedge = 0.5F, .lean = -0.18F);
    ADD(kit, SHELL, {0, 0.36F, 0.05F}, {1.5F, 0.12F, 0.5F});
    ADD(kit, STEEL, {0.5F, 0.2F, 0.1F}, {0.22F, 0.75F, 0.22F}, .cap = LAMP, .pitch = 90, .twin = true);
    ADD(kit, TEAM, {1.05F, 0.32F, 0}, {0.98F, 0.24F, 0.98F}, .sides = 8, .bevel = 0.12F, .cap = TEAM_DARK,
        .twin = true);
    ADD(kit, TEAM, {0.9F, 0.32F, 0}, {1.1F, 0.24F, 0.98F}, FAR, .sides = 6, .twin = true);
    add_rotor(kit, 1.05F, 0.57F, 0, 0.78F);
    add_rotor(kit, -1.05F, 0.57F, 0, 0.78F);
    kit_muzzle(kit, 0, 0.15F, 1.2F);
}

static void drone(Kit *kit) {
    kit->seconds[IDLE] = 1;
    kit_set_radius(kit, 1.65F);
    kit_open(kit, "hull", 0, 0.3F, 0);
    MOVE(kit, WHENEVER, SWING, AXIS_Z, 14);
    ADD(kit, TEAM, {0.1F, 0.3F, 0.2F}, {1.3F, 1.8F, 0.22F}, .taper = 0.7F, .pitch = 84, .yaw = 122, .twin = true);
    ADD(kit, TEAM, {0, 0.3F, -0.8F}, {3, 2.2F, 0.3F}, FAR, .taper = 1, .pitch = 90);
    ADD(kit, SHELL, {0, 0.4F, -0.6F}, {0.75F, 2.1F, 0.6F}, ALWAYS, .taper = 1, .pitch = 92);
    ADD(kit, LAMP, {0, 0.4F, -0.6F}, {0.5F, 0.6F, 0.36F}, .taper = 1, .pitch = -90);
    kit_muzzle(kit, 0, 0.3F, 1.5F);
}

const Design VEHICLES[] = {{"artillery", artillery},
                           {"drone", drone},
                           {"flak", flak},
                           {"gunship", gunship},
                           {"scout", scout},
                           {"tank", tank},
                           {0}};
