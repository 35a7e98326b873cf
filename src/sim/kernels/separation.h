/* Separation and collision avoidance: what the units that touch one unit do to it. Every effect is a sum, a maximum or
 * a least rank, so the order in which they are met does not matter. In the C and GLSL subset of dialect.h. */
#ifndef MYRIAD_KERNELS_SEPARATION_H
#define MYRIAD_KERNELS_SEPARATION_H

#include "sim/kernels/rows.h"

/* Units whose edge is nearer to its own than its speed are in contact with it. A gatherer has no contacts. */
STRUCT(Mover) {
    Int row, id, body, behaviour, move_group, packed_position;
    Vec at, heading, last_step;
    Int speed, top_speed;
    Int moves; /* see moves_under() */
    Int radius;
    Int stiffness; /* see TYPE_STIFFNESS */
    Int team;
    Mask walks, planted, trades, may_coast;
    Mask squeezes; /* past walking enemies, as if they were friends */
};

/* A unit that will not give way is a barrier. It is kept as one word that ranks by gap: the gap, then the direction
 * away from it. */
CONSTANT(NO_BARRIER, 0x7fffffff);
#define BARRIER_FIELDS(FIELD, FLAG)            \
    FIELD(BARRIER_AWAY_X, 0, 10, SIGNED(511))  \
    FIELD(BARRIER_AWAY_Z, 10, 10, SIGNED(511)) \
    FIELD(BARRIER_GAP, 20, 11, CLAMPED)
PACKED_WORD(BARRIER_FIELDS);
CONSTANT(BARRIER_GAP_ZERO, 1024);

STRUCT(Separation) {
    Vec push;
    Int brake;   /* the share of its speed that it gives up */
    Int veer;    /* the share that it turns to the right */
    Mask queues; /* behind a friend who is walking too */
    Int barrier, second_barrier;
    Int trade;   /* the rank of the best trade of formation slots, or 0 */
    Int stacked; /* how many overlap it by more than half */
};

/* A unit with this many stacked on it is in a pile. It heeds nothing else of its Separation, so a scan may stop there,
 * and a pile of any size costs a bounded amount for each unit. */
CONSTANT(PILED, 6);

KERNEL Separation no_separation(Int zero) {
    Separation separation = {vec(zero, zero), zero, zero, zero, zero + NO_BARRIER, zero + NO_BARRIER, zero, zero};
    return separation;
}

STRUCT(Contact) {
    Int row;     /* the other unit's */
    Vec heading; /* the other unit's */
    Vec away;    /* from the other unit */
    Int overlap;
    Int span;        /* both radii */
    Mask walks;      /* whether the other unit walks */
    Int toward_mine; /* how squarely the other walks at the mover */
};

/* Units on the very same point part along a line that both work out from their ids. */
KERNEL Vec parting_line(UnitTableRef units, Int id, Int other_id) {
    Int mix = ((id ^ other_id) & 0xffff) * 1373 + (SETTING(tick) & 1023) * 37;
    Mask flipped = less(id, other_id);
    return polar(units, vec(negated_if(flipped, 2 * (mix & 31) - 31), negated_if(flipped, 2 * ((mix >> 5) & 31) - 31)))
        .unit;
}

KERNEL Separation add_barrier(Separation separation, Contact contact, Mask bars) {
    /* Two units that walk at each other each get half of the gap. */
    Int gap = -contact.overlap >> (contact.walks & 1);
    Int barrier = as_field(clamped(gap, -1000, 1000) + BARRIER_GAP_ZERO, BARRIER_GAP) |
                  as_field(clamped(contact.away.x >> 1, -511, 511), BARRIER_AWAY_X) |
                  as_field(clamped(contact.away.z >> 1, -511, 511), BARRIER_AWAY_Z);
    barrier = pick(bars, barrier, NO_BARRIER);
    separation.second_barrier = least(separation.second_barrier, greatest(separation.barrier, barrier));
    separation.barrier = least(separation.barrier, barrier);
    return separation;
}

/* An idle unit steps out of a walking friend's path rather than being driven along it. */
KERNEL Separation step_aside(Separation separation, Contact contact, Mask yields) {
    Vec aside = vec_right(contact.heading);
    Int distance = times(clamped(contact.overlap, 0, ONE), greatest(contact.toward_mine, 0)) >> 1;
    distance = negated_if(less(vec_dot(contact.away, aside), 0), distance & yields);
    separation.push = vec_add(separation.push, vec_scale(aside, distance));
    return separation;
}

/* A walker slows for the friend ahead instead of pressing on it, so a queue of any length builds no pressure, and
 * turns some of the speed that it gives up to the freer side. Opposing friends do not slow: they keep right. */
