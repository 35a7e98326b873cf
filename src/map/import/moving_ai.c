#include "map/import/moving_ai.h"

#include "base/decimal.h"

enum { MAX_QUERIES = 1 << 20 };

static const char TILE_MARKS[] = ".GS@OTW";

/* In the order of TILE_MARKS. */
static const struct {
    bool blocked;
    Material material;
} TILE_KINDS[] = {
    {false, MATERIAL_GRASS}, /* ground */
    {false, MATERIAL_DIRT},  /* ground */
    {false, MATERIAL_WATER}, /* swamp */
    {true, MATERIAL_ROCK},   /* out of bounds */
    {true, MATERIAL_ROCK},   /* out of bounds */
    {true, MATERIAL_GRASS},  /* trees */
    {true, MATERIAL_WATER},  /* deep water */
};

/* Reads a line that starts with `keyword`, and leaves the rest of it in `rest`. */
static bool read_heading(TextReader *reader, const char *keyword, const char *example, Span *rest, Diag *diag) {
    if (!text_next_line(reader, rest)) *rest = (Span){.bytes = "", .where = text_end(reader)};
    Span word = span_take_word(rest);
    return span_is(word, keyword) || diag_error(diag, word.where, "a Moving AI file has `%s%s` here, but this has %s",
                                                keyword, example, span_quote(word).text);
}

static bool read_side(TextReader *reader, const char *keyword, int32_t *side, Diag *diag) {
    Span rest;
    return read_heading(reader, keyword, " N", &rest, diag) &&
           decimal_read(rest, (Quantity){keyword, 1, 1, MAX_MAP_SIDE}, side, diag);
}

static bool read_row(Span row, const Terrain *terrain, int32_t z, Diag *diag) {
    uint8_t kinds[MAX_MAP_SIDE];
    if (!span_read_marks(row, TILE_MARKS, terrain->width, kinds, diag)) return false;
    for (int32_t x = 0; x < terrain->width; x++) {
        *grid_at(&terrain->blocked, x, z) = TILE_KINDS[kinds[x]].blocked;
        *grid_at(&terrain->material, x, z) = (uint8_t)TILE_KINDS[kinds[x]].material;
    }
    return true;
}

bool moving_ai_parse_map(Arena *arena, const char *file, const char *text, size_t size, Terrain *terrain, Diag *diag) {
    TextReader reader;
    Span line;
    int32_t width;
    int32_t depth;
    if (!text_open(&reader, file, text, size, "", diag) || !read_heading(&reader, "type", " octile", &line, diag) ||
        !read_side(&reader, "height", &depth, diag) || !read_side(&reader, "width", &width, diag) ||
        !read_heading(&reader, "map", "", &line, diag) || !span_expect_end(line, diag))
        return false;

    *terrain = terrain_make(arena, width, depth);
    for (int32_t z = 0; z < depth; z++) {
        if (!text_next_line(&reader, &line))
            return diag_error(diag, text_end(&reader), "the map ends after %d rows, but its height is %d", z, depth);
        if (!read_row(line, terrain, z, diag)) return false;
    }
    return !text_next_line(&reader, &line) ||
           diag_error(diag, line.where, "the map has more rows than its height of %d", depth);
}

/* A query is a bucket, the map's name, and seven numbers. A name may hold spaces, so this counts from the end. */
static bool skip_to_numbers(Span *line, Diag *diag) {
    enum { NUMBERS = 7, FIELDS = NUMBERS + 2 };
    int words = 0;
    for (Span rest = *line; span_take_word(&rest).size;) words++;
    if (words < FIELDS)
        return diag_error(diag, line->where,
                          "a query has %d fields (bucket, map, width, height, start x and y, goal x and y, length), "
                          "but this has %d",
                          FIELDS, words);
    for (; words > NUMBERS; words--) (void)span_take_word(line);
    return true;
}

static bool take_tile(Span *line, const char *x, const char *z, const Terrain *terrain, Tile *tile, Diag *diag) {
    return decimal_read(span_take_word(line), (Quantity){x, 1, 0, terrain->width - 1}, &tile->x, diag) &&
           decimal_read(span_take_word(line), (Quantity){z, 1, 0, terrain->depth - 1}, &tile->z, diag);
}

static bool read_query(Span line, const Terrain *terrain, MovingAiQuery *query, Diag *diag) {
    int32_t width;
    int32_t depth;
    if (!skip_to_numbers(&line, diag)) return false;
    Where where = line.where;
    if (!decimal_read(span_take_word(&line), (Quantity){"the map's width", 1, 1, INT32_MAX}, &width, diag) ||
        !decimal_read(span_take_word(&line), (Quantity){"the map's height", 1, 1, INT32_MAX}, &depth, diag))
        return false;
    if (width != terrain->width || depth != terrain->depth)
        return diag_error(diag, where, "this query is for a map of %d by %d, but the map is %d by %d", width, depth,
                          terrain->width, terrain->depth);
    return take_tile(&line, "the start's x", "the start's y", terrain, &query->start, diag) &&
           take_tile(&line, "the goal's x", "the goal's y", terrain, &query->goal, diag);
}

bool moving_ai_parse_queries(Arena *arena, const char *file, const char *text, size_t size, const Terrain *terrain,
                             MovingAiQuery **queries, int32_t *count, Diag *diag) {
    TextReader reader;
    Span line;
    if (!text_open(&reader, file, text, size, "", diag) || !read_heading(&reader, "version", " 1", &line, diag))
        return false;

    int32_t lines = 0;
    for (TextReader ahead = reader; text_next_line(&ahead, &line);)
        if (++lines > MAX_QUERIES)
            return diag_error(diag, line.where, "a file may hold at most %d queries", MAX_QUERIES);
    *queries = ARENA_ARRAY(arena, MovingAiQuery, lines);
    for (*count = 0; text_next_line(&reader, &line); ++*count)
        if (!read_query(line, terrain, &(*queries)[*count], diag)) return false;
    return true;
}
