/* Parses level text. An invalid record costs one message and parsing goes on, unless all else depends on it. */
#include "map/level.h"

#include "base/decimal.h"
#include "map/level_syntax.h"

#include <stdio.h>
#include <string.h>

typedef struct LevelParser {
    Arena *arena;
    Diag *diag;
    TextReader reader;
    Level *level;
    int32_t unit_count;
    int grid_lines[LEVEL_GRID_COUNT]; /* where each was given, or 0 */
} LevelParser;

/* Takes the record's own words off `rest`. */
typedef bool RecordReader(LevelParser *parser, Span keyword, Span *rest);

static RecordReader read_title, read_about, read_size, read_grid, read_team, read_start, read_spawn, read_order;
static RecordReader read_player, read_region, read_script, read_scenery, read_faction, read_option;

static const struct {
    const char *keyword;
    RecordReader *read;
    bool needs_size;
} RECORDS[] = {
    {"title", read_title, false},     {"about", read_about, false},   {"size", read_size, false},
    {"blocked", read_grid, true},     {"height", read_grid, true},    {"material", read_grid, true},
    {"ramp", read_grid, true},        {"team", read_team, false},     {"start", read_start, true},
    {"spawn", read_spawn, true},      {"order", read_order, true},    {"player", read_player, false},
    {"region", read_region, true},    {"script", read_script, false}, {"scenery", read_scenery, true},
    {"faction", read_faction, false}, {"option", read_option, false},
};

static bool take_number(LevelParser *parser, Span *rest, Quantity quantity, int32_t *value) {
    return decimal_read(span_take_word(rest), quantity, value, parser->diag);
}

static bool take_player(LevelParser *parser, Span *rest, int lowest, int *player) {
    int32_t number = 0;
    bool read = take_number(parser, rest, (Quantity){"the player", 1, lowest, MAX_PLAYERS}, &number);
    *player = number;
    return read;
}

static bool take_point(LevelParser *parser, Span *rest, Point *point) {
    return take_number(parser, rest, (Quantity){"x", FIXED_ONE, -LEVEL_BOX_REACH, LEVEL_BOX_REACH}, &point->x) &&
           take_number(parser, rest, (Quantity){"z", FIXED_ONE, -LEVEL_BOX_REACH, LEVEL_BOX_REACH}, &point->z);
}

static bool take_place(LevelParser *parser, Span *rest, Point *place) {
    const Terrain *terrain = &parser->level->terrain;
    Where where = rest->where;
    if (!take_point(parser, rest, place)) return false;
    Tile tile = tile_at(*place);
    return grid_contains(&terrain->blocked, tile.x, tile.z) ||
           diag_error(parser->diag, where, "(%s, %s) is outside the map, where 0 <= x < %d and 0 <= z < %d",
                      decimal_format(place->x, FIXED_ONE).text, decimal_format(place->z, FIXED_ONE).text,
                      terrain->width, terrain->depth);
}

/* Takes all the rest of the line as free text. */
static bool take_prose(LevelParser *parser, Span keyword, Span *rest, const char *what, int longest,
                       const char **prose) {
    *rest = text_keep_marks(&parser->reader, *rest);
    if (*prose) return diag_error(parser->diag, keyword.where, "%s is given twice", what);
    if (!rest->size) return diag_error(parser->diag, rest->where, "%s is missing", what);
    if (rest->size > longest) return diag_error(parser->diag, rest->where, "%s is longer than %d bytes", what, longest);
    if (!span_expect_prose(*rest, parser->diag)) return false;
    char *copy = arena_format(parser->arena, "%.*s", rest->size, rest->bytes);
    for (char *tab = strchr(copy, '\t'); tab; tab = strchr(tab, '\t')) *tab = ' ';
    *prose = copy;
    *rest = span_slice(*rest, rest->size, rest->size);
    return true;
}

static bool read_title(LevelParser *parser, Span keyword, Span *rest) {
    return take_prose(parser, keyword, rest, "the title", LEVEL_MAX_TITLE, &parser->level->title);
}

