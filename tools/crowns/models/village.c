/* The buildings of peace. Roofs tell the age: thatch, then tile, then slate. */
#include "masonry.h"

static void add_chimney(Kit *kit, float x, float z, float height) {
    ADD(kit, RUBBLE, {x, 0, z}, {0.26F, height, 0.26F}, .taper = 0.2F);
    ADD(kit, ASHLAR, {x, height, z}, {0.27F, 0.08F, 0.27F}, .bevel = 0.04F, .cap = BLACK);
}

static void house(Kit *kit) {
    begin_building(kit, 2, EARTH);
    HALL(kit, {-0.1F, 0, -0.2F}, 1.35F, 1.05F, 0.68F, 0.55F, LOGS, THATCH, .door = true);
    add_fence(kit, 0.3F, 0.85F, 0.85F, 0.85F);
    add_barrel(kit, -0.65F, 0.58F);
    add_lump(kit, STRAW, AT(0.65F, 0.12F, 0.55F), AT(0.2F, 0.22F, 0.2F), NEAR);
}

static void house_2(Kit *kit) {
    begin_building(kit, 2, EARTH);
    HALL(kit, {0, 0, -0.3F}, 1.55F, 1, 0.85F, 0.58F, TIMBERED, TILE, .door = false);
    HALL(kit, {-0.32F, 0, 0.3F}, 0.9F, 0.8F, 0.72F, 0.45F, TIMBERED, TILE, 90, .gable_door = true);
    add_chimney(kit, 0.5F, -0.5F, 1.6F);
    add_barrel(kit, 0.6F, 0.5F);
}

static void house_3(Kit *kit) {
    begin_building(kit, 2, RUBBLE);
    HALL(kit, {0, 0, -0.15F}, 1.4F, 1.1F, 0.66F, 0, MASONRY, .door = true);
    HALL(kit, {0, 0.66F, -0.15F}, 1.55F, 1.24F, 0.55F, 0.62F, TIMBERED, .roof = ROOF_SLATE);
    HALL(kit, {0.25F, 1.15F, 0.22F}, 0.6F, 0.5F, 0.25F, 0.28F, TIMBERED, ROOF_SLATE, .yaw = 90);
    add_chimney(kit, -0.5F, -0.4F, 2);
    add_barrel(kit, -0.65F, 0.7F);
}

static void add_well(Kit *kit, float x, float z) {
    ADD(kit, ASHLAR, {x, 0, z}, {0.5F, 0.26F, 0.5F}, .sides = 8, .bevel = 0.06F, .cap = RGB(0x2c5470));
    add_rod(kit, TIMBER, AT(x - 0.22F, 0, z), AT(x - 0.22F, 0.6F, z), 0.05F, NEAR);
    add_rod(kit, TIMBER, AT(x + 0.22F, 0, z), AT(x + 0.22F, 0.6F, z), 0.05F, NEAR);
    ADD(kit, TEAM, {x, 0.58F, z - 0.05F}, {0.6F, 0.16F, 0.34F}, .wedge = 1);
}

static void add_stall(Kit *kit, float x, float z) {
    ADD(kit, PLANK, {x, 0, z + 0.15F}, {0.7F, 0.26F, 0.36F}, .cap = STRAW);
    for (int stripe = -2; stripe <= 2; stripe++)
        ADD(kit, stripe % 2 ? LINEN : TEAM, {x + 0.17F * (float)stripe, 0.56F, z + 0.2F}, {0.17F, 0.6F, 0.03F},
            .pitch = -68);
    for (int side = -1; side <= 1; side += 2)
        ADD(kit, TIMBER, {x + 0.38F * (float)side, 0, z + 0.15F}, {0.05F, 0.56F, 0.05F});
}

