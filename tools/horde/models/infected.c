/* The infected, and what they make of buildings. They come in tens of thousands, so every triangle counts: limbs are
 * three-sided, and in the coarse level they are spikes. Pale heads and arms over dark rags make a crowd seethe. */
#include "parts.h"

enum { FLAYED = RGB(0xc08878), SWOLLEN = RGB(0xb0ac70), VENOM = RGB(0x6c9c58), HIDE = RGB(0x84748c) };

typedef struct Gait {
    float seconds, stride_degrees, lurch_degrees;
    float hip, stance, leg_radius;
    Paint legs;
} Gait;

/* Leaves the torso open. The dead fall on their faces. */
static void open_infected(Kit *kit, Gait gait) {
    kit->compact = true;
    kit->seconds[IDLE] = 3.2F;
    kit->seconds[WALK] = gait.seconds;
    kit->seconds[ATTACK] = 0.6F;
    kit->seconds[DEATH] = 0.6F;
    kit_open(kit, "body", 0, 0.3F, 0);
    MOVE(kit, WHEN_DYING, TOPPLE, AXIS_X, 86);
    MOVE(kit, WHEN_DYING, DROP, AXIS_Z, -1);
    for (int side = -1; side <= 1; side += 2) {
        float x = gait.stance * (float)side;
        kit_open(kit, "leg", x, gait.hip, 0);
        /* One leg drags. */
        MOVE(kit, WHEN_WALKING, SWING, AXIS_X, gait.stride_degrees * ((float)side + 0.25F));
        MOVE(kit, WHEN_DYING, TOPPLE, AXIS_Z, 20 * (float)side);
        LIMB(kit, gait.legs, {0.7F * x, gait.hip + 0.2F, 0}, {1.2F * x, 0, 0}, gait.leg_radius, 0.45F * gait.leg_radius,
             .sides = 3);
        LIMB(kit, gait.legs, {0.7F * x, gait.hip + 0.3F, 0}, {1.2F * x, -0.2F, 0}, 1.2F * gait.leg_radius, 0, FAR,
             .sides = 3);
        kit_close(kit);
    }
    kit_open(kit, "torso", 0, gait.hip, 0);
    MOVE(kit, WHEN_IDLE | WHEN_WALKING, SWING, AXIS_Z, gait.lurch_degrees);
    MOVE(kit, WHEN_IDLE | WHEN_WALKING, SWING, AXIS_Y, 12, .phase = 0.25F);
    MOVE(kit, WHEN_ATTACKING, STRIKE, AXIS_X, 22);
    MOVE(kit, WHEN_DYING, TOPPLE, AXIS_X, -22);
}

/* `left` is mirrored for the right arm, whose hand hangs lower by `droop`. */
static void add_arms(Kit *kit, Limb left, float swing_degrees, float droop) {
    for (int side = -1; side <= 1; side += 2) {
        Limb arm = left;
        arm.from[0] *= (float)side;
        arm.to[0] *= (float)side;
        if (side < 0) arm.to[1] -= droop;
        kit_open(kit, "arm", arm.from[0], arm.from[1], arm.from[2]);
        MOVE(kit, WHEN_WALKING, SWING, AXIS_X, -swing_degrees * (float)side);
        MOVE(kit, WHEN_IDLE, HOLD, AXIS_X, 25);
        MOVE(kit, WHEN_ATTACKING, HOLD, AXIS_X, -55);
        MOVE(kit, WHEN_ATTACKING, STRIKE, AXIS_X, 60);
        MOVE(kit, WHEN_DYING, TOPPLE, AXIS_Y, 70 * (float)side);
        add_limb(kit, arm);
        LIMB(kit, arm.paint, {arm.from[0], arm.from[1], arm.from[2]}, {arm.to[0], arm.to[1], arm.to[2]},
             1.1F * arm.from_radius, 0, FAR, .sides = 3);
        kit_close(kit);
    }
}

