#include "editor/object_editor.h"

#include "base/random.h"
#include "view/site.h"

#include <stdio.h>

enum { FINE_STEP = FIXED_ONE / 4 };

static LevelObject *first_of(const ObjectEditor *editor) {
    return editor->document->contents.objects;
}

static const LevelObject *end_of(const ObjectEditor *editor) {
    return first_of(editor) + editor->document->contents.object_count;
}

static int32_t slot_of(const ObjectEditor *editor, const LevelObject *object) {
    return (int32_t)(object - first_of(editor));
}

static const Terrain *terrain_of(const ObjectEditor *editor) {
    return &editor->document->contents.terrain;
}

static Point centre_of(const ObjectEditor *editor, const LevelObject *object) {
    return bounds_centre(object_bounds(object, editor->rules));
}

/* To the nearest multiple of `step`, which is a power of two. */
static Point snapped(Point point, Fixed step) {
    return (Point){(point.x + step / 2) & -step, (point.z + step / 2) & -step};
}

LevelObject object_editor_centre(const ObjectEditor *editor, LevelObject object, Point at) {
    const UnitType *type = object_type(&object, editor->rules);
    Point place = type && type->footprint
                      ? site_centre(site_box(type, at, object_is_turned(&object)))
                      : snapped(point_add(at, point_sub(object_place(&object), centre_of(editor, &object))), FINE_STEP);
    return object_moved(object, point_sub(place, object_place(&object)));
}

LevelObject object_editor_image(const ObjectEditor *editor, LevelObject object, int image) {
    Point centre = centre_of(editor, &object);
    if (object.kind == OBJECT_SPAWN) object.spawn.player = mirror_player(object.spawn.player, image);
    if (object.kind == OBJECT_START) object.start.player = mirror_player(object.start.player, image);
    Point flipped = flip_point(mirror_flip(editor->mirror, image), terrain_of(editor), centre);
    return object_moved(object, point_sub(flipped, centre));
}

static bool replaces(const LevelObject *object, const LevelObject *other) {
    return object->kind == OBJECT_START && other->kind == OBJECT_START && object->start.player == other->start.player;
}

/* Scenery keeps clear only of other scenery. */
static bool is_in_the_way(const ObjectEditor *editor, const LevelObject *object, Bounds bounds,
                          const LevelObject *other) {
    bool solid = other->kind == OBJECT_SPAWN || other->kind == OBJECT_START;
    return (object->kind == OBJECT_SCENERY ? other->kind == OBJECT_SCENERY : solid) && !replaces(object, other) &&
           bounds_gap(bounds, object_bounds(other, editor->rules)) < 0;
}

EditError object_editor_check_place(const ObjectEditor *editor, const LevelObject *object) {
    if (!object_is_on(object, terrain_of(editor))) return EDIT_ERROR_OFF_MAP;
    Bounds bounds = object_bounds(object, editor->rules);
    for (LevelObject *other = first_of(editor); other < end_of(editor); other++)
        if (is_in_the_way(editor, object, bounds, other)) return EDIT_ERROR_TAKEN;
    return object_has_footing(object, editor->rules, terrain_of(editor)) ? EDIT_OK : EDIT_ERROR_NO_FOOTING;
}

static bool put(const ObjectEditor *editor, LevelObject object) {
    for (LevelObject *other = first_of(editor); other < end_of(editor); other++) {
        if (!replaces(&object, other)) continue;
        document_set_object(editor->document, slot_of(editor, other), object);
        return true;
    }
    return document_add_object(editor->document, object) >= 0;
}

EditError object_editor_place(const ObjectEditor *editor, LevelObject object) {
    EditError verdict = object_editor_check_place(editor, &object);
    if (verdict != EDIT_OK) return verdict;
    for (int image = 0; image < mirror_image_count(editor->mirror); image++) {
        LevelObject copy = object_editor_image(editor, object, image);
        verdict = object_editor_check_place(editor, &copy);
        if (verdict != EDIT_ERROR_OFF_MAP && verdict != EDIT_ERROR_TAKEN && !put(editor, copy)) return EDIT_ERROR_FULL;
    }
    return EDIT_OK;
}

static bool names_a_region(const ObjectEditor *editor, const char *name) {
    for (LevelObject *object = first_of(editor); object < end_of(editor); object++)
        if (object->kind == OBJECT_REGION && !strcmp(object->region.name, name)) return true;
    return false;
}

