/* Finds which line holds which record. The level's own parser has passed the text first, so nothing here can fail. */
#include "base/decimal.h"
#include "editor/manuscript_lines.h"
#include "map/level_words.h"

#include <stdio.h>

static const char *const THING_KEYWORDS[] = {"region", "start", "spawn", "order", "scenery"};

typedef struct Scan {
    Manuscript *manuscript;
    const Level *level;
    TextReader reader;
    int32_t seen[THING_KIND_COUNT];
} Scan;

static void add_line(Scan *scan, Span record, LineRole role, int32_t index) {
    const char *start = record.bytes;
    while (start > scan->manuscript->text && (start[-1] == ' ' || start[-1] == '\t')) start--;
    scan->manuscript->lines[scan->manuscript->line_count++] =
        (ManuscriptLine){start, record.bytes, record.bytes + record.size, scan->reader.next, role, index};
}

static int take_player(Span *rest) {
    int32_t player = 0;
    (void)decimal_read(span_take_word(rest), (Quantity){"", 1, 1, MAX_PLAYERS}, &player, &(Diag){0});
    return player;
}

static Thing next_thing(Scan *scan, ThingKind kind, Span rest) {
    const Level *level = scan->level;
    int32_t index = scan->seen[kind]++;
    switch (kind) {
    case THING_REGION: return (Thing){kind, .region = level->regions[index]};
    case THING_SPAWN: return (Thing){kind, .spawn = level->spawns[index]};
    case THING_ORDER: return (Thing){kind, .order = level->orders[index]};
    case THING_ORNAMENT: return (Thing){kind, .ornament = level->ornaments.items[index]};
    default: index = take_player(&rest); return (Thing){kind, .start = {index, level->starts[index].at}};
    }
}

static void scan_record(Scan *scan, Span line) {
    Contents *contents = &scan->manuscript->contents;
    Span rest = line;
    Span keyword = span_take_word(&rest);
    int prose = keywords_find(KEYWORDS(PROSE), keyword);
    int grid = keywords_find(KEYWORDS(LEVEL_GRIDS), keyword);
    int thing = keywords_find(KEYWORDS(THING_KEYWORDS), keyword);
    if (prose >= 0) {
        add_line(scan, text_keep_marks(&scan->reader, line), LINE_PROSE, prose);
    } else if (grid >= 0) {
        add_line(scan, line, LINE_GRID, grid);
        for (int32_t z = 0; z < contents->terrain.depth && text_next_line(&scan->reader, &line); z++)
            add_line(scan, line, LINE_ROW, grid);
    } else if (thing >= 0) {
        add_line(scan, line, LINE_THING, contents->thing_count);
        contents->things[contents->thing_count++] = next_thing(scan, (ThingKind)(THING_REGION + thing), rest);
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

bool manuscript_read(Arena *arena, const char *file, const char *text, size_t size, Manuscript *manuscript,
                     Diag *diag) {
    Level level;
    if (!level_parse(arena, file, text, size, &level, diag)) return false;
    text = memcpy(ARENA_ARRAY(arena, char, size + 1), text, size);
    *manuscript = (Manuscript){.contents.terrain = level.terrain, .text = text, line_end_of(text), size};
    take_details(&manuscript->contents.details, &level);

    Scan scan = {manuscript, .level = &level};
    (void)text_open(&scan.reader, file, text, size, "#", diag);
    int32_t line_count = 0;
    Span line;
    for (TextReader ahead = scan.reader; text_next_line(&ahead, &line);) line_count++;
    manuscript->lines = ARENA_ARRAY(arena, ManuscriptLine, line_count);
    manuscript->contents.things = ARENA_ARRAY(arena, Thing, line_count);
    while (text_next_line(&scan.reader, &line)) scan_record(&scan, line);
    return true;
}
