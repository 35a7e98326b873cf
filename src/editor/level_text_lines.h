/* What a level text's reader tells its writer. */
#pragma once

#include "editor/level_text.h"

typedef enum LineRole {
    LINE_HEADER,
    LINE_PROSE, /* by PROSE */
    LINE_SIZE,
    LINE_GRID, /* this and a row are by LEVEL_GRIDS */
    LINE_ROW,
    LINE_TEAM, /* this and a seat are by player */
    LINE_SEAT,
    LINE_OBJECT, /* by slot */
} LineRole;

/* A line that holds a record. Comments and blank lines are what lies between such lines. */
struct LevelTextLine {
    const char *start, *record, *record_end, *end; /* `end` is past the line end */
    LineRole role;
    int32_t index;
};

static const struct {
    const char *keyword;
    size_t offset; /* in Details */
} PROSE[] = {
    {"title", offsetof(Details, title)},
    {"about", offsetof(Details, about)},
    {"script", offsetof(Details, script)},
};
