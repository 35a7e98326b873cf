/* The colony's homes and works. Each stands on a trodden yard, with lit windows and the player's colour on its ridge.
 */
#include "parts.h"

/* Any thinner, and the flat shadows of the low tier would cover it. */
static void add_yard(Kit *kit, Paint paint) {
    kit->compact = true;
    ADD(kit, paint, {0, 0, 0}, {1.94F, 0.066F, 1.94F}, ALWAYS, .taper = 0.03F);
}

static void add_barrel(Kit *kit, float x, float z, float width) {
    ADD(kit, TIMBER, {x, 0, z}, {width, 1.3F * width, width}, .sides = 6, .cap = PLANK);
    ADD(kit, SOOT, {x, 0.7F * width, z}, {1.06F * width, 0.14F * width, 1.06F * width}, .sides = 6);
}

/* A toothed wheel that faces +z, and turns. */
static void add_wheel(Kit *kit, Paint paint, float x, float y, float z, float width, float turns_a_second) {
    kit->seconds[IDLE] = 4;
    kit_open(kit, "wheel", x, y, z);
    MOVE(kit, WHENEVER, SPIN, AXIS_Z, turns_a_second);
    ADD(kit, paint, {x, y, z}, {0.8F * width, 0.1F * width, 0.8F * width}, ALWAYS, .sides = 10, .pitch = 90);
    ADD(kit, SOOT, {x, y, z}, {0.24F * width, 0.14F * width, 0.24F * width}, .sides = 6, .pitch = 90);
    for (int tooth = 0; tooth < 8; tooth++)
        ADD(kit, paint, {x, y, z + 0.04F * width}, {0.26F * width, 0.54F * width, 0.08F * width}, .taper = 0.5F,
            .roll = 45 * (float)tooth);
    kit_close(kit);
}

static void headquarters(Kit *kit) {
    add_yard(kit, MASONRY);
    ADD(kit, DARK_MASONRY, {0, 0, -0.2F}, {1.72F, 0.12F, 1.2F});
    HOUSE(kit, BRICK, COPPER, {0, 0.1F, -0.3F}, {1.6F, 0.52F, 0.8F}, 0.36F, .windows = 7);
    for (int side = -1; side <= 1; side += 2) {
        float x = (float)side;
        HOUSE(kit, PLASTER, COPPER, {0.6F * x, 0.03F, 0.3F}, {0.46F, 0.44F, 0.66F}, 0.24F, true, .windows = 2);
        add_chimney(kit, BRICK, 0.55F * x, 0.7F, -0.48F, 0.14F, 0.45F);
        add_lamp_post(kit, 0.28F * x, 0.8F, 0.36F);
    }
    ADD(kit, PLASTER, {0, 0, 0.1F}, {0.48F, 1.2F, 0.48F}, ALWAYS, .taper = 0.08F);
    ADD(kit, BRICK, {0, 0.56F, 0.1F}, {0.5F, 0.05F, 0.5F});
    ADD(kit, LAMPLIGHT, {0, 0.08F, 0.34F}, {0.2F, 0.3F, 0.03F}, ALWAYS);
    ADD(kit, CLOTH, {0, 0.38F, 0.42F}, {0.42F, 0.1F, 0.2F}, .wedge = 1, .lean = -0.1F);
    ADD(kit, DARK_MASONRY, {0, 0, 0.48F}, {0.46F, 0.09F, 0.34F}, .taper = 0.2F);
    ADD(kit, BRASS, {0, 0.92F, 0.32F}, {0.33F, 0.02F, 0.33F}, .sides = 10, .pitch = 90);
    ADD(kit, LAMPLIGHT, {0, 0.92F, 0.33F}, {0.26F, 0.02F, 0.26F}, ALWAYS, .sides = 10, .pitch = 90);
    ADD(kit, SOOT, {0, 0.92F, 0.355F}, {0.02F, 0.11F, 0.01F});
    ADD(kit, SOOT, {0, 0.92F, 0.355F}, {0.02F, 0.08F, 0.01F}, .roll = 115);
    ADD(kit, BRASS, {0, 1.17F, 0.1F}, {0.54F, 0.05F, 0.54F});
    ADD(kit, LAMPLIGHT, {0, 1.22F, 0.1F}, {0.32F, 0.18F, 0.32F}, ALWAYS, .sides = 8);
    ADD(kit, VERDIGRIS, {0, 1.4F, 0.1F}, {0.44F, 0.24F, 0.44F}, ALWAYS, .sides = 8, .taper = 0.35F, .bevel = 0.11F);
    add_flag(kit, 0, 1.62F, 0.1F, 0.4F);
    add_barrel(kit, 0.82F, 0.8F, 0.12F);
    ADD(kit, PLANK, {-0.78F, 0, 0.8F}, {0.16F, 0.16F, 0.16F}, .yaw = 20);
    kit_muzzle(kit, 0, 1.3F, 0.3F);
}

