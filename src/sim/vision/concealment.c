/* Takes the cloaked, and those inside others, out of what a team sees, and puts back what its detectors find. Also the
 * circles that actions reveal. */
#include "sim/vision/vision.h"

#include "sim/cells.h"
#include "sim/mechanics/cargo.h"

bool vision_reveal(World *world, Reveal reveal) {
    int32_t kept = 0;
    int32_t own = 0;
    for (int32_t i = 0; i < world->reveal_count; i++) {
        if (world->reveals[i].until <= world->counters.tick) continue;
        own += world->reveals[i].player == reveal.player;
        world->reveals[kept++] = world->reveals[i];
    }
    world->reveal_count = kept;
    if (own >= REVEALS_OF_A_PLAYER || kept == world->reveal_capacity) {
        world_refuse(world, reveal.player, (Verdict){REFUSAL_FULL, 0});
        return false;
    }
    /* It lasts at least until its team's vision is next worked out. */
    reveal.until = int_max(reveal.until, world->counters.tick + STAGGER_TICKS);
    world->reveals[world->reveal_count++] = reveal;
    return true;
}

static bool is_for(const World *world, const Reveal *reveal, int team) {
    return world->teams[reveal->player] == team && reveal->until > world->counters.tick;
}

void vision_cast_reveals(World *world, int team) {
    for (int32_t i = 0; i < world->reveal_count; i++) {
        const Reveal *reveal = &world->reveals[i];
        int32_t radius = int_clamp((reveal->radius + FIXED_ONE - 1) / FIXED_ONE, 1, world->sight.reach);
        Eye eye = eye_make(tile_at((Point){reveal->x, reveal->z}), radius | EYE_ALOFT);
        if (is_for(world, reveal, team)) sight_cast(&world->sight, &eye, 1, 0);
    }
}

typedef struct Detector {
    int team;
    Point at;
    Fixed radius;
} Detector;

static void uncover(World *world, int32_t row, void *context) {
    const Detector *detector = context;
    if (world->units.requests[unit_slot_at(world, row)] & REQUEST_MARK &&
        point_within(unit_at(world, row), detector->at, detector->radius + unit_radius(world, row)))
        EDIT(world, seen, row) |= 1 << detector->team;
}

static void detect(World *world, Detector detector) {
    cells_visit(world, detector.at, detector.radius + world->units.largest_radius, uncover, &detector);
}

void vision_conceal(World *world, int team) {
    bool any_cloaked = false;
    FOR_TRAITS (slot, world, TRAIT_HIDDEN) {
        int32_t row = world->units.row_of[slot];
        bool is_own = unit_team(world, row) == team;
        if (!is_own && unit_is_seen_by(world, row, team) && !unit_is_inside(world, row)) {
            unit_request(world, row, REQUEST_MARK);
            any_cloaked = true;
        }
        EDIT(world, seen, row) = (world->units.seen[row] & ~(1 << team)) | is_own << team;
    }
    if (!any_cloaked) return;
    FOR_TRAITS (slot, world, TRAIT_DETECTOR) {
        int32_t row = world->units.row_of[slot];
        if (unit_team(world, row) == team && unit_is_finished(world, row) && !unit_is_inside(world, row))
            detect(world, (Detector){team, unit_at(world, row), unit_sight(world, row) * FIXED_ONE});
    }
    for (int32_t i = 0; i < world->reveal_count; i++) {
        const Reveal *reveal = &world->reveals[i];
        if (reveal->detects && is_for(world, reveal, team))
            detect(world, (Detector){team, {reveal->x, reveal->z}, reveal->radius});
    }
    FOR_REQUESTS (slot, world, REQUEST_MARK, 0, world->capacity) world->units.requests[slot] &= (Requests)~REQUEST_MARK;
}
