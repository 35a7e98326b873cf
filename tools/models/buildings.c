/* Buildings and deposits. Each building has a roof of its own shape, trimmed in the team's colour, and a slab that
 * fills its footprint. */
#include "designs.h"

static void add_slab(Kit *kit) {
    ADD(kit, PAVING, {0, 0, 0}, {1.94F, 0.08F, 1.94F}, ALWAYS, .bevel = 0.04F);
}

/* In a wall at `z` that faces the front. */
static void add_door(Kit *kit, float x, float z, float width, float height) {
    ADD(kit, TEAM, {x, 0.08F, z}, {width + 0.14F, height + 0.08F, 0.16F}, .bevel = 0.03F);
    ADD(kit, DARK, {x, 0.08F, z + 0.02F}, {width, height, 0.14F});
    ADD(kit, LAMP, {x, height + 0.02F, z + 0.04F}, {0.7F * width, 0.035F, 0.12F});
    ADD(kit, HAZARD, {x, 0.08F, z + 0.17F}, {width, 0.012F, 0.06F});
}

/* Two side by side, and one on top. */
static void add_crates(Kit *kit, float x, float z, float side) {
    ADD(kit, CRATE, {x, 0.08F, z - 0.55F * side}, {side, side, side});
    ADD(kit, CRATE, {x, 0.08F, z + 0.55F * side}, {side, side, side}, .yaw = 12);
    ADD(kit, CRATE, {x, 0.08F + side, z}, {0.85F * side, 0.85F * side, 0.85F * side}, .cap = ARMOUR, .yaw = -20);
}

static void core(Kit *kit) {
    kit->seconds[IDLE] = 6;
    kit->seconds[WORK] = 2;
    add_slab(kit);
    ADD(kit, SHELL, {0, 0.08F, 0}, {1.56F, 0.38F, 1.56F}, ALWAYS, .sides = 8, .taper = 0.08F);
    ADD(kit, TEAM, {0, 0.46F, 0}, {1.54F, 0.09F, 1.54F}, ALWAYS, .sides = 8, .bevel = 0.035F);
    ADD(kit, SLATE, {0, 0.55F, 0}, {1.28F, 0.12F, 1.28F}, ALWAYS, .sides = 8, .taper = 0.3F);
    ADD(kit, SHELL, {0, 0.55F, 0.52F}, {0.12F, 0.3F, 0.3F}, .wedge = 0.75F, .lean = -0.13F, .ring = 4);
    ADD(kit, SHELL, {0, 0.66F, 0}, {0.8F, 0.14F, 0.8F}, ALWAYS, .sides = 8);
    ADD(kit, GLASS, {0, 0.8F, 0}, {0.72F, 0.11F, 0.72F}, .sides = 8, .taper = -0.1F);
    ADD(kit, TEAM, {0, 0.91F, 0}, {0.9F, 0.13F, 0.9F}, ALWAYS, .sides = 8, .taper = 0.5F, .cap = DARK);
    ADD(kit, ARMOUR, {0.72F, 0.08F, 0.72F}, {0.38F, 0.5F, 0.38F}, ALWAYS, .taper = 0.2F, .ring = 4);
    ADD(kit, TEAM, {0.72F, 0.58F, 0.72F}, {0.37F, 0.12F, 0.37F}, .bevel = 0.07F, .cap = SLATE, .ring = 4);
    ADD(kit, LAMP, {0.72F, 0.7F, 0.72F}, {0.07F, 0.05F, 0.07F}, .ring = 4);
    ADD(kit, GLASS, {0.74F, 0.26F, 0}, {0.06F, 0.1F, 0.4F}, .ring = 2);
    add_door(kit, 0, 0.72F, 0.44F, 0.27F);
    kit_open(kit, "beacon", 0, 1, 0);
    MOVE(kit, WHENEVER, SPIN, AXIS_Y, 0.1F);
    ADD(kit, GLASS, {0, 1.06F, 0}, {0.1F, 0.16F, 0.1F}, .taper = -0.9F);
    ADD(kit, GLASS, {0, 1.22F, 0}, {0.19F, 0.3F, 0.19F}, ALWAYS, .taper = 1);
    ADD(kit, SHELL, {0, 1.02F, 0.18F}, {0.1F, 0.26F, 0.06F}, .taper = 0.6F, .lean = 0.05F, .ring = 3);
}

