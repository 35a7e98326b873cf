/* Reading finds which line holds which record; level_parse has accepted the text first, so that cannot fail. Writing
 * puts each new record after the last of its kind. */
#include "editor/level_text.h"
#include "base/bytes.h"
#include "base/decimal.h"

#include "map/level_syntax.h"

#include <stdio.h>

typedef enum LineRole {
    LINE_HEADER,
    LINE_PROSE, /* by PROSE */
    LINE_SIZE,
    LINE_GRID, /* this and a row are by LEVEL_GRIDS */
    LINE_ROW,
    LINE_TEAM, /* this and a seat are by player */
    LINE_SEAT,
    LINE_OBJECT, /* by slot */
    LINE_KEPT,   /* a record that the editor has no tool for */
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

static const char *const OBJECT_KEYWORDS[] = {"region", "start", "spawn", "order", "scenery"};

typedef struct Scan {
    LevelText *level_text;
    const Level *level;
    TextReader reader;
    int32_t seen[OBJECT_KIND_COUNT];
} Scan;

static void add_line(Scan *scan, Span record, LineRole role, int32_t index) {
    const char *start = record.bytes;
    while (start > scan->level_text->text && (start[-1] == ' ' || start[-1] == '\t')) start--;
    scan->level_text->lines[scan->level_text->line_count++] =
        (LevelTextLine){start, record.bytes, record.bytes + record.size, scan->reader.next, role, index};
}

static int take_player(Span *rest) {
    int32_t player = 0;
    (void)decimal_read(span_take_word(rest), (Quantity){"", 1, 1, MAX_PLAYERS}, &player, &(Diag){0});
    return player;
}

static LevelObject next_object(Scan *scan, ObjectKind kind, Span rest) {
    const Level *level = scan->level;
    int32_t index = scan->seen[kind]++;
    switch (kind) {
    case OBJECT_REGION: return (LevelObject){kind, .region = level->regions[index]};
    case OBJECT_SPAWN: return (LevelObject){kind, .spawn = level->spawns[index]};
    case OBJECT_ORDER: return (LevelObject){kind, .order = level->orders[index]};
    case OBJECT_SCENERY: return (LevelObject){kind, .piece = level->scenery.items[index]};
    default: index = take_player(&rest); return (LevelObject){kind, .start = {index, level->starts[index].at}};
    }
}

static void scan_record(Scan *scan, Span line) {
    LevelContents *contents = &scan->level_text->contents;
    Span rest = line;
    Span keyword = span_take_word(&rest);
    int prose = keywords_find(KEYWORDS(PROSE), keyword);
    int grid = keywords_find(KEYWORDS(LEVEL_GRIDS), keyword);
    int object = keywords_find(KEYWORDS(OBJECT_KEYWORDS), keyword);
    if (prose >= 0) {
        add_line(scan, text_keep_marks(&scan->reader, line), LINE_PROSE, prose);
    } else if (grid >= 0) {
        add_line(scan, line, LINE_GRID, grid);
        for (int32_t z = 0; z < contents->terrain.depth && text_next_line(&scan->reader, &line); z++)
            add_line(scan, line, LINE_ROW, grid);
    } else if (object >= 0) {
        add_line(scan, line, LINE_OBJECT, contents->object_count);
        contents->objects[contents->object_count++] = next_object(scan, (ObjectKind)(OBJECT_REGION + object), rest);
    } else if (span_is(keyword, "team") || span_is(keyword, "player")) {
        add_line(scan, line, span_is(keyword, "team") ? LINE_TEAM : LINE_SEAT, take_player(&rest));
    } else if (span_is(keyword, LEVEL_MAGIC)) {
        add_line(scan, line, LINE_HEADER, 0);
    } else {
        add_line(scan, line, span_is(keyword, "size") ? LINE_SIZE : LINE_KEPT, 0);
    }
}

static void take_details(Details *details, const Level *level) {
    if (level->title) (void)snprintf(details->title, sizeof details->title, "%s", level->title);
    if (level->about) (void)snprintf(details->about, sizeof details->about, "%s", level->about);
    if (level->script.path) (void)snprintf(details->script, sizeof details->script, "%s", level->script.path);
    memcpy(details->teams, level->teams, sizeof details->teams);
    memcpy(details->seats, level->seats, sizeof details->seats);
}

/* The line end of the text's first line. */
static const char *line_end_of(const char *text) {
    const char *end = strpbrk(text, "\r\n");
    if (!end || end[0] == '\n') return "\n";
    return end[1] == '\n' ? "\r\n" : "\r";
}

bool level_text_read(Arena *arena, const char *file, const char *text, size_t size, LevelText *level_text, Diag *diag) {
    Level level;
    if (!level_parse(arena, file, text, size, &level, diag)) return false;
    text = memcpy(ARENA_ARRAY(arena, char, size + 1), text, size);
    *level_text = (LevelText){.contents.terrain = level.terrain, .text = text, line_end_of(text), size};
    take_details(&level_text->contents.details, &level);

    Scan scan = {level_text, .level = &level};
    (void)text_open(&scan.reader, file, text, size, "#", diag);
    int32_t line_count = 0;
    Span line;
    for (TextReader ahead = scan.reader; text_next_line(&ahead, &line);) line_count++;
    level_text->lines = ARENA_ARRAY(arena, LevelTextLine, line_count);
    level_text->contents.objects = ARENA_ARRAY(arena, LevelObject, line_count);
    while (text_next_line(&scan.reader, &line)) scan_record(&scan, line);
    return true;
}

enum { PROSE_SIZE = LEVEL_MAX_ABOUT + 16 };

typedef struct TextRewriter {
    const LevelText *level_text;
    const LevelContents *was, *now;
    ByteWriter out;

    bool has_grid[LEVEL_GRID_COUNT];
    /* The lines after which new records go. With none, they go at the end. */
    const LevelTextLine *last_terrain, *last_objects[OBJECT_KIND_COUNT];
    int32_t old_row, next_row; /* of the present grid */
} TextRewriter;

static void put(TextRewriter *writer, const char *from, const char *to) {
    bytes_put(&writer->out, from, (size_t)(to - from));
}

static void put_string(TextRewriter *writer, const char *string) {
    put(writer, string, string + strlen(string));
}

static void put_new(TextRewriter *writer, const char *record) {
    if (!record[0]) return;
    if (!strchr("\r\n", writer->out.bytes[writer->out.size - 1])) put_string(writer, writer->level_text->line_end);
    put_string(writer, record);
    put_string(writer, writer->level_text->line_end);
}

/* A record that has gone leaves its comment. */
static void put_changed(TextRewriter *writer, const LevelTextLine *line, const char *record) {
    const char *comment = memchr(line->record_end, '#', (size_t)(line->end - line->record_end));
    if (!record[0] && !comment) return;
    put(writer, line->start, line->record);
    put_string(writer, record);
    put(writer, record[0] ? line->record_end : comment, line->end);
}

static void put_old(TextRewriter *writer, const LevelTextLine *line, const char *was, const char *record) {
    if (strcmp(was, record) != 0)
        put_changed(writer, line, record);
    else
        put(writer, line->start, line->end);
}

/* The line for a title, an `about` or a script. Empty if it is not given. */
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

static void put_new_rows(TextRewriter *writer, int32_t grid, int32_t until) {
    char row[MAX_MAP_SIDE + 1];
    for (; writer->next_row < until; writer->next_row++)
        put_new(writer, row_line(writer->now, grid, writer->next_row, row));
}

/* A row keeps its line, and so its comment, through a change of size. */
static void put_row(TextRewriter *writer, const LevelTextLine *line) {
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

static void put_new_grids(TextRewriter *writer) {
    for (int32_t grid = 0; grid < LEVEL_GRID_COUNT; grid++) {
        if (writer->has_grid[grid] || level_grid_is_default(level_grid_in(&writer->now->terrain, &LEVEL_GRIDS[grid])))
            continue;
        put_new(writer, LEVEL_GRIDS[grid].name);
        writer->next_row = 0;
        put_new_rows(writer, grid, writer->now->terrain.depth);
    }
}

static void put_new_prose(TextRewriter *writer) {
    char line[PROSE_SIZE];
    for (int32_t i = 0; i < COUNT_OF(PROSE); i++)
        if (!prose_line(&writer->was->details, i, line)[0]) put_new(writer, prose_line(&writer->now->details, i, line));
}

static void put_new_players(TextRewriter *writer) {
    for (LineRole role = LINE_TEAM; role <= LINE_SEAT; role++)
        for (int player = 1; player <= MAX_PLAYERS; player++)
            if (!short_line(writer->was, role, player).text[0])
                put_new(writer, short_line(writer->now, role, player).text);
}

static void put_new_objects(TextRewriter *writer, ObjectKind kind) {
    for (int32_t slot = writer->was->object_count; slot < writer->now->object_count; slot++)
        if (writer->now->objects[slot].kind == kind) put_new(writer, object_line(&writer->now->objects[slot]).text);
}

static void put_line(TextRewriter *writer, const LevelTextLine *line) {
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
    Arena scratch = {0};
    TextRewriter writer = {level_text, &level_text->contents, contents, .out.arena = &scratch};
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

    *size = writer.out.size;
    char *text = memcpy(ARENA_ARRAY(arena, char, writer.out.size + 1), writer.out.bytes, writer.out.size);
    arena_free(&scratch);
    return text;
}
