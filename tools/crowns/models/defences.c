/* Walls, the gate, the tower and the castle. */
#include "masonry.h"

#define WALL_HEIGHT 0.85F

static void wall(Kit *kit) {
    begin_model(kit, 0.5F);
    ADD(kit, RUBBLE, {0, 0, 0}, {0.86F, 0.25F, 0.86F}, .taper = 0.16F);
    ADD(kit, ASHLAR, {0, 0, 0}, {0.7F, WALL_HEIGHT + 0.1F, 0.7F}, ALWAYS, .cap = RUBBLE);
    ADD(kit, ASHLAR, {0.26F, WALL_HEIGHT + 0.1F, 0.26F}, {0.2F, 0.17F, 0.2F}, .ring = 4);
    ADD(kit, TEAM, {0, WALL_HEIGHT + 0.1F, 0}, {0.24F, 0.06F, 0.24F}, ALWAYS, .taper = 0.5F, .yaw = 45);
}

/* It runs along z, and its length is half a tile. */
static void wall_arm(Kit *kit) {
    begin_model(kit, 0.25F);
    ADD(kit, RUBBLE, {0, 0, 0}, {0.5F, 0.22F, 0.7F}, .wedge = 0.2F, .yaw = 90);
    ADD(kit, shaded(ASHLAR, 0.94F), {0, 0, 0}, {0.54F, WALL_HEIGHT, 0.5F}, ALWAYS, .cap = RUBBLE);
    ADD(kit, ASHLAR, {0.22F, WALL_HEIGHT, 0}, {0.1F, 0.09F, 0.5F}, .twin = true);
}

/* Two turrets and an open arch, alike from the front and the back. */
static void gate(Kit *kit) {
    begin_model(kit, 1.5F);
    for (int side = -1; side <= 1; side += 2) {
        TOWER(kit, {1.1F * (float)side, 0, 0}, 0.74F, .height = 1.6F);
        add_banner(kit, AT(1.1F * (float)side, 1.35F, 0.39F), 0.5F);
    }
    ADD(kit, ASHLAR, {0, 1.12F, 0}, {1.6F, 0.3F, 0.56F}, ALWAYS);
    ADD(kit, TEAM, {0, 1.42F, 0}, {1.45F, 0.26F, 0.7F}, ALWAYS, .wedge = 1);
    for (int bar = -2; bar <= 2; bar++)
        ADD(kit, BLACK, {0.26F * (float)bar, 0.75F, 0.22F}, {0.05F, 0.4F, 0.05F}, .ring = 2);
    ADD(kit, BLACK, {0, 0.9F, 0.22F}, {1.45F, 0.05F, 0.05F}, .ring = 2);
    ADD(kit, EARTH, {0, 0, 0}, {1.5F, 0.03F, 0.96F}, ALWAYS);
}

static void tower(Kit *kit) {
    begin_building(kit, 2, RUBBLE);
    ADD(kit, RUBBLE, {0, 0, 0}, {1.75F, 0.5F, 1.75F}, ALWAYS, .sides = 8, .taper = 0.2F);
    TOWER(kit, {0, 0, 0}, 1.25F, 2.2F, .round = true);
    ADD(kit, TIMBER, {0, 2.2F, 0}, {0.7F, 0.5F, 0.7F}, ALWAYS, .sides = 8);
    ADD(kit, TEAM, {0, 2.65F, 0}, {1.05F, 0.7F, 1.05F}, ALWAYS, .sides = 8, .taper = 1);
    add_doorway(kit, AT(0, 0, 0.83F), 0.36F, 0.56F);
    add_banner(kit, AT(0, 1.95F, 0.65F), 0.7F);
    kit_muzzle(kit, 0, 2.5F, 0);
}

static void castle(Kit *kit) {
    begin_building(kit, 4, RUBBLE);
    ADD(kit, ASHLAR, {0, 0, 1.45F}, {2.8F, 1.4F, 0.45F}, ALWAYS, .cap = RUBBLE, .ring = 4);
    for (int merlon = -2; merlon <= 2; merlon++)
        ADD(kit, ASHLAR, {0.4F * (float)merlon, 1.4F, 1.61F}, {0.22F, 0.18F, 0.13F}, .ring = 4);
    for (int corner = 0; corner < 4; corner++)
        TOWER(kit, {corner % 2 ? 1.42F : -1.42F, 0, corner < 2 ? 1.42F : -1.42F}, 0.9F, 2.05F, true, ROOF_SLATE);
    TOWER(kit, {0, 0, -0.25F}, 1.6F, .height = 2.9F);
    TOWER(kit, {0.35F, 2.9F, -0.55F}, 0.55F, 0.7F, true, ROOF_SLATE);
    TOWER(kit, {0, 0, 1.45F}, 0.85F, .height = 1.65F);
    add_doorway(kit, AT(0, 0, 1.92F), 0.56F, 0.95F);
    for (int side = -1; side <= 1; side += 2) {
        add_banner(kit, AT(0.45F * (float)side, 2.6F, 0.58F), 0.7F);
        add_banner(kit, AT(0.72F * (float)side, 1.3F, 1.7F), 0.6F);
    }
    add_flag(kit, AT(-0.35F, 2.95F, 0), 1.1F);
    kit_muzzle(kit, 0, 3, 0);
}

const Design DEFENCES[] = {{"wall", wall},   {"wall-arm", wall_arm}, {"gate", gate},
                           {"tower", tower}, {"castle", castle},     {0}};