/* The hall, the porch and the square that every age's town hall has. */
static void add_town_square(Kit *kit, Walling walling, Paint roof, float height) {
    HALL(kit, {0, 0, -0.8F}, 3.3F, 1.7F, height, 0.95F, walling, .roof = roof);
    HALL(kit, {0, 0, 0.35F}, 1.5F, 1.2F, 0.9F * height, 0.7F, walling, roof, 90, .gable_door = true);
    ADD(kit, RUBBLE, {0, 0, 1.4F}, {0.8F, 0.08F, 0.7F}, .taper = 0.15F);
    add_banner(kit, AT(-0.42F, 0.85F * height, 1.13F), 0.5F);
    add_banner(kit, AT(0.42F, 0.85F * height, 1.13F), 0.5F);
    add_well(kit, -1.3F, 1.25F);
    add_stall(kit, 1.3F, 1.1F);
    add_barrel(kit, -1.55F, 0.4F);
    add_barrel(kit, -1.28F, 0.35F);
}

static void town_hall(Kit *kit) {
    begin_building(kit, 4, EARTH);
    add_town_square(kit, LOGS, THATCH, 0.95F);
    HALL(kit, {0, 1.7F, -0.8F}, 0.6F, 0.6F, 0.6F, 0.35F, OPEN_POSTS, SHINGLE, .yaw = 90);
    ADD(kit, GOLD, {0, 2, -0.65F}, {0.26F, 0.26F, 0.26F}, .sides = 6, .taper = 0.5F);
    add_flag(kit, AT(0, 2.6F, -0.8F), 0.7F);
}

static void town_hall_2(Kit *kit) {
    begin_building(kit, 4, EARTH);
    add_town_square(kit, TIMBERED, TILE, 1.15F);
    HALL(kit, {0, 1.7F, -0.8F}, 0.85F, 0.85F, 0.95F, 0.55F, TIMBERED, TILE, .yaw = 90);
    add_chimney(kit, 1.2F, -1.1F, 2.25F);
    add_flag(kit, AT(0, 3.2F, -0.8F), 0.7F);
}

static void town_hall_3(Kit *kit) {
    begin_building(kit, 4, RUBBLE);
    add_town_square(kit, MASONRY, ROOF_SLATE, 1.3F);
    TOWER(kit, {0, 0, -0.8F}, 0.95F, 2.9F, .spire = ROOF_SLATE);
    ADD(kit, GOLD, {0, 2.42F, -0.33F}, {0.42F, 0.05F, 0.42F}, .sides = 8, .bevel = 0.04F, .cap = LINEN, .pitch = 90);
    for (int side = -1; side <= 1; side += 2)
        TOWER(kit, {1.58F * (float)side, 0, -0.1F}, 0.55F, 1.7F, true, ROOF_SLATE);
    add_flag(kit, AT(0, 4, -0.8F), 0.6F);
}

static void farm(Kit *kit) {
    begin_building(kit, 3, SOIL);
    for (int row = 0; row < 7; row++) {
        float z = 0.39F * (float)(row - 3);
        ADD(kit, shaded(THATCH, 0.95F), {0, 0.02F, z}, {2.65F, 0.12F, 0.25F}, ALWAYS, .wedge = 0.3F, .cap = STRAW);
        for (int tuft = 0; tuft < 11; tuft++)
            ADD(kit, (tuft + 2 * row) % 3 ? STRAW : RGB(0xc4bc50),
                {0.24F * (float)(tuft - 5) + 0.05F * (float)(row % 2), 0.1F, z},
                {0.2F, 0.16F + 0.03F * (float)((tuft * 5 + row) % 3), 0.17F}, .sides = 3, .taper = 1,
                .yaw = 47 * (float)(tuft + row));
    }
    /* A painted fence and a scarecrow's coat show the owner. */
    ADD(kit, TIMBER, {1.4F, 0, 1.4F}, {0.1F, 0.42F, 0.1F}, .cap = TEAM, .ring = 4);
    ADD(kit, TEAM, {0, 0.22F, 1.4F}, {2.8F, 0.09F, 0.08F}, ALWAYS, .ring = 4);
    ADD(kit, TIMBER, {0, 0, 0}, {0.06F, 0.6F, 0.06F});
    ADD(kit, TEAM, {0, 0.42F, 0}, {0.26F, 0.34F, 0.14F}, ALWAYS);
    ADD(kit, TEAM, {0, 0.66F, 0}, {0.66F, 0.1F, 0.1F});
    ADD(kit, STRAW, {0, 0.76F, 0}, {0.26F, 0.2F, 0.26F}, .sides = 6, .taper = 1);
}

