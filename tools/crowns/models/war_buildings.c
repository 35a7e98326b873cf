/* The buildings that train an army. Each shows its trade in its yard. */
#include "masonry.h"

static void barracks(Kit *kit) {
    begin_building(kit, 3, EARTH);
    HALL(kit, {0.3F, 0, -0.65F}, 2, 1.3F, 0.95F, 0.65F, MASONRY, SHINGLE, .door = true);
    TOWER(kit, {-0.9F, 0, -0.35F}, 0.9F, .height = 1.7F);
    add_banner(kit, AT(-0.9F, 1.4F, 0.13F), 0.65F);
    add_flag(kit, AT(-0.9F, 1.75F, -0.35F), 0.8F);
    for (int stake = 0; stake < 5; stake++) {
        ADD(kit, SHINGLE, {1.32F - 0.17F * (float)stake, 0, 1.32F}, {0.16F, 0.42F, 0.16F}, .sides = 5, .bevel = 0.08F,
            .cap = PALE_WOOD, .twin = true);
        ADD(kit, SHINGLE, {1.32F, 0, 1.13F - 0.19F * (float)stake}, {0.16F, 0.42F, 0.16F}, .sides = 5, .bevel = 0.08F,
            .cap = PALE_WOOD, .twin = true);
    }
    add_rod(kit, TIMBER, AT(0.5F, 0.45F, 0.5F), AT(1.15F, 0.45F, 0.5F), 0.06F, NEAR);
    for (int spear = 0; spear < 4; spear++) {
        float x = 0.58F + 0.16F * (float)spear;
        add_rod(kit, PALE_WOOD, AT(x, 0, 0.75F), AT(x, 0.7F, 0.44F), 0.035F, NEAR);
        add_spike(kit, PLATE, AT(x, 0.7F, 0.44F), AT(x, 0.92F, 0.34F), 0.08F, NEAR);
    }
    /* Crossed swords behind a shield, on the roof. */
    ADD(kit, PLATE, {-0.12F, 1.12F, -0.02F}, {0.11F, 1.15F, 0.04F}, .taper = 0.4F, .pitch = -36, .roll = 50);
    ADD(kit, PLATE, {0.72F, 1.12F, -0.02F}, {0.11F, 1.15F, 0.04F}, .taper = 0.4F, .pitch = -36, .roll = -50);
    ADD(kit, GOLD, {0.3F, 1.38F, -0.26F}, {0.44F, 0.12F, 0.44F}, .sides = 8, .bevel = 0.05F, .cap = TEAM, .pitch = 50);
    ADD(kit, STRAW, {-0.65F, 0.2F, 0.75F}, {0.22F, 0.36F, 0.2F}, .sides = 6);
    ADD(kit, TIMBER, {-0.65F, 0.42F, 0.75F}, {0.56F, 0.06F, 0.06F});
    ADD(kit, MAIL, {-0.65F, 0.56F, 0.75F}, {0.18F, 0.2F, 0.18F}, .sides = 6, .taper = 0.7F);
    ADD(kit, TIMBER, {-0.65F, 0, 0.75F}, {0.06F, 0.2F, 0.06F});
}

static void add_target(Kit *kit, float x, float z) {
    static const Paint RINGS[] = {STRAW, LINEN, RED_CLOTH, GOLD};
    ADD(kit, TIMBER, {x, 0, z - 0.1F}, {0.3F, 0.4F, 0.2F}, .taper = 0.6F);
    for (int ring = 0; ring < 4; ring++) {
        float width = 0.66F - 0.17F * (float)ring;
        ADD(kit, RINGS[ring], {x, 0.4F, z}, {width, 0.07F + 0.012F * (float)ring, width}, ring % 2 ? NEAR : ALWAYS,
            .sides = 8, .pitch = 52);
    }
}

static void archery_range(Kit *kit) {
    begin_building(kit, 3, EARTH);
    HALL(kit, {-0.8F, 0, -0.15F}, 2.2F, 1, 0.9F, 0.6F, TIMBERED, TILE, 90, .gable_door = true);
    HALL(kit, {0.5F, 0, -0.95F}, 1.6F, 0.7F, 0.72F, 0.36F, OPEN_POSTS, .roof = TILE);
    ADD(kit, RGB(0x789448), {0.6F, 0.06F, 0.45F}, {1.5F, 0.01F, 1.7F});
    add_target(kit, 0.25F, 0.15F);
    add_target(kit, 0.98F, 0.3F);
    add_fence(kit, -0.1F, 1.35F, 1.35F, 1.35F);
    add_barrel(kit, 0.2F, 1.05F);
    ADD(kit, LINEN, {0.2F, 0.3F, 1.05F}, {0.1F, 0.25F, 0.1F}, .sides = 5, .taper = -0.8F);
    add_flag(kit, AT(-0.8F, 1.5F, 0.7F), 0.7F);
}

