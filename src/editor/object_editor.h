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

typedef enum Placing { PLACING_FINE, PLACING_OFF_MAP, PLACING_NO_FOOTING, PLACING_TAKEN, PLACING_FULL } Placing;

/* With its middle as near to `at` as suits it: a building on whole tiles, and the rest on quarters. */
LevelObject object_editor_centre(const ObjectEditor *object_editor, LevelObject object, Point at);
LevelObject object_editor_image(const ObjectEditor *object_editor, LevelObject object, int image);
Placing object_editor_judge(const ObjectEditor *object_editor, const LevelObject *object);
/* A start takes the place of its player's old one. An image that would overlap something is left out. */
Placing object_editor_place(const ObjectEditor *object_editor, LevelObject object);
/* It is named `region1`, or the first such name that is free. Returns its slot, or NO_OBJECT. */
int32_t object_editor_add_region(const ObjectEditor *object_editor, Bounds bounds);
/* False, with nothing changed, if the name is malformed or taken. */
bool object_editor_rename_region(const ObjectEditor *object_editor, int32_t slot, const char *name);

/* The smallest object within `slack` of a point, or NO_OBJECT. A region is picked by its edge. Orders are never picked.
 */
int32_t object_editor_pick(const ObjectEditor *object_editor, Point at, Fixed slack);

void object_editor_select_nothing(const ObjectEditor *object_editor);
/* Adds all whose middles are in the box, and the regions that are wholly so. */
void object_editor_select_box(const ObjectEditor *object_editor, Bounds box);
/* Marks the images of the selected objects. */
void object_editor_find_images(const ObjectEditor *object_editor);

/* These three act on the selection and its marked images. A move stops at the map's edge, and keeps to whole tiles if a
 * building or a region is in it. */
void object_editor_move(const ObjectEditor *object_editor, Point by);
void object_editor_delete(const ObjectEditor *object_editor);
/* Only spawns change hands. */
void object_editor_give(const ObjectEditor *object_editor, int player);
