#include "editor/editor_view.h"

static void list_ornaments(EditorView *editor_view) {
    const LevelContents *contents = &editor_view->document->contents;
    editor_view->ornaments.count = 0;
    for (const LevelObject *object = contents->objects; object < contents->objects + contents->object_count; object++)
        if (object->kind == OBJECT_ORNAMENT)
            editor_view->ornaments.items[editor_view->ornaments.count++] = object->ornament;
}

static void add_unit(EditorView *editor_view, const UnitType *type, int player, Point at) {
    View *view = &editor_view->view;
    ViewUnits *units = &view->units;
    const Terrain *terrain = &editor_view->document->contents.terrain;
    if (units->count == view->capacity) return;
    int32_t row = units->count++;
    units->id[row] = 1 << UNIT_SLOT_BITS | row;
    units->at[row] = units->was_at[row] =
        (Point){int_min(at.x, terrain->width * FIXED_ONE - 1), int_min(at.z, terrain->depth * FIXED_ONE - 1)};
    units->facing[row] = (Facing){0, INT8_MAX};
    units->health[row] = type->health;
    units->type[row] = (uint8_t)(type - editor_view->visuals->rules->types);
    units->player[row] = (uint8_t)player;
    view->detail_of[row] = view->detail_count;
    if (type_is_deposit(type))
        view->details[view->detail_count++] =
            (ViewDetail){units->id[row], .amount = type->deposit.amount, .resource = (uint8_t)type->deposit.resource};
}

static void list_units(EditorView *editor_view) {
    const LevelContents *contents = &editor_view->document->contents;
    editor_view->view.units.count = editor_view->view.detail_count = 0;
    view_invalidate_index(&editor_view->view);
    for (const LevelObject *object = contents->objects; object < contents->objects + contents->object_count; object++) {
        const UnitType *type = object_type(object, editor_view->visuals->rules);
        bool block = object->kind == OBJECT_SPAWN;
        for (int32_t row = 0; type && row < (block ? object->spawn.rows : 1); row++)
            for (int32_t column = 0; column < (block ? object->spawn.columns : 1); column++)
                add_unit(editor_view, type, object_player(object), object_member(object, type, column, row));
    }
    editor_view->view_revision = editor_view->document->revision;
}

static void paint_minimap(EditorView *editor_view) {
    arena_free(&editor_view->minimap_arena);
    editor_view->minimap = minimap_make(&editor_view->minimap_arena, &editor_view->document->contents.terrain,
                                        editor_view->visuals->rules);
    minimap_paint(&editor_view->minimap, &editor_view->view,
                  ARENA_ARRAY(&editor_view->minimap_arena, UnitId, editor_view->view.capacity));
    editor_view->minimap.revision = ++editor_view->minimap_count;
    editor_view->minimap_revision = editor_view->document->revision;
}

/* It goes on looking at the same ground when the map has been resized around it. */
static void keep_camera(EditorView *editor_view) {
    enum { SOME_WIDTH = 1280, SOME_HEIGHT = 720 };
    const Terrain *terrain = editor_view->surface.terrain;
    Camera *camera = &editor_view->camera;
    Tile shift = resize_shift(&editor_view->outline, terrain->width, terrain->depth);
    if (camera->surface)
        camera_look_at(camera, camera->focus.x + (float)shift.x, camera->focus.z + (float)shift.z, camera->distance);
    else
        *camera = camera_make(&editor_view->surface, SOME_WIDTH, SOME_HEIGHT);
    editor_view->outline = (Terrain){.width = terrain->width, .depth = terrain->depth};
}

static int32_t units_to_show(const Document *document) {
    return int_min((int32_t)document->unit_count + MAX_PLAYERS, MAX_UNITS);
}

void editor_view_open(EditorView *editor_view, Document *document, Painter *painter, const Visuals *visuals) {
    enum { SPARE_UNITS = 4096 };
    Arena *arena = &editor_view->arena;
    const Terrain *terrain = &document->contents.terrain;
    editor_view->document = document;
    editor_view->painter = painter;
    editor_view->visuals = visuals;
    editor_view->surface = surface_make(arena, terrain);
    editor_view->portraits = portraits_paint(arena, visuals);
    editor_view->ornaments.items = ARENA_ARRAY(arena, LevelOrnament, LEVEL_MAX_ORNAMENTS);
    editor_view->view =
        view_make(arena, int_min(2 * units_to_show(document) + SPARE_UNITS, MAX_UNITS), terrain->width, terrain->depth);
    editor_view->view.player = SPECTATOR;
    memset(editor_view->view.visible.words, UINT8_MAX,
           (size_t)bit_grid_word_count(&editor_view->view.visible) * sizeof(uint64_t));
    list_ornaments(editor_view);
    list_units(editor_view);
    paint_minimap(editor_view);
    keep_camera(editor_view);
    if (painter)
        editor_view->renderer =
            renderer_create(arena, &(RendererDesc){painter, &editor_view->surface, visuals, editor_view->view.capacity,
                                                   &editor_view->ornaments, true});
    document->resized = false;
    document->stale.count = 0;
}

void editor_view_close(EditorView *editor_view) {
    if (editor_view->renderer) renderer_destroy(editor_view->renderer);
    editor_view->renderer = NULL;
    editor_view->surveyed_size = 0;
    arena_free(&editor_view->arena);
    arena_free(&editor_view->minimap_arena);
    arena_free(&editor_view->reach_arena);
}

static void survey(EditorView *editor_view) {
    const Document *document = editor_view->document;
    if (editor_view->surveyed_size == editor_view->reach_size &&
        (document->step_is_open || editor_view->reach_revision == document->revision))
        return;
    arena_free(&editor_view->reach_arena);
    editor_view->reach = reach_survey(&editor_view->reach_arena, &document->contents, editor_view->visuals->rules,
                                      editor_view->reach_size);
    editor_view->reach_revision = document->revision;
    editor_view->surveyed_size = editor_view->reach_size;
}

void editor_view_follow(EditorView *editor_view) {
    Document *document = editor_view->document;
    if (document->resized || units_to_show(document) > editor_view->view.capacity) {
        editor_view_close(editor_view);
        editor_view_open(editor_view, document, editor_view->painter, editor_view->visuals);
    }
    if (document->stale.count) {
        list_ornaments(editor_view);
        surface_reshape(&editor_view->surface, &document->stale);
        if (editor_view->renderer) renderer_reshape(editor_view->renderer, &document->stale);
        document->stale.count = 0;
    }
    if (editor_view->view_revision != document->revision) list_units(editor_view);
    if (editor_view->minimap_revision != document->revision && !document->step_is_open) paint_minimap(editor_view);
    if (editor_view->reach_size) survey(editor_view);
}

Scene editor_view_scene(EditorView *editor_view, double seconds) {
    /* Only idle animations run on it, so it may wrap. */
    double ticks = fmod(seconds * TICKS_PER_SECOND, 1 << 20);
    editor_view->view.tick = (int32_t)ticks + 1;
    bool surveyed = editor_view->reach_size && editor_view->surveyed_size;
    return (Scene){.view = &editor_view->view,
                   .interpolation = (float)fmod(ticks, 1),
                   .clock_seconds = seconds,
                   .reach = surveyed ? &editor_view->reach.tiles : NULL};
}