static void tent(Kit *kit) {
    kit->compact = true;
    ADD(kit, YARD, {0, 0, 0}, {1.85F, 0.066F, 1.85F}, ALWAYS, .sides = 8);
    ADD(kit, CANVAS, {-0.15F, 0, -0.2F}, {1.15F, 0.3F, 1.15F}, ALWAYS);
    ADD(kit, CANVAS, {-0.15F, 0.3F, -0.2F}, {1.2F, 0.68F, 1.3F}, ALWAYS, .wedge = 1, .yaw = 90);
    for (int end = -1; end <= 1; end += 2) {
        float z = -0.2F + 0.36F * (float)end;
        ADD(kit, CLOTH, {-0.15F, 0.3F, z}, {0.18F, 0.7F, 1.34F}, ALWAYS, .wedge = 1, .yaw = 90);
        LIMB(kit, LOG, {-0.15F, 0, -0.2F + 0.63F * (float)end}, {-0.15F, 1.12F, -0.2F + 0.63F * (float)end}, 0.03F,
             0.03F);
        LIMB(kit, CUT_WOOD, {0.48F, 0.32F, z}, {0.82F, 0, z}, 0.012F, 0.012F, .sides = 3);
    }
    ADD(kit, LAMPLIGHT, {-0.15F, 0.03F, 0.39F}, {0.04F, 0.72F, 0.55F}, ALWAYS, .wedge = 1, .yaw = 90);
    ADD(kit, DARK_MASONRY, {0.5F, 0, 0.62F}, {0.36F, 0.11F, 0.36F}, .sides = 6, .cap = SOOT);
    ADD(kit, FIRELIGHT, {0.5F, 0.06F, 0.62F}, {0.2F, 0.3F, 0.2F}, ALWAYS, .sides = 5, .taper = 1);
    add_light_pool(kit, 0.42F, 0.55F, 0.8F);
    add_barrel(kit, -0.62F, 0.58F, 0.2F);
}

static void cottage(Kit *kit) {
    add_yard(kit, YARD);
    ADD(kit, DARK_MASONRY, {0, 0, -0.2F}, {1.46F, 0.14F, 1.06F});
    HOUSE(kit, PLASTER, SHINGLE, {0, 0.08F, -0.2F}, {1.4F, 0.7F, 1}, 0.55F, .windows = 3);
    HOUSE(kit, TIMBER, SHINGLE, {0, 0, 0.38F}, {0.42F, 0.58F, 0.42F}, 0.24F, .gable_in_front = true);
    ADD(kit, LAMPLIGHT, {0, 0.04F, 0.59F}, {0.2F, 0.42F, 0.02F});
    ADD(kit, LOG, {0.68F, 0, 0.28F}, {0.09F, 0.78F, 0.09F}, .twin = true);
    add_chimney(kit, BRICK, 0.45F, 0.9F, -0.35F, 0.26F, 0.65F);
    add_lamp_post(kit, -0.6F, 0.68F, 0.6F);
    ADD(kit, RGB(0x6c8c44), {0.6F, 0, 0.72F}, {0.5F, 0.14F, 0.26F}, .bevel = 0.06F);
}

static void sawmill(Kit *kit) {
    add_yard(kit, RGB(0xb89c68));
    HOUSE(kit, PLANK, LOG, {-0.2F, 0, -0.42F}, {1.3F, 0.72F, 0.85F}, 0.45F, .windows = 3);
    ADD(kit, COPPER, {0.7F, 0, -0.5F}, {0.42F, 0.7F, 0.42F}, ALWAYS, .sides = 8, .bevel = 0.1F);
    add_chimney(kit, BOILER, 0.7F, 0.68F, -0.5F, 0.2F, 0.65F);
    ADD(kit, LOG, {-0.3F, 0, 0.52F}, {1.2F, 0.24F, 0.36F}, ALWAYS, .cap = TIMBER);
    ADD(kit, TIMBER, {-0.95F, 0.35F, 0.52F}, {0.22F, 0.5F, 0.22F}, .sides = 6, .cap = CUT_WOOD, .roll = 90);
    add_wheel(kit, STEAM, -0.15F, 0.3F, 0.5F, 0.62F, 0.75F);
    add_log_pile(kit, 0.64F, 0.45F, 0.24F, 0.8F);
}

static void foundry(Kit *kit) {
    add_yard(kit, DARK_MASONRY);
    HOUSE(kit, BRICK, BOILER, {-0.42F, 0, -0.15F}, {0.85F, 0.7F, 1.3F}, 0.38F, true, .windows = 2);
    ADD(kit, BRICK, {0.45F, 0, -0.25F}, {0.92F, 0.95F, 0.92F}, ALWAYS, .sides = 8, .taper = 0.35F);
    ADD(kit, BOILER, {0.45F, 0.55F, -0.25F}, {0.78F, 0.08F, 0.78F}, .sides = 8);
    ADD(kit, BOILER, {0.45F, 0.95F, -0.25F}, {0.58F, 0.22F, 0.58F}, ALWAYS, .sides = 8, .taper = -0.1F,
        .cap = FIRELIGHT);
    add_chimney(kit, BRICK, -0.42F, 0.8F, -0.55F, 0.3F, 0.95F);
    ADD(kit, FIRELIGHT, {0.45F, 0.05F, 0.15F}, {0.32F, 0.34F, 0.14F}, ALWAYS, .taper = 0.25F);
    ADD(kit, SOOT, {0.45F, 0, 0.48F}, {0.26F, 0.11F, 0.65F});
    ADD(kit, FIRELIGHT, {0.45F, 0, 0.48F}, {0.14F, 0.12F, 0.55F});
    for (int i = 0; i < 3; i++)
        ADD(kit, GUNMETAL, {-0.65F + 0.22F * (float)i, 0, 0.76F}, {0.18F, 0.14F, 0.3F}, .taper = 0.25F);
}