int32_t object_editor_add_region(const ObjectEditor *editor, Bounds bounds) {
    LevelObject object = {OBJECT_REGION, .region = {.low = bounds.low, .high = bounds.high}};
    for (int number = 1; !object.region.name[0] || names_a_region(editor, object.region.name); number++)
        (void)snprintf(object.region.name, NAME_SIZE, "region%d", number);
    return document_add_object(editor->document, object);
}

bool object_editor_rename_region(const ObjectEditor *editor, int32_t slot, const char *name) {
    const LevelObject *old = &editor->document->contents.objects[slot];
    LevelObject object = *old;
    if (!span_read_name(span_of(name), "", object.region.name, &(Diag){0}) ||
        (strcmp(object.region.name, old->region.name) != 0 && names_a_region(editor, object.region.name)))
        return false;
    document_set_object(editor->document, slot, object);
    return true;
}

static bool can_be_picked(const LevelObject *object) {
    return object->kind != OBJECT_NONE && object->kind != OBJECT_ORDER;
}

int32_t object_editor_pick(const ObjectEditor *editor, Point at, Fixed slack) {
    int32_t best = NO_OBJECT;
    int64_t least = INT64_MAX;
    for (LevelObject *object = first_of(editor); object < end_of(editor); object++) {
        Bounds bounds = object_bounds(object, editor->rules);
        Fixed gap = bounds_gap(bounds, (Bounds){at, at});
        if (!can_be_picked(object) || gap > slack || (object->kind == OBJECT_REGION && gap < -slack)) continue;
        /* What is under the point goes before what is only near it. */
        int64_t rank =
            ((int64_t)int_max(object->kind == OBJECT_REGION ? slack : gap, 0) << 32) + bounds.high.x - bounds.low.x;
        if (rank >= least) continue;
        least = rank;
        best = slot_of(editor, object);
    }
    return best;
}

void object_editor_deselect(const ObjectEditor *editor) {
    for (LevelObject *object = first_of(editor); object < end_of(editor); object++) {
        object->selected = false;
        object->image = 0;
    }
}

static bool holds(Bounds box, Point point) {
    return bounds_gap(box, (Bounds){point, point}) <= 0;
}

void object_editor_select_box(const ObjectEditor *editor, Bounds box) {
    for (LevelObject *object = first_of(editor); object < end_of(editor); object++) {
        if (object->kind == OBJECT_REGION)
            object->selected |= holds(box, object->region.low) && holds(box, object->region.high);
        else
            object->selected |= can_be_picked(object) && holds(box, centre_of(editor, object));
    }
}

static bool are_twins(const LevelObject *a, const LevelObject *b) {
    if (a->kind != b->kind || !point_within(object_place(a), object_place(b), FINE_STEP / 2)) return false;
    if (a->kind == OBJECT_SPAWN) return !strcmp(a->spawn.type, b->spawn.type);
    return a->kind == OBJECT_START || (a->kind == OBJECT_SCENERY && !strcmp(a->piece.kind, b->piece.kind));
}

/* The objects that are not selected, in a hash table by tile. A list's links are slots, counting from 1. */
typedef struct ObjectsByTile {
    int32_t *first, *next;
    uint32_t size;
} ObjectsByTile;

static int32_t *list_at(const ObjectsByTile *table, Tile tile) {
    return &table->first[random_hash((uint64_t)(uint32_t)tile.z << 32 | (uint32_t)tile.x) % table->size];
}

static ObjectsByTile list_unselected(const ObjectEditor *editor, Arena *arena) {
    int32_t count = editor->document->contents.object_count;
    ObjectsByTile table = {ARENA_ARRAY(arena, int32_t, count + 1), ARENA_ARRAY(arena, int32_t, count),
                           (uint32_t)count + 1};
    for (const LevelObject *object = first_of(editor); object < end_of(editor); object++) {
        if (object->selected || !can_be_picked(object)) continue;
        int32_t *first = list_at(&table, tile_at(object_place(object)));
        table.next[slot_of(editor, object)] = *first;
        *first = slot_of(editor, object) + 1;
    }
    return table;
}