static void relay(Kit *kit) {
    kit->seconds[IDLE] = 6;
    add_slab(kit);
    ADD(kit, SHELL, {0, 0.08F, -0.25F}, {1.15F, 0.55F, 1.1F}, ALWAYS, .sides = 6, .taper = 0.1F);
    ADD(kit, TEAM, {0, 0.63F, -0.25F}, {1.25F, 0.24F, 1.2F}, ALWAYS, .sides = 6, .taper = 0.55F);
    ADD(kit, STEEL, {0, 0.85F, -0.25F}, {0.32F, 0.75F, 0.32F}, ALWAYS, .taper = 0.5F);
    ADD(kit, ARMOUR, {0.5F, 0.08F, 0.58F}, {0.52F, 0.42F, 0.52F}, ALWAYS, .sides = 6, .twin = true);
    ADD(kit, SLATE, {0.5F, 0.5F, 0.58F}, {0.56F, 0.12F, 0.56F}, .sides = 6, .taper = 0.3F, .twin = true);
    ADD(kit, LAMP, {0.5F, 0.62F, 0.58F}, {0.14F, 0.06F, 0.14F}, .twin = true);
    ADD(kit, DARK, {0, 0.2F, 0.58F}, {0.6F, 0.12F, 0.12F});
    kit_open(kit, "dish", 0, 1.6F, -0.25F);
    MOVE(kit, WHENEVER, SPIN, AXIS_Y, 0.15F);
    ADD(kit, TEAM, {0, 1.55F, -0.25F}, {0.3F, 0.22F, 0.3F}, ALWAYS, .sides = 8, .taper = -2.3F, .pitch = 35);
    ADD(kit, SHELL, {0, 1.73F, -0.124F}, {0.76F, 0.02F, 0.76F}, .sides = 8, .pitch = 35);
    ADD(kit, DARK, {0, 1.7F, -0.15F}, {0.12F, 0.45F, 0.12F}, .taper = 0.6F, .cap = LAMP, .pitch = 35);
}

static void barracks(Kit *kit) {
    kit->seconds[IDLE] = 2.5F;
    kit->seconds[WORK] = 0.8F;
    add_slab(kit);
    ADD(kit, SHELL, {-0.2F, 0.08F, -0.08F}, {1.26F, 0.52F, 1.5F}, ALWAYS);
    ADD(kit, SLATE, {-0.2F, 0.6F, -0.08F}, {1.56F, 0.38F, 1.36F}, ALWAYS, .wedge = 0.7F, .yaw = 90);
    ADD(kit, TEAM, {-0.2F, 0.98F, -0.08F}, {0.3F, 0.1F, 1.3F}, ALWAYS, .bevel = 0.04F);
    for (int end = -1; end <= 1; end += 2)
        ADD(kit, TEAM, {-0.2F, 0.56F, -0.08F + 0.7F * (float)end}, {0.24F, 0.48F, 1.5F}, ALWAYS, .wedge = 0.7F,
            .yaw = 90);
    ADD(kit, SHELL, {-0.2F, 0.6F, 0.74F}, {0.02F, 0.32F, 1.1F}, .wedge = 0.7F, .yaw = 90);
    ADD(kit, GLASS, {-0.2F, 0.68F, 0.75F}, {0.26F, 0.14F, 0.02F});
    for (int bay = -1; bay <= 1; bay++) {
        float z = -0.08F + 0.38F * (float)bay;
        ADD(kit, GLASS, {-0.2F, 0.3F, z}, {1.3F, 0.16F, 0.22F});
        ADD(kit, SHELL, {-0.2F, 0.66F, z}, {1.02F, 0.18F, 0.18F});
    }
    add_door(kit, -0.2F, 0.67F, 0.46F, 0.36F);
    ADD(kit, STEEL, {0.68F, 0.08F, -0.5F}, {0.42F, 0.36F, 0.6F}, .bevel = 0.05F);
    add_crates(kit, 0.7F, 0.16F, 0.22F);
    kit_open(kit, "fan", 0.68F, 0.44F, -0.5F);
    MOVE(kit, WHEN_WORKING, SPIN, AXIS_Y, 1);
    ADD(kit, DARK, {0.68F, 0.44F, -0.42F}, {0.1F, 0.03F, 0.18F}, .ring = 3);
    kit_close(kit);
    ADD(kit, SHELL, {0.7F, 0.08F, 0.72F}, {0.05F, 1.4F, 0.05F});
    kit_open(kit, "flag", 0.7F, 1.3F, 0.72F);
    MOVE(kit, WHENEVER, SWING, AXIS_Y, 16);
    ADD(kit, TEAM, {0.7F, 1.3F, 0.72F}, {0.32F, 0.5F, 0.03F}, .taper = 0.8F, .roll = 90, .yaw = -15);
}