static void mill(Kit *kit) {
    begin_building(kit, 2, EARTH);
    kit->seconds[IDLE] = 6;
    ADD(kit, RUBBLE, {0, 0, -0.2F}, {1.25F, 0.4F, 1.25F}, .sides = 8, .taper = 0.06F);
    ADD(kit, PLASTER, {0, 0, -0.2F}, {1.18F, 1.45F, 1.18F}, ALWAYS, .sides = 8, .taper = 0.28F);
    ADD(kit, TEAM, {0, 1.36F, -0.2F}, {1.14F, 0.14F, 1.14F}, .sides = 8, .taper = 0.1F);
    ADD(kit, THATCH, {0, 1.48F, -0.2F}, {1.04F, 0.62F, 1.04F}, ALWAYS, .sides = 8, .taper = 1);
    add_doorway(kit, AT(0, 0, 0.4F), 0.34F, 0.56F);
    for (int sack = 0; sack < 3; sack++)
        add_lump(kit, LINEN, AT(0.45F + 0.16F * (float)sack, 0.12F, 0.72F - 0.17F * (float)(sack % 2)),
                 AT(0.13F, 0.17F, 0.13F), NEAR);
    add_barrel(kit, -0.65F, 0.62F);
    add_rod(kit, TIMBER, AT(0, 1.5F, 0), AT(0, 1.5F, 0.62F), 0.12F, NEAR);
    kit_open(kit, "sails", 0, 1.5F, 0.55F);
    MOVE(kit, WHENEVER, SPIN, AXIS_Z, 0.15F);
    for (int sail = 0; sail < 4; sail++) {
        float x = sinf(GLM_PI_2f * ((float)sail + 0.5F));
        float y = cosf(GLM_PI_2f * ((float)sail + 0.5F));
        vec3s root = AT(0.25F * x, 1.5F + 0.25F * y, 0.55F);
        vec3s tip = AT(1.1F * x, 1.5F + 1.1F * y, 0.55F);
        vec3s across = AT(0.32F * y, -0.32F * x, -0.04F);
        add_rod(kit, TIMBER, AT(0, 1.5F, 0.56F), tip, 0.05F, NEAR);
        add_sheet(kit, sail % 2 ? TEAM : LINEN, ALWAYS, root, tip, glms_vec3_add(tip, across),
                  glms_vec3_add(root, across));
    }
}

static void lumber_camp(Kit *kit) {
    begin_building(kit, 2, EARTH);
    HALL(kit, {0, 0, -0.45F}, 1.5F, 0.75F, 0.7F, 0.38F, OPEN_POSTS, .roof = SHINGLE);
    add_logs(kit, -0.75F, 0.35F, 4, 1);
    ADD(kit, LEATHER, {-0.48F, 0, 0.35F}, {1, 0.5F, 0.75F}, FAR, .wedge = 0.8F, .yaw = 90);
    ADD(kit, PALE_WOOD, {0.4F, 0, -0.25F}, {0.6F, 0.25F, 0.7F});
    ADD(kit, TIMBER, {0.5F, 0, 0.55F}, {0.36F, 0.22F, 0.36F}, .sides = 7, .taper = 0.12F, .cap = PALE_WOOD);
    add_rod(kit, PLANK, AT(0.48F, 0.3F, 0.55F), AT(0.82F, 0.55F, 0.6F), 0.04F, NEAR);
    ADD(kit, PLATE, {0.5F, 0.2F, 0.55F}, {0.16F, 0.17F, 0.04F}, .roll = -30);
}

