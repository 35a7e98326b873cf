/* A change holds the value that is not in the document just now. Undo and redo both swap the two, and differ only in
 * their order. */
#include "editor/document.h"

typedef enum ChangeKind { CHANGE_CELLS, CHANGE_OBJECT, CHANGE_DETAILS, CHANGE_TERRAIN } ChangeKind;

typedef struct CellChange {
    uint16_t x, z;
    TerrainCell cell;
} CellChange;

enum { CELLS_IN_A_CHANGE = 128, BLANK_HEIGHT = 2 };

typedef struct DocumentChange {
    struct DocumentChange *earlier, *later;
    ChangeKind kind;
    int32_t number; /* of cells, or an object's slot */
    void *other;
} DocumentChange;

struct UndoStep {
    UndoStep *earlier, *later;
    DocumentChange *first, *last;
    ArenaMark mark; /* the history is a stack, and this is what lies under the step */
    uint32_t version;
};

static void count_object(Document *document, const LevelObject *object, int32_t sign) {
    document->counts[object->kind] += sign;
    document->units_revision += object->kind == OBJECT_SPAWN || object->kind == OBJECT_START;
    if (object->kind == OBJECT_SPAWN)
        document->unit_count += (int64_t)sign * object->spawn.columns * object->spawn.rows;
}

static void make_room(Document *document, int32_t capacity) {
    LevelObject *objects = ARENA_ARRAY(&document->arena, LevelObject, capacity);
    memcpy(objects, document->contents.objects, (size_t)document->contents.object_count * sizeof *objects);
    document->contents.objects = objects;
    document->object_capacity = capacity;
}

Document *document_parse(const char *file, const char *text, size_t size, Diag *diag) {
    Arena arena = {0};
    Document *document = ARENA_NEW(&arena, Document);
    document->arena = arena;
    if (!level_text_read(&document->arena, file, text, size, &document->level_text, diag)) {
        document_free(document);
        return NULL;
    }
    LevelContents *contents = &document->contents;
    *contents = document->level_text.contents;
    contents->terrain = terrain_copy(&document->arena, &contents->terrain);
    make_room(document, contents->object_count + 256);
    for (int32_t slot = 0; slot < contents->object_count; slot++) count_object(document, &contents->objects[slot], 1);
    document->present = ARENA_NEW(&document->history, UndoStep);
    return document;
}

Document *document_blank(int32_t width, int32_t depth) {
    Arena scratch = {0};
    Level level = {.terrain = terrain_make(&scratch, width, depth)};
    grid_fill(&level.terrain.height, (TileBox){0, 0, width, depth}, BLANK_HEIGHT);
    size_t size;
    const char *text = level_format(&scratch, &level, &size);
    Document *document = document_parse("", text, size, &(Diag){0});
    arena_free(&scratch);
    return document;
}

void document_free(Document *document) {
    if (!document) return;
    arena_free(&document->history);
    arena_free(&document->arena);
}

char *document_text(Arena *arena, const Document *document, size_t *size) {
    return level_text_write(arena, &document->level_text, &document->contents, size);
}

static void make_stale(Document *document, Tile tile) {
    dirty_tiles_add(&document->stale, (TileBox){tile.x, tile.z, tile.x + 1, tile.z + 1});
}

static void swap_cell(Document *document, CellChange *change) {
    Tile tile = {change->x, change->z};
    TerrainCell cell = cell_at(&document->contents.terrain, tile);
    cell_put(&document->contents.terrain, tile, change->cell);
    change->cell = cell;
    make_stale(document, tile);
}

static void swap_object(Document *document, int32_t slot, LevelObject *other) {
    LevelContents *contents = &document->contents;
    LevelObject old = contents->objects[slot];
    contents->objects[slot] = *other;
    if (old.kind == OBJECT_SCENERY) make_stale(document, tile_at(old.piece.at));
    if (other->kind == OBJECT_SCENERY) make_stale(document, tile_at(other->piece.at));
    count_object(document, &old, -1);
    count_object(document, other, 1);
    *other = old;
    /* A slot that the level text knows is never used for another object, which would inherit its line. */
    contents->object_count = int_max(contents->object_count, slot + 1);
    while (contents->object_count > document->level_text.contents.object_count &&
           contents->objects[contents->object_count - 1].kind == OBJECT_NONE)
        contents->object_count--;
}