static void factory(Kit *kit) {
    kit->seconds[IDLE] = 8;
    kit->seconds[WORK] = 1.2F;
    add_slab(kit);
    ADD(kit, SHELL, {0.2F, 0.08F, -0.08F}, {1.32F, 0.48F, 1.56F}, ALWAYS);
    ADD(kit, TEAM, {0.2F, 0.56F, -0.08F}, {1.42F, 0.12F, 1.66F}, ALWAYS, .bevel = 0.08F, .cap = SLATE);
    for (int tooth = 0; tooth < 3; tooth++) {
        float z = -0.7F + 0.42F * (float)tooth;
        ADD(kit, SLATE, {0.2F, 0.65F, z + 0.1F}, {1.16F, 0.24F, 0.42F}, ALWAYS, .wedge = 0.9F, .lean = 0.13F);
        ADD(kit, GLASS, {0.2F, 0.69F, z + 0.295F}, {1, 0.14F, 0.03F}, .lean = -0.035F);
        ADD(kit, TEAM, {0.2F, 0.87F, z + 0.22F}, {1.2F, 0.035F, 0.09F});
    }
    add_door(kit, 0.2F, 0.7F, 0.86F, 0.36F);
    ADD(kit, ARMOUR, {-0.68F, 0.08F, -0.3F}, {0.44F, 0.36F, 1.12F}, ALWAYS, .bevel = 0.05F);
    for (int stack = 0; stack < 2; stack++) {
        float z = -0.6F + 0.48F * (float)stack;
        ADD(kit, SHELL, {-0.68F, 0.44F, z}, {0.3F, 0.66F, 0.3F}, ALWAYS, .sides = 8, .taper = 0.2F);
        ADD(kit, TEAM, {-0.68F, 1.1F, z}, {0.29F, 0.15F, 0.29F}, .sides = 8, .bevel = 0.04F, .cap = DARK);
    }
    ADD(kit, STEEL, {0.2F, 0.68F, 0.54F}, {0.7F, 0.07F, 0.14F}, .bevel = 0.03F);
    kit_open(kit, "cog", -0.68F, 0.08F, 0.6F);
    MOVE(kit, WHENEVER, SPIN, AXIS_Y, 0.1F);
    ADD(kit, HAZARD, {-0.68F, 0.08F, 0.6F}, {0.3F, 0.16F, 0.3F}, .sides = 6, .bevel = 0.04F, .cap = DARK);
    ADD(kit, HAZARD, {-0.68F, 0.08F, 0.78F}, {0.1F, 0.11F, 0.1F}, .ring = 6);
}

