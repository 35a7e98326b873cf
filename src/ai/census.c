#include "ai/census.h"

#include <string.h>

enum { FORGET_TICKS = 2 * MINUTE };

void census_init(Ai *ai, Arena *arena) {
    Census *census = &ai->census;
    int32_t capacity = ai->desc.capacity;
    int32_t with_remembered = capacity + view_site_capacity(capacity);
    census->workers.items = ARENA_ARRAY(arena, AiUnit, capacity);
    census->soldiers.items = ARENA_ARRAY(arena, AiUnit, capacity);
    census->buildings.items = ARENA_ARRAY(arena, AiUnit, capacity);
    census->allies.items = ARENA_ARRAY(arena, AiUnit, capacity);
    census->foes.items = ARENA_ARRAY(arena, AiUnit, capacity);
    census->foe_buildings.items = ARENA_ARRAY(arena, AiUnit, with_remembered);
    census->deposits.items = ARENA_ARRAY(arena, AiUnit, with_remembered);
    ai->row_of = ARENA_ARRAY(arena, int32_t, capacity);
    ai->memory.sightings = ARENA_ARRAY(arena, EnemySighting, capacity);
    ai->memory.duties = ARENA_ARRAY(arena, UnitAssignment, capacity);
}

bool census_sees(const Ai *ai, Point point) {
    Tile tile = tile_at(walk_distance_clamp(&ai->ground, point));
    return bit_grid_get(&ai->view->visible, tile.x, tile.z);
}

const AiUnit *pieces_nearest(AiUnits pieces, Point point) {
    const AiUnit *nearest = NULL;
    EACH_PIECE(piece, pieces) {
        if (!nearest || point_distance_squared(piece->at, point) < point_distance_squared(nearest->at, point))
            nearest = piece;
    }
    return nearest;
}

/* NULL for what is of no interest. */
static AiUnits *list_for(Ai *ai, int32_t type, int player) {
    Census *census = &ai->census;
    AiRole role = ai->ratings.roles[type];
    bool moves = ai->rules->types[type].speed > 0;
    if (role == AI_ROLE_DEPOSIT) return &census->deposits;
    if (ai_is_enemy(ai, player)) return moves ? &census->foes : &census->foe_buildings;
    if (ai->view->teams[player] != ai->view->teams[ai->desc.player]) return NULL;
    if (player != ai->desc.player) return &census->allies;
    if (role == AI_ROLE_WORKER) return &census->workers;
    return role == AI_ROLE_FIGHTER || role == AI_ROLE_SUPPORT ? &census->soldiers : &census->buildings;
}

static void count_own(Ai *ai, const AiUnit *piece) {
    UnitAssignment *duty = &ai->memory.duties[unit_slot(piece->id)];
    if (duty->id != piece->id) *duty = (UnitAssignment){.id = piece->id};
    ai->census.coming[piece->type] += !piece->finished;
    for (int32_t i = 0; i < piece->detail->queue_count; i++) ai->census.coming[piece->detail->queue[i]]++;
}

static void add_row(Ai *ai, int32_t row) {
    const ViewUnits *units = &ai->view->units;
    AiUnits *list = list_for(ai, units->type[row], units->player[row]);
    if (!list) return;
    const ViewDetail *detail = view_detail(ai->view, units->id[row]);
    AiUnit *piece = &list->items[list->count++];
    *piece = (AiUnit){.id = units->id[row],
                      .at = units->at[row],
                      .health = units->health[row],
                      .amount = detail->amount,
                      .detail = detail,
                      .type = units->type[row],
                      .order = units->order[row],
                      .finished = !detail->unbuilt,
                      .fighting = units->target[row] != NO_UNIT};
    if (units->player[row] == ai->desc.player) count_own(ai, piece);
}

static void add_remembered(Ai *ai, const ViewSite *site) {
    AiUnits *list = list_for(ai, site->type, site->player);
    if (list != &ai->census.deposits && list != &ai->census.foe_buildings) return;
    list->items[list->count++] = (AiUnit){.id = site->id,
                                          .at = site->at,
                                          .health = site->health,
                                          .amount = site->amount,
                                          .type = site->type,
                                          .finished = !site->unbuilt};
}

/* Whether a unit that has just vanished could not have walked out of sight. */
static bool surely_died(const Ai *ai, const EnemySighting *sighting) {
    Fixed stride = ai->rules->types[sighting->type].speed * ai->skill->think_ticks / SECOND + FIXED_ONE;
    Point way = {stride, 0};
    for (int turn = 0; turn < 4; turn++, way = point_right(way))
        if (!census_sees(ai, point_add(sighting->at, way))) return false;
    return true;
}

/* The view does not say who died between two thoughts, only how many it destroyed. */
static void remember_foes(Ai *ai) {
    AiMemory *memory = &ai->memory;
    int32_t kills = ai->view->economy.destroyed - memory->destroyed;
    memory->destroyed = ai->view->economy.destroyed;
    int32_t kept = 0;
    for (int32_t i = 0; i < memory->sighting_count; i++) {
        EnemySighting sighting = memory->sightings[i];
        if (ai->row_of[unit_slot(sighting.id)] || ai->now - sighting.tick > FORGET_TICKS) continue;
        bool just_vanished = ai->now - sighting.tick <= ai->skill->think_ticks;
        bool hurt = sighting.health < ai->rules->types[sighting.type].health;
        if (just_vanished && (surely_died(ai, &sighting) || (kills > 0 && hurt))) {
            kills--;
            continue;
        }
        sighting.gone |= !just_vanished && surely_died(ai, &sighting);
        memory->sightings[kept++] = sighting;
    }
    EACH_PIECE(foe, ai->census.foes) {
        memory->sightings[kept++] = (EnemySighting){foe->id, foe->at, foe->health, ai->now, foe->type, false};
    }
    memory->sighting_count = kept;
}

void census_take(Ai *ai) {
    const View *view = ai->view;
    Census *census = &ai->census;
    census->workers.count = census->soldiers.count = census->buildings.count = census->allies.count = 0;
    census->foes.count = census->foe_buildings.count = census->deposits.count = 0;
    memset(census->coming, 0, sizeof census->coming);

    memset(ai->row_of, 0, (size_t)view->capacity * sizeof *ai->row_of);
    for (int32_t row = 0; row < view->units.count; row++) ai->row_of[unit_slot(view->units.id[row])] = row + 1;
    for (int32_t slot = 0; slot < view->capacity; slot++)
        if (ai->row_of[slot]) add_row(ai, ai->row_of[slot] - 1);
    for (int32_t i = 0; i < view->remembered_count; i++) add_remembered(ai, &view->remembered[i]);
    for (int32_t i = 0; i < view->planned_count; i++)
        census->coming[view->planned[i].type] += view->planned[i].player == ai->desc.player;
    remember_foes(ai);
}
