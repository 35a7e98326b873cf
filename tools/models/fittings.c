/* A wall's post and arm, a gate, and the models that effects use. */
#include "designs.h"

static void wall(Kit *kit) {
    ADD(kit, PAVING, {0, 0, 0}, {1.94F, 0.06F, 1.94F}, ALWAYS, .bevel = 0.04F);
    ADD(kit, ARMOUR, {0, 0.06F, 0}, {1.3F, 0.22F, 1.3F}, .sides = 8, .taper = 0.12F);
    ADD(kit, SHELL, {0, 0.06F, 0}, {1.12F, 0.9F, 1.12F}, ALWAYS, .sides = 8, .taper = 0.12F);
    ADD(kit, TEAM, {0, 0.96F, 0}, {1.1F, 0.14F, 1.1F}, ALWAYS, .sides = 8, .bevel = 0.07F);
    ADD(kit, SLATE, {0, 1.1F, 0}, {0.7F, 0.06F, 0.7F}, .sides = 8, .taper = 0.2F);
    ADD(kit, LAMP, {0, 1.16F, 0}, {0.14F, 0.06F, 0.14F});
}

/* It runs along z, and is drawn at half of a post's scale. */
static void wall_arm(Kit *kit) {
    ADD(kit, ARMOUR, {0, 0, 0}, {2, 0.5F, 1.6F}, .wedge = 0.2F, .yaw = 90);
    ADD(kit, SHELL, {0, 0, 0}, {2, 1.3F, 1.25F}, ALWAYS, .wedge = 0.25F, .yaw = 90);
    ADD(kit, SLATE, {0, 1.3F, 0}, {1.06F, 0.14F, 2}, ALWAYS);
    ADD(kit, TEAM, {0, 1.44F, 0}, {0.3F, 0.05F, 2});
}

static void gate(Kit *kit) {
    ADD(kit, PAVING, {0, 0, 0}, {1.94F, 0.06F, 1.94F}, ALWAYS, .bevel = 0.04F);
    ADD(kit, SHELL, {0.8F, 0.06F, 0}, {0.4F, 1.3F, 0.9F}, ALWAYS, .wedge = 0.2F, .twin = true);
    ADD(kit, TEAM, {0, 1.36F, 0}, {2, 0.18F, 0.8F}, ALWAYS, .bevel = 0.06F, .cap = SLATE);
    ADD(kit, LAMP, {0.58F, 0.3F, 0}, {0.06F, 0.9F, 0.12F}, .twin = true);
    ADD(kit, HAZARD, {0, 0.06F, 0}, {1.2F, 0.015F, 0.2F});
}

static void rocket(Kit *kit) {
    ADD(kit, SHELL, {0, 0.36F, -0.9F}, {0.36F, 1.35F, 0.36F}, ALWAYS, .sides = 6, .pitch = 90);
    ADD(kit, TEAM, {0, 0.36F, 0.45F}, {0.36F, 0.55F, 0.36F}, ALWAYS, .sides = 6, .taper = 0.9F, .pitch = 90);
    ADD(kit, DARK, {0, 0.36F, -1}, {0.9F, 0.55F, 0.05F}, .taper = 0.65F, .pitch = 90);
    ADD(kit, DARK, {0, 0.36F, -1}, {0.05F, 0.55F, 0.72F}, .taper = 0.55F, .pitch = 90);
}

const Design FITTINGS[] = {{"wall", wall}, {"wall-arm", wall_arm}, {"gate", gate}, {"rocket", rocket}, {0}};
