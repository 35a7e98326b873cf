/* The damage pass: one blow wounds those whom it reaches. Health stops at nothing, and the credit is a maximum, so the
 * order of blows does not matter. In the shared dialect, but always for a single blow. */
#ifndef MYRIAD_KERNELS_STRIKE_H
#define MYRIAD_KERNELS_STRIKE_H

#include "sim/kernels/rows.h"
#include "sim/kernels/windows.h"

#define blow_word(blow, word) AT(blows, (blow)*BLOW_WORDS + (word))

/* Less its armour, but at least 1. */
KERNEL void wound(FrameRef frame, int blow, int row) {
    int body = AT(body, row);
    int slot = field_of(AT(id, row), ID_SLOT);
    Mask weak = has(type_word(frame, body, TYPE_TAGS), blow_word(blow, BLOW_BONUS_TAGS));
    int armour = type_word(frame, body, TYPE_ARMOUR) + AT(extra_armour, slot);
    int damage = int_max(blow_word(blow, pick(weak, BLOW_BONUS_DAMAGE, BLOW_DAMAGE)) - armour, 1);
    Mask slain = DRAIN(health, row, damage);
    int weight = int_min(damage, field_mask(STRUCK_DAMAGE));
    RAISE(struck_by, slot, as_field(weight, STRUCK_DAMAGE) | field_of(blow_word(blow, BLOW_MANNER), MANNER_PLAYER));
    NOTE_SHARED(slot, NOTE_STRUCK | (slain & NOTE_SLAIN));
}

/* A blast spares friends, and stays in the air or on the ground, where its target was. */
KERNEL Mask blast_reaches(FrameRef frame, Vec at, int manner, int row) {
    int body = AT(body, row);
    int reach = field_of(manner, MANNER_SPLASH) + field_of(body, BODY_RADIUS);
    int spared = SEEN_INERT | pick(has(manner, MANNER_ALOFT), SEEN_ON_GROUND, SEEN_IN_AIR);
    return ~less(reach * reach, vec_square(vec_sub(position_of(frame, row), at))) &
           ~equal(field_of(body, BODY_TEAM), field_of(manner, MANNER_TEAM)) & ~has(AT(seen, row), spared);
}

/* A plain shot follows its target. One with splash falls where it was aimed, so it can be dodged. */
#define FOR_VICTIMS(blow, action)                                                                                  \
    int manner = blow_word(blow, BLOW_MANNER);                                                                     \
    if (field_of(manner, MANNER_SPLASH) == 0) {                                                                    \
        int row = row_of_unit(frame, blow_word(blow, BLOW_TARGET));                                                \
        if (row >= 0) (action);                                                                                    \
    } else {                                                                                                       \
        Vec at = vec(blow_word(blow, BLOW_X), blow_word(blow, BLOW_Z));                                            \
        Window cells = cells_around(frame, at.x, at.z, field_of(manner, MANNER_SPLASH) + SETTING(largest_radius)); \
        for (int band = cells.z0; band <= cells.z1; band++)                                                        \
            for (int row = band_first(frame, cells, band), end = band_end(frame, cells, band); row < end; row++)   \
                if (any(blast_reaches(frame, at, manner, row))) (action);                                          \
    }

KERNEL void strike(FrameRef frame, int blow) {
    FOR_VICTIMS(blow, wound(frame, blow, row))
}

#endif
