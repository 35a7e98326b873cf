/* The cavalry. The horse's coat and cloth tell the kinds apart. */
#include "person.h"

typedef struct Horse {
    Paint coat, mane;
    Paint hem;     /* of a long caparison; with 0 it has only a saddlecloth */
    Paint barding; /* on its neck and face; 0 for none */
} Horse;

static void add_horse_legs(Kit *kit, const Horse *horse) {
    static const float PHASES[] = {0, 0.12F, 0.45F, 0.57F}; /* a gallop */
    for (int leg = 0; leg < 4; leg++) {
        float x = leg % 2 ? 0.3F : -0.3F;
        float z = leg < 2 ? 0.75F : -0.9F;
        kit_open(kit, "leg", x, 1.3F, z);
        MOVE(kit, WHEN_WALKING, SWING, AXIS_X, 40, .phase = PHASES[leg]);
        ADD(kit, horse->coat, {x, 0.18F, z}, {0.19F, 1.2F, 0.2F}, .taper = -0.8F, .wedge = -0.3F);
        ADD(kit, horse->mane, {x, 0, z + 0.02F}, {0.27F, 0.24F, 0.3F}, .taper = 0.2F);
        ADD(kit, horse->coat, {x, 1.35F, z}, {0.45F, 1.45F, 0.45F}, FAR, .sides = 3, .taper = 1, .pitch = 180);
        kit_close(kit);
    }
}

static void add_horse_head(Kit *kit, const Horse *horse) {
    kit_open(kit, "neck", 0, 1.7F, 0.8F);
    MOVE(kit, WHEN_IDLE | WHEN_WALKING, SWING, AXIS_X, 7);
    Paint paint = horse->barding ? horse->barding : horse->coat;
    ADD(kit, paint, {0, 1.55F, 0.75F}, {0.56F, 1.3F, 0.85F}, ALWAYS, .taper = 0.4F, .pitch = 35);
    ADD(kit, paint, {0, 2.62F, 1.33F}, {0.44F, 0.95F, 0.52F}, ALWAYS, .taper = 0.35F, .cap = horse->mane, .pitch = 122);
    ADD(kit, horse->mane, {0, 1.95F, 0.5F}, {0.16F, 1.2F, 0.3F}, .pitch = 42);
    ADD(kit, horse->coat, {0.14F, 2.72F, 1.42F}, {0.14F, 0.34F, 0.14F}, .sides = 3, .taper = 1, .twin = true);
    ADD(kit, HIDE, {0, 2.3F, 1.84F}, {0.39F, 0.08F, 0.45F}, .pitch = 122);
    kit_close(kit);
}

static void mounted(Kit *kit, Horse horse, Person rider) {
    begin_model(kit, 1.4F);
    kit->seconds[IDLE] = 3;
    kit->seconds[WALK] = 0.55F;
    kit->seconds[ATTACK] = 0.6F;
    kit->seconds[DEATH] = 1;
    kit_open(kit, "horse", 0, 0, 0);
    MOVE(kit, WHEN_WALKING, SWING, AXIS_X, 4, .phase = 0.25F);
    MOVE(kit, WHEN_DYING, TOPPLE, AXIS_Z, 86);
    MOVE(kit, WHEN_DYING, DROP, AXIS_X, 1.3F);
    MOVE(kit, WHEN_DYING, DROP, AXIS_Y, 0.35F);
    ADD(kit, horse.coat, {0, 1.52F, -1.25F}, {0.92F, 2.4F, 0.92F}, .sides = 6, .bevel = 0.18F, .pitch = 90);
    ADD(kit, horse.hem ? TEAM : horse.coat, {0, 1.05F, -0.05F}, {1, 0.95F, 2.4F}, FAR, .taper = 0.15F);
    ADD(kit, horse.mane, {0, 1.85F, -1.2F}, {0.2F, 1.1F, 0.22F}, .taper = -0.5F, .bevel = 0.12F, .pitch = -148);
    if (horse.hem) {
        ADD(kit, TEAM, {0, 0.95F, -0.08F}, {1.25F, 1.1F, 2.7F}, .taper = 0.1F, .bevel = 0.2F);
        ADD(kit, horse.hem, {0, 0.78F, -0.08F}, {1.32F, 0.2F, 2.78F}, .taper = 0.02F);
        ADD(kit, horse.barding ? horse.barding : horse.hem, {0, 1.75F, -0.85F}, {1.2F, 0.36F, 0.4F}, .bevel = 0.2F);
    } else {
        ADD(kit, TEAM, {0, 1.3F, -0.15F}, {1.14F, 0.76F, 1.15F}, .bevel = 0.2F);
    }
    add_horse_legs(kit, &horse);
    add_horse_head(kit, &horse);
    add_rider(kit, &rider, 2.15F);
}

static void outrider(Kit *kit) {
    mounted(kit, (Horse){.coat = RGB(0xa8683a), .mane = HIDE},
            (Person){CAP, SWORD, ROUND_SHIELD, .coat = LEATHER, .hose = EARTH});
}

static void knight(Kit *kit) {
    mounted(kit, (Horse){RGB(0x5c3c2a), BLACK, .hem = LINEN},
            (Person){NASAL_HELM, LANCE, KITE_SHIELD, .coat = MAIL, .hose = MAIL});
}

static void paladin(Kit *kit) {
    mounted(kit, (Horse){BLACK, BLACK, GOLD, PLATE},
            (Person){GREAT_HELM, LANCE, KITE_SHIELD, .coat = PLATE, .hose = PLATE, .shoulders = PLATE, .plume = TEAM});
}

static void horse_archer(Kit *kit) {
    mounted(kit, (Horse){.coat = RGB(0xd8b880), .mane = BLACK}, (Person){FUR_HAT, BOW, .coat = LEATHER, .hose = HIDE});
}

static void hero(Kit *kit) {
    mounted(kit, (Horse){RGB(0xf4f0e8), GOLD, .hem = GOLD},
            (Person){CROWN, GREAT_SWORD, KITE_SHIELD, .coat = PLATE, .hose = PLATE, .shoulders = GOLD, .cape = LINEN});
}

const Design RIDERS[] = {{"outrider", outrider},         {"knight", knight}, {"paladin", paladin},
                         {"horse-archer", horse_archer}, {"hero", hero},     {0}};
