#include "person.h"

#define HIP 1.0F

static void open_torso(Kit *kit, const Person *person) {
    kit_open(kit, "torso", 0, HIP, 0);
    MOVE(kit, WHEN_IDLE, SWING, AXIS_Y, 6);
    MOVE(kit, WHEN_WALKING, SLIDE, AXIS_Y, 0.06F, .repeats = 1);
    MOVE(kit, WHEN_ATTACKING, STRIKE, AXIS_X, person->arm >= BOW ? -6 : 16);
    if (kit->seconds[WORK] > 0) MOVE(kit, WHEN_WORKING, SWING, AXIS_X, -14);
    ADD(kit, person->coat, {0, 1.1F, 0}, {0.78F, 0.88F, 0.58F}, .sides = 6, .taper = -0.2F, .bevel = 0.12F);
    ADD(kit, person->coat, {0, 0.72F, 0}, {0.92F, 0.42F, 0.72F}, .sides = 6, .taper = 0.18F);
    /* The tabard, which bears the player's colour to the front, the back and above. */
    ADD(kit, TEAM, {0, 0.68F, 0}, {0.5F, 1.32F, 0.84F}, .taper = -0.3F, .wedge = 0.32F);
    ADD(kit, HIDE, {0, 1.1F, 0}, {0.84F, 0.13F, 0.86F});
    ADD(kit, TEAM, {0, 0.7F, 0}, {0.85F, 1.28F, 0.7F}, FAR, .taper = -0.3F, .wedge = 0.3F);
    ADD(kit, SKIN, {0, 1.95F, 0.04F}, {0.5F, 0.52F, 0.52F}, .sides = 6, .taper = -0.1F);
    ADD(kit, BLACK, {0.12F, 2.2F, 0.28F}, {0.07F, 0.09F, 0.08F}, .sides = 3, .twin = true);
    ADD(kit, person->shoulders ? person->shoulders : TEAM, {0.52F, 1.66F, 0}, {0.44F, 0.32F, 0.54F}, .taper = 0.3F,
        .roll = 18, .twin = true);
    if (person->cape)
        ADD(kit, person->cape, {0, 0.45F, -0.8F}, {1.3F, 1.55F, 0.14F}, ALWAYS, .taper = 0.3F, .lean = 0.48F);
    add_headgear(kit, person);
    add_arms(kit, person);
}

static void add_legs(Kit *kit, const Person *person) {
    for (int side = -1; side <= 1; side += 2) {
        float x = 0.23F * (float)side;
        kit_open(kit, "leg", x, HIP, 0);
        MOVE(kit, WHEN_WALKING, SWING, AXIS_X, (person->robed ? 20.0F : 38.0F) * (float)side);
        MOVE(kit, WHEN_DYING, TOPPLE, AXIS_Z, 16 * (float)side);
        ADD(kit, person->hose, {x, 0.3F, 0}, {0.26F, 0.65F, 0.28F}, .taper = -0.25F);
        ADD(kit, HIDE, {x, 0, 0.09F}, {0.31F, 0.38F, 0.52F}, .wedge = 0.4F, .lean = -0.09F);
        ADD(kit, HIDE, {x, 0, 0.05F}, {0.4F, 1.3F, 0.45F}, FAR, .sides = 3, .taper = 1);
        kit_close(kit);
    }
}

void add_walker(Kit *kit, const Person *person) {
    kit->seconds[IDLE] = 3;
    kit->seconds[WALK] = 0.6F;
    kit->seconds[ATTACK] = 0.6F;
    kit->seconds[DEATH] = 0.8F;
    kit_open(kit, "body", 0, 0, 0);
    MOVE(kit, WHEN_DYING, TOPPLE, AXIS_X, -88);
    MOVE(kit, WHEN_DYING, DROP, AXIS_Y, 0.3F);
    MOVE(kit, WHEN_DYING, DROP, AXIS_Z, 0.8F);
    add_legs(kit, person);
    if (person->robed) ADD(kit, person->coat, {0, 0.12F, 0}, {1.15F, 1, 1.05F}, ALWAYS, .sides = 6, .taper = 0.3F);
    open_torso(kit, person);
}

void add_rider(Kit *kit, const Person *person, float saddle) {
    ADD(kit, person->hose, {0.3F, saddle + 0.1F, 0}, {0.32F, 1.05F, 0.36F}, .pitch = 160, .roll = -24, .twin = true);
    ADD(kit, HIDE, {0.7F, saddle - 1.05F, 0.42F}, {0.28F, 0.36F, 0.5F}, .wedge = 0.35F, .lean = -0.08F, .twin = true);
    int first = kit->part_count;
    open_torso(kit, person);
    MOVE(kit, WHEN_DYING, TOPPLE, AXIS_X, -55);
    kit_close(kit);
    for (int part = first; part < kit->part_count; part++) kit->parts[part].pivot.y += saddle - HIP;
}
