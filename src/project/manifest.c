#include "project/game.h"

#include "base/decimal.h"

#include <string.h>

enum { VERSION = 1, MAX_LEFT_OUT = 256 };

typedef enum ManifestEntry { ENTRY_BASE, ENTRY_WITHOUT, ENTRY_ID, ENTRY_MENU, ENTRY_PACKED } ManifestEntry;
static const char *const ENTRIES[] = {[ENTRY_BASE] = "base",
                                      [ENTRY_WITHOUT] = "without",
                                      [ENTRY_ID] = "id",
                                      [ENTRY_MENU] = "menu",
                                      [ENTRY_PACKED] = "packed"};
static const char *const BASES[] = {"none", "default"};

typedef struct ManifestParser {
    Arena *arena;
    const char *default_folder;
    GameFolder *game;
    const char **left_out;
    Diag *diag;
    int base_line;
    bool had_unknown_entry;
    char id[NAME_SIZE];
} ManifestParser;

static bool read_heading(TextReader *reader, Diag *diag) {
    Span line;
    if (!text_next_line(reader, &line)) line = (Span){"", 0, text_end(reader)};
    Span name = span_take_word(&line);
    if (!span_is(name, "MYRIAD_GAME"))
        return diag_error(diag, name.where, "expected `MYRIAD_GAME %d`, but found %s", VERSION, span_quote(name).text);
    Span number = span_take_word(&line);
    int32_t version;
    if (!decimal_read(number, (Quantity){"the version", 1, 1, INT32_MAX}, &version, diag)) return false;
    if (version > VERSION)
        return diag_error(diag, number.where, "this game is of version %d, and needs a newer Myriad; this one reads %d",
                          version, VERSION);
    return span_expect_end(line, diag);
}

static void read_base(ManifestParser *parser, Span keyword, Span rest) {
    if (parser->base_line) {
        diag_error(parser->diag, keyword.where, "`base` was already given on line %d", parser->base_line);
        return;
    }
    parser->base_line = keyword.where.line;
    int base = keywords_read(KEYWORDS(BASES), span_take_word(&rest), "the game to build on", parser->diag);
    /* After a typo, the likelier meaning spares the user an error for every name that the default game defines. */
    parser->game->base = base ? parser->default_folder : NULL;
    if (base >= 0) span_expect_end(rest, parser->diag);
}

static void read_without(ManifestParser *parser, Span path) {
    GameFolder *game = parser->game;
    if (!span_expect_prose(path, parser->diag)) return;
    while (path.size && strchr("/\\", path.bytes[path.size - 1])) path.size--;
    char *text = path_from_windows(parser->arena, arena_format(parser->arena, "%.*s", path.size, path.bytes));
    for (char *tab = text; (tab = strchr(tab, '\t'));) *tab = ' ';
    const GameFolder base = {.own = game->base};
    if (!game->base && parser->had_unknown_entry) return;
    if (!game->base)
        diag_error(parser->diag, path.where, "`without` needs a line `base default` before it");
    else if (!path.size)
        diag_error(parser->diag, path.where, "expected a file or folder of the default game, such as `levels`");
    else if (game->left_out_count == MAX_LEFT_OUT)
        diag_error(parser->diag, path.where, "a game may have at most %d lines `without`", MAX_LEFT_OUT);
    else if (game_folder_has(&base, text) ||
             game_folder_find(parser->arena, &base, text, path.where, &(GameFile){0}, parser->diag))
        parser->left_out[game->left_out_count++] = text;
}

static void read_id(ManifestParser *parser, Span keyword, Span rest) {
    if (parser->id[0])
        diag_error(parser->diag, keyword.where, "`id` was already given");
    else if (span_read_name(span_take_word(&rest), "the game's id", parser->id, parser->diag))
        span_expect_end(rest, parser->diag);
}

bool manifest_parse(Arena *arena, const TextFile *text, const char *default_folder, GameFolder *game, Diag *diag) {
    int errors_before = diag->count;
    TextReader reader;
    if (!text_open(&reader, text->file, text->text, text->size, "#", diag) || !read_heading(&reader, diag))
        return false;
    ManifestParser parser = {arena, default_folder, game, ARENA_ARRAY(arena, const char *, MAX_LEFT_OUT), .diag = diag};
    game->left_out = parser.left_out;
    for (Span line; !diag_is_full(diag) && text_next_line(&reader, &line);) {
        Span keyword = span_take_word(&line);
        int entry = keywords_read(KEYWORDS(ENTRIES), keyword, "an entry of a game's manifest", diag);
        parser.had_unknown_entry |= entry < 0;
        if (entry == ENTRY_BASE) read_base(&parser, keyword, line);
        if (entry == ENTRY_WITHOUT) read_without(&parser, line);
        if (entry == ENTRY_ID) read_id(&parser, keyword, line);
        /* menu_plan.c reads this and `menu`, once the game's files can be looked up. */
        if (entry == ENTRY_PACKED) span_expect_end(line, diag);
    }
    return diag->count == errors_before;
}

const char *manifest_id(Arena *arena, const GameFolder *game) {
    ManifestParser parser = {.diag = &(Diag){0}};
    GameFile file;
    FileContents contents;
    TextReader reader;
    if (!game_folder_find(arena, game, MANIFEST_NAME, NOWHERE, &file, parser.diag) ||
        !file_read(arena, file.path, TEXT_MAX_SIZE, &contents, parser.diag) ||
        !text_open(&reader, file.path, contents.bytes, contents.size, "#", parser.diag))
        return "";
    for (Span line; text_next_line(&reader, &line);) {
        Span keyword = span_take_word(&line);
        if (span_is(keyword, ENTRIES[ENTRY_ID])) read_id(&parser, keyword, line);
    }
    return arena_format(arena, "%s", parser.id);
}
