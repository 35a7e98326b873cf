/* Deposits, trees, and what is left of the old country. Only timber that can be cut is golden. In scenery, the team's
 * paint takes the `colour` of the rules. */
#include "parts.h"

enum { CRAG = RGB(0x6c7078), RUST = RGB(0xc0683c), ORE = RGB(0xc4d0e0), ASHES = RGB(0x504a48) };

static void add_conifer(Kit *kit, Paint paint, float x, float z, float width, float height) {
    LIMB(kit, LOG, {x, 0, z}, {x, 0.3F * height, z}, 0.1F * width, 0.07F * width);
    for (int tier = 0; tier < 4; tier++) {
        float up = (float)tier;
        float across = width * (1 - 0.2F * up);
        ADD(kit, paint, {x, height * (0.16F + 0.17F * up), z}, {across, 0.34F * height, across}, .sides = 6,
            .taper = tier < 3 ? 0.8F : 1, .roll = tier % 2 ? 3 : -3, .yaw = 25 * up);
    }
    ADD(kit, paint, {x, 0.1F * height, z}, {width, 0.9F * height, width}, FAR, .sides = 5, .taper = 1);
}

static void timber_stand(Kit *kit) {
    kit->compact = true;
    add_conifer(kit, RGB(0xd0a040), -0.42F, -0.35F, 1.05F, 2.3F);
    add_conifer(kit, RGB(0xc08434), 0.48F, -0.3F, 0.9F, 1.9F);
    add_conifer(kit, RGB(0xb8a448), -0.5F, 0.48F, 0.75F, 1.4F);
    add_log_pile(kit, 0.45F, 0.55F, 0.24F, 0.7F);
}

static void iron_seam(Kit *kit) {
    kit->compact = true;
    ADD(kit, RGB(0x84543c), {0, 0, 0}, {1.9F, 0.1F, 1.9F}, ALWAYS, .sides = 7, .taper = 0.15F);
    ADD(kit, CRAG, {-0.15F, 0, -0.2F}, {1.2F, 0.85F, 1}, ALWAYS, .sides = 5, .taper = 0.4F, .bevel = 0.14F, .cap = RUST,
        .roll = 8);
    ADD(kit, RUST, {0.5F, 0, 0.25F}, {0.7F, 0.45F, 0.7F}, ALWAYS, .sides = 5, .taper = 0.4F, .roll = -10, .yaw = 30);
    ADD(kit, CRAG, {-0.5F, 0, 0.5F}, {0.55F, 0.32F, 0.5F}, .sides = 5, .taper = 0.4F, .cap = RUST);
    for (int i = 0; i < 7; i++) {
        float x = sinf(2.4F * (float)i);
        float z = cosf(2.4F * (float)i);
        ADD(kit, ORE, {0.35F * x, 0.1F, 0.35F * z}, {0.26F, 1 - 0.07F * (float)i, 0.22F}, i < 3 ? ALWAYS : NEAR,
            .bevel = 0.09F, .pitch = 25 * z, .roll = 25 * x);
    }
}

static void spruce(Kit *kit) {
    kit->compact = true;
    add_conifer(kit, TEAM, 0, 0, 1.9F, 3.8F);
}

static void add_bare_tree(Kit *kit, Paint bark, Paint leaves) {
    kit->compact = true;
    LIMB(kit, bark, {0, 0, 0}, {0.1F, 1.4F, 0.05F}, 0.24F, 0.14F, ALWAYS);
    LIMB(kit, bark, {0.1F, 1.4F, 0.05F}, {-0.15F, 3.2F, 0}, 0.14F, 0, ALWAYS);
    for (int i = 0; i < 5; i++) {
        float x = sinf(2.4F * (float)i);
        float z = cosf(2.4F * (float)i);
        float y = 0.9F + 0.25F * (float)i;
        LIMB(kit, bark, {0.05F, y, 0}, {0.6F * x, y + 0.45F, 0.6F * z}, 0.11F, 0.08F, ALWAYS, .sides = 3);
        LIMB(kit, bark, {0.6F * x, y + 0.42F, 0.6F * z}, {0.7F * x + 0.2F * z, y + 1.3F, 0.7F * z - 0.2F * x}, 0.08F, 0,
             .sides = 3);
        LIMB(kit, bark, {0.58F * x, y + 0.45F, 0.58F * z}, {x - 0.3F * z, y + 0.75F, z + 0.3F * x}, 0.07F, 0,
             .sides = 3);
        if (leaves)
            ADD(kit, leaves, {0.55F * x, y + 0.6F, 0.55F * z}, {0.95F, 0.6F, 0.95F}, ALWAYS, .sides = 5, .taper = 0.6F,
                .pitch = 15 * z, .roll = 15 * x);
    }
}