/* The face is three dark triangles. */
static void add_head(Kit *kit, Paint paint, float y, float z, float width) {
    ADD(kit, paint, {0, y, z}, {0.66F * width, width, 0.8F * width}, ALWAYS, .taper = -0.4F, .wedge = 0.29F);
    for (int i = -1; i <= 1; i++) {
        float x = 0.21F * width * (float)i;
        float top = y + width * (i ? 0.8F : 0.36F);
        float half = width * (i ? 0.15F : 0.22F);
        float face = z + 0.45F * width;
        kit_triangle(kit, i ? SOOT : GORE, NEAR, (vec3s){{x - half, top, face}}, (vec3s){{x, top - 2.2F * half, face}},
                     (vec3s){{x + half, top, face}});
    }
}

/* A chest that leans forward from the hips. Its coarse form is a pyramid on its point, under a lid. */
static void add_chest(Kit *kit, Paint paint, float hip, float height, float width, float lean) {
    ADD(kit, paint, {0, hip, 0}, {0.68F * width, height, 0.42F * width}, .taper = -0.45F, .lean = lean,
        .cap = STAINED_RAGS);
    vec3s left = {{0.62F * width, hip + height, lean + 0.2F}};
    vec3s right = {{-left.x, left.y, left.z}};
    vec3s back = {{0, left.y - 0.1F, lean - 0.6F * width}};
    vec3s point = {{0, hip - 0.4F, 0}};
    kit_triangle(kit, STAINED_RAGS, FAR, left, back, right);
    kit_triangle(kit, paint, FAR, left, right, point);
    kit_triangle(kit, paint, FAR, right, back, point);
    kit_triangle(kit, paint, FAR, back, left, point);
}

static void shambler(Kit *kit) {
    open_infected(kit, (Gait){1.1F, 24, 11, 1.1F, 0.24F, 0.26F, RAGS});
    kit_set_radius(kit, 0.9F);
    add_chest(kit, ROT, 1.05F, 1, 0.95F, 0.3F);
    add_head(kit, PALLOR, 2, 0.5F, 0.56F);
    add_arms(kit, (Limb){PALLOR, {0.5F, 1.9F, 0.25F}, {0.42F, 1.95F, 1.4F}, 0.19F, 0.09F, .sides = 3}, 10, 0.35F);
}

static void runner(Kit *kit) {
    open_infected(kit, (Gait){0.42F, 48, 5, 1.15F, 0.22F, 0.23F, GORE});
    kit_set_radius(kit, 0.9F);
    add_chest(kit, GORE, 1.1F, 0.7F, 0.8F, 0.6F);
    add_head(kit, FLAYED, 1.68F, 0.9F, 0.52F);
    add_arms(kit, (Limb){FLAYED, {0.4F, 1.7F, 0.55F}, {0.8F, 1, -0.3F}, 0.18F, 0.06F, .sides = 3}, 42, 0);
}

static void bloater(Kit *kit) {
    open_infected(kit, (Gait){1.2F, 18, 12, 0.6F, 0.42F, 0.34F, RAGS});
    ADD(kit, ROT, {0, 0.5F, 0.1F}, {1.1F, 0.55F, 1.1F}, .sides = 6, .taper = -0.6F);
    ADD(kit, SWOLLEN, {0, 1.05F, 0.1F}, {1.76F, 0.85F, 1.76F}, .sides = 6, .taper = 0.15F, .bevel = 0.4F, .cap = ROT);
    ADD(kit, SWOLLEN, {0, 0.6F, 0.1F}, {1.6F, 1.3F, 1.6F}, FAR, .taper = 0.4F, .cap = STAINED_RAGS);
    LIMB(kit, BILE, {0.3F, 1.3F, 0.6F}, {0.5F, 1.6F, 1.1F}, 0.36F, 0, ALWAYS, .sides = 3);
    LIMB(kit, BILE, {0.4F, 1.45F, -0.3F}, {0.7F, 1.9F, -0.6F}, 0.34F, 0, .sides = 3, .twin = true);
    add_head(kit, PALLOR, 1.85F, 0.3F, 0.46F);
    add_arms(kit, (Limb){PALLOR, {0.6F, 1.65F, 0.1F}, {1.15F, 1.1F, 0.65F}, 0.24F, 0.1F, .sides = 3}, 14, 0.15F);
}

