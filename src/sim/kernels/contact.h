/* What the units that touch one unit do to it. Every effect is a sum, a maximum or a least rank, so the order in
 * which they are met does not matter. In the shared dialect. */
#ifndef MYRIAD_KERNELS_CONTACT_H
#define MYRIAD_KERNELS_CONTACT_H

#include "sim/kernels/geometry.h"

STRUCT(Mover) {
    int row;
    Vec at;
    Vec heading;
    int radius;
    int reach; /* units whose edge is nearer than this to its centre are in contact */
    int team;
    int footing;
    bool trades;
};

/* A unit that will not give way is a barrier. It is kept as one word that ranks by gap: the gap, then the direction
 * away from it. */
CONSTANT(NO_BARRIER, 0x7fffffff);
FIELD(BARRIER_AWAY_X, 0, 10);
FIELD(BARRIER_AWAY_Z, 10, 10);
FIELD(BARRIER_GAP, 20, 11);
CONSTANT(BARRIER_GAP_ZERO, 1024);

STRUCT(Press) {
    Vec push;
    int brake; /* the share of its speed that it gives up */
    int veer;  /* the share that it turns to the right */
    int barrier, second_barrier;
    int trade; /* the rank of the best trade of slots, or 0 */
};

STRUCT(Contact) {
    Vec away; /* from the other unit */
    int overlap;
    int span; /* both radii */
    int gait; /* the other's */
};

/* Overlap under this share of the span is let be, so that a crowd comes to rest. */
KERNEL int dead_zone(int span) {
    return span >> 4;
}

/* From 0 to ONE as overlap goes from `start` to a quarter of the mover's diameter more. */
KERNEL int squeeze(Mover mover, int overlap, int start) {
    return int_clamp((overlap - start) * 2 * ONE >> (highest_bit(mover.radius * 3 / 2)), 0, ONE);
}

KERNEL Press pushed(Press press, Vec away, int distance) {
    press.push = vec_add(press.push, vec_scale(away, int_clamp(distance, 0, ONE / 2)));
    return press;
}

KERNEL Press meet_barrier(Press press, Mover mover, Contact contact) {
    bool other_walks = field_of(contact.gait, GAIT_FOOTING) == FOOTING_WALKING;
    /* Two that walk at each other each get half of the gap. One that stands is not shoved by an enemy. */
    int gap = other_walks ? -contact.overlap >> 1 : -contact.overlap;
    if (!other_walks || mover.footing == FOOTING_WALKING)
        press = pushed(press, contact.away, (contact.overlap - dead_zone(contact.span)) >> 2);
    int barrier = with_field(0, BARRIER_GAP, int_clamp(gap, -1000, 1000) + BARRIER_GAP_ZERO);
    barrier = with_field(barrier, BARRIER_AWAY_X, int_clamp(contact.away.x >> 1, -511, 511));
    barrier = with_field(barrier, BARRIER_AWAY_Z, int_clamp(contact.away.z >> 1, -511, 511));
    press.second_barrier = int_min(press.second_barrier, int_max(press.barrier, barrier));
    press.barrier = int_min(press.barrier, barrier);
    return press;
}

/* An idle unit steps out of a walking friend's path rather than being driven along it. */
KERNEL Press give_way(Press press, Contact contact) {
    Vec heading = heading_of(contact.gait);
    Vec aside = vec_right(heading);
    int ahead = int_max(vec_dot(contact.away, heading), 0);
    if (vec_dot(contact.away, aside) < 0) aside = vec(-aside.x, -aside.z);
    press = pushed(press, contact.away, contact.overlap >> 2);
    return pushed(press, aside, times(contact.overlap, ahead) >> 1);
}

/* A walker slows for the friend ahead instead of pressing on it, so a queue of any length builds no pressure, and
 * turns some of the speed that it gives up to the freer side. */