static bool read_about(LevelParser *parser, Span keyword, Span *rest) {
    return take_prose(parser, keyword, rest, "the `about` text", LEVEL_MAX_ABOUT, &parser->level->about);
}

static bool read_size(LevelParser *parser, Span keyword, Span *rest) {
    int32_t width;
    int32_t depth;
    if (parser->level->terrain.width) return diag_error(parser->diag, keyword.where, "the size is given twice");
    if (!take_number(parser, rest, (Quantity){"the width", 1, 1, MAX_MAP_SIDE}, &width) ||
        !take_number(parser, rest, (Quantity){"the depth", 1, 1, MAX_MAP_SIDE}, &depth))
        return false;
    parser->level->terrain = terrain_make(parser->arena, width, depth);
    return true;
}

/* The next line, unless it starts a record. Width decides first, since "ramp" is also a row of four heights or
 * materials. */
static bool take_row(LevelParser *parser, bool trust_width, Span *row) {
    TextReader ahead = parser->reader;
    if (!text_next_line(&ahead, row)) return false;
    Span rest = *row;
    Span word = span_take_word(&rest);
    bool fits = trust_width && !rest.size && word.size == parser->level->terrain.width;
    if (!fits && keywords_find(KEYWORDS(RECORDS), word) >= 0) return false;
    parser->reader = ahead;
    return true;
}

static void note_own_letters(Level *level, Span row, const uint8_t *materials) {
    for (int32_t x = 0; x < level->terrain.width; x++) {
        int own = materials[x] - MATERIAL_FIRST_OWN;
        if (own >= 0 && !level->own_letters[own].line) level->own_letters[own] = span_slice(row, x, x + 1).where;
    }
}

static bool read_rows(LevelParser *parser, Span keyword, const LevelGrid *kind) {
    const Grid *grid = level_grid_in(&parser->level->terrain, kind);
    for (int32_t z = 0; z < grid->depth; z++) {
        Span row;
        if (!take_row(parser, strchr(kind->marks, 'a') != NULL, &row))
            return diag_error(parser->diag, keyword.where, "the %s grid has %d rows, but the map is %d deep",
                              kind->name, z, grid->depth);
        if (!span_read_marks(row, kind->marks, grid->width, grid_at(grid, 0, z), parser->diag)) return false;
        if (kind->offset == offsetof(Terrain, material)) note_own_letters(parser->level, row, grid_at(grid, 0, z));
    }
    return true;
}

/* Whether the next line would pass for one more row. */
static bool row_follows(LevelParser parser, const LevelGrid *kind, Span *row) {
    uint8_t tiles[MAX_MAP_SIDE];
    Diag ignored = {0};
    return take_row(&parser, false, row) &&
           span_read_marks(*row, kind->marks, parser.level->terrain.width, tiles, &ignored);
}

static bool read_grid(LevelParser *parser, Span keyword, Span *rest) {
    int index = keywords_find(KEYWORDS(LEVEL_GRIDS), keyword);
    const LevelGrid *kind = &LEVEL_GRIDS[index];
    Span row;
    if (parser->grid_lines[index])
        return diag_error(parser->diag, keyword.where, "the %s grid was already given on line %d", kind->name,
                          parser->grid_lines[index]);
    parser->grid_lines[index] = keyword.where.line;
    if (!span_expect_end(*rest, parser->diag) || !read_rows(parser, keyword, kind)) return false;
    return !row_follows(*parser, kind, &row) ||
           diag_error(parser->diag, row.where, "the %s grid has too many rows; the map is %d deep", kind->name,
                      parser->level->terrain.depth);
}

static bool read_team(LevelParser *parser, Span keyword, Span *rest) {
    int player;
    int32_t team;
    if (!take_player(parser, rest, 1, &player) ||
        !take_number(parser, rest, (Quantity){"the team", 1, 1, MAX_PLAYERS}, &team))
        return false;
    if (parser->level->teams[player])
        return diag_error(parser->diag, keyword.where, "player %d already has a team", player);
    parser->level->teams[player] = (uint8_t)team;
    return true;
}