static void barracks(Kit *kit) {
    add_yard(kit, YARD);
    HOUSE(kit, MASONRY, RGB_TEAM(0x909090), {0.15F, 0, -0.45F}, {1.45F, 0.55F, 0.75F}, 0.36F, .windows = 5);
    ADD(kit, LOG, {0.15F, 0, -0.06F}, {0.24F, 0.38F, 0.05F});
    ADD(kit, BRICK, {-0.65F, 0, -0.15F}, {0.52F, 0.95F, 0.52F}, ALWAYS, .taper = 0.1F);
    ADD(kit, MASONRY, {-0.65F, 0.95F, -0.15F}, {0.58F, 0.12F, 0.58F}, ALWAYS, .cap = DARK_MASONRY);
    for (int i = 0; i < 4; i++)
        ADD(kit, MASONRY, {i % 2 ? -0.87F : -0.43F, 1.07F, i < 2 ? 0.07F : -0.37F}, {0.14F, 0.1F, 0.14F});
    ADD(kit, LAMPLIGHT, {-0.65F, 0.58F, -0.15F}, {0.1F, 0.22F, 0.51F});
    add_flag(kit, -0.65F, 1.05F, -0.15F, 0.55F);
    ADD(kit, CANVAS, {0.6F, 0, 0.86F}, {0.62F, 0.16F, 0.16F}, .bevel = 0.05F, .twin = true);
    for (int i = 0; i < 2; i++) {
        float x = 0.42F + 0.34F * (float)i;
        LIMB(kit, LOG, {x, 0, 0.3F}, {x, 0.3F, 0.3F}, 0.025F, 0.025F);
        ADD(kit, CANVAS, {x, 0.3F, 0.32F}, {0.24F, 0.03F, 0.24F}, .sides = 8, .pitch = 70);
        ADD(kit, SHINGLE, {x, 0.3F, 0.32F}, {0.11F, 0.04F, 0.11F}, .sides = 8, .pitch = 70);
    }
    add_lamp_post(kit, -0.1F, 0.5F, 0.5F);
    add_barrel(kit, -0.75F, 0.45F, 0.17F);
}

static void workshop(Kit *kit) {
    add_yard(kit, MASONRY);
    HOUSE(kit, BRICK, VERDIGRIS, {-0.3F, 0, -0.15F}, {1.05F, 0.65F, 1.35F}, 0.42F, .gable_in_front = true);
    ADD(kit, BOILER, {-0.3F, 0, 0.53F}, {0.66F, 0.5F, 0.04F});
    ADD(kit, LAMPLIGHT, {-0.3F, 0.03F, 0.55F}, {0.52F, 0.4F, 0.03F}, ALWAYS);
    add_wheel(kit, BRASS, -0.3F, 0.74F, 0.62F, 0.42F, 0.25F);
    for (int i = 0; i < 3; i++) ADD(kit, LAMPLIGHT, {-0.3F, 0.2F, -0.55F + 0.4F * (float)i}, {1.08F, 0.26F, 0.2F});
    ADD(kit, COPPER, {0.6F, 0.34F, -0.75F}, {0.52F, 0.95F, 0.52F}, ALWAYS, .sides = 8, .bevel = 0.08F, .cap = BOILER,
        .pitch = 90);
    for (int i = 0; i < 2; i++) {
        ADD(kit, BRASS, {0.6F, 0.34F, -0.6F + 0.55F * (float)i}, {0.56F, 0.06F, 0.56F}, .sides = 8, .pitch = 90);
        add_chimney(kit, BOILER, 0.6F, 0.55F, -0.68F + 0.4F * (float)i, 0.18F, 0.8F - 0.25F * (float)i);
    }
    add_wheel(kit, GUNMETAL, 0.6F, 0.3F, 0.3F, 0.52F, -0.25F);
    ADD(kit, PLANK, {0.72F, 0, 0.74F}, {0.22F, 0.2F, 0.22F}, .yaw = 25);
    add_light_pool(kit, -0.3F, 0.55F, 0.78F);
}

const Design BUILDINGS[] = {
    {"headquarters", headquarters}, {"tent", tent},         {"cottage", cottage},   {"sawmill", sawmill},
    {"foundry", foundry},           {"barracks", barracks}, {"workshop", workshop}, {0}};