static void mining_camp(Kit *kit) {
    begin_building(kit, 2, EARTH);
    HALL(kit, {-0.35F, 0, -0.25F}, 1.1F, 0.9F, 0.7F, 0.42F, MASONRY, SHINGLE, 90, .gable_door = true);
    add_rod(kit, TIMBER, AT(0.6F, 0, -0.6F), AT(0.6F, 1.35F, -0.6F), 0.1F, ALWAYS);
    add_rod(kit, PLANK, AT(0.6F, 0.85F, -0.8F), AT(0.6F, 1.4F, 0.1F), 0.08F, NEAR);
    add_rod(kit, LINEN, AT(0.6F, 0.6F, 0.05F), AT(0.6F, 1.35F, 0.05F), 0.025F, NEAR);
    ADD(kit, ASHLAR, {0.6F, 0.4F, 0.05F}, {0.26F, 0.22F, 0.26F}, .yaw = 20);
    ADD(kit, TIMBER, {0.45F, 0.08F, 0.6F}, {0.5F, 0.24F, 0.34F}, ALWAYS, .taper = -0.25F);
    add_lump(kit, GOLD, AT(0.45F, 0.32F, 0.6F), AT(0.27F, 0.15F, 0.19F), ALWAYS);
    add_lump(kit, RUBBLE, AT(-0.68F, 0.08F, 0.68F), AT(0.22F, 0.2F, 0.2F), NEAR);
}

static void smithy(Kit *kit) {
    begin_building(kit, 3, EARTH);
    HALL(kit, {-0.25F, 0, -0.6F}, 2, 1.35F, 0.9F, 0.7F, MASONRY, TILE, .door = true);
    HALL(kit, {-0.85F, 0, 0.6F}, 1, 0.8F, 0.65F, 0.35F, OPEN_POSTS, SHINGLE, .yaw = 90);
    ADD(kit, RUBBLE, {0.9F, 0, 0.05F}, {0.95F, 0.95F, 0.9F}, ALWAYS, .taper = 0.35F);
    ADD(kit, RUBBLE, {0.9F, 0.95F, 0.05F}, {0.56F, 1.2F, 0.54F}, ALWAYS, .taper = 0.25F);
    ADD(kit, BLACK, {0.9F, 2.15F, 0.05F}, {0.52F, 0.12F, 0.5F}, .bevel = 0.1F, .cap = FIRE);
    ADD(kit, BLACK, {0.9F, 0, 0.55F}, {0.62F, 0.26F, 0.45F}, ALWAYS, .bevel = 0.06F, .cap = FIRE);
    ADD(kit, FIRE, {0.9F, 0.26F, 0.44F}, {0.42F, 0.32F, 0.06F}, .taper = 0.3F, .pitch = -8);
    ADD(kit, TIMBER, {0.15F, 0, 0.95F}, {0.32F, 0.22F, 0.32F}, .sides = 6);
    ADD(kit, BLACK, {0.15F, 0.22F, 0.95F}, {0.24F, 0.2F, 0.12F}, .taper = -0.7F, .cap = MAIL);
    add_spike(kit, MAIL, AT(0.33F, 0.36F, 0.95F), AT(0.58F, 0.4F, 0.95F), 0.1F, NEAR);
    add_barrel(kit, 1.1F, 1.15F);
    add_barrel(kit, -0.85F, 1.15F);
}

