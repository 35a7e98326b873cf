/* The models that effects use: projectiles and remains. */
#include "shapes.h"

static void arrow(Kit *kit) {
    begin_model(kit, 1);
    add_spike(kit, PALE_WOOD, AT(0, 0, 0.7F), AT(0, 0, -1.3F), 0.13F, ALWAYS);
    add_spike(kit, PLATE, AT(0, 0, 0.6F), AT(0, 0, 1), 0.22F, ALWAYS);
    add_spike(kit, LINEN, AT(0, 0, -1), AT(0, 0, -0.4F), 0.3F, ALWAYS);
}

static void boulder(Kit *kit) {
    begin_model(kit, 1);
    add_lump(kit, RUBBLE, AT(0, 0, 0), AT(1, 1, 1), ALWAYS);
    ADD(kit, RUBBLE, {0, -0.6F, 0}, {1.4F, 0.4F, 1.4F}, ALWAYS, .sides = 6, .taper = 0.7F, .pitch = 180);
}

static void stump(Kit *kit) {
    begin_model(kit, 0.5F);
    ADD(kit, TIMBER, {-0.1F, 0, 0.12F}, {0.28F, 0.14F, 0.28F}, ALWAYS, .sides = 5, .taper = 0.25F, .cap = PALE_WOOD);
}

static void ruin(Kit *kit) {
    begin_model(kit, 1);
    for (int stone = 0; stone < 9; stone++) {
        float out = 0.2F + 0.065F * (float)stone;
        float size = 0.32F - 0.022F * (float)stone;
        add_lump(kit, stone % 3 ? RUBBLE : RGB(0x544c44),
                 AT(out * sinf(2.4F * (float)stone), 0.02F, out * cosf(2.4F * (float)stone)),
                 AT(size, 0.6F * size, size), stone < 4 ? ALWAYS : NEAR);
    }
    for (int step = 0; step < 3; step++) {
        float height = 0.48F - 0.14F * (float)step;
        ADD(kit, ASHLAR, {-0.65F + 0.24F * (float)step, 0, -0.68F}, {0.24F, height, 0.13F}, ALWAYS, .cap = RUBBLE);
        ADD(kit, ASHLAR, {-0.71F, 0, -0.5F + 0.24F * (float)step}, {0.13F, height - 0.08F, 0.24F}, .cap = RUBBLE);
    }
    ADD(kit, ASHLAR, {0.6F, 0, 0.66F}, {0.34F, 0.24F, 0.13F}, .cap = RUBBLE);
    add_rod(kit, BLACK, AT(-0.5F, 0.05F, 0.5F), AT(0.3F, 0.36F, -0.1F), 0.07F, NEAR);
    add_rod(kit, TIMBER, AT(0.7F, 0.03F, 0.2F), AT(0.1F, 0.3F, -0.6F), 0.07F, NEAR);
    add_rod(kit, BLACK, AT(0.62F, 0, -0.62F), AT(0.68F, 0.5F, -0.58F), 0.08F, NEAR);
}

const Design PROPS[] = {{"arrow", arrow}, {"boulder", boulder}, {"stump", stump}, {"ruin", ruin}, {0}};
