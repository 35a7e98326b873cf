/* Deposits and scenery. On a deposit, the team's paint takes the resource's colour. */
#include "shapes.h"

enum { LEAF = RGB(0x4e8434), YOUNG_LEAF = RGB(0x74a03c), NEEDLES = RGB(0x2e6038), BARK = RGB_TEAM(0x989898) };

static void add_fir(Kit *kit, Paint needles, float x, float z, float height) {
    ADD(kit, TIMBER, {x, 0, z}, {0.12F, 0.3F * height, 0.12F}, .sides = 3);
    for (int tier = 0; tier < 3; tier++) {
        float width = height * (0.44F - 0.1F * (float)tier);
        ADD(kit, shaded(needles, 0.9F + 0.12F * (float)tier), {x, height * (0.17F + 0.23F * (float)tier), z},
            {width, 0.4F * height, width}, .sides = 6, .taper = 1, .yaw = 25 * (float)tier);
    }
    ADD(kit, needles, {x, 0.12F * height, z}, {0.44F * height, 0.9F * height, 0.44F * height}, FAR, .sides = 5,
        .taper = 1);
}

/* An oak and a fir, off the tile's middle, so that a wood of them shows no rows. */
static void tree(Kit *kit) {
    begin_model(kit, 0.5F);
    ADD(kit, BARK, {-0.1F, 0, 0.12F}, {0.24F, 0.85F, 0.24F}, .sides = 5, .taper = 0.4F);
    ADD(kit, BARK, {-0.1F, 0, 0.12F}, {0.22F, 1.2F, 0.22F}, FAR, .sides = 3, .taper = 1);
    add_lump(kit, LEAF, AT(-0.12F, 1.02F, 0.1F), AT(0.54F, 0.46F, 0.52F), ALWAYS);
    add_lump(kit, YOUNG_LEAF, AT(-0.02F, 1.36F, 0.22F), AT(0.33F, 0.29F, 0.33F), NEAR);
    add_fir(kit, NEEDLES, 0.33F, -0.3F, 1.85F);
}

static void ancient_oak(Kit *kit) {
    begin_model(kit, 1);
    ADD(kit, BARK, {0, 0, 0}, {0.6F, 1.3F, 0.6F}, ALWAYS, .sides = 6, .taper = 0.4F);
    ADD(kit, BARK, {0, 0, 0.32F}, {0.26F, 0.5F, 0.5F}, .sides = 3, .taper = 1, .lean = -0.15F, .ring = 5);
    add_lump(kit, YOUNG_LEAF, AT(0, 1.95F, 0), AT(0.75F, 0.6F, 0.75F), ALWAYS);
    for (int bough = 0; bough < 5; bough++) {
        float round = 1.26F * (float)bough + 0.6F;
        add_lump(kit, LEAF, AT(0.62F * sinf(round), 1.4F + 0.15F * (float)(bough % 2), 0.62F * cosf(round)),
                 AT(0.55F, 0.45F, 0.55F), ALWAYS);
    }
}

static void fir(Kit *kit) {
    begin_model(kit, 0.5F);
    add_fir(kit, RGB_TEAM(0xdcdcdc), 0, 0, 1.9F);
}

static void berry_bush(Kit *kit) {
    begin_model(kit, 0.5F);
    add_lump(kit, NEEDLES, AT(0, 0.26F, 0), AT(0.48F, 0.42F, 0.48F), ALWAYS);
    for (int berry = 0; berry < 16; berry++) {
        float down = 0.25F + 0.085F * (float)berry;
        float round = 2.4F * (float)berry;
        ADD(kit, TEAM, {0.47F * sinf(down) * sinf(round), 0.22F + 0.42F * cosf(down), 0.47F * sinf(down) * cosf(round)},
            {0.16F, 0.14F, 0.16F}, berry % 3 == 2 ? NEAR : ALWAYS, .sides = 5, .taper = 0.4F);
    }
}

static void gold_mine(Kit *kit) {
    begin_model(kit, 1);
    add_lump(kit, RGB(0x7c6c58), AT(-0.1F, 0.2F, -0.15F), AT(0.8F, 0.7F, 0.72F), ALWAYS);
    add_lump(kit, RGB(0x7c6c58), AT(0.5F, 0.1F, 0.4F), AT(0.42F, 0.36F, 0.42F), NEAR);
    for (int nugget = 0; nugget < 8; nugget++) {
        float out = 0.15F + 0.1F * (float)nugget;
        float round = 2.4F * (float)nugget;
        add_lump(kit, RGB_TEAM(0xf0f0f0), AT(out * sinf(round) - 0.05F, 0.85F - out * out, out * cosf(round) - 0.05F),
                 AT(0.23F, 0.21F, 0.23F), nugget % 2 ? NEAR : ALWAYS);
    }
}

static void stone_mine(Kit *kit) {
    begin_model(kit, 1);
    add_lump(kit, RGB(0xb4b8bc), AT(-0.25F, 0.25F, -0.3F), AT(0.66F, 0.85F, 0.6F), ALWAYS);
    add_lump(kit, RGB(0x9ca0a8), AT(0.45F, 0.15F, -0.15F), AT(0.48F, 0.55F, 0.5F), ALWAYS);
    ADD(kit, TEAM, {-0.4F, 0, 0.55F}, {0.6F, 0.36F, 0.42F}, ALWAYS, .bevel = 0.04F, .yaw = 15);
    ADD(kit, TEAM, {0.35F, 0, 0.6F}, {0.5F, 0.3F, 0.4F}, .bevel = 0.04F, .yaw = -25);
    ADD(kit, TEAM, {-0.15F, 0.34F, 0.45F}, {0.48F, 0.28F, 0.36F}, .bevel = 0.04F, .yaw = -10);
}

static void fish_shoal(Kit *kit) {
    begin_model(kit, 0.58F);
    kit->seconds[IDLE] = 5;
    kit_open(kit, "shoal", 0, 0, 0);
    MOVE(kit, WHENEVER, SPIN, AXIS_Y, -0.2F);
    MOVE(kit, WHENEVER, SLIDE, AXIS_Y, 0.05F, .repeats = 1);
    for (int circle = 0; circle < 2; circle++) {
        float x = circle ? 0.8F : 0.36F;
        int count = 3 + 2 * circle;
        ADD(kit, PLATE, {x, 0.1F, 0.05F}, {0.2F, 0.25F, 0.2F}, ALWAYS, .taper = 0.8F, .pitch = 100, .ring = count);
        ADD(kit, PLATE, {x, 0.1F, 0.05F}, {0.2F, 0.42F, 0.2F}, ALWAYS, .taper = 0.9F, .pitch = -90, .ring = count);
        ADD(kit, TEAM, {x, 0.12F, -0.46F}, {0.24F, 0.2F, 0.04F}, .taper = 1, .pitch = 90, .ring = count);
    }
}

const Design NATURE[] = {{"tree", tree},
                         {"ancient-oak", ancient_oak},

                         {"fir", fir},
                         {"berry-bush", berry_bush},
                         {"gold-mine", gold_mine},
                         {"stone-mine", stone_mine},
                         {"fish-shoal", fish_shoal},
                         {0}};
