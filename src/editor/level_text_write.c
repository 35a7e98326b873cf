/* Writes a level text again with its present contents. A new record goes after the last of its kind. */
#include "editor/level_text_lines.h"
#include "map/level_syntax.h"

#include <stdio.h>

enum { PROSE_SIZE = LEVEL_MAX_ABOUT + 16 };

typedef struct Writer {
    const LevelText *level_text;
    const LevelContents *was, *now;
    Arena scratch;
    char *text;
    size_t size, room;

    bool has_grid[LEVEL_GRID_COUNT];
    /* The lines after which new records go. With none, they go at the end. */
    const LevelTextLine *last_terrain, *last_objects[OBJECT_KIND_COUNT];
    int32_t old_row, next_row; /* of the present grid */
} Writer;

static void put(Writer *writer, const char *from, const char *to) {
    size_t size = (size_t)(to - from);
    if (writer->size + size > writer->room) {
        writer->room = 2 * (writer->size + size);
        writer->text = memcpy(ARENA_RAW_ARRAY(&writer->scratch, char, writer->room), writer->text, writer->size);
    }
    memcpy(writer->text + writer->size, from, size);
    writer->size += size;
}

static void put_string(Writer *writer, const char *string) {
    put(writer, string, string + strlen(string));
}

static void put_new(Writer *writer, const char *record) {
    if (!record[0]) return;
    if (!strchr("\r\n", writer->text[writer->size - 1])) put_string(writer, writer->level_text->line_end);
    put_string(writer, record);
    put_string(writer, writer->level_text->line_end);
}

/* A record that has gone leaves its comment. */
static void put_changed(Writer *writer, const LevelTextLine *line, const char *record) {
    const char *comment = memchr(line->record_end, '#', (size_t)(line->end - line->record_end));
    if (!record[0] && !comment) return;
    put(writer, line->start, line->record);
    put_string(writer, record);
    put(writer, record[0] ? line->record_end : comment, line->end);
}

static void put_old(Writer *writer, const LevelTextLine *line, const char *was, const char *record) {
    if (strcmp(was, record) != 0)
        put_changed(writer, line, record);
    else
        put(writer, line->start, line->end);
}

/* Empty if it is not given. */
static const char *prose_line(const Details *details, int32_t index, char line[PROSE_SIZE]) {
    const char *prose = (const char *)details + PROSE[index].offset;
    (void)snprintf(line, PROSE_SIZE, "%s %s", PROSE[index].keyword, prose);
    return prose[0] ? line : "";
}

static Phrase short_line(const LevelContents *contents, LineRole role, int32_t index) {
    const Details *details = &contents->details;
    if (role == LINE_SIZE) return level_size_line(&contents->terrain);
    if (role == LINE_OBJECT) return object_line(&contents->objects[index]);
    if (role == LINE_TEAM && details->teams[index]) return level_team_line(index, details->teams[index]);
    if (role == LINE_SEAT && details->seats[index]) return level_seat_line(index, details->seats[index]);
    return (Phrase){0};
}

static const char *row_line(const LevelContents *contents, int32_t grid, int32_t z, char line[MAX_MAP_SIDE + 1]) {
    const Grid *tiles = level_grid_in(&contents->terrain, &LEVEL_GRIDS[grid]);
    int32_t width = z >= 0 && z < tiles->depth ? tiles->width : 0;
    for (int32_t x = 0; x < width; x++) line[x] = LEVEL_GRIDS[grid].marks[*grid_at(tiles, x, z)];
    line[width] = '\0';
    return line;
}

static void put_new_rows(Writer *writer, int32_t grid, int32_t until) {
    char row[MAX_MAP_SIDE + 1];
    for (; writer->next_row < until; writer->next_row++)
        put_new(writer, row_line(writer->now, grid, writer->next_row, row));
}