static void swap(Document *document, const DocumentChange *change, bool backward) {
    document->revision++;
    switch (change->kind) {
    case CHANGE_CELLS:
        for (int32_t i = 0; i < change->number; i++)
            swap_cell(document, (CellChange *)change->other + (backward ? change->number - 1 - i : i));
        break;
    case CHANGE_OBJECT: swap_object(document, change->number, change->other); break;
    case CHANGE_DETAILS: SWAP(Details, &document->contents.details, change->other); break;
    case CHANGE_TERRAIN:
        SWAP(Terrain, &document->contents.terrain, change->other);
        document->resized = true;
        break;
    }
}

static void forget_redo(Document *document) {
    if (document->present->later) arena_rewind(&document->history, document->present->later->mark);
    document->present->later = NULL;
}

static UndoStep *open_step(Document *document) {
    if (document->step_is_open) return document->present;
    forget_redo(document);
    ArenaMark mark = arena_mark(&document->history);
    UndoStep *step = ARENA_NEW(&document->history, UndoStep);
    *step = (UndoStep){document->present, .mark = mark, .version = ++document->step_count};
    document->step_is_open = true;
    return document->present = document->present->later = step;
}

static DocumentChange *add_change(Document *document, ChangeKind kind, size_t size) {
    UndoStep *step = open_step(document);
    DocumentChange *change = ARENA_NEW(&document->history, DocumentChange);
    *change = (DocumentChange){step->last, .kind = kind, .other = arena_alloc_raw(&document->history, 1, size)};
    *(step->last ? &step->last->later : &step->first) = change;
    return step->last = change;
}

void document_set_cell(Document *document, Tile tile, TerrainCell cell) {
    TerrainCell old = cell_at(&document->contents.terrain, tile);
    if (!memcmp(&old, &cell, sizeof cell)) return;
    DocumentChange *change = open_step(document)->last;
    if (!change || change->kind != CHANGE_CELLS || change->number == CELLS_IN_A_CHANGE)
        change = add_change(document, CHANGE_CELLS, CELLS_IN_A_CHANGE * sizeof(CellChange));
    CellChange *added = (CellChange *)change->other + change->number++;
    *added = (CellChange){(uint16_t)tile.x, (uint16_t)tile.z, cell};
    swap_cell(document, added);
    document->revision++;
}

void document_set_object(Document *document, int32_t slot, LevelObject object) {
    if (!strcmp(object_line(&document->contents.objects[slot]).text, object_line(&object).text)) return;
    DocumentChange *change = add_change(document, CHANGE_OBJECT, sizeof object);
    change->number = slot;
    *(LevelObject *)change->other = object;
    swap(document, change, false);
}

int32_t document_add_object(Document *document, LevelObject object) {
    static const int32_t LIMITS[OBJECT_KIND_COUNT] = {[OBJECT_REGION] = LEVEL_MAX_REGIONS,
                                                      [OBJECT_START] = MAX_PLAYERS,
                                                      [OBJECT_SPAWN] = MAX_UNITS,
                                                      [OBJECT_ORDER] = LEVEL_MAX_ORDERS,
                                                      [OBJECT_SCENERY] = LEVEL_MAX_SCENERY};
    int64_t units = object.kind == OBJECT_SPAWN ? (int64_t)object.spawn.columns * object.spawn.rows : 0;
    if (document->counts[object.kind] >= LIMITS[object.kind] || document->unit_count + units > MAX_UNITS) return -1;
    int32_t slot = document->contents.object_count;
    if (slot == document->object_capacity) make_room(document, 2 * slot);
    document_set_object(document, slot, object);
    return slot;
}

