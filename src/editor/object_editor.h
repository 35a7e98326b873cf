/* Placing, picking, moving and deleting objects, each with its mirror images. Changes join the open step. */
#pragma once

#include "editor/document.h"
#include "editor/mirror.h"

typedef struct ObjectEditor {
    Document *document;
    const Rules *rules;
    Mirror mirror;
} ObjectEditor;

enum { NO_OBJECT = -1 };

/* Why an edit did nothing. */
typedef enum EditError {
    EDIT_OK,
    EDIT_ERROR_OFF_MAP,
    EDIT_ERROR_NO_FOOTING,
    EDIT_ERROR_TAKEN,
    EDIT_ERROR_FULL,
    EDIT_ERROR_NO_CLIFF,
    EDIT_ERROR_LOWEST,
    EDIT_ERROR_HIGHEST,
    EDIT_ERROR_COUNT
} EditError;

/* Returns the object snapped with its middle near `at`: a building to whole tiles, and the rest to quarter tiles. */
LevelObject object_editor_centre(const ObjectEditor *editor, LevelObject object, Point at);
LevelObject object_editor_image(const ObjectEditor *editor, LevelObject object, int image);
EditError object_editor_check_place(const ObjectEditor *editor, const LevelObject *object);
/* A start takes the place of its player's old one. An image that would overlap something is left out. */
EditError object_editor_place(const ObjectEditor *editor, LevelObject object);
/* Adds a region named `region1`, or the first such name that is free. Returns its slot, or NO_OBJECT. */
int32_t object_editor_add_region(const ObjectEditor *editor, Bounds bounds);
/* False, with nothing changed, if the name is malformed or taken. */
bool object_editor_rename_region(const ObjectEditor *editor, int32_t slot, const char *name);

/* The smallest object within `slack` of a point, or NO_OBJECT. A region is picked by its edge. Orders are never picked.
 */
int32_t object_editor_pick(const ObjectEditor *editor, Point at, Fixed slack);

void object_editor_deselect(const ObjectEditor *editor);
/* Selects the objects whose middles are in the box, and the regions that lie wholly in it. */
void object_editor_select_box(const ObjectEditor *editor, Bounds box);
/* Marks the images of the selected objects. */
void object_editor_find_images(const ObjectEditor *editor);

/* These four act on the selection and its marked images. A move stops at the map's edge, and keeps to whole tiles if a
 * building or a region is in it. */
void object_editor_move(const ObjectEditor *editor, Point by);
void object_editor_delete(const ObjectEditor *editor);
/* Only footprints that are no squares turn. */
void object_editor_turn(const ObjectEditor *editor);
/* Only spawns change their owner. */
void object_editor_set_owner(const ObjectEditor *editor, int player);