static void monastery(Kit *kit) {
    begin_building(kit, 3, RUBBLE);
    HALL(kit, {0.3F, 0, -0.05F}, 2.3F, 1.2F, 1.25F, 0.8F, MASONRY, TILE, 90, .gable_door = true);
    HALL(kit, {0.05F, 0, -0.6F}, 2.5F, 0.9F, 0.95F, 0.55F, MASONRY, .roof = TILE);
    ADD(kit, GOLD, {0.3F, 1.15F, 1.1F}, {0.48F, 0.05F, 0.48F}, .sides = 8, .bevel = 0.05F, .cap = RGB_GLOWING(0x58a0d8),
        .pitch = 90);
    TOWER(kit, {-0.8F, 0, 0.6F}, 0.75F, 2.1F, .spire = TILE);
    ADD(kit, GOLD, {-0.8F, 2.95F, 0.6F}, {0.07F, 0.55F, 0.07F}, ALWAYS);
    ADD(kit, GOLD, {-0.8F, 3.26F, 0.6F}, {0.34F, 0.07F, 0.06F}, ALWAYS);
    add_banner(kit, AT(-0.8F, 1.2F, 1), 0.55F);
    add_lump(kit, GREEN_CLOTH, AT(1.2F, 0.3F, 1.1F), AT(0.18F, 0.45F, 0.18F), NEAR);
}

static void dock(Kit *kit) {
    begin_model(kit, 1.5F);
    for (int plank = 0; plank < 10; plank++)
        ADD(kit, shaded(PLANK, plank % 2 ? 1.1F : 0.95F), {plank < 6 ? 0 : 0.6F, 0.28F, 0.28F * (float)plank - 1.26F},
            {plank < 6 ? 2.8F : 1.3F, 0.07F, 0.26F});
    ADD(kit, PLANK, {0, 0.28F, -0.2F}, {2.8F, 0.07F, 2.4F}, FAR);
    static const float PILES[][2] = {{-1.35F, -1.35F}, {1.35F, -1.35F}, {-1.35F, 0.28F}, {1.35F, 0.28F},
                                     {-0.05F, 0.35F},  {-0.05F, 1.38F}, {1.25F, 1.38F}};
    for (int pile = 0; pile < 7; pile++)
        ADD(kit, TIMBER, {PILES[pile][0], -0.9F, PILES[pile][1]}, {0.15F, 1.5F, 0.15F}, .sides = 6, .cap = PALE_WOOD);
    HALL(kit, {-0.4F, 0.35F, -0.7F}, 1.6F, 1.05F, 0.72F, 0.55F, LOGS, SHINGLE, .door = true);
    add_rod(kit, TIMBER, AT(0.85F, 0.3F, 0.6F), AT(0.85F, 1.7F, 0.6F), 0.11F, ALWAYS);
    add_rod(kit, PLANK, AT(1.1F, 1.2F, 0.55F), AT(-0.55F, 1.75F, 0.9F), 0.08F, NEAR);
    add_rod(kit, LINEN, AT(-0.5F, 0.9F, 0.9F), AT(-0.5F, 1.7F, 0.9F), 0.025F, NEAR);
    ADD(kit, PALE_WOOD, {-0.5F, 0.65F, 0.9F}, {0.3F, 0.28F, 0.3F}, .yaw = 25);
    int first = kit->triangle_count;
    add_barrel(kit, 0.85F, -0.5F);
    add_barrel(kit, 1.1F, -0.35F);
    add_barrel(kit, 0.4F, 1.1F);
    place_triangles(kit, first, AT(0, 0.35F, 0), 0);
    add_flag(kit, AT(0.85F, 1.7F, 0.6F), 0.5F);
}

const Design VILLAGE[] = {{"house", house},
                          {"house-2", house_2},
                          {"house-3", house_3},
                          {"town-hall", town_hall},
                          {"town-hall-2", town_hall_2},
                          {"town-hall-3", town_hall_3},
                          {"farm", farm},
                          {"mill", mill},
                          {"lumber-camp", lumber_camp},
                          {"mining-camp", mining_camp},
                          {"smithy", smithy},
                          {"monastery", monastery},
                          {"dock", dock},
                          {0}};