static bool details_equal(const Details *a, const Details *b) {
    return !strcmp(a->title, b->title) && !strcmp(a->about, b->about) && !strcmp(a->script, b->script) &&
           !memcmp(a->teams, b->teams, sizeof a->teams) && !memcmp(a->seats, b->seats, sizeof a->seats);
}

void document_set_details(Document *document, const Details *details) {
    if (details_equal(&document->contents.details, details)) return;
    DocumentChange *change = add_change(document, CHANGE_DETAILS, sizeof *details);
    *(Details *)change->other = *details;
    swap(document, change, false);
}

const Terrain *document_replace_terrain(Document *document, int32_t width, int32_t depth) {
    DocumentChange *change = add_change(document, CHANGE_TERRAIN, sizeof(Terrain));
    *(Terrain *)change->other = terrain_make(&document->history, width, depth);
    swap(document, change, false);
    return &document->contents.terrain;
}

void document_commit(Document *document) {
    document->step_is_open = false;
}

void document_cancel(Document *document) {
    if (!document->step_is_open) return;
    document_undo(document);
    forget_redo(document);
}

bool document_can_undo(const Document *document) {
    return document->present->earlier != NULL;
}

bool document_can_redo(const Document *document) {
    return document->present->later != NULL;
}

void document_undo(Document *document) {
    document_commit(document);
    if (!document_can_undo(document)) return;
    for (const DocumentChange *change = document->present->last; change; change = change->earlier)
        swap(document, change, true);
    document->present = document->present->earlier;
}

void document_redo(Document *document) {
    document_commit(document);
    if (!document_can_redo(document)) return;
    document->present = document->present->later;
    for (const DocumentChange *change = document->present->first; change; change = change->later)
        swap(document, change, false);
}

uint32_t document_version(const Document *document) {
    return document->present->version;
}

static LevelObject shifted(LevelObject object, Tile shift) {
    return object_moved(object, (Point){shift.x * FIXED_ONE, shift.z * FIXED_ONE});
}

int32_t resize_losses(const LevelContents *contents, int32_t width, int32_t depth) {
    Tile shift = resize_shift(&contents->terrain, width, depth);
    Terrain outline = {.height = {.width = width, .depth = depth}};
    int32_t losses = 0;
    for (int32_t slot = 0; slot < contents->object_count; slot++) {
        LevelObject object = shifted(contents->objects[slot], shift);
        losses += !object_is_on(&object, &outline);
    }
    return losses;
}

static uint8_t edge_height(const Grid *heights) {
    int32_t votes[TERRAIN_MAX_HEIGHT + 1] = {0};
    for (int32_t x = 0; x < heights->width; x++) {
        votes[*grid_at(heights, x, 0)]++;
        votes[*grid_at(heights, x, heights->depth - 1)]++;
    }
    for (int32_t z = 0; z < heights->depth; z++) {
        votes[*grid_at(heights, 0, z)]++;
        votes[*grid_at(heights, heights->width - 1, z)]++;
    }
    int commonest = 0;
    for (int height = 1; height < COUNT_OF(votes); height++)
        if (votes[height] > votes[commonest]) commonest = height;
    return (uint8_t)commonest;
}

void resize_map(Document *document, int32_t width, int32_t depth) {
    const Terrain old = document->contents.terrain;
    if (width == old.width && depth == old.depth) return;
    Tile shift = resize_shift(&old, width, depth);
    TerrainCell fresh = {.height = edge_height(&old.height)};
    const Terrain *terrain = document_replace_terrain(document, width, depth);
    for (int32_t z = 0; z < depth; z++)
        for (int32_t x = 0; x < width; x++) {
            Tile from = {x - shift.x, z - shift.z};
            cell_put(terrain, (Tile){x, z}, grid_contains(&old.height, from.x, from.z) ? cell_at(&old, from) : fresh);
        }
    for (int32_t slot = 0; slot < document->contents.object_count; slot++) {
        LevelObject object = shifted(document->contents.objects[slot], shift);
        document_set_object(document, slot, object_is_on(&object, terrain) ? object : (LevelObject){0});
    }
    document_commit(document);
}
