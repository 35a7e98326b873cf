/* The target pass: a unit that picks its own targets takes the nearest enemy that its team sees. In the shared
 * dialect. */
#ifndef MYRIAD_KERNELS_TARGET_H
#define MYRIAD_KERNELS_TARGET_H

#include "sim/kernels/geometry.h"

STRUCT(Seeker) {
    Vec at;
    int team;
    int reach; /* from its centre to an enemy's edge */
};

/* Enemies rank by squared distance, to a quarter or half of a square tile, and then by slot. The least wins. */
CONSTANT(NO_ENEMY, 0x7fffffff);
CONSTANT(RANK_SHIFT, 17);

/* Distances are halved, so that their squares fit. */
KERNEL int enemy_rank(FrameRef frame, Seeker seeker, int row) {
    int dx = (AT(x, row) - seeker.at.x) >> 1;
    int dz = (AT(z, row) - seeker.at.z) >> 1;
    int reach = (seeker.reach + field_of(AT(body, row), BODY_RADIUS)) >> 1;
    int square = dx * dx + dz * dz;
    bool is_enemy = field_of(AT(body, row), BODY_TEAM) != seeker.team && has_flag(AT(seen, row), 1 << seeker.team);
    return is_enemy && square < reach * reach ? (square >> RANK_SHIFT) << 20 | field_of(AT(id, row), ID_SLOT)
                                              : NO_ENEMY;
}

/* The least enemy_rank in a window of cells. It has a SIMD twin. */
KERNEL int scan_enemies(FrameRef frame, Seeker seeker, Window cells);

KERNEL int nearest_enemy(FrameRef frame, Seeker seeker) {
    int reach = seeker.reach + SETTING(largest_radius) + 2;
    if (!has_flag(presence_around(frame, seeker.at, reach), PRESENCE_TEAMS & ~(1 << seeker.team))) return NO_ENEMY;
    return scan_enemies(frame, seeker, cells_around(frame, seeker.at, reach));
}

KERNEL void target_unit(FrameRef frame, int row) {
    int mind = AT(mind, row);
    /* MIND_REAIM with a target means that the target was just lost. */
    bool looks = is_due(AT(id, row), SETTING(tick)) || (has_flag(mind, MIND_REAIM) && AT(target, row) != 0);
    if (!looks || !has_flag(mind, MIND_SEEKS)) return;
    int present = row_of_target(frame, row);
    if (present >= 0 && is_in_range(frame, row, present)) return;

    int body = AT(body, row);
    int range = type_word(frame, body, TYPE_RANGE);
    int reach = has_flag(mind, MIND_ROOTED) ? range : int_max(range, type_word(frame, body, TYPE_SIGHT));
    if (has_flag(mind, MIND_LEASHED)) reach = int_min(reach, range + type_word(frame, body, TYPE_LEASH) * 3 / 4);
    Seeker seeker = {position_of(frame, row), field_of(body, BODY_TEAM), reach};
    int rank = nearest_enemy(frame, seeker);
    if (rank == NO_ENEMY) return;
    int nearest = AT(row_of, field_of(rank, ID_SLOT));
    if (nearest == present) return;
    AT(target, row) = AT(id, nearest);
    AT(mind, row) = mind | MIND_REAIM;
}

#endif
