/* A level being edited, with undo and redo. Every change goes through here and joins the open undo step. */
#pragma once

#include "editor/level_text.h"
#include "render/terrain/surface.h"

typedef struct UndoStep UndoStep;

typedef struct Document {
    LevelContents contents; /* only to be read, but for an object's `selected` and `image` */
    int32_t counts[OBJECT_KIND_COUNT];
    int64_t unit_count; /* in all the spawns */

    /* For the viewport. */
    uint32_t revision;       /* rises with every change */
    uint32_t units_revision; /* rises with each change of a spawn or a start */
    DirtyTiles stale;        /* tiles that have changed, or whose scenery has; the viewport empties it */
    bool resized;            /* the viewport clears it */

    /* The rest is the document's own. */
    Arena arena, history;
    LevelText level_text;
    int32_t object_capacity;
    UndoStep *present; /* the last that was done. The first step of all is empty */
    bool step_is_open;
    uint32_t step_count;
} Document;

/* NULL if the text has errors. `file` only names it in messages. */
Document *document_parse(const char *file, const char *text, size_t size, Diag *diag);
/* Level grass, a little above the lowest ground, so that it can be lowered as well as raised. */
Document *document_blank(int32_t width, int32_t depth);
/* Takes NULL too. */
void document_free(Document *document);
/* The level's text, which ends with a zero that `size` does not count. */
char *document_text(Arena *arena, const Document *document, size_t *size);

/* `tile` must be on the map. */
void document_set_cell(Document *document, Tile tile, TerrainCell cell);
void document_set_object(Document *document, int32_t slot, LevelObject object);
/* Returns the new object's slot, or -1 if the level can hold no more of its kind. */
int32_t document_add_object(Document *document, LevelObject object);
void document_set_details(Document *document, const Details *details);
/* Returns blank terrain of that size for the caller to fill at once, before any other change. */
const Terrain *document_replace_terrain(Document *document, int32_t width, int32_t depth);

/* Ends the open step, if there is one. */
void document_commit(Document *document);
/* Takes the open step back, and forgets it. */
void document_cancel(Document *document);

bool document_can_undo(const Document *document);
bool document_can_redo(const Document *document);
/* Undo and redo commit first, and do nothing at the end of the history. */
void document_undo(Document *document);
void document_redo(Document *document);
/* Identifies the present step of the history; 0 before any change. */
uint32_t document_version(const Document *document);

/* How many starts, spawns, orders and pieces of scenery would fall off a map of this size. A region never does, since a
 * script may name it. */
int32_t resize_losses(const LevelContents *contents, int32_t width, int32_t depth);
/* Resizes the map about its centre, as one undo step. New ground is open grass, at the commonest height of the old
 * edge. */
void resize_map(Document *document, int32_t width, int32_t depth);