static void dead_tree(Kit *kit) {
    add_bare_tree(kit, TEAM, 0);
}

static void birch(Kit *kit) {
    add_bare_tree(kit, RGB(0xd0ccc0), TEAM);
}

static void grave(Kit *kit) {
    kit->compact = true;
    ADD(kit, RGB(0x6c6054), {0, 0, 0.15F}, {0.9F, 0.2F, 1.6F}, ALWAYS, .taper = 0.3F);
    ADD(kit, RGB(0xb0b0ac), {0, 0, -0.7F}, {0.85F, 1.3F, 0.25F}, ALWAYS, .bevel = 0.12F, .pitch = -8, .roll = 7);
}

static void broken_cart(Kit *kit) {
    kit->compact = true;
    ADD(kit, RGB(0x84705c), {0, 0.25F, -0.15F}, {0.8F, 0.32F, 1.2F}, ALWAYS, .taper = -0.15F, .cap = DEAD_WOOD,
        .pitch = 16, .roll = -12);
    ADD(kit, DEAD_WOOD, {0.48F, 0.38F, -0.3F}, {0.76F, 0.08F, 0.76F}, ALWAYS, .sides = 8, .cap = YARD, .roll = 80);
    ADD(kit, DEAD_WOOD, {-0.65F, 0, 0.35F}, {0.7F, 0.07F, 0.7F}, .sides = 8, .cap = YARD);
    LIMB(kit, DEAD_WOOD, {0.25F, 0.2F, 0.4F}, {0.2F, 0.03F, 1.1F}, 0.04F, 0.04F, .twin = true);
}

static void add_rubble(Kit *kit, Paint paint) {
    kit->compact = true;
    ADD(kit, ASHES, {0, 0, 0}, {1.8F, 0.1F, 1.8F}, ALWAYS, .sides = 7, .taper = 0.3F);
    for (int i = 0; i < 7; i++) {
        float turn = 2.4F * (float)i;
        float x = (0.2F + 0.08F * (float)i) * sinf(turn);
        float z = (0.2F + 0.08F * (float)i) * cosf(turn);
        ADD(kit, paint, {x, 0.02F, z}, {0.26F, 0.16F, 0.18F}, .taper = 0.2F, .roll = 14, .yaw = 50 * turn);
        if (i % 2)
            LIMB(kit, SOOT, {x, 0.08F, z}, {0.8F * z, 0.1F + 0.06F * (float)i, -0.8F * x}, 0.055F, 0.04F, ALWAYS);
    }
}

static void rubble(Kit *kit) {
    add_rubble(kit, DARK_MASONRY);
}

static void ruin(Kit *kit) {
    add_rubble(kit, RGB(0x84503c));
    for (int i = 0; i < 4; i++) {
        float along = 0.32F * (float)i;
        ADD(kit, DARK_MASONRY, {-0.6F + along, 0, -0.65F}, {0.32F, 0.75F - 0.55F * along, 0.16F}, ALWAYS,
            .cap = MASONRY);
        if (i < 3)
            ADD(kit, DARK_MASONRY, {-0.68F, 0, -0.41F + along}, {0.16F, 0.6F - 0.6F * along, 0.32F}, ALWAYS,
                .cap = MASONRY);
    }
    ADD(kit, RGB(0x84503c), {0.58F, 0, 0.3F}, {0.26F, 0.62F, 0.26F}, ALWAYS, .taper = 0.2F, .cap = SOOT);
}

const Design WILDS[] = {{"timber-stand", timber_stand},
                        {"iron-seam", iron_seam},
                        {"spruce", spruce},
                        {"dead-tree", dead_tree},
                        {"birch", birch},
                        {"grave", grave},
                        {"broken-cart", broken_cart},
                        {"rubble", rubble},
                        {"ruin", ruin},
                        {0}};
