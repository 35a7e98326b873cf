/* Copies out what one player may know. */
#include "sim/units.h"

#include <string.h>

typedef struct Viewer {
    int player;
    int32_t team_bit;       /* all bits for a spectator */
    const BitGrid *visible; /* NULL for a spectator */
} Viewer;

static bool sees(const Viewer *viewer, Point point) {
    return !viewer->visible || bit_grid_get(viewer->visible, point.x >> FIXED_SHIFT, point.z >> FIXED_SHIFT);
}

static void copy_units(const World *world, const Viewer *viewer, ViewUnits *out) {
    const Frame frame = world->frame;
    const ViewUnits units = *out;
    int32_t team_bit = viewer->team_bit;
    int32_t count = 0;
    for (int32_t row = 0, end = world->frame.row_count; row < end; row++) {
        int32_t body = frame.body[row];
        int32_t friendly = -(team_bit >> field_of(body, BODY_TEAM) & 1);
        if (!(frame.seen[row] & team_bit) && !friendly) continue;
        int32_t mind = frame.mind[row] & friendly;
        int32_t step = frame.step[row];
        int32_t gait = frame.gait[row];
        Point at = {frame.x[row], frame.z[row]};
        units.id[count] = frame.id[row];
        units.at[count] = at;
        units.was_at[count] = (Point){at.x - signed_field_of(step, PAIR_X), at.z - signed_field_of(step, PAIR_Z)};
        units.facing[count] = (Facing){(int8_t)(signed_field_of(gait, GAIT_HEADING_X) >> 1),
                                       (int8_t)(signed_field_of(gait, GAIT_HEADING_Z) >> 1)};
        units.health[count] = frame.health[row];
        units.target[count] = frame.target[row] & friendly;
        units.type[count] = (uint8_t)field_of(body, BODY_TYPE);
        units.player[count] = (uint8_t)field_of(body, BODY_PLAYER);
        units.order[count] = (uint8_t)field_of(mind, MIND_ORDER);
        units.stance[count++] = (uint8_t)field_of(mind, MIND_STANCE);
    }
    out->count = count;
}

static Point along(const Shot *shot, Fixed progress) {
    Point from = {shot->from_x, shot->from_z};
    return point_add(from, point_scale(point_sub((Point){shot->to_x, shot->to_z}, from), progress));
}

static void copy_projectiles(const World *world, const Viewer *viewer, View *view) {
    int32_t count = 0;
    for (const Shot *shot = world->shots; shot < world->shots + world->shot_count; shot++) {
        int32_t each_tick = FIXED_ONE * FIXED_ONE / (shot->landing_tick - shot->fired_tick);
        int32_t progress = (world->counters.tick - shot->fired_tick) * each_tick;
        Point at = along(shot, progress >> FIXED_SHIFT);
        if (!sees(viewer, at)) continue;
        view->projectiles[count++] =
            (ViewProjectile){at, along(shot, (progress - each_tick) >> FIXED_SHIFT), progress >> FIXED_SHIFT,
                             (uint8_t)shot->type, (uint8_t)shot->player};
    }
    view->projectile_count = count;
}

static void copy_events(const World *world, const Viewer *viewer, View *view) {
    int32_t count = 0;
    for (const Event *event = world->events; event < world->events + world->event_count; event++) {
        bool known = event->kind == EVENT_REFUSED ? viewer->player == event->player || !viewer->visible
                                                  : sees(viewer, event->at);
        if (!known) continue;
        view->events[count] = *event;
        if (!sees(viewer, event->to)) view->events[count].to = event->at;
        count++;
    }
    view->event_count = count;
}

static void copy_bits(const BitGrid *to, const BitGrid *from, int fill) {
    size_t bytes = (size_t)bit_grid_word_count(to) * sizeof *to->words;
    if (from && from->words)
        memcpy(to->words, from->words, bytes);
    else
        memset(to->words, fill, bytes);
}

void world_view(const World *world, int player, View *view) {
    bool spectator = player == SPECTATOR;
    const TeamVision *vision = spectator ? NULL : &world->vision[world->teams[player]];
    copy_bits(&view->visible, vision ? &vision->visible : NULL, spectator ? 0xff : 0);
    copy_bits(&view->explored, vision ? &vision->explored : NULL, spectator ? 0xff : 0);
    view->tick = world->counters.tick;
    view->player = player;
    memcpy(view->teams, world->teams, sizeof view->teams);

    Viewer viewer = {player, spectator ? PRESENCE_TEAMS : 1 << world->teams[player], spectator ? NULL : &view->visible};
    copy_units(world, &viewer, &view->units);
    copy_projectiles(world, &viewer, view);
    copy_events(world, &viewer, view);
}
