/* Finds which line holds which record. The level's own parser has passed the text first, so nothing here can fail. */
#include "base/decimal.h"
#include "editor/level_text_lines.h"
#include "map/level_syntax.h"

#include <stdio.h>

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
    case OBJECT_ORNAMENT: return (LevelObject){kind, .ornament = level->ornaments.items[index]};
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
    } else {
        add_line(scan, line, span_is(keyword, "size") ? LINE_SIZE : LINE_HEADER, 0);
    }
}

static void take_details(Details *details, const Level *level) {
    if (level->title) (void)snprintf(details->title, sizeof details->title, "%s", level->title);
    if (level->about) (void)snprintf(details->about, sizeof details->about, "%s", level->about);
    if (level->script.path) (void)snprintf(details->script, sizeof details->script, "%s", level->script.path);
    memcpy(details->teams, level->teams, sizeof details->teams);
    memcpy(details->seats, level->seats, sizeof details->seats);
}

/* That of the first line. */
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
