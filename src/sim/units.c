#include "sim/units.h"

#include "sim/orders.h"

int32_t unit_body(const World *world, int32_t type, int player) {
    int32_t body = with_field(world->rules->types[type].radius, BODY_TEAM, world->teams[player]);
    return with_field(with_field(body, BODY_PLAYER, player), BODY_TYPE, type);
}

UnitId world_spawn(World *world, const UnitDesc *desc) {
    Frame *frame = &world->frame;
    const UnitType *type = &world->rules->types[desc->type];
    int32_t slot = world->first_slot[desc->player] + world->alive[desc->player];
    Point at;
    if (slot == world->first_slot[desc->player + 1] ||
        !slot_nearest(&world->nav.layers[nav_size_for(type->radius)], NULL, type->radius, desc->at, &at))
        return NO_UNIT;

    int32_t row = world->frame.row_count++;
    world->alive[desc->player]++;
    frame->row_of[slot] = row;
    frame->id[row] = with_field(slot, ID_GENERATION, ++world->plans[slot].generation);
    frame->x[row] = at.x;
    frame->z[row] = at.z;
    frame->body[row] = unit_body(world, desc->type, desc->player);
    frame->health[row] = type->health;
    Point inward = point_unit(point_sub((Point){frame->last_x / 2, frame->last_z / 2}, at));
    frame->gait[row] = heading_toward(vec(inward.x, inward.z));
    orders_stop(world, row);
    return frame->id[row];
}

void unit_kill(World *world, int32_t row) {
    Frame *frame = &world->frame;
    world_report(world, (Event){.kind = EVENT_DEATH,
                                .type = (uint8_t)field_of(frame->body[row], BODY_TYPE),
                                .player = (int8_t)unit_player(world, row),
                                .unit = frame->id[row],
                                .at = unit_at(world, row),
                                .to = unit_at(world, row)});
    orders_clear_queue(world, row);
    frame->health[row] = 0;
    frame->row_of[unit_slot(frame->id[row])] = -1;
    frame->next_cell[row] = world->cell_count;
    world->alive[unit_player(world, row)]--;
}