static bool read_start(LevelParser *parser, Span keyword, Span *rest) {
    int player;
    Point at;
    if (!take_player(parser, rest, 1, &player) || !take_place(parser, rest, &at)) return false;
    if (parser->level->starts[player].given)
        return diag_error(parser->diag, keyword.where, "player %d already has a start", player);
    parser->level->starts[player] = (LevelStart){true, at};
    return true;
}

static bool read_spawn(LevelParser *parser, Span keyword, Span *rest) {
    LevelSpawn spawn = {.columns = 1, .rows = 1};
    if (!take_player(parser, rest, NEUTRAL, &spawn.player)) return false;
    spawn.where = rest->where;
    if (!span_read_name(span_take_word(rest), "the unit type", spawn.type, parser->diag) ||
        !take_place(parser, rest, &spawn.at))
        return false;
    spawn.turned = span_take_if(rest, "turned");
    if (rest->size &&
        (!take_number(parser, rest, (Quantity){"the number of columns", 1, 1, MAX_UNITS}, &spawn.columns) ||
         !take_number(parser, rest, (Quantity){"the number of rows", 1, 1, MAX_UNITS}, &spawn.rows)))
        return false;
    if ((int64_t)spawn.columns * spawn.rows > MAX_UNITS - parser->unit_count)
        return diag_error(parser->diag, keyword.where, "this takes the level past the limit of %d units", MAX_UNITS);
    parser->unit_count += spawn.columns * spawn.rows;
    parser->level->spawns[parser->level->spawn_count++] = spawn;
    return true;
}

static bool take_box(LevelParser *parser, Span *rest, LevelOrder *order) {
    static const char *const FROM[] = {"from"};
    Point a;
    Point b;
    if (keywords_read(KEYWORDS(FROM), span_take_word(rest), "a box or the end of the line", parser->diag) < 0 ||
        !take_point(parser, rest, &a) || !take_point(parser, rest, &b))
        return false;
    order->boxed = true;
    order->box_low = (Point){int_min(a.x, b.x), int_min(a.z, b.z)};
    order->box_high = (Point){int_max(a.x, b.x), int_max(a.z, b.z)};
    return true;
}

/* Whether the next word names something, rather than starting the place or the box. */
static bool names_follow(Span rest) {
    Span word = span_take_word(&rest);
    int digits = 0;
    while (digits < word.size && strchr("0123456789+-.,", word.bytes[digits])) digits++;
    return digits < word.size && !span_is(word, "from");
}

/* Only the rules can tell whether the words suit the verb. */
static bool take_subject(LevelParser *parser, Span *rest, LevelOrder *order) {
    for (int words = 0; words < 2 && names_follow(*rest); words++) {
        char name[NAME_SIZE];
        size_t used = strlen(order->subject);
        if (!span_read_name(span_take_word(rest), "a name", name, parser->diag)) return false;
        (void)snprintf(order->subject + used, sizeof order->subject - used, "%s%s", used ? " " : "", name);
    }
    Span ahead = *rest;
    order->placeless = !rest->size || span_take_if(&ahead, "from");
    return true;
}

static bool read_order(LevelParser *parser, Span keyword, Span *rest) {
    static const Quantity TIME = {"the time in seconds", TICKS_PER_SECOND, 0, LEVEL_MAX_SECONDS * TICKS_PER_SECOND};
    LevelOrder order = {0};
    if (!take_number(parser, rest, TIME, &order.tick) || !take_player(parser, rest, NEUTRAL, &order.player))
        return false;
    order.where = rest->where;
    if (!span_read_name(span_take_word(rest), "the verb", order.verb, parser->diag) ||
        !take_subject(parser, rest, &order) || (!order.placeless && !take_place(parser, rest, &order.goal)))
        return false;
    order.swarm = span_take_if(rest, "swarm");
    if (rest->size && !take_box(parser, rest, &order)) return false;
    if (parser->level->order_count == LEVEL_MAX_ORDERS)
        return diag_error(parser->diag, keyword.where, "a level may have at most %d orders", LEVEL_MAX_ORDERS);
    parser->level->orders[parser->level->order_count++] = order;
    return true;
}