static void spitter(Kit *kit) {
    open_infected(kit, (Gait){0.8F, 30, 8, 1.2F, 0.26F, 0.22F, RAGS});
    kit_set_radius(kit, 0.92F);
    add_chest(kit, VENOM, 1.15F, 0.9F, 0.8F, 0.25F);
    ADD(kit, BILE, {0, 1.5F, -0.2F}, {0.55F, 0.9F, 0.55F}, ALWAYS, .sides = 5, .taper = -0.5F, .bevel = 0.25F,
        .pitch = -25);
    LIMB(kit, VENOM, {0, 1.9F, 0.25F}, {0, 2.55F, 0.65F}, 0.22F, 0.14F, .sides = 3);
    add_head(kit, PALLOR, 2.4F, 0.72F, 0.48F);
    add_arms(kit, (Limb){VENOM, {0.42F, 1.95F, 0.2F}, {0.7F, 0.9F, 0.75F}, 0.16F, 0.05F, .sides = 3}, 20, 0.1F);
    kit_muzzle(kit, 0, 2.5F, 1.05F);
}

/* Brutes are few, and can afford more. */
static void brute(Kit *kit) {
    open_infected(kit, (Gait){1.1F, 24, 7, 0.8F, 0.36F, 0.36F, RAGS});
    ADD(kit, HIDE, {0, 0.75F, 0}, {0.8F, 1.35F, 0.65F}, ALWAYS, .sides = 6, .taper = -0.85F, .lean = 0.25F,
        .bevel = 0.28F);
    ADD(kit, STAINED_RAGS, {0, 0.55F, 0}, {1.05F, 0.4F, 0.85F}, ALWAYS, .taper = 0.2F);
    add_head(kit, PALLOR, 1.7F, 0.8F, 0.42F);
    for (int i = 0; i < 3; i++) {
        float back = 0.3F * (float)i;
        LIMB(kit, BONE, {0.2F, 2 - 0.6F * back, 0.2F - back}, {0.4F, 2.7F - back, 0.1F - 1.7F * back}, 0.15F, 0,
             i ? NEAR : ALWAYS, .sides = 3, .twin = true);
    }
    for (int side = -1; side <= 1; side += 2) {
        float x = (float)side;
        kit_open(kit, "arm", 0.65F * x, 1.8F, 0.2F);
        MOVE(kit, WHEN_WALKING, SWING, AXIS_X, -20 * x);
        MOVE(kit, WHEN_ATTACKING, HOLD, AXIS_X, -95);
        MOVE(kit, WHEN_ATTACKING, STRIKE, AXIS_X, 70);
        add_lump(kit, side > 0 ? TUMOUR : HIDE, NEAR, 0.66F * x, 1.5F, 0.2F, 0.72F);
        LIMB(kit, HIDE, {0.68F * x, 1.85F, 0.2F}, {0.98F * x, 1.05F, 0.25F}, 0.28F, 0.2F, ALWAYS, .sides = 5);
        LIMB(kit, ROT, {0.98F * x, 1.2F, 0.2F}, {0.85F * x, 0.5F, 0.7F}, 0.18F, 0.28F, ALWAYS, .sides = 5);
        add_lump(kit, PALLOR, ALWAYS, 0.85F * x, 0.15F, 0.75F, 0.6F);
        kit_close(kit);
    }
}

/* A root of flesh that arches from the height `y` out to the ground. */
static void add_tendril(Kit *kit, float turns, float y, float reach) {
    float x = reach * sinf(2 * GLM_PIf * turns);
    float z = reach * cosf(2 * GLM_PIf * turns);
    LIMB(kit, TUMOUR, {0.3F * x, y, 0.3F * z}, {0.72F * x, 0.6F * y, 0.72F * z}, 0.13F, 0.09F, ALWAYS, .sides = 3);
    LIMB(kit, GORE, {0.7F * x, 0.64F * y, 0.7F * z}, {x + 0.15F * z, 0, z - 0.15F * x}, 0.09F, 0.02F, .sides = 3);
}

