#include "script/source.h"

#include "script/check/tokens.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static size_t bom_size(const TextFile *source) {
    return source->size >= 3 && !memcmp(source->text, "\xef\xbb\xbf", 3) ? 3 : 0;
}

Span source_stem(const TextFile *source) {
    const char *slash = strrchr(source->file, '/');
    Span stem = span_of(slash ? slash + 1 : source->file);
    const char *dot = strrchr(stem.bytes, '.');
    if (dot) stem.size = (int)(dot - stem.bytes);
    return stem;
}

static bool ends_line(const TextFile *source, size_t at) {
    return source->text[at] == '\n' ||
           (source->text[at] == '\r' && (at + 1 == source->size || source->text[at + 1] != '\n'));
}

Where source_place(const TextFile *source, size_t offset) {
    Where where = {source->file, 1, 1};
    for (size_t at = bom_size(source); at < offset; at++)
        if (ends_line(source, at))
            where = (Where){source->file, where.line + 1, 1};
        else
            where.column += (source->text[at] & 0xc0) != 0x80;
    return where;
}

static size_t line_offset(const TextFile *source, int line) {
    size_t at = bom_size(source);
    for (int passed = 1; passed < line && at < source->size; at++) passed += ends_line(source, at);
    return at;
}

Where source_line_start(const TextFile *source, int line) {
    size_t at = line_offset(source, line);
    int column = 1;
    for (; at < source->size && (source->text[at] == ' ' || source->text[at] == '\t'); at++) column++;
    return (Where){source->file, line, column};
}

static bool is_declared(const TextFile *source, const Token *name) {
    while (token_is(source, name - 1, ",") && name[-2].kind == TOKEN_NAME) name -= 2;
    return token_is(source, name - 1, "local") || token_is(source, name - 1, "for") ||
           (token_is(source, name - 1, "function") && token_is(source, name - 2, "local"));
}

int source_declaration_line(const TextFile *source, const char *name, int line) {
    SCOPED Arena arena = {0};
    Tokens tokens = tokens_read(&arena, source);
    size_t end = line_offset(source, line + 1);
    int closed_blocks = 0;
    for (const Token *token = tokens.items + tokens.count - 1; token >= tokens.items; token--) {
        if (token->offset >= end) continue;
        closed_blocks += token_is(source, token, "end") || token_is(source, token, "until");
        closed_blocks -= closed_blocks && (token_is(source, token, "function") || token_is(source, token, "do") ||
                                           token_is(source, token, "if") || token_is(source, token, "repeat"));
        if (closed_blocks > token_is(source, token - 1, "function") || !token_is(source, token, name) ||
            !is_declared(source, token))
            continue;
        line = source_place(source, token->offset).line;
        break;
    }
    return line;
}

typedef struct Feed {
    const TextFile *source;
    size_t at;
} Feed;

/* A byte at a time, so that the place of an error is how far Lua has read. */
static const char *feed_byte(lua_State *lua, void *self, size_t *size) {
    (void)lua;
    Feed *feed = self;
    *size = feed->at < feed->source->size;
    return *size ? &feed->source->text[feed->at++] : NULL;
}

/* Lua has read one byte past the word that its message ends with. */
static size_t find_error_offset(const Feed *feed, const char *message) {
    const char *near = strstr(message, " near '");
    size_t length = near ? strlen(near) - strlen(" near ''") : 0;
    for (size_t past = 0; near && past <= 1 && length + past <= feed->at; past++)
        if (!memcmp(feed->source->text + feed->at - past - length, near + strlen(" near '"), length))
            return feed->at - past - length;
    size_t at = feed->at;
    while (at && strchr(" \t\r\n", feed->source->text[at - 1])) at--;
    return at ? at - 1 : 0;
}

