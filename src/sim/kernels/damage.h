/* The damage pass: a shot that lands wounds the units that it reaches. Health stops at 0 and the credit goes to the
 * heaviest hit, so the order of hits does not matter. In the subset of dialect.h, but always for a single hit. */
#ifndef MYRIAD_KERNELS_DAMAGE_H
#define MYRIAD_KERNELS_DAMAGE_H

#include "sim/kernels/rows.h"
#include "sim/kernels/scan_box.h"

#define hit_word(hit, word) AT(hits, (hit)*HIT_WORDS + (word))

/* A unit loses the hit's damage less its armour, but at least 1. */
KERNEL void damage_victim(UnitTableRef units, int hit, int row) {
    int body = AT(body, row);
    int slot = field_of(AT(id, row), ID_SLOT);
    Mask weak = has(type_word(units, body, TYPE_TAGS), hit_word(hit, HIT_BONUS_TAGS));
    int armour = type_word(units, body, TYPE_ARMOUR) + AT(extra_armour, slot);
    int damage = int_max(hit_word(hit, pick(weak, HIT_BONUS_DAMAGE, HIT_DAMAGE)) - armour, 1);
    Mask slain = DRAIN(health, row, damage);
    int weight = int_min(damage, field_mask(STRUCK_DAMAGE));
    RAISE(struck_by, slot, as_field(weight, STRUCK_DAMAGE) | field_of(hit_word(hit, HIT_MANNER), MANNER_PLAYER));
    REQUEST_SHARED(slot, REQUEST_STRUCK | (slain & REQUEST_SLAIN));
}

/* A blast spares friends, and stays in the air or on the ground, where its target was. */
KERNEL Mask blast_reaches(UnitTableRef units, Vec at, int manner, int row) {
    int body = AT(body, row);
    int spared = SEEN_INERT | pick(has(manner, MANNER_ALOFT), SEEN_ON_GROUND, SEEN_IN_AIR);
    return edge_is_within(units, row, at, field_of(manner, MANNER_SPLASH)) &
           ~equal(field_of(body, BODY_TEAM), field_of(manner, MANNER_TEAM)) & ~has(AT(seen, row), spared);
}

/* A plain shot follows its target. A shot with splash falls where it was aimed, so it can be dodged. */
#define FOR_VICTIMS(hit, action)                                                                                    \
    int manner = hit_word(hit, HIT_MANNER);                                                                         \
    if (field_of(manner, MANNER_SPLASH) == 0) {                                                                     \
        int row = row_of_unit(units, hit_word(hit, HIT_TARGET));                                                    \
        if (row >= 0) (action);                                                                                     \
    } else {                                                                                                        \
        Vec at = vec(hit_word(hit, HIT_X), hit_word(hit, HIT_Z));                                                   \
        ScanBox cells = cells_around(units, at.x, at.z, field_of(manner, MANNER_SPLASH) + SETTING(largest_radius)); \
        for (int band = cells.z0; band <= cells.z1; band++)                                                         \
            for (int row = band_first(units, cells, band), end = band_end(units, cells, band); row < end; row++)    \
                if (any(blast_reaches(units, at, manner, row))) (action);                                           \
    }

KERNEL void apply_hit(UnitTableRef units, int hit) {
    FOR_VICTIMS(hit, damage_victim(units, hit, row))
}

#endif
