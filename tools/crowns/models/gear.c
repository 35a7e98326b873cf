/* Hats, weapons and shields. In a crowd little but the hat and the weapon shows, so each role has its own of both. */
#include "person.h"

/* Where the right hand is. The left mirrors it. */
#define HAND_X (-0.66F)
#define HAND_Y 1.3F
#define HAND_Z 0.42F

typedef struct Hat {
    Paint paint;
    float base, height, width, taper;
    Paint brim_paint;
    float brim_width, brim_height;
} Hat;

static const Hat HATS[] = {
    [STRAW_HAT] = {STRAW, 2.4F, 0.32F, 0.6F, 0.45F, STRAW, 1.15F, 0.1F},
    [CAP] = {LEATHER, 2.33F, 0.36F, 0.64F, 0.25F, HIDE, 0.7F, 0.1F},
    [NASAL_HELM] = {PLATE, 2.33F, 0.6F, 0.66F, 0.85F, MAIL, 0.7F, 0.1F},
    [GREAT_HELM] = {PLATE, 1.96F, 0.76F, 0.7F, 0.05F, 0, 0, 0},
    [KETTLE_HAT] = {MAIL, 2.38F, 0.34F, 0.62F, 0.3F, MAIL, 1.1F, 0.12F},
    [MORION] = {BLACK, 2.38F, 0.42F, 0.62F, 0.3F, PLATE, 1.1F, 0.12F},
    [HOOD] = {GREEN_CLOTH, 2.3F, 0.62F, 0.72F, 0.9F, 0, 0, 0},
    [SALLET] = {BLACK, 2.3F, 0.44F, 0.72F, 0.2F, GREEN_CLOTH, 0.82F, 0.12F},
    [BONNET] = {GREEN_CLOTH, 2.4F, 0.26F, 0.7F, -0.35F, RED_CLOTH, 0.66F, 0.12F},
    [TONSURE] = {SKIN, 2.42F, 0.18F, 0.5F, 0.2F, TIMBER, 0.68F, 0.16F},
    [FUR_HAT] = {RED_CLOTH, 2.45F, 0.55F, 0.58F, 1, LINEN, 0.88F, 0.22F},
    [CROWN] = {RED_CLOTH, 2.42F, 0.26F, 0.52F, 0.2F, GOLD, 0.74F, 0.2F},
};

void add_headgear(Kit *kit, const Person *person) {
    const Hat *hat = &HATS[person->headgear];
    bool hooded = person->headgear == HOOD;
    ADD(kit, hat->paint, {0, hat->base, 0.02F}, {hat->width, hat->height, hat->width}, .sides = 6, .taper = hat->taper,
        .lean = hooded ? -0.3F : 0, .bevel = hat->taper < 0.5F ? 0.1F : 0);
    if (hat->brim_paint)
        ADD(kit, hat->brim_paint, {0, 2.33F, 0.02F}, {hat->brim_width, hat->brim_height, hat->brim_width}, .sides = 8,
            .taper = hat->brim_width > 1 ? 0.4F : 0);
    float width = glm_max(hat->width, 0.8F * hat->brim_width);
    ADD(kit, person->headgear == CROWN ? GOLD : hat->paint, {0, 2.05F, 0}, {width, 0.62F, width}, FAR, .taper = 0.4F);
    ADD(kit, hooded ? GREEN_CLOTH : person->coat == MAIL ? MAIL : TIMBER, {0, 1.95F, -0.14F}, {0.62F, 0.42F, 0.4F});
    if (person->headgear == GREAT_HELM) {
        ADD(kit, BLACK, {0, 2.33F, 0.36F}, {0.46F, 0.08F, 0.12F});
        ADD(kit, GOLD, {0, 2, 0.4F}, {0.09F, 0.6F, 0.08F});
    }
    if (person->headgear == CROWN)
        ADD(kit, GOLD, {0.33F, 2.5F, 0}, {0.16F, 0.4F, 0.22F}, .sides = 3, .taper = 1, .roll = 12, .ring = 6);
    if (person->plume)
        ADD(kit, person->plume, {0, hat->base + hat->height - 0.08F, 0}, {0.16F, 0.42F, 0.4F}, ALWAYS, .taper = -0.5F,
            .lean = -0.28F, .bevel = 0.1F);
}

/* A point `along` a weapon that the right hand holds, tipped forward by `pitch`. */
static vec3s held_at(float pitch, float along) {
    return AT(HAND_X, HAND_Y + along * cosf(glm_rad(pitch)), HAND_Z + along * sinf(glm_rad(pitch)));
}

