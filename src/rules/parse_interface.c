/* Parses the values that only `[interface]` has: its colours, lists of fonts, and cursors. */
#include "rules/syntaxes.h"

void interface_scan_built_in(RulesParser *parser, Arena *scratch) {
    static const char PLAIN[] = "[interface]";
    scan_file(parser, scratch, &(TextFile){"", PLAIN, sizeof PLAIN - 1});
    DefinitionList *scanned = &parser->definitions[SECTION_INTERFACE];
    if (scanned->count) scanned->definitions[0]->built_in = true;
}

static bool parse_theme_colour(RulesParser *parser, const RuleField *field, Span text, void *value) {
    *(int32_t *)value = COLOUR_AUTO;
    return span_is(text, "auto") || SYNTAX_COLOUR.parse(parser, field, text, value);
}

static bool add_fonts(RulesParser *parser, const RuleField *field, Span text, void *value) {
    FontPaths *fonts = value;
    for (bool more = !span_is(text, "none"); more;) {
        Span path = text;
        more = span_split(text, ',', &path, &text);
        if (!path.size) return diag_error(parser->diag, path.where, "%s lacks a path here", field->key);
        if (fonts->count == INTERFACE_MAX_FONTS)
            return diag_error(parser->diag, path.where, "%s may list at most %d files", field->key,
                              INTERFACE_MAX_FONTS);
        if (!asset_path_read(parser, field, path, USE_OF_FONT, &fonts->items[fonts->count++])) return false;
    }
    return true;
}

static bool parse_fonts(RulesParser *parser, const RuleField *field, Span text, void *value) {
    ((FontPaths *)value)->count = 0;
    return add_fonts(parser, field, text, value);
}

static bool parse_cursor(RulesParser *parser, const RuleField *field, Span text, void *value) {
    CursorRule *cursor = value;
    Span path = text;
    Span hot_spot;
    *cursor = (CursorRule){0};
    if (span_split(text, ',', &path, &hot_spot)) {
        Span x = span_take_word(&hot_spot);
        if (!hot_spot.size)
            return diag_error(parser->diag, x.where, "the hot spot of %s must be two numbers, as in `sword.png, 3 5`",
                              field->key);
        Quantity pixels = {"the hot spot", 1, 0, CURSOR_MAX_SIDE - 1};
        if (!decimal_read(x, pixels, &cursor->hot_x, parser->diag) ||
            !decimal_read(hot_spot, pixels, &cursor->hot_y, parser->diag))
            return false;
    }
    return asset_path_read(parser, field, path, USE_OF_CURSOR, &cursor->picture);
}

const Syntax SYNTAX_THEME_COLOUR = {"`auto`, or `#rrggbb`", .parse = parse_theme_colour, .allows_comment_marks = true};
const Syntax SYNTAX_FONTS = {"up to 8 paths", .parse = parse_fonts, .add = add_fonts};
const Syntax SYNTAX_CURSOR = {"a path, and a hot spot", .parse = parse_cursor};
