/* A person, on foot or in the saddle, put together from clothes and arms. A person is about 2.7 high. */
#pragma once

#include "shapes.h"

typedef enum Headgear {
    STRAW_HAT,
    CAP,
    NASAL_HELM,
    GREAT_HELM,
    KETTLE_HAT,
    MORION,
    HOOD,
    SALLET,
    BONNET,
    TONSURE,
    FUR_HAT,
    CROWN
} Headgear;
typedef enum Arm { AXE, SHORT_SWORD, SWORD, GREAT_SWORD, SPEAR, PIKE, LANCE, BOW, LONGBOW, CROSSBOW, STAFF } Arm;
typedef enum Shield { NO_SHIELD, ROUND_SHIELD, KITE_SHIELD, PAVISE } Shield;

typedef struct Person {
    Headgear headgear;
    Arm arm;
    Shield shield;
    Paint coat, hose;
    Paint shoulders, cape, plume; /* 0 for none */
    bool robed;
} Person;

/* Sets the clips too, and leaves the torso open. */
void add_walker(Kit *kit, const Person *person);
/* Seats a person in the open part, with the hips at that height. */
void add_rider(Kit *kit, const Person *person, float saddle);

/* From gear.c. These add to the torso, which must be open. */
void add_headgear(Kit *kit, const Person *person);
void add_arms(Kit *kit, const Person *person);