static void add_sword(Kit *kit, float length) {
    const float pitch = 40;
    vec3s guard = held_at(pitch, 0.16F);
    vec3s tip = held_at(pitch, 0.16F + length);
    float width = 0.13F + 0.07F * length;
    ADD(kit, GOLD, {guard.x, guard.y, guard.z}, {2.4F * width, 0.09F, 0.12F}, .pitch = pitch);
    ADD(kit, PLATE, {guard.x, guard.y, guard.z}, {width, length, 0.07F}, .taper = 0.15F, .pitch = pitch);
    ADD(kit, PLATE, {tip.x, tip.y, tip.z}, {0.85F * width, 0.25F, 0.06F}, .taper = 1, .pitch = pitch);
    add_spike(kit, PLATE, guard, held_at(pitch, length + 0.5F), 0.26F, FAR);
}

static void add_polearm(Kit *kit, float pitch, float length, bool pennon) {
    add_rod(kit, PALE_WOOD, held_at(pitch, -1), held_at(pitch, length), 0.1F, NEAR);
    add_spike(kit, PLATE, held_at(pitch, length), held_at(pitch, length + 0.6F), 0.2F, NEAR);
    add_spike(kit, PALE_WOOD, held_at(pitch, -0.8F), held_at(pitch, length + 0.8F), 0.2F, FAR);
    vec3s fly = glms_vec3_add(held_at(pitch, length - 0.5F), AT(-0.6F, 0, -0.45F));
    if (pennon) add_sheet(kit, TEAM, NEAR, held_at(pitch, length), held_at(pitch, length - 0.6F), fly, fly);
}

/* In the left hand, and canted so that its curve shows from above. */
static void add_bow(Kit *kit, float half) {
    vec3s grip = AT(-HAND_X, HAND_Y + 0.1F, HAND_Z + 0.2F);
    vec3s tips[2];
    for (int end = 0; end < 2; end++) {
        float reach = end ? half : -half;
        vec3s bend = glms_vec3_add(grip, AT(-0.25F * reach, 0.55F * reach, -0.05F + 0.2F * reach));
        tips[end] = glms_vec3_add(grip, AT(-0.42F * reach, 0.95F * reach, -0.42F + 0.35F * reach));
        add_rod(kit, PALE_WOOD, grip, bend, 0.13F, NEAR);
        add_rod(kit, PALE_WOOD, bend, tips[end], 0.1F, NEAR);
        add_spike(kit, PALE_WOOD, grip, tips[end], 0.2F, FAR);
    }
    add_rod(kit, LINEN, tips[0], tips[1], 0.03F, NEAR);
}

static void add_weapon(Kit *kit, Arm arm) {
    vec3s head = held_at(35, 0.85F);
    switch (arm) {
    case AXE:
        add_rod(kit, PLANK, held_at(35, -0.25F), held_at(35, 1.15F), 0.11F, NEAR);
        ADD(kit, PLATE, {head.x, head.y + 0.14F, head.z}, {0.14F, 0.5F, 0.2F}, .wedge = -1, .pitch = 125);
        break;
    case SHORT_SWORD: add_sword(kit, 0.7F); break;
    case SWORD: add_sword(kit, 1.15F); break;
    case GREAT_SWORD: add_sword(kit, 1.8F); break;
    case SPEAR: add_polearm(kit, 20, 1.9F, false); break;
    case PIKE: add_polearm(kit, 20, 2.9F, true); break;
    case LANCE: add_polearm(kit, 40, 2.6F, true); break;
    case CROSSBOW:
        add_rod(kit, TIMBER, AT(-0.45F, 1.45F, 0.1F), AT(-0.2F, 1.5F, 1.5F), 0.17F, NEAR);
        add_spike(kit, PLATE, AT(-0.22F, 1.52F, 1.4F), AT(-1.1F, 1.52F, 1.2F), 0.2F, ALWAYS);
        add_spike(kit, PLATE, AT(-0.22F, 1.52F, 1.4F), AT(0.56F, 1.52F, 0.92F), 0.2F, ALWAYS);
        add_rod(kit, LINEN, AT(-1.05F, 1.54F, 1.2F), AT(0.52F, 1.54F, 0.92F), 0.03F, NEAR);
        break;
    case STAFF:
        add_rod(kit, TIMBER, held_at(5, -1.2F), held_at(5, 1.5F), 0.1F, NEAR);
        head = held_at(5, 1.4F);
        ADD(kit, GOLD, {head.x, head.y, head.z}, {0.15F, 0.7F, 0.15F}, ALWAYS);
        ADD(kit, GOLD, {head.x, head.y + 0.32F, head.z}, {0.6F, 0.15F, 0.14F}, ALWAYS);
        break;
    default: break;
    }
}

