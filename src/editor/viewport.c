#include "editor/viewport.h"

static void list_scenery(EditorViewport *viewport) {
    const LevelContents *contents = &viewport->document->contents;
    viewport->scenery.count = 0;
    for (const LevelObject *object = contents->objects; object < contents->objects + contents->object_count; object++)
        if (object->kind == OBJECT_SCENERY) viewport->scenery.items[viewport->scenery.count++] = object->piece;
}

static void add_unit(EditorViewport *viewport, const UnitType *type, int player, Point at, bool turned) {
    View *view = &viewport->view;
    ViewUnits *units = &view->units;
    const Terrain *terrain = &viewport->document->contents.terrain;
    if (units->count == view->capacity) return;
    int32_t row = units->count++;
    units->id[row] = 1 << UNIT_SLOT_BITS | row;
    units->at[row] = units->was_at[row] =
        (Point){int_min(at.x, terrain->width * FIXED_ONE - 1), int_min(at.z, terrain->depth * FIXED_ONE - 1)};
    units->facing[row] = (Facing){0, INT8_MAX};
    units->health[row] = type->health;
    units->type[row] = (uint16_t)(type - viewport->visuals->rules->types);
    units->player[row] = (uint8_t)player;
    view->detail_of[row] = view->detail_count;
    if (type->footprint)
        view->details[view->detail_count++] =
            (ViewDetail){units->id[row], .amount = type->deposit.amount, .resource = (uint8_t)type->deposit.resource,
                         .turned = turned && type_can_turn(type)};
}

static void list_units(EditorViewport *viewport) {
    const LevelContents *contents = &viewport->document->contents;
    viewport->view.units.count = viewport->view.detail_count = 0;
    view_invalidate_index(&viewport->view);
    for (const LevelObject *object = contents->objects; object < contents->objects + contents->object_count; object++) {
        const UnitType *type = object_type(object, viewport->visuals->rules);
        bool block = object->kind == OBJECT_SPAWN;
        for (int32_t row = 0; type && row < (block ? object->spawn.rows : 1); row++)
            for (int32_t column = 0; column < (block ? object->spawn.columns : 1); column++)
                add_unit(viewport, type, object_player(object), object_member(object, type, column, row),
                         object_is_turned(object));
    }
    viewport->view_revision = viewport->document->units_revision;
}

static void paint_minimap(EditorViewport *viewport) {
    arena_free(&viewport->minimap_arena);
    viewport->minimap = minimap_make(&viewport->minimap_arena, &viewport->document->contents.terrain,
                                     viewport->visuals->rules, viewport->visuals);
    minimap_paint(&viewport->minimap, &viewport->view,
                  ARENA_ARRAY(&viewport->minimap_arena, UnitId, viewport->view.capacity));
    viewport->minimap.revision = ++viewport->minimap_count;
    viewport->minimap_revision = viewport->document->revision;
}

/* Keeps the camera on the same ground when the map has been resized around it. */
static void keep_camera(EditorViewport *viewport) {
    enum { SOME_WIDTH = 1280, SOME_HEIGHT = 720 };
    const Terrain *terrain = viewport->surface.terrain;
    Camera *camera = &viewport->camera;
    Tile shift = resize_shift(&viewport->outline, terrain->width, terrain->depth);
    if (camera->surface)
        camera_look_at(camera, camera->focus.x + (float)shift.x, camera->focus.z + (float)shift.z, camera->distance);
    else
        *camera = camera_make(&viewport->surface, SOME_WIDTH, SOME_HEIGHT);
    viewport->outline = (Terrain){.width = terrain->width, .depth = terrain->depth};
}

static int32_t units_to_show(const Document *document) {
    return int_min((int32_t)document->unit_count + MAX_PLAYERS, MAX_UNITS);
}

void viewport_open(EditorViewport *viewport, Document *document, Painter *painter, const Visuals *visuals) {
    enum { SPARE_UNITS = 4096 };
    Arena *arena = &viewport->arena;
    const Terrain *terrain = &document->contents.terrain;
    viewport->document = document;
    viewport->painter = painter;
    viewport->visuals = visuals;
    viewport->surface = surface_make(arena, terrain);
    viewport->portraits = portraits_paint(arena, visuals);
    viewport->scenery.items = ARENA_ARRAY(arena, SceneryPiece, LEVEL_MAX_SCENERY);
    viewport->view =
        view_make(arena, int_min(2 * units_to_show(document) + SPARE_UNITS, MAX_UNITS), terrain->width, terrain->depth);
    viewport->view.player = SPECTATOR;
    memset(viewport->view.visible.words, UINT8_MAX,
           (size_t)bit_grid_word_count(&viewport->view.visible) * sizeof(uint64_t));
    list_scenery(viewport);
    list_units(viewport);
    paint_minimap(viewport);
    keep_camera(viewport);
    if (painter)
        viewport->renderer = renderer_create(arena, &(RendererDesc){painter, &viewport->surface, visuals,
                                                                    viewport->view.capacity, &viewport->scenery, true});
    document->resized = false;
    document->stale.count = 0;
}

void viewport_close(EditorViewport *viewport) {
    if (viewport->renderer) renderer_destroy(viewport->renderer);
    viewport->renderer = NULL;
    viewport->mapped_reach_layer = 0;
    arena_free(&viewport->arena);
    arena_free(&viewport->minimap_arena);
    arena_free(&viewport->reach_arena);
}

static void update_reach(EditorViewport *viewport) {
    const Document *document = viewport->document;
    if (viewport->mapped_reach_layer == viewport->reach_layer &&
        (document->step_is_open || viewport->reach_revision == document->revision))
        return;
    arena_free(&viewport->reach_arena);
    viewport->reach =
        reach_map_make(&viewport->reach_arena, &document->contents, viewport->visuals->rules, viewport->reach_layer);
    viewport->reach_revision = document->revision;
    viewport->mapped_reach_layer = viewport->reach_layer;
}

void viewport_update(EditorViewport *viewport) {
    Document *document = viewport->document;
    if (document->resized || units_to_show(document) > viewport->view.capacity) {
        viewport_close(viewport);
        viewport_open(viewport, document, viewport->painter, viewport->visuals);
    }
    if (document->stale.count) {
        list_scenery(viewport);
        surface_reshape(&viewport->surface, &document->stale);
        if (viewport->renderer) renderer_reshape(viewport->renderer, &document->stale);
        document->stale.count = 0;
    }
    if (viewport->view_revision != document->units_revision) list_units(viewport);
    if (viewport->minimap_revision != document->revision && !document->step_is_open) paint_minimap(viewport);
    if (viewport->reach_layer) update_reach(viewport);
}

Scene viewport_scene(EditorViewport *viewport, double seconds) {
    /* Only idle animations use the tick, so it may wrap. */
    double ticks = fmod(seconds * TICKS_PER_SECOND, 1 << 20);
    viewport->view.tick = (int32_t)ticks + 1;
    bool has_reach = viewport->reach_layer && viewport->mapped_reach_layer;
    return (Scene){.view = &viewport->view,
                   .interpolation = (float)fmod(ticks, 1),
                   .clock_seconds = seconds,
                   .reach = has_reach ? &viewport->reach.tiles : NULL};
}