KERNEL Separation walk_among(Separation separation, Mover mover, Contact contact, Mask among, Mask opposed) {
    Int ahead = -vec_dot(contact.away, mover.heading);
    Int to_left = vec_dot(contact.away, vec_right(mover.heading));
    Int in_path = clamped(2 * ahead - ONE / 4, 0, ONE) & among;
    /* Of two that converge, only the one further back waits. An idle friend is leant on, to make it give way. */
    Mask waits = ~opposed & (~contact.walks | less(contact.toward_mine, ahead));
    Int squeeze = (contact.overlap - ((contact.span >> 3) & ~contact.walks)) * mover.stiffness >> 6;
    Int brake = least(times(in_path, clamped(squeeze, 0, 4 * ONE)), ONE) & waits;
    separation.brake = greatest(separation.brake, brake);
    separation.queues |= contact.walks & less(0, brake);
    Int passing = pick(less(-ONE / 2, to_left), in_path >> 1, -(in_path >> 2));
    separation.veer += pick(opposed, passing, negated_if(less(to_left, 0), brake >> 1));
    return separation;
}

/* Two units of one move group trade formation slots when each is nearer to the other's: then neither has to get past
 * the other. */
KERNEL Int trade_rank(UnitTableRef units, Mover mover, Contact contact, Mask trades) {
    Int other = pick(trades, contact.row, mover.row);
    Vec apart = vec_sub(steer_point_of(units, other), steer_point_of(units, mover.row));
    /* SIMD multiplies only 16 bits, which formation slots 1,024 tiles apart would exceed. */
    Int gain = vec_dot(contact.away, vec(clamped(apart.x >> 5, -32767, 32767), clamped(apart.z >> 5, -32767, 32767)));
    Mask gains = equal(field_of(LOAD(move_group, other), MOVE_GROUP_INDEX), mover.move_group) & less(4, gain);
    return ((clamped(gain, 0, 2047) << 20) | field_of(LOAD(id, other), ID_SLOT)) & gains;
}

/* The way from another unit to the mover. Where `touches` is clear, `packed_position` may be anything. */
KERNEL Polar way_apart(UnitTableRef units, Mover mover, Int packed_position, Mask touches) {
    return polar(units,
                 packed_position_sub(mover.packed_position, pick(touches, packed_position, mover.packed_position)));
}

/* `other` is the row of the unit that `neighbour_info` is of. It matters only if the two coincide or the mover trades.
 */
KERNEL Separation separation_by(UnitTableRef units, Separation separation, Mover mover, Int other, Polar apart,
                                Int neighbour_info, Mask touches) {
    Mask coincides = touches & equal(apart.size, 0);
    if (any(coincides)) apart.unit = vec_pick(coincides, parting_line(units, mover.id, LOAD(id, other)), apart.unit);
    Int span = mover.radius + field_of(neighbour_info, NEIGHBOUR_RADIUS);
    Int footing = field_of(neighbour_info, NEIGHBOUR_FOOTING);
    Vec heading = vec(32 * signed_field_of(neighbour_info, NEIGHBOUR_HEADING_X) + 16,
                      32 * signed_field_of(neighbour_info, NEIGHBOUR_HEADING_Z) + 16);
    Contact contact = {other,
                       heading,
                       apart.unit,
                       span - apart.size,
                       span,
                       equal(footing, FOOTING_WALKING),
                       vec_dot(apart.unit, heading)};

    separation.stacked -= touches & less(apart.size, span >> 1);
    Mask planted = equal(footing, FOOTING_PLANTED);
    Mask firm =
        planted | ~(equal(field_of(neighbour_info, NEIGHBOUR_TEAM), mover.team) | (mover.squeezes & contact.walks));
    Mask bars = touches & firm & ~mover.planted;
    Mask among = touches & ~firm & mover.walks;
    Mask yields = touches & ~firm & ~mover.walks & ~mover.planted & contact.walks;
    Mask opposed = among & contact.walks & less(vec_dot(heading, mover.heading), -ONE / 2);

    /* A quarter of the overlap goes each tick, but for a dead zone that lets a crowd come to rest. A walker is pushed
     * half as hard by the idle, and by opposing friends, with whom it must be able to squeeze through any lane. No
     * standing unit is shoved by an enemy, and a planted one moves only for another. */
    Int push = (contact.overlap - ((span >> 4) & ~(among | yields))) >> 2;
    push >>= among & (opposed | ~contact.walks) & 1;
    Mask unmoved = (mover.planted & ~planted) | (firm & contact.walks & ~mover.walks);
    separation.push = vec_add(separation.push, vec_scale(contact.away, clamped(push, 0, ONE / 2) & touches & ~unmoved));

    if (often(bars)) separation = add_barrier(separation, contact, bars);
    if (any(yields)) separation = step_aside(separation, contact, yields);
    if (often(among)) separation = walk_among(separation, mover, contact, among, opposed);
    Mask trades = among & mover.trades & has(neighbour_info, NEIGHBOUR_TRADES);
    if (any(trades)) separation.trade = greatest(separation.trade, trade_rank(units, mover, contact, trades));
    return separation;
}

#endif
