/* The target pass, or target acquisition: a unit that picks its own targets takes the best ranked enemy that its team
 * sees and that it can hit. In the C and GLSL subset of dialect.h. */
#ifndef MYRIAD_KERNELS_TARGET_H
#define MYRIAD_KERNELS_TARGET_H

#include "sim/kernels/ranking.h"

STRUCT(Seeker) {
    Vec at;
    Int body;
    Int sought; /* its team's bit and TYPE_SPARES: of these, an enemy's `seen` must have the first alone */
    Int reach;  /* from its centre to an enemy's edge */
};

/* The least rank among the enemies within reach. Defined in scans.h, and for SIMD in passes_in_lanes.h. */
KERNEL Int scan_enemies(UnitTableRef units, Seeker seeker, Mask looks);

/* Tells which units need target_units. */
KERNEL Mask looks_for_target(UnitTableRef units, int first) {
    Int behaviour = OWN(behaviour);
    Mask had_target = ~equal(OWN(target), 0);
    Mask due = is_due(OWN(id), SETTING(tick));
    /* A unit that may chase sees enemies well before they are in range, so looks half as often; half again once it has
     * a target, and again in a jam; and not while it fires. */
    Mask fires = had_target & has_footing(OWN(velocity), FOOTING_PLANTED) & ~has(OWN(velocity), VELOCITY_WARY);
    Mask jammed = less(QUEUED_STALL - 1, field_of(behaviour, BEHAVIOUR_STALL));
    Int rounds =
        STAGGER_TICKS | ((had_target | jammed) & 2 * STAGGER_TICKS) | (had_target & jammed & 4 * STAGGER_TICKS);
    Mask busy = ~has(behaviour, BEHAVIOUR_ROOTED) & (fires | has(OWN(id) + SETTING(tick), rounds));
    Mask just_lost = had_target & has(behaviour, BEHAVIOUR_REAIM);
    Mask seeks = has(behaviour, BEHAVIOUR_SEEKS) & ~(had_target & has(OWN(move_group), TARGET_CHOSEN));
    /* A look into a pile tests all of it, so those that are in one seldom look. */
    seeks &= ~(has(OWN(step), STEP_LEAVES_PILE) & has(OWN(id) + SETTING(tick), 32 * STAGGER_TICKS - 1));
    return seeks & ((due & ~busy) | just_lost) & less(OWN_ROW, SETTING(row_count));
}

KERNEL void target_units(UnitTableRef units, Int row) {
    Int behaviour = LOAD(behaviour, row);
    Int target = LOAD(target, row);
    Int body = LOAD(body, row);
    Vec at = position_of(units, row);
    TargetInfo target_info =
        target_info_of(units, row_of_unit(units, target), row, at, body, extra_range_of(units, row));

    Int range = type_word(units, body, TYPE_RANGE);
    Int reach = search_reach(units, behaviour, body);
    /* Only an enemy that is clearly nearer, or in range, is worth turning to. */
    Int nearer =
        greatest(greatest(magnitude(target_info.at.x - at.x), magnitude(target_info.at.z - at.z)) - ONE, range);
    Mask content = target_info.known & less(target_info.priority, 0);
    reach = pick(content, least(reach, nearer), reach);

    Seeker seeker = {at, body, (each(1) << field_of(body, BODY_TEAM)) | type_word(units, body, TYPE_SPARES), reach};
    Int rank = scan_enemies(units, seeker, ~(content & target_info.in_range));
    Int priority = rank & PRIORITY_BITS;
    Mask better =
        less(priority, target_info.priority) | (equal(priority, target_info.priority) & ~target_info.in_range);
    Mask found = ~equal(rank, NO_ENEMY) & (better | ~target_info.known);
    if (!any(found)) return;
    Int nearest = LOAD(id, greatest(LOAD(row_of, field_of(rank, ID_SLOT) & found), 0));
    STORE(target, row, pick(found, nearest, target));
    STORE(behaviour, row, behaviour | (found & ~equal(nearest, target) & BEHAVIOUR_REAIM));
}

#endif