static bool read_player(LevelParser *parser, Span keyword, Span *rest) {
    int player;
    if (!take_player(parser, rest, 1, &player)) return false;
    int seat = keywords_read(KEYWORDS(LEVEL_SEATS), span_take_word(rest), "who plays it", parser->diag);
    if (seat < 0) return false;
    if (parser->level->seats[player])
        return diag_error(parser->diag, keyword.where, "player %d is given twice", player);
    parser->level->seats[player] = (uint8_t)(LEVEL_SEAT_NONE + seat);
    return true;
}

static bool read_faction(LevelParser *parser, Span keyword, Span *rest) {
    int player;
    if (!take_player(parser, rest, 1, &player)) return false;
    FactionChoice *chosen = &parser->level->choices.factions[player];
    FactionChoice faction = {.where = rest->where};
    if (!span_read_name(span_take_word(rest), "the faction", faction.name, parser->diag)) return false;
    if (chosen->name[0]) return diag_error(parser->diag, keyword.where, "player %d already has a faction", player);
    *chosen = faction;
    return true;
}

static bool read_option(LevelParser *parser, Span keyword, Span *rest) {
    Choices *choices = &parser->level->choices;
    OptionChoice option = {.where = rest->where};
    if (!span_read_name(span_take_word(rest), "the option's name", option.name, parser->diag) ||
        !span_read_name(span_take_word(rest), "the option's value", option.choice, parser->diag))
        return false;
    option.is_asked = span_is(*rest, "ask");
    if (option.is_asked) span_take_word(rest);
    if (choices_find_option(choices, option.name) >= 0)
        return diag_error(parser->diag, keyword.where, "the option `%s` is given twice", option.name);
    return choices_set_option(choices, &option, parser->diag);
}

static bool read_region(LevelParser *parser, Span keyword, Span *rest) {
    Level *level = parser->level;
    LevelRegion region = {0};
    Where where = rest->where;
    Point a;
    Point b;
    if (!span_read_name(span_take_word(rest), "the region's name", region.name, parser->diag) ||
        !take_point(parser, rest, &a) || !take_point(parser, rest, &b))
        return false;
    for (int32_t index = 0; index < level->region_count; index++)
        if (!strcmp(level->regions[index].name, region.name))
            return diag_error(parser->diag, where, "there is already a region called `%s`", region.name);
    if (level->region_count == LEVEL_MAX_REGIONS)
        return diag_error(parser->diag, keyword.where, "a level may have at most %d regions", LEVEL_MAX_REGIONS);
    region.low = (Point){int_min(a.x, b.x), int_min(a.z, b.z)};
    region.high = (Point){int_max(a.x, b.x), int_max(a.z, b.z)};
    level->regions[level->region_count++] = region;
    return true;
}

static bool read_script(LevelParser *parser, Span keyword, Span *rest) {
    LevelScript *script = &parser->level->script;
    if (!script->path) script->where = rest->where;
    return take_prose(parser, keyword, rest, "the script's path", LEVEL_MAX_PATH, &script->path);
}

static bool read_scenery(LevelParser *parser, Span keyword, Span *rest) {
    static const Quantity SIZE = {"the size", FIXED_ONE, SCENERY_MIN_SIZE, SCENERY_MAX_SIZE};
    LevelScenery *scenery = &parser->level->scenery;
    SceneryPiece piece = {.size = FIXED_ONE, .where = rest->where};
    if (!span_read_name(span_take_word(rest), "the kind of scenery", piece.kind, parser->diag) ||
        !take_place(parser, rest, &piece.at) || (rest->size && !take_number(parser, rest, SIZE, &piece.size)))
        return false;
    if (scenery->count == LEVEL_MAX_SCENERY)
        return diag_error(parser->diag, keyword.where, "a level may have at most %d pieces of scenery",
                          LEVEL_MAX_SCENERY);
    scenery->items[scenery->count++] = piece;
    return true;
}