static void open_throbbing(Kit *kit) {
    kit->seconds[IDLE] = 2.4F;
    kit_open(kit, "growth", 0, 0, 0);
    MOVE(kit, WHENEVER, SLIDE, AXIS_Y, 0.025F);
}

static void infested_house(Kit *kit) {
    kit->compact = true;
    ADD(kit, BLIGHT, {0, 0, 0}, {1.95F, 0.066F, 1.95F}, ALWAYS, .sides = 7, .taper = 0.08F);
    HOUSE(kit, RGB(0x8c8c78), RGB(0x585058), {0, 0, 0}, {1.35F, 0.7F, 1.05F}, 0.55F, .panes = BILE, .windows = 2);
    ADD(kit, SOOT, {0, 0, 0.53F}, {0.26F, 0.48F, 0.04F});
    ADD(kit, DEAD_WOOD, {0.15F, 0.1F, 0.58F}, {0.08F, 0.55F, 0.03F}, .roll = -40);
    ADD(kit, DARK_MASONRY, {-0.45F, 0.8F, -0.15F}, {0.22F, 0.65F, 0.22F}, ALWAYS, .cap = SOOT, .roll = -12);
    for (int i = 0; i < 6; i++) add_tendril(kit, 0.1F + 0.165F * (float)i, 1.15F, 1.05F);
    open_throbbing(kit);
    add_lump(kit, TUMOUR, ALWAYS, 0.28F, 0.8F, 0.15F, 0.78F);
    add_lump(kit, TUMOUR, NEAR, -0.68F, -0.05F, 0.55F, 0.5F);
    add_lump(kit, BILE, ALWAYS, 0.42F, 1.25F, 0.34F, 0.26F);
    add_lump(kit, BILE, NEAR, -0.62F, 0.28F, 0.68F, 0.17F);
}

/* A chapel that the growth has burst. */
static void nest(Kit *kit) {
    kit->compact = true;
    ADD(kit, BLIGHT, {0, 0, 0}, {2, 0.03F, 2}, ALWAYS, .sides = 9, .taper = 0.06F);
    HOUSE(kit, DARK_MASONRY, RGB(0x585058), {0.1F, 0, -0.4F}, {1.3F, 0.55F, 0.6F}, 0.4F, .panes = BILE, .windows = 4);
    ADD(kit, DARK_MASONRY, {-0.55F, 0, -0.35F}, {0.42F, 1.15F, 0.42F}, ALWAYS, .taper = 0.1F, .roll = -5);
    ADD(kit, BILE, {-0.62F, 0.8F, -0.35F}, {0.12F, 0.22F, 0.42F}, .roll = -5);
    ADD(kit, RAGS, {-0.65F, 1.13F, -0.35F}, {0.48F, 0.55F, 0.48F}, ALWAYS, .taper = 1, .roll = -16);
    for (int i = 0; i < 9; i++) add_tendril(kit, 0.06F + 0.111F * (float)i, 0.45F, 1.05F);
    ADD(kit, BONE, {0, 0, 0.72F}, {0.1F, 0.62F, 0.13F}, .sides = 3, .taper = 1, .lean = -0.12F, .ring = 7);
    open_throbbing(kit);
    add_lump(kit, TUMOUR, ALWAYS, 0.05F, -0.2F, 0.12F, 1.1F);
    ADD(kit, GORE, {0.05F, 0.6F, 0.12F}, {0.7F, 0.3F, 0.7F}, ALWAYS, .sides = 7, .taper = 0.35F, .cap = BILE);
    for (int i = 0; i < 5; i++) {
        float angle = 1.1F * (float)i - 2;
        add_lump(kit, i % 2 ? SWOLLEN : BILE, NEAR, 0.05F + 0.52F * sinf(angle), 0.3F, 0.12F + 0.52F * cosf(angle),
                 0.2F);
    }
}

const Design INFECTED[] = {{"shambler", shambler}, {"runner", runner},
                           {"bloater", bloater},   {"spitter", spitter},
                           {"brute", brute},       {"infested-house", infested_house},
                           {"nest", nest},         {0}};
