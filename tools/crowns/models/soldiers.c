/* The people who go on foot. Each line of soldiers gains steel as it is upgraded. */
#include "person.h"

static void soldier(Kit *kit, Person person) {
    begin_model(kit, person.arm == AXE ? 0.9F : 1.02F);
    add_walker(kit, &person);
}

static void villager(Kit *kit) {
    kit->seconds[WORK] = 0.8F;
    soldier(kit, (Person){STRAW_HAT, AXE, .coat = LINEN, .hose = LEATHER, .shoulders = LINEN});
    kit_open(kit, "load", 0, 1.5F, -0.6F);
    ADD(kit, RGB_TEAM(0x909090), {0, 1.05F, -0.75F}, {0.7F, 0.8F, 0.6F}, .sides = 6, .taper = -0.3F);
    add_lump(kit, RGB_TEAM(0xe8e8e8), AT(0, 1.95F, -0.78F), AT(0.55F, 0.42F, 0.45F), ALWAYS);
}

static void militia(Kit *kit) {
    soldier(kit, (Person){CAP, SHORT_SWORD, ROUND_SHIELD, .coat = LEATHER, .hose = EARTH});
}

static void swordsman(Kit *kit) {
    soldier(kit, (Person){NASAL_HELM, SWORD, KITE_SHIELD, .coat = MAIL, .hose = HIDE});
}

static void champion(Kit *kit) {
    soldier(kit, (Person){GREAT_HELM, GREAT_SWORD, KITE_SHIELD, .coat = PLATE, .hose = MAIL, .shoulders = PLATE,
                          .plume = TEAM});
}

static void spearman(Kit *kit) {
    soldier(kit, (Person){KETTLE_HAT, SPEAR, .coat = PALE_WOOD, .hose = LEATHER});
}

static void pikeman(Kit *kit) {
    soldier(kit, (Person){MORION, PIKE, .coat = MAIL, .hose = BLACK, .plume = LINEN});
}

static void archer(Kit *kit) {
    soldier(kit, (Person){HOOD, BOW, .coat = GREEN_CLOTH, .hose = LEATHER});
}

static void crossbowman(Kit *kit) {
    soldier(kit, (Person){SALLET, CROSSBOW, PAVISE, .coat = GREEN_CLOTH, .hose = BLACK});
}

static void longbowman(Kit *kit) {
    soldier(kit, (Person){BONNET, LONGBOW, .coat = LINEN, .hose = GREEN_CLOTH, .plume = LINEN});
}

static void monk(Kit *kit) {
    kit->seconds[WORK] = 1.4F;
    soldier(kit, (Person){TONSURE, STAFF, .coat = LINEN, .hose = LINEN, .shoulders = LINEN, .robed = true});
}

const Design SOLDIERS[] = {{"villager", villager},
                           {"militia", militia},
                           {"swordsman", swordsman},
                           {"champion", champion},
                           {"spearman", spearman},
                           {"pikeman", pikeman},
                           {"archer", archer},
                           {"crossbowman", crossbowman},
                           {"longbowman", longbowman},
                           {"monk", monk},
                           {0}};