static bool read_header(LevelParser *parser) {
    Span line = {.bytes = "", .where = text_end(&parser->reader)};
    int32_t version;
    (void)text_next_line(&parser->reader, &line);
    Span magic = span_take_word(&line);
    if (!span_is(magic, LEVEL_MAGIC))
        return diag_error(parser->diag, magic.where, "a level starts with `" LEVEL_MAGIC " %d`, but this has %s%s",
                          LEVEL_VERSION, span_quote(magic).text,
                          span_is(magic, "type") ? "; `myriad import` makes a level from a Moving AI map" : "");
    Where where = line.where;
    if (!take_number(parser, &line, (Quantity){"the version", 1, 1, INT32_MAX}, &version)) return false;
    if (version > LEVEL_VERSION)
        return diag_error(parser->diag, where, "this level is version %d, and this Myriad reads only version %d",
                          version, LEVEL_VERSION);
    return span_expect_end(line, parser->diag);
}

static bool read_record(LevelParser *parser, Span line) {
    Span keyword = span_take_word(&line);
    int index = keywords_read(KEYWORDS(RECORDS), keyword, "a record", parser->diag);
    if (index < 0) return false;
    if (!parser->level->terrain.width && RECORDS[index].needs_size)
        return diag_error(parser->diag, keyword.where, "`size WIDTH DEPTH` must come before `%s`",
                          RECORDS[index].keyword);
    return RECORDS[index].read(parser, keyword, &line) && span_expect_end(line, parser->diag);
}

/* Passes over what is left of an invalid grid, whose rows would each be reported as an unknown record. */
static void skip_rows(LevelParser *parser) {
    TextReader before = parser->reader;
    Span row;
    while (take_row(parser, false, &row)) {
        Span word = span_take_word(&row);
        bool record_like = row.size && word.size > 1;
        if (record_like) break;
        before = parser->reader;
    }
    parser->reader = before;
}

static int32_t count_records(TextReader reader, const char *keyword, int32_t limit) {
    int32_t count = 0;
    for (Span line; count < limit && text_next_line(&reader, &line);) count += span_is(span_take_word(&line), keyword);
    return count;
}

bool level_parse(Arena *arena, const char *file, const char *text, size_t size, Level *level, Diag *diag) {
    LevelParser parser = {.arena = arena, .diag = diag, .level = level};
    int errors_before = diag->count;
    *level = (Level){0};
    if (!text_open(&parser.reader, arena_format(arena, "%s", file), text, size, "#", diag) || !read_header(&parser))
        return false;

    level->spawns = ARENA_ARRAY(arena, LevelSpawn, count_records(parser.reader, "spawn", MAX_UNITS));
    level->orders = ARENA_ARRAY(arena, LevelOrder, count_records(parser.reader, "order", LEVEL_MAX_ORDERS));
    level->regions = ARENA_ARRAY(arena, LevelRegion, count_records(parser.reader, "region", LEVEL_MAX_REGIONS));
    level->scenery.items = ARENA_ARRAY(arena, SceneryPiece, count_records(parser.reader, "scenery", LEVEL_MAX_SCENERY));
    for (Span line; !diag_is_full(diag) && text_next_line(&parser.reader, &line);) {
        if (read_record(&parser, line)) continue;
        if (!level->terrain.width) return false;
        skip_rows(&parser);
    }
    if (!level->terrain.width)
        return diag_error(diag, text_end(&parser.reader), "the level has no `size WIDTH DEPTH` line");
    return diag->count == errors_before;
}