/* A row keeps its line, and so its comment, through a change of size. */
static void put_row(Writer *writer, const LevelTextLine *line) {
    const Terrain *terrain = &writer->now->terrain;
    char was[MAX_MAP_SIDE + 1];
    char now[MAX_MAP_SIDE + 1];
    int32_t z = writer->old_row + resize_shift(&writer->was->terrain, terrain->width, terrain->depth).z;
    put_new_rows(writer, line->index, z < terrain->depth ? z : 0);
    put_old(writer, line, row_line(writer->was, line->index, writer->old_row, was),
            row_line(writer->now, line->index, z, now));
    writer->next_row = int_max(z + 1, 0);
    if (++writer->old_row == writer->was->terrain.depth) put_new_rows(writer, line->index, terrain->depth);
}

static void put_new_grids(Writer *writer) {
    for (int32_t grid = 0; grid < LEVEL_GRID_COUNT; grid++) {
        if (writer->has_grid[grid] || level_grid_is_default(level_grid_in(&writer->now->terrain, &LEVEL_GRIDS[grid])))
            continue;
        put_new(writer, LEVEL_GRIDS[grid].name);
        writer->next_row = 0;
        put_new_rows(writer, grid, writer->now->terrain.depth);
    }
}

static void put_new_prose(Writer *writer) {
    char line[PROSE_SIZE];
    for (int32_t i = 0; i < COUNT_OF(PROSE); i++)
        if (!prose_line(&writer->was->details, i, line)[0]) put_new(writer, prose_line(&writer->now->details, i, line));
}

static void put_new_players(Writer *writer) {
    for (LineRole role = LINE_TEAM; role <= LINE_SEAT; role++)
        for (int player = 1; player <= MAX_PLAYERS; player++)
            if (!short_line(writer->was, role, player).text[0])
                put_new(writer, short_line(writer->now, role, player).text);
}

static void put_new_objects(Writer *writer, ObjectKind kind) {
    for (int32_t slot = writer->was->object_count; slot < writer->now->object_count; slot++)
        if (writer->now->objects[slot].kind == kind) put_new(writer, object_line(&writer->now->objects[slot]).text);
}

static void put_line(Writer *writer, const LevelTextLine *line) {
    char was[PROSE_SIZE];
    char now[PROSE_SIZE];
    if (line->role == LINE_GRID) writer->old_row = writer->next_row = 0;
    if (line->role == LINE_ROW)
        put_row(writer, line);
    else if (line->role == LINE_PROSE)
        put_old(writer, line, prose_line(&writer->was->details, line->index, was),
                prose_line(&writer->now->details, line->index, now));
    else
        put_old(writer, line, short_line(writer->was, line->role, line->index).text,
                short_line(writer->now, line->role, line->index).text);

    if (line->role == LINE_HEADER) put_new_prose(writer);
    if (line == writer->last_terrain) {
        put_new_grids(writer);
        put_new_players(writer);
    }
    for (ObjectKind kind = OBJECT_REGION; kind < OBJECT_KIND_COUNT; kind++)
        if (line == writer->last_objects[kind]) put_new_objects(writer, kind);
}

char *level_text_write(Arena *arena, const LevelText *level_text, const LevelContents *contents, size_t *size) {
    Writer writer = {level_text, &level_text->contents, contents, .room = level_text->size};
    writer.text = ARENA_RAW_ARRAY(&writer.scratch, char, writer.room);
    const LevelTextLine *end = level_text->lines + level_text->line_count;
    for (const LevelTextLine *line = level_text->lines; line < end; line++) {
        if (line->role == LINE_GRID) writer.has_grid[line->index] = true;
        if (line->role == LINE_SIZE || line->role == LINE_ROW) writer.last_terrain = line;
        if (line->role == LINE_OBJECT) writer.last_objects[writer.was->objects[line->index].kind] = line;
    }

    const char *written = level_text->text;
    for (const LevelTextLine *line = level_text->lines; line < end; written = line++->end) {
        put(&writer, written, line->start);
        put_line(&writer, line);
    }
    put(&writer, written, level_text->text + level_text->size);
    for (ObjectKind kind = OBJECT_REGION; kind < OBJECT_KIND_COUNT; kind++)
        if (!writer.last_objects[kind]) put_new_objects(&writer, kind);

    *size = writer.size;
    char *text = memcpy(ARENA_ARRAY(arena, char, writer.size + 1), writer.text, writer.size);
    arena_free(&writer.scratch);
    return text;
}