KERNEL Press walk_among(Press press, Mover mover, Contact contact) {
    Vec heading = heading_of(contact.gait);
    bool other_walks = field_of(contact.gait, GAIT_FOOTING) == FOOTING_WALKING;
    int ahead = -vec_dot(contact.away, mover.heading);
    int to_left = vec_dot(contact.away, vec_right(mover.heading));
    int in_path = int_clamp(2 * ahead - ONE / 2, 0, ONE);

    if (other_walks && vec_dot(heading, mover.heading) < -ONE / 2) {
        /* Opposing friends keep right, and may squeeze, so that they pass even in a lane one tile wide. */
        press.veer += to_left > -ONE / 2 ? in_path >> 1 : -(in_path >> 2);
        return pushed(press, contact.away, contact.overlap >> 3);
    }
    /* Of two that converge, only the one further back waits. */
    bool waits = !other_walks || vec_dot(contact.away, heading) < ahead;
    int brake = waits ? times(in_path, squeeze(mover, contact.overlap, other_walks ? 0 : contact.span >> 3)) : 0;
    press.brake = int_max(press.brake, brake);
    press.veer += to_left > 0 ? brake >> 1 : -(brake >> 1);
    return pushed(press, contact.away, other_walks ? contact.overlap >> 2 : contact.overlap >> 3);
}

/* Two of one party trade slots when each is nearer to the other's: then neither has to get past the other. */
KERNEL int trade_rank(FrameRef frame, Mover mover, Contact contact, int other) {
    int party = field_of(AT(party, mover.row), PARTY_INDEX);
    if (!has_flag(contact.gait, GAIT_TRADES) || field_of(AT(party, other), PARTY_INDEX) != party) return 0;
    Vec apart = vec_sub(way_of(frame, other), way_of(frame, mover.row));
    int gain = vec_dot(contact.away, vec(apart.x >> 5, apart.z >> 5));
    return gain > 4 ? int_min(gain, 2047) << 20 | field_of(AT(id, other), ID_SLOT) : 0;
}

KERNEL Press press_by(FrameRef frame, Press press, Mover mover, int other) {
    Polar apart = polar(frame, vec_sub(mover.at, position_of(frame, other)));
    if (apart.size == 0) {
        /* Units on the very same point part along a line that both work out from their ids. */
        int mix = (AT(id, mover.row) ^ AT(id, other)) % 509 * 131 + (SETTING(tick) & 1023) * 37;
        int sign = AT(id, mover.row) > AT(id, other) ? 1 : -1;
        apart.unit = polar(frame, vec(sign * (2 * (mix & 31) - 31), sign * (2 * (mix >> 5 & 31) - 31))).unit;
    }
    int span = mover.radius + field_of(AT(body, other), BODY_RADIUS);
    Contact contact = {apart.unit, span - apart.size, span, AT(gait, other)};
    int footing = field_of(contact.gait, GAIT_FOOTING);
    int at_rest = (contact.overlap - dead_zone(span)) >> 2;

    if (mover.footing == FOOTING_PLANTED)
        return footing == FOOTING_PLANTED ? pushed(press, contact.away, at_rest) : press;
    if (footing == FOOTING_PLANTED || field_of(AT(body, other), BODY_TEAM) != mover.team)
        return meet_barrier(press, mover, contact);
    if (mover.footing == FOOTING_IDLE)
        return footing == FOOTING_IDLE ? pushed(press, contact.away, at_rest) : give_way(press, contact);
    if (mover.trades) press.trade = int_max(press.trade, trade_rank(frame, mover, contact, other));
    return walk_among(press, mover, contact);
}

KERNEL bool is_in_contact(FrameRef frame, Mover mover, int other) {
    Vec apart = vec_sub(mover.at, position_of(frame, other));
    int reach = mover.reach + field_of(AT(body, other), BODY_RADIUS);
    return other != mover.row && apart.x * apart.x + apart.z * apart.z < reach * reach;
}

/* Applies press_by for each unit in a window of cells that is_in_contact. It has a SIMD twin. */
KERNEL Press scan_contacts(FrameRef frame, Press press, Mover mover, Window cells);

#endif