static void add_shield(Kit *kit, Shield shield) {
    if (shield == ROUND_SHIELD) {
        ADD(kit, PLANK, {0.68F, 1.35F, 0.48F}, {1, 0.12F, 1}, ALWAYS, .sides = 8, .bevel = 0.11F, .cap = TEAM,
            .pitch = 62, .yaw = 35);
        ADD(kit, PLATE, {0.68F, 1.35F, 0.48F}, {0.4F, 0.26F, 0.4F}, .sides = 5, .taper = 0.6F, .pitch = 62, .yaw = 35);
    }
    if (shield != KITE_SHIELD) return;
    int first = kit->triangle_count;
    vec3s pivot = kit->parts[kit->open].pivot;
    /* Made about the part's pivot, so that it can be turned there. */
    ADD(kit, TEAM, {pivot.x, pivot.y, pivot.z}, {0.88F, 0.6F, 0.12F}, ALWAYS, .cap = PLATE, .pitch = -20);
    ADD(kit, TEAM, {pivot.x, pivot.y, pivot.z}, {0.88F, 0.8F, 0.12F}, .taper = 0.9F, .pitch = 160);
    ADD(kit, LINEN, {pivot.x, pivot.y - 0.55F, pivot.z + 0.2F}, {0.15F, 1.15F, 0.16F}, .pitch = -20);
    ADD(kit, LINEN, {pivot.x, pivot.y + 0.15F, pivot.z - 0.05F}, {0.8F, 0.15F, 0.16F}, .pitch = -20);
    place_triangles(kit, first, AT(0.2F, -0.45F, 0.56F), 35);
}

/* `side` is -1 for the right arm. */
static void open_arm(Kit *kit, const Person *person, float side) {
    kit_open(kit, "arm", 0.55F * side, 1.8F, 0);
    MOVE(kit, WHEN_WALKING, SWING, AXIS_X, -12 * side);
    MOVE(kit, WHEN_DYING, TOPPLE, AXIS_Z, 60 * side);
    MOVE(kit, WHEN_DYING, TOPPLE, AXIS_X, side < 0 ? -25.0F : 20.0F);
    add_rod(kit, person->coat, AT(0.55F * side, 1.8F, 0), AT(-HAND_X * side, HAND_Y, HAND_Z - 0.1F), 0.26F, NEAR);
    ADD(kit, SKIN, {-HAND_X * side, HAND_Y - 0.14F, HAND_Z}, {0.24F, 0.25F, 0.26F});
}

void add_arms(Kit *kit, const Person *person) {
    Arm arm = person->arm;
    bool bowman = arm == BOW || arm == LONGBOW;
    if (bowman) {
        add_rod(kit, LEATHER, AT(0.2F, 1.1F, -0.55F), AT(-0.3F, 2.05F, -0.55F), 0.3F, NEAR);
        add_rod(kit, LINEN, AT(-0.3F, 2.05F, -0.55F), AT(-0.48F, 2.4F, -0.55F), 0.24F, NEAR);
    }
    if (person->shield == PAVISE) {
        ADD(kit, TEAM, {0, 0.7F, -0.75F}, {1, 1.45F, 0.14F}, .cap = PALE_WOOD, .pitch = 12);
        ADD(kit, LINEN, {0, 0.7F, -0.78F}, {0.26F, 1.48F, 0.2F}, .pitch = 12);
    }
    kit_muzzle(kit, 0, 1.7F, 1);

    open_arm(kit, person, -1);
    if (arm <= GREAT_SWORD)
        MOVE(kit, WHEN_ATTACKING | WHEN_WORKING, SWING, AXIS_X, -62);
    else if (arm <= LANCE)
        MOVE(kit, WHEN_ATTACKING, STRIKE, AXIS_X, arm == LANCE ? 42.0F : 52.0F);
    else
        MOVE(kit, WHEN_ATTACKING | WHEN_WORKING, STRIKE, AXIS_X, bowman ? -75.0F : -22.0F);
    if (arm > GREAT_SWORD && arm <= LANCE) MOVE(kit, WHEN_ATTACKING, KICK, AXIS_Z, 1.1F);
    add_weapon(kit, arm);
    kit_close(kit);

    open_arm(kit, person, 1);
    MOVE(kit, WHEN_ATTACKING | WHEN_WORKING, STRIKE, AXIS_X, bowman ? -42.0F : -18.0F);
    if (bowman) add_bow(kit, arm == LONGBOW ? 1.4F : 0.95F);
    add_shield(kit, person->shield);
    kit_close(kit);
}