static void airpad(Kit *kit) {
    kit->seconds[IDLE] = 4;
    kit->seconds[WORK] = 1.3F;
    add_slab(kit);
    ADD(kit, STEEL, {0.1F, 0.08F, 0.1F}, {1.3F, 0.16F, 1.3F}, .sides = 8);
    ADD(kit, TEAM, {0.1F, 0.22F, 0.1F}, {1.66F, 0.12F, 1.66F}, ALWAYS, .sides = 8, .bevel = 0.04F);
    ADD(kit, SLATE, {0.1F, 0.34F, 0.1F}, {1.26F, 0.012F, 1.26F}, ALWAYS, .sides = 8);
    ADD(kit, SHELL, {-0.1F, 0.35F, 0.1F}, {0.11F, 0.015F, 0.62F});
    ADD(kit, SHELL, {0.3F, 0.35F, 0.1F}, {0.11F, 0.015F, 0.62F});
    ADD(kit, SHELL, {0.1F, 0.35F, 0.1F}, {0.3F, 0.015F, 0.11F});
    add_crates(kit, -0.8F, 0.7F, 0.17F);
    kit_open(kit, "lights", 0.1F, 0.34F, 0.1F);
    MOVE(kit, WHEN_WORKING, SLIDE, AXIS_Y, 0.04F);
    ADD(kit, LAMP, {0.1F, 0.32F, 0.81F}, {0.08F, 0.07F, 0.08F}, .ring = 8);
    kit_close(kit);
    ADD(kit, SHELL, {-0.66F, 0.08F, -0.66F}, {0.46F, 0.82F, 0.46F}, ALWAYS, .taper = 0.3F);
    ADD(kit, GLASS, {-0.66F, 0.9F, -0.66F}, {0.42F, 0.2F, 0.42F}, .sides = 6, .taper = -0.25F);
    ADD(kit, TEAM, {-0.66F, 1.1F, -0.66F}, {0.6F, 0.1F, 0.6F}, ALWAYS, .sides = 6, .bevel = 0.06F);
    kit_open(kit, "radar", -0.66F, 1.2F, -0.66F);
    MOVE(kit, WHENEVER, SPIN, AXIS_Y, 0.25F);
    ADD(kit, SHELL, {-0.66F, 1.2F, -0.66F}, {0.44F, 0.17F, 0.06F}, .lean = -0.05F);
}

static void lab(Kit *kit) {
    kit->seconds[IDLE] = 6;
    kit->seconds[WORK] = 1.2F;
    add_slab(kit);
    ADD(kit, SHELL, {0, 0.08F, 0}, {1.4F, 0.32F, 1.4F}, ALWAYS, .sides = 12);
    ADD(kit, TEAM, {0, 0.4F, 0}, {1.52F, 0.15F, 1.52F}, ALWAYS, .sides = 12, .bevel = 0.12F, .cap = SHELL);
    ADD(kit, GLASS, {0, 0.55F, 0}, {0.98F, 0.26F, 0.98F}, ALWAYS, .sides = 10, .taper = 0.18F);
    ADD(kit, GLASS, {0, 0.81F, 0}, {0.8F, 0.2F, 0.8F}, .sides = 10, .taper = 0.55F, .cap = SHELL);
    ADD(kit, STEEL, {0, 1, 0}, {0.12F, 0.36F, 0.12F}, .taper = 0.8F);
    ADD(kit, SLATE, {0.72F, 0.08F, 0.72F}, {0.3F, 0.34F, 0.3F}, .sides = 6, .bevel = 0.07F, .cap = REMEDY, .ring = 4);
    add_door(kit, 0, 0.7F, 0.32F, 0.24F);
    kit_open(kit, "orbit", 0, 1, 0);
    MOVE(kit, WHENEVER, SPIN, AXIS_Y, 0.15F);
    ADD(kit, TEAM, {0, 0.55F, 0.58F}, {0.16F, 0.55F, 0.12F}, .taper = 0.5F, .lean = -0.06F, .ring = 3);
    ADD(kit, LAMP, {0, 1.1F, 0.52F}, {0.14F, 0.14F, 0.14F}, .bevel = 0.04F, .ring = 3);
}