static void add_pony(Kit *kit, Paint coat, vec3s at, float yaw) {
    int first = kit->triangle_count;
    ADD(kit, coat, {0, 0.45F, -0.36F}, {0.27F, 0.7F, 0.27F}, ALWAYS, .sides = 6, .pitch = 90);
    for (int end = -1; end <= 1; end += 2)
        ADD(kit, coat, {0.09F, 0, 0.26F * (float)end}, {0.06F, 0.4F, 0.06F}, .taper = -0.6F, .twin = true);
    ADD(kit, coat, {0, 0.46F, 0.22F}, {0.16F, 0.4F, 0.25F}, .taper = 0.4F, .pitch = 35);
    ADD(kit, coat, {0, 0.79F, 0.4F}, {0.13F, 0.28F, 0.15F}, .taper = 0.35F, .pitch = 122);
    ADD(kit, BLACK, {0, 0.58F, 0.15F}, {0.05F, 0.36F, 0.09F}, .pitch = 42);
    ADD(kit, BLACK, {0, 0.55F, -0.35F}, {0.07F, 0.32F, 0.07F}, .pitch = -150);
    place_triangles(kit, first, at, yaw);
}

static void stable(Kit *kit) {
    begin_building(kit, 3, EARTH);
    HALL(kit, {0, 0, -0.75F}, 2.55F, 1.15F, 0.8F, 0.62F, LOGS, .roof = THATCH);
    HALL(kit, {0, 0, -0.45F}, 1.2F, 0.9F, 1.05F, 0.5F, TIMBERED, THATCH, 90, .gable_door = true);
    add_fence(kit, -1.35F, 1.35F, 1.35F, 1.35F);
    add_fence(kit, -1.35F, -0.1F, -1.35F, 1.35F);
    add_fence(kit, 1.35F, -0.1F, 1.35F, 1.35F);
    add_pony(kit, RGB(0xf4f0e8), AT(-0.6F, 0, 0.7F), 70);
    add_pony(kit, RGB(0x6c4028), AT(0.45F, 0, 0.9F), -100);
    add_lump(kit, STRAW, AT(0.95F, 0.15F, 0.2F), AT(0.3F, 0.36F, 0.3F), ALWAYS);
    add_flag(kit, AT(0, 1.55F, -0.1F), 0.65F);
}

static void workshop(Kit *kit) {
    begin_building(kit, 4, EARTH);
    HALL(kit, {-0.85F, 0, -0.35F}, 2.7F, 1.7F, 1.2F, 0.85F, TIMBERED, SHINGLE, .yaw = 90);
    add_doorway(kit, AT(-0.85F, 0, 1), 1, 1.1F);
    HALL(kit, {0.85F, 0, -1.2F}, 1.7F, 1.1F, 0.85F, 0.5F, OPEN_POSTS, .roof = SHINGLE);
    /* A crane with a treadwheel, over a half-built engine. */
    add_rod(kit, TIMBER, AT(1.5F, 0, 0), AT(1.5F, 2.2F, 0), 0.15F, ALWAYS);
    add_rod(kit, PLANK, AT(1.75F, 1.5F, -0.25F), AT(0.7F, 2.35F, 0.9F), 0.11F, ALWAYS);
    add_rod(kit, LINEN, AT(0.75F, 1.2F, 0.85F), AT(0.75F, 2.3F, 0.85F), 0.03F, NEAR);
    add_rod(kit, PALE_WOOD, AT(0.3F, 1.1F, 0.85F), AT(1.25F, 1.25F, 0.85F), 0.12F, NEAR);
    ADD(kit, TIMBER, {0.85F, 0.55F, -0.2F}, {1, 0.22F, 1}, .sides = 10, .bevel = 0.08F, .cap = PLANK, .pitch = 90);
    for (int side = 0; side < 2; side++) {
        float z = 0.75F + 0.6F * (float)side;
        add_rod(kit, PALE_WOOD, AT(0.3F, 0.22F, z), AT(1.6F, 0.22F, z), 0.13F, ALWAYS);
        for (int end = 0; end < 2; end++) {
            float x = 0.5F + 0.9F * (float)end;
            if (side) add_rod(kit, PALE_WOOD, AT(x, 0.25F, 0.7F), AT(x, 0.25F, 1.4F), 0.11F, NEAR);
            ADD(kit, BLACK, {x, 0.22F, 0.58F + 0.85F * (float)side}, {0.42F, 0.09F, 0.42F}, .sides = 8, .cap = PLANK,
                .pitch = 90);
        }
    }
    for (int stone = 0; stone < 3; stone++)
        add_lump(kit, RUBBLE, AT(-1.6F + 0.27F * (float)stone, 0.12F, 1.6F - 0.2F * (float)(stone % 2)),
                 AT(0.16F, 0.16F, 0.16F), NEAR);
    add_flag(kit, AT(-0.85F, 2.05F, 0.7F), 0.7F);
}

const Design WAR_BUILDINGS[] = {
    {"barracks", barracks}, {"archery-range", archery_range}, {"stable", stable}, {"workshop", workshop}, {0}};