static const char *hint_for(const char *at, size_t left) {
    static const char *const HINTS[][2] = {{"!=", "; Lua writes `~=`"},
                                           {"&&", "; Lua writes `and`"},
                                           {"||", "; Lua writes `or`"},
                                           {"//", "; a comment starts with `--`"},
                                           {"+=", "; Lua writes `a = a + b`"}};
    for (int i = 0; i < COUNT_OF(HINTS); i++)
        if (left >= 2 && !memcmp(at, HINTS[i][0], 2)) return HINTS[i][1];
    return "";
}

bool source_compile(lua_State *lua, const TextFile *source, const char *chunk_name, Diag *diag) {
    Where whole = {.file = source->file};
    TextReader reader;
    if (source->size > SCRIPT_MAX_SIZE) return diag_error(diag, whole, "a script may be at most 1 MiB long");
    if (source->size && source->text[0] == LUA_SIGNATURE[0])
        return diag_error(diag, whole, "this is compiled Lua, and only its source can be run");
    if (!text_open(&reader, source->file, source->text, source->size, "", diag)) return false;
    Feed feed = {source, bom_size(source)};
    if (lua_load(lua, feed_byte, &feed, chunk_name, "t") == LUA_OK) return true;

    const char *message = lua_tostring(lua, -1);
    const char *name = chunk_name + 1;
    const char *reason = strncmp(message, name, strlen(name)) ? NULL : strstr(message + strlen(name), ": ");
    size_t at = find_error_offset(&feed, message);
    const char *hint = hint_for(source->text + at, source->size - at);
    if (!hint[0] && at) hint = hint_for(source->text + at - 1, source->size - at + 1);
    char shown[256];
    reason = reason ? reason + 2 : message;
    text_printable(reason, strlen(reason), shown, sizeof shown);
    diag_error(diag, source_place(source, at), "%s%s", shown, hint);
    lua_pop(lua, 1);
    return false;
}

static const char *printable_copy(Arena *arena, const char *text, size_t room) {
    char *copy = ARENA_ARRAY(arena, char, room);
    text_printable(text, strlen(text), copy, room);
    return copy;
}

Label script_label(Arena *arena, const TextFile *source) {
    Span stem = source_stem(source);
    const char *title = NULL;
    const char *about = "";
    TextReader reader;
    Span line;
    bool readable = text_open(&reader, source->file, source->text, source->size, "", &(Diag){0});
    for (int number = 1; readable && strlen(about) < MISSION_LOG_TEXT_SIZE && text_next_line(&reader, &line);
         number++) {
        if (line.where.line != number || line.size < 3 || memcmp(line.bytes, "-- ", 3) != 0) break;
        line = span_slice(line, 2, line.size);
        if (title)
            about = arena_format(arena, "%s%s%.*s", about, about[0] ? " " : "", line.size, line.bytes);
        else
            title = arena_format(arena, "%.*s", line.size, line.bytes);
    }
    if (!title) title = arena_format(arena, "%.*s", stem.size, stem.bytes);
    return (Label){printable_copy(arena, title, NAME_SIZE), printable_copy(arena, about, MISSION_LOG_TEXT_SIZE)};
}

void script_fail(lua_State *lua, const char *format, ...) {
    char message[512];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    lua_pushstring(lua, message);
    lua_error(lua);
    abort();
}

Phrase source_chunk_name(const Script *script, int32_t index) {
    Phrase name;
    Span stem = source_stem(script_file(script, index));
    (void)snprintf(name.text, sizeof name.text, "=%s%.*s.lua", index ? "lib/" : "", int_min(stem.size, 48), stem.bytes);
    return name;
}

int32_t source_chunk_number(const Script *script, const char *name) {
    /* The hook asks, so the usual answer comes without formatting a name. */
    if (strncmp(name, "=lib/", strlen("=lib/")) != 0) return strcmp(name, "=[C]") ? 0 : -1;
    for (int32_t index = 1; index <= script->desc.library.count; index++)
        if (!strcmp(name, source_chunk_name(script, index).text)) return index;
    return -1;
}