static void turret(Kit *kit) {
    kit->seconds[ATTACK] = 0.3F;
    add_slab(kit);
    ADD(kit, SHELL, {0, 0.08F, 0}, {1.45F, 0.7F, 1.45F}, ALWAYS, .sides = 8, .taper = 0.35F);
    ADD(kit, SLATE, {0.55F, 0.08F, 0.55F}, {0.3F, 0.5F, 0.75F}, .wedge = 0.7F, .lean = -0.24F, .yaw = 45, .ring = 4);
    ADD(kit, DARK, {0, 0.78F, 0}, {0.7F, 0.14F, 0.7F}, .sides = 8);
    kit_open(kit, "turret", 0, 0.9F, 0);
    ADD(kit, TEAM, {0, 0.9F, -0.08F}, {1.05F, 0.52F, 1.1F}, ALWAYS, .wedge = 0.2F, .lean = -0.06F, .bevel = 0.14F);
    ADD(kit, SHELL, {0, 1.42F, -0.14F}, {0.36F, 0.09F, 0.4F}, .sides = 6, .taper = 0.2F);
    ADD(kit, ARMOUR, {0.58F, 0.98F, -0.1F}, {0.2F, 0.32F, 0.6F}, .twin = true);
    kit_open(kit, "guns", 0, 1.15F, 0.4F);
    MOVE(kit, WHEN_ATTACKING, KICK, AXIS_Z, -0.3F);
    ADD(kit, DARK, {0.22F, 1.12F, 0.35F}, {0.18F, 0.9F, 0.18F}, ALWAYS, .sides = 6, .pitch = 84, .twin = true);
    kit_muzzle(kit, 0, 1.22F, 1.3F);
}

/* A deposit's "team" is its resource. */
static void ore_vein(Kit *kit) {
    ADD(kit, STONE, {0, 0, 0}, {1.65F, 0.4F, 1.55F}, ALWAYS, .sides = 7, .taper = 0.2F, .bevel = 0.15F);
    ADD(kit, STONE, {-0.2F, 0.3F, -0.2F}, {1, 0.65F, 0.9F}, ALWAYS, .sides = 5, .taper = 0.3F, .bevel = 0.15F,
        .roll = -10);
    ADD(kit, TEAM_GLOW, {0.25F, 0.25F, 0.15F}, {0.62F, 0.75F, 0.58F}, ALWAYS, .sides = 5, .bevel = 0.2F, .pitch = 14,
        .roll = 20);
    ADD(kit, TEAM_GLOW, {-0.2F, 0.75F, -0.25F}, {0.45F, 0.45F, 0.45F}, ALWAYS, .bevel = 0.13F, .pitch = -16, .yaw = 30);
    ADD(kit, TEAM, {0.12F, 0.05F, 0.58F}, {0.4F, 0.5F, 0.36F}, .sides = 5, .bevel = 0.12F, .pitch = 28, .ring = 5);
}

static void crystal_spire(Kit *kit) {
    ADD(kit, STONE, {0, 0, 0}, {1.6F, 0.25F, 1.6F}, ALWAYS, .sides = 7, .taper = 0.3F);
    ADD(kit, TEAM_GLOW, {0, 0.1F, 0}, {0.45F, 1.55F, 0.45F}, ALWAYS, .sides = 5, .taper = -0.4F, .roll = 4);
    ADD(kit, TEAM_GLOW, {0.108F, 1.646F, 0}, {0.63F, 0.5F, 0.63F}, .sides = 5, .taper = 1, .roll = 4);
    ADD(kit, TEAM, {0, 0.1F, 0.25F}, {0.34F, 1.15F, 0.34F}, .sides = 5, .taper = -0.2F, .bevel = 0.2F, .pitch = 26,
        .ring = 3);
    ADD(kit, TEAM_GLOW, {0, 0.05F, -0.45F}, {0.26F, 0.65F, 0.26F}, .bevel = 0.13F, .pitch = -29, .ring = 3);
}

const Design BUILDINGS[] = {{"airpad", airpad},     {"barracks", barracks},
                            {"core", core},         {"crystal-spire", crystal_spire},
                            {"factory", factory},   {"lab", lab},
                            {"ore-vein", ore_vein}, {"relay", relay},
                            {"turret", turret},     {0}};