static void mark_twin(const ObjectEditor *editor, const ObjectsByTile *table, const LevelObject *twin, int image) {
    Point slack = {FINE_STEP, FINE_STEP};
    Tile low = tile_at(point_sub(object_place(twin), slack));
    Tile high = tile_at(point_add(object_place(twin), slack));
    for (int32_t z = low.z; z <= high.z; z++)
        for (int32_t x = low.x; x <= high.x; x++)
            for (int32_t link = *list_at(table, (Tile){x, z}); link; link = table->next[link - 1])
                if (are_twins(twin, &first_of(editor)[link - 1])) first_of(editor)[link - 1].image = (uint8_t)image;
}

void object_editor_find_images(const ObjectEditor *editor) {
    for (LevelObject *object = first_of(editor); object < end_of(editor); object++) object->image = 0;
    if (editor->mirror == MIRROR_OFF) return;
    SCOPED Arena scratch = {0};
    ObjectsByTile table = list_unselected(editor, &scratch);
    for (LevelObject *object = first_of(editor); object < end_of(editor); object++)
        for (int image = 1; object->selected && image < mirror_image_count(editor->mirror); image++) {
            LevelObject twin = object_editor_image(editor, *object, image);
            mark_twin(editor, &table, &twin, image);
        }
}

static Fixed move_step(const ObjectEditor *editor) {
    for (LevelObject *object = first_of(editor); object < end_of(editor); object++) {
        const UnitType *type = object->selected ? object_type(object, editor->rules) : NULL;
        if ((type && type->footprint) || (object->selected && object->kind == OBJECT_REGION)) return FIXED_ONE;
    }
    return FINE_STEP;
}

/* In whole steps. */
static Fixed kept_on_map(Fixed by, Fixed from, int32_t tiles, Fixed step) {
    return int_clamp(by, -(from / step * step), (tiles * FIXED_ONE - 1 - from) / step * step);
}

void object_editor_move(const ObjectEditor *editor, Point by) {
    const Terrain *terrain = terrain_of(editor);
    Fixed step = move_step(editor);
    by = snapped(by, step);
    for (LevelObject *object = first_of(editor); object < end_of(editor); object++) {
        if (!object->selected || object->kind == OBJECT_REGION) continue;
        by.x = kept_on_map(by.x, object_place(object).x, terrain->width, step);
        by.z = kept_on_map(by.z, object_place(object).z, terrain->depth, step);
    }
    for (LevelObject *object = first_of(editor); object < end_of(editor); object++) {
        if (!object->selected && !object->image) continue;
        LevelObject moved = object_moved(*object, flip_direction(mirror_flip(editor->mirror, object->image), by));
        if (object_is_on(&moved, terrain)) document_set_object(editor->document, slot_of(editor, object), moved);
    }
}

void object_editor_delete(const ObjectEditor *editor) {
    for (LevelObject *object = first_of(editor); object < end_of(editor); object++)
        if (object->selected || object->image)
            document_set_object(editor->document, slot_of(editor, object), (LevelObject){0});
}

void object_editor_turn(const ObjectEditor *editor) {
    for (LevelObject *object = first_of(editor); object < end_of(editor); object++) {
        const UnitType *type = object_type(object, editor->rules);
        if (object->kind != OBJECT_SPAWN || (!object->selected && !object->image) || !type || !type_can_turn(type))
            continue;
        /* Sides that differ by an odd number move the centre half a tile. An image moves the mirrored way, and turning
         * back undoes the move. */
        Fixed shift = (type->footprint_width - type->footprint_depth) % 2 ? FIXED_HALF : 0;
        if (object->spawn.turned) shift = -shift;
        Point by = flip_direction(mirror_flip(editor->mirror, object->image), (Point){shift, shift});
        LevelObject turned = object_moved(*object, by);
        turned.spawn.turned = !object->spawn.turned;
        if (object_is_on(&turned, terrain_of(editor)))
            document_set_object(editor->document, slot_of(editor, object), turned);
    }
}

void object_editor_set_owner(const ObjectEditor *editor, int player) {
    for (LevelObject *object = first_of(editor); object < end_of(editor); object++) {
        if (object->kind != OBJECT_SPAWN || (!object->selected && !object->image)) continue;
        const UnitType *type = object_type(object, editor->rules);
        LevelObject given = *object;
        given.spawn.player = mirror_player(player, object->image);
        if (!type || !type_is_deposit(type)) document_set_object(editor->document, slot_of(editor, object), given);
    }
}
