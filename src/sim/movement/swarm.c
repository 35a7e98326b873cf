/* What a unit learns from those that touch it, in a crowd that presses toward one place. */
#include "sim/cells.h"
#include "sim/movement/siege.h"

enum { BLOCKED_STALL = 6 };

typedef struct Contact {
    int32_t row;
    bool near_goal; /* within the disc that the group needs */
    bool found;
} Contact;

static Fixed reach_of(const World *world, int32_t row) {
    return unit_radius(world, row) * 5 / 2;
}

static bool touch(const World *world, int32_t row, int32_t other) {
    return point_within(unit_at(world, row), unit_at(world, other), reach_of(world, row)) &&
           unit_plane(world, other) == unit_plane(world, row) && unit_player(world, other) == unit_player(world, row);
}

static bool is_blocked(const World *world, int32_t row) {
    return field_of(world->units.behaviour[row], BEHAVIOUR_STALL) >= BLOCKED_STALL;
}

static void find_blocked_friend(World *world, int32_t other, void *context) {
    Contact *contact = context;
    contact->found |= touch(world, contact->row, other) && is_blocked(world, other);
}

bool swarm_is_pressed(World *world, int32_t row) {
    Contact contact = {.row = row};
    cells_visit(world, unit_at(world, row), reach_of(world, row), find_blocked_friend, &contact);
    return contact.found;
}

static void find_resting_friend(World *world, int32_t other, void *context) {
    Contact *contact = context;
    int32_t row = contact->row;
    contact->found |= touch(world, row, other) && !world->units.target[other] &&
                      (unit_behaves(world, other, BEHAVIOUR_IDLE) || unit_siege(world, other)->waits) &&
                      (contact->near_goal || unit_move_group(world, other) == unit_move_group(world, row));
}

bool swarm_has_arrived(World *world, int32_t row) {
    if (world->units.target[row]) return false;
    Fixed radius = unit_move_group(world, row)->breadth * 2 / 3;
    Contact contact = {row, .near_goal = point_within(unit_at(world, row), unit_goal(world, row), radius)};
    /* With more orders to follow nobody comes to rest, and the goal is only passed. */
    if (contact.near_goal && unit_behaves(world, row, BEHAVIOUR_HURRIES) && !unit_siege(world, row)->detours &&
        unit_steering(world, row) == STEER_GOAL)
        return true;
    if (!is_blocked(world, row)) return false;
    cells_visit(world, unit_at(world, row), reach_of(world, row), find_resting_friend, &contact);
    return contact.found;
}
