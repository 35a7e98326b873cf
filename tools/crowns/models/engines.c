/* The siege engines. */
#include "shapes.h"

/* Leaves the frame open. It falls off its wheels as it dies. */
static void open_carriage(Kit *kit, float half_track, float half_base) {
    begin_model(kit, 1);
    kit->seconds[WALK] = 1.6F;
    kit->seconds[ATTACK] = 1.4F;
    kit->seconds[DEATH] = 0.7F;
    for (int end = -1; end <= 1; end += 2) {
        float z = half_base * (float)end;
        kit_open(kit, "axle", 0, 0.3F, z);
        MOVE(kit, WHEN_WALKING, SPIN, AXIS_X, 0.6F);
        MOVE(kit, WHEN_DYING, TOPPLE, AXIS_Y, 30 * (float)end);
        MOVE(kit, WHEN_DYING, DROP, AXIS_Y, -0.18F);
        ADD(kit, BLACK, {half_track, 0.3F, z}, {0.6F, 0.14F, 0.6F}, ALWAYS, .sides = 8, .cap = PLANK, .roll = 90,
            .twin = true);
        ADD(kit, TIMBER, {half_track, 0.3F, z}, {0.54F, 0.18F, 0.1F}, .roll = 90, .twin = true);
        kit_close(kit);
    }
    kit_open(kit, "frame", 0, 0.3F, 0);
    MOVE(kit, WHEN_ATTACKING, KICK, AXIS_Z, -0.12F);
    MOVE(kit, WHEN_DYING, TOPPLE, AXIS_Z, 24);
    MOVE(kit, WHEN_DYING, DROP, AXIS_Y, -0.3F);
    ADD(kit, TIMBER, {half_track - 0.1F, 0.25F, 0}, {0.18F, 0.18F, 2}, ALWAYS, .twin = true);
}

static void ram(Kit *kit) {
    open_carriage(kit, 0.6F, 0.6F);
    for (int strip = 0; strip < 5; strip++)
        ADD(kit,
            strip == 2  ? TEAM
            : strip % 2 ? LEATHER
                        : PLANK,
            {0, 0.5F, 0.37F * (float)(strip - 2) - 0.05F}, {0.37F, strip % 2 ? 0.8F : 0.85F, strip % 2 ? 1.25F : 1.32F},
            .wedge = 0.85F, .yaw = 90);
    ADD(kit, PLANK, {0, 0.5F, -0.05F}, {1.85F, 0.85F, 1.3F}, FAR, .wedge = 0.85F, .yaw = 90);
    ADD(kit, TEAM, {0, 1.3F, -0.05F}, {0.28F, 0.12F, 1.95F}, ALWAYS);
    kit_open(kit, "beam", 0, 0.7F, 0);
    MOVE(kit, WHEN_ATTACKING, KICK, AXIS_Z, 0.7F);
    ADD(kit, PALE_WOOD, {0, 0.68F, -1.15F}, {0.28F, 2.3F, 0.28F}, .sides = 6, .pitch = 90);
    ADD(kit, MAIL, {0, 0.68F, 1.05F}, {0.4F, 0.42F, 0.4F}, ALWAYS, .sides = 6, .bevel = 0.13F, .pitch = 90);
    kit_muzzle(kit, 0, 0.68F, 1.5F);
}

static void catapult(Kit *kit) {
    open_carriage(kit, 0.58F, 0.68F);
    for (int beam = -1; beam <= 1; beam++) ADD(kit, PLANK, {0, 0.3F, 0.85F * (float)beam}, {1.1F, 0.16F, 0.2F}, ALWAYS);
    ADD(kit, PLANK, {0.48F, 0.4F, 0.3F}, {0.15F, 0.85F, 0.15F}, .twin = true);
    ADD(kit, PLANK, {0.48F, 0.4F, 0.92F}, {0.12F, 0.95F, 0.12F}, .pitch = -38, .twin = true);
    ADD(kit, TEAM, {0, 1.12F, 0.3F}, {1.2F, 0.22F, 0.24F}, ALWAYS);
    ADD(kit, TEAM, {0, 0.45F, 0.92F}, {0.84F, 0.72F, 0.04F}, ALWAYS, .pitch = -38);
    ADD(kit, LINEN, {-0.35F, 0.45F, 0.1F}, {0.28F, 0.7F, 0.28F}, .sides = 6, .roll = 90);
    kit_muzzle(kit, 0, 1.7F, 0.2F);
    kit_open(kit, "arm", 0, 0.45F, 0.1F);
    MOVE(kit, WHEN_ATTACKING, STRIKE, AXIS_X, 68);
    add_rod(kit, PALE_WOOD, AT(0, 0.45F, 0.1F), AT(0, 0.85F, -1), 0.15F, ALWAYS);
    ADD(kit, TIMBER, {0, 0.82F, -1.1F}, {0.36F, 0.2F, 0.36F}, .sides = 6, .taper = -0.45F, .pitch = 20);
    add_lump(kit, RUBBLE, AT(0, 1.08F, -1.02F), AT(0.21F, 0.2F, 0.21F), ALWAYS);
}

const Design ENGINES[] = {{"ram", ram}, {"catapult", catapult}, {0}};
