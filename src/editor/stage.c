#include "editor/stage.h"

static void list_ornaments(EditorStage *stage) {
    const Contents *contents = &stage->document->contents;
    stage->ornaments.count = 0;
    for (const Thing *thing = contents->things; thing < contents->things + contents->thing_count; thing++)
        if (thing->kind == THING_ORNAMENT) stage->ornaments.items[stage->ornaments.count++] = thing->ornament;
}

static void add_unit(EditorStage *stage, const UnitType *type, int player, Point at) {
    View *view = &stage->view;
    ViewUnits *units = &view->units;
    const Terrain *terrain = &stage->document->contents.terrain;
    if (units->count == view->capacity) return;
    int32_t row = units->count++;
    units->id[row] = 1 << UNIT_SLOT_BITS | row;
    units->at[row] = units->was_at[row] =
        (Point){int_min(at.x, terrain->width * FIXED_ONE - 1), int_min(at.z, terrain->depth * FIXED_ONE - 1)};
    units->facing[row] = (Facing){0, INT8_MAX};
    units->health[row] = type->health;
    units->type[row] = (uint8_t)(type - stage->looks->rules->types);
    units->player[row] = (uint8_t)player;
    view->detail_of[row] = view->detail_count;
    if (type_is_deposit(type))
        view->details[view->detail_count++] =
            (ViewDetail){units->id[row], .amount = type->deposit.amount, .resource = (uint8_t)type->deposit.resource};
}

static void list_units(EditorStage *stage) {
    const Contents *contents = &stage->document->contents;
    stage->view.units.count = stage->view.detail_count = 0;
    for (const Thing *thing = contents->things; thing < contents->things + contents->thing_count; thing++) {
        const UnitType *type = thing_type(thing, stage->looks->rules);
        bool block = thing->kind == THING_SPAWN;
        for (int32_t row = 0; type && row < (block ? thing->spawn.rows : 1); row++)
            for (int32_t column = 0; column < (block ? thing->spawn.columns : 1); column++)
                add_unit(stage, type, thing_player(thing), thing_member(thing, type, column, row));
    }
    stage->view_revision = stage->document->revision;
}

static void paint_minimap(EditorStage *stage) {
    arena_free(&stage->minimap_arena);
    stage->minimap = minimap_make(&stage->minimap_arena, &stage->document->contents.terrain, stage->looks->rules);
    minimap_paint(&stage->minimap, &stage->view, ARENA_ARRAY(&stage->minimap_arena, UnitId, stage->view.capacity));
    stage->minimap.revision = ++stage->minimap_count;
    stage->minimap_revision = stage->document->revision;
}

/* It goes on looking at the same ground when the map has been resized around it. */
static void keep_camera(EditorStage *stage) {
    enum { SOME_WIDTH = 1280, SOME_HEIGHT = 720 };
    const Terrain *terrain = stage->surface.terrain;
    Camera *camera = &stage->camera;
    Tile shift = resize_shift(&stage->outline, terrain->width, terrain->depth);
    if (camera->surface)
        camera_look_at(camera, camera->focus.x + (float)shift.x, camera->focus.z + (float)shift.z, camera->distance);
    else
        *camera = camera_make(&stage->surface, SOME_WIDTH, SOME_HEIGHT);
    stage->outline = (Terrain){.width = terrain->width, .depth = terrain->depth};
}

static int32_t units_to_show(const Document *document) {
    return int_min((int32_t)document->unit_count + MAX_PLAYERS, MAX_UNITS);
}

void editor_stage_open(EditorStage *stage, Document *document, Painter *painter, const Looks *looks) {
    enum { SPARE_UNITS = 4096 };
    Arena *arena = &stage->arena;
    const Terrain *terrain = &document->contents.terrain;
    stage->document = document;
    stage->painter = painter;
    stage->looks = looks;
    stage->surface = surface_make(arena, terrain);
    stage->portraits = portraits_paint(arena, looks);
    stage->ornaments.items = ARENA_ARRAY(arena, LevelOrnament, LEVEL_MAX_ORNAMENTS);
    stage->view =
        view_make(arena, int_min(2 * units_to_show(document) + SPARE_UNITS, MAX_UNITS), terrain->width, terrain->depth);
    stage->view.player = SPECTATOR;
    memset(stage->view.visible.words, UINT8_MAX, (size_t)bit_grid_word_count(&stage->view.visible) * sizeof(uint64_t));
    list_ornaments(stage);
    list_units(stage);
    paint_minimap(stage);
    keep_camera(stage);
    if (painter)
        stage->renderer = renderer_create(
            arena, &(RendererDesc){painter, &stage->surface, looks, stage->view.capacity, &stage->ornaments, true});
    document->resized = false;
    document->stale.count = 0;
}

void editor_stage_close(EditorStage *stage) {
    if (stage->renderer) renderer_destroy(stage->renderer);
    stage->renderer = NULL;
    stage->surveyed_size = 0;
    arena_free(&stage->arena);
    arena_free(&stage->minimap_arena);
    arena_free(&stage->reach_arena);
}

static void survey(EditorStage *stage) {
    const Document *document = stage->document;
    if (stage->surveyed_size == stage->reach_size &&
        (document->step_is_open || stage->reach_revision == document->revision))
        return;
    arena_free(&stage->reach_arena);
    stage->reach = reach_survey(&stage->reach_arena, &document->contents, stage->looks->rules, stage->reach_size);
    stage->reach_revision = document->revision;
    stage->surveyed_size = stage->reach_size;
}

void editor_stage_follow(EditorStage *stage) {
    Document *document = stage->document;
    if (document->resized || units_to_show(document) > stage->view.capacity) {
        editor_stage_close(stage);
        editor_stage_open(stage, document, stage->painter, stage->looks);
    }
    if (document->stale.count) {
        list_ornaments(stage);
        surface_reshape(&stage->surface, &document->stale);
        if (stage->renderer) renderer_reshape(stage->renderer, &document->stale);
        document->stale.count = 0;
    }
    if (stage->view_revision != document->revision) list_units(stage);
    if (stage->minimap_revision != document->revision && !document->step_is_open) paint_minimap(stage);
    if (stage->reach_size) survey(stage);
}

Scene editor_stage_scene(EditorStage *stage, double seconds) {
    /* Only idle animations run on it, so it may wrap. */
    double ticks = fmod(seconds * TICKS_PER_SECOND, 1 << 20);
    stage->view.tick = (int32_t)ticks + 1;
    bool surveyed = stage->reach_size && stage->surveyed_size;
    return (Scene){.view = &stage->view,
                   .blend = (float)fmod(ticks, 1),
                   .clock_seconds = seconds,
                   .reach = surveyed ? &stage->reach.tiles : NULL};
}
