#include "script/api/panel_table.h"

#include "script/api/api.h"
#include "script/sandbox/budget.h"

#include <math.h>
#include <stdlib.h>

/* The first keys say what a widget is. They are in the order of WidgetKind. */
typedef enum Key {
    KEY_COLUMN,
    KEY_ROW,
    KEY_TEXT,
    KEY_IMAGE,
    KEY_ICON,
    KEY_BAR,
    KEY_BUTTON,
    KEY_WIDTH,
    KEY_HEIGHT,
    KEY_SIZE,
    KEY_ALIGN,
    KEY_COLOUR,
    KEY_TIP,
    KEY_OF,
    KEY_CLICK,
    KEY_VALUE,
    KEY_OPENS,
    KEY_ENABLED,
    KEY_PRIMARY,
    KEY_AT,
    KEY_TITLE,
    KEY_BACKGROUND,
} Key;

/* A bit for each WidgetKind, and one for the panel itself. */
enum {
    TEXT = 1 << WIDGET_TEXT,
    PICTURES = 1 << WIDGET_IMAGE | 1 << WIDGET_ICON,
    BAR = 1 << WIDGET_BAR,
    BUTTON = 1 << WIDGET_BUTTON,
    PANEL = 1 << WIDGET_KINDS,
    ANY = PANEL - 1,
};

static const struct {
    const char *word;
    int owners;
} KEYS[] = {
    [KEY_COLUMN] = {"column", 1 << WIDGET_COLUMN},
    [KEY_ROW] = {"row", 1 << WIDGET_ROW},
    [KEY_TEXT] = {"text", TEXT | BAR},
    [KEY_IMAGE] = {"image", 1 << WIDGET_IMAGE | BUTTON},
    [KEY_ICON] = {"icon", 1 << WIDGET_ICON | BUTTON},
    [KEY_BAR] = {"bar", BAR},
    [KEY_BUTTON] = {"button", BUTTON},
    [KEY_WIDTH] = {"width", ANY | PANEL},
    [KEY_HEIGHT] = {"height", ANY},
    [KEY_SIZE] = {"size", TEXT},
    [KEY_ALIGN] = {"align", TEXT},
    [KEY_COLOUR] = {"colour", TEXT | BAR | PICTURES},
    [KEY_TIP] = {"tip", ANY},
    [KEY_OF] = {"of", BAR},
    [KEY_CLICK] = {"click", BUTTON},
    [KEY_VALUE] = {"value", BUTTON},
    [KEY_OPENS] = {"opens", BUTTON},
    [KEY_ENABLED] = {"enabled", BUTTON},
    [KEY_PRIMARY] = {"primary", BUTTON},
    [KEY_AT] = {"at", PANEL},
    [KEY_TITLE] = {"title", PANEL},
    [KEY_BACKGROUND] = {"background", PANEL},
};

static const char *read_text(lua_State *lua, int index) {
    return argument_text(lua, index, MISSION_LOG_TEXT_SIZE, "a text");
}

/* A whole number shows as one even if it was computed with `/`. */
static const char *read_shown(lua_State *lua, int index) {
    if (lua_type(lua, index) != LUA_TNUMBER) return read_text(lua, index);
    return arena_format(&script_of(lua)->scratch, "%.14g", lua_tonumber(lua, index));
}

/* "Gold", 25, or {"Day {1} of {2}", day, days}. */
static void read_label(lua_State *lua, int index, WidgetDesc *widget) {
    if (!lua_istable(lua, index)) {
        widget->texts[WIDGET_LABEL] = read_shown(lua, index);
        return;
    }
    lua_Integer count = argument_list_length(lua, index, "a text and its values", "write {\"Day {1}\", day}");
    if (count > 1 + WIDGET_MAX_ARGUMENTS) script_fail(lua, "a text takes at most %d values", WIDGET_MAX_ARGUMENTS);
    for (int i = 0; i < count; i++) {
        lua_rawgeti(lua, index, i + 1);
        widget->texts[i ? WIDGET_ARGUMENT + i - 1 : WIDGET_LABEL] = read_shown(lua, lua_gettop(lua));
        lua_pop(lua, 1);
    }
}

static int32_t read_ink(lua_State *lua, int index) {
    static const char *const INKS[] = {"text", "muted", "accent", "good", "bad"};
    const char *word = read_text(lua, index);
    if (word[0] != '#') return argument_keyword(lua, index, KEYWORDS(INKS), "colour");
    if (strlen(word) != strlen("#rrggbb") || word[1 + strspn(word + 1, "0123456789abcdefABCDEF")])
        script_fail(lua, "a colour is six hex digits, such as \"#ffaa00\", but this is %s",
                    span_quote(span_of(word)).text);
    return INK_RGB + (int32_t)strtol(word + 1, NULL, 16);
}

static const char *read_picture(lua_State *lua, int index) {
    const char *path = read_text(lua, index);
    if (strncmp(path, PANEL_PICTURES_FOLDER, strlen(PANEL_PICTURES_FOLDER)) != 0)
        script_fail(
            lua, "a panel's pictures go in `" PANEL_PICTURES_FOLDER "`, which packs and servers carry, but this is %s",
            span_quote(span_of(path)).text);
    return path;
}

static const char *read_icon(lua_State *lua, int index) {
    const Rules *rules = script_of(lua)->desc.rules;
    const char *name = read_text(lua, index);
    if (name_list_index(NAMES_OF(rules->resources, rules->resource_count), span_of(name)) < 0)
        argument_product(lua, index);
    return name;
}

static int32_t read_share(lua_State *lua, int table, int index) {
    bool has_whole = lua_getfield(lua, table, "of") != LUA_TNIL;
    if (!lua_isnumber(lua, index) || (has_whole && !lua_isnumber(lua, -1)))
        script_fail(lua, "`bar` and `of` are numbers, as in {bar = 30, of = 100}");
    double whole = has_whole ? lua_tonumber(lua, -1) : 1;
    double share = whole > 0 ? lua_tonumber(lua, index) / whole : 0;
    return share > 0 ? (int32_t)lround(fmin(share, 1) * WIDGET_FULL_SHARE) : 0;
}

const char *argument_click(lua_State *lua, const char *handler, int value) {
    if (lua_isnoneornil(lua, value)) return handler;
    bool is_text = lua_type(lua, value) == LUA_TSTRING;
    int is_whole;
    lua_Integer number = lua_tointegerx(lua, value, &is_whole);
    if (!is_text && !is_whole) script_fail(lua, "a button's value is a whole number or a string");
    Arena *scratch = &script_of(lua)->scratch;
    return is_text ? arena_format(scratch, "%s %s", handler, argument_text(lua, value, NAME_SIZE, "a button's value"))
                   : arena_format(scratch, "%s %lld", handler, (long long)number);
}

static void read_click(lua_State *lua, int table, int index, WidgetDesc *widget) {
    timers_push_handler_name(lua, index);
    const char *handler = argument_text(lua, lua_gettop(lua), NAME_SIZE, "a handler's name");
    widget->numbers[WIDGET_TEXT_VALUE] = lua_getfield(lua, table, "value") == LUA_TSTRING;
    widget->texts[WIDGET_CLICK] = argument_click(lua, handler, lua_gettop(lua));
}

static void read_key(lua_State *lua, int table, Key key, int index, WidgetDesc *widget) {
    static const char *const SIZES[] = {"body", "small", "large", "title"};
    static const char *const ALIGNS[] = {"left", "centre", "right"};
    static const char *const PLACES[] = {"right", "left", "top", "bottom", "centre", "screen"};
    int32_t *numbers = widget->numbers;
    switch (key) {
    case KEY_TEXT:
    case KEY_BUTTON:
    case KEY_TITLE: read_label(lua, index, widget); break;
    case KEY_IMAGE:
    case KEY_BACKGROUND: widget->texts[WIDGET_PICTURE] = read_picture(lua, index); break;
    case KEY_ICON: widget->texts[WIDGET_ICON_NAME] = read_icon(lua, index); break;
    case KEY_BAR: numbers[WIDGET_SHARE] = read_share(lua, table, index); break;
    case KEY_WIDTH: numbers[WIDGET_WIDTH] = argument_whole(lua, index, 1, PANEL_MAX_SIDE, "a width"); break;
    case KEY_HEIGHT: numbers[WIDGET_HEIGHT] = argument_whole(lua, index, 1, PANEL_MAX_SIDE, "a height"); break;
    case KEY_SIZE: numbers[WIDGET_SIZE] = argument_keyword(lua, index, KEYWORDS(SIZES), "size"); break;
    case KEY_ALIGN: numbers[WIDGET_ALIGN] = argument_keyword(lua, index, KEYWORDS(ALIGNS), "alignment"); break;
    case KEY_COLOUR: numbers[WIDGET_INK] = read_ink(lua, index); break;
    case KEY_TIP: widget->texts[WIDGET_TIP] = read_text(lua, index); break;
    case KEY_CLICK: read_click(lua, table, index, widget); break;
    case KEY_OPENS: widget->texts[WIDGET_OPENS] = read_text(lua, index); break;
    case KEY_ENABLED: numbers[WIDGET_DISABLED] = !argument_flag(lua, index); break;
    case KEY_PRIMARY: numbers[WIDGET_PRIMARY] = argument_flag(lua, index); break;
    case KEY_AT: numbers[WIDGET_PLACE] = argument_keyword(lua, index, KEYWORDS(PLACES), "panel's place"); break;
    default: break;
    }
}

/* Reads the named keys, for a widget of that kind or else for the panel. Returns the highest index of its list. */
static lua_Integer read_keys(lua_State *lua, int table, int kind, WidgetDesc *widget) {
    enum { STEPS = 8 };
    lua_Integer last = 0;
    int value = lua_gettop(lua) + 2;
    for (lua_pushnil(lua); lua_next(lua, table); lua_settop(lua, value - 1)) {
        budget_charge(lua, STEPS);
        if (lua_isinteger(lua, value - 1)) {
            if (lua_tointeger(lua, value - 1) > last) last = lua_tointeger(lua, value - 1);
            continue;
        }
        Key key = (Key)argument_keyword(lua, value - 1, KEYWORDS(KEYS), "key");
        if (kind == WIDGET_KINDS && !(KEYS[key].owners & PANEL))
            script_fail(lua, "a panel has no `%s`; its widgets go in its list, as in {{text = \"Hello\"}}",
                        KEYS[key].word);
        if (!(KEYS[key].owners >> kind & 1))
            script_fail(lua, "`%s` does not go with `%s`", KEYS[key].word, KEYS[kind].word);
        read_key(lua, table, key, value, widget);
    }
    return last;
}

/* Of several keys that name a kind the last wins, since a button may have an icon and a bar a text. */
static WidgetKind kind_of(lua_State *lua, int table) {
    for (int kind = WIDGET_KINDS - 1; kind >= 0; kind--)
        if (table_has_key(lua, table, KEYS[kind].word)) return (WidgetKind)kind;
    for (lua_pushnil(lua); lua_next(lua, table); lua_pop(lua, 1))
        if (!lua_isinteger(lua, -2)) argument_keyword(lua, lua_gettop(lua) - 1, KEYWORDS(KEYS), "key");
    script_fail(lua, "a widget needs one of `text`, `image`, `icon`, `bar`, `button`, `row` and `column`, and not nil");
}

/* A list of widgets that is being read. */
typedef struct OpenList {
    int table;
    lua_Integer next, last;
} OpenList;

/* Reads the widget on top of the stack. For a row or a column it leaves the list there too, and returns it. */
static OpenList read_widget(lua_State *lua, WidgetDesc *widget) {
    int table = lua_gettop(lua);
    WidgetKind kind = lua_istable(lua, table) ? kind_of(lua, table) : WIDGET_TEXT;
    widget->numbers[WIDGET_KIND] = (int32_t)kind;
    if (!lua_istable(lua, table)) read_label(lua, table, widget);
    if (lua_istable(lua, table) && read_keys(lua, table, (int)kind, widget))
        script_fail(lua, "a widget has only named keys; write {row = {...}} or {text = {\"Day {1}\", day}}");
    if (kind == WIDGET_BUTTON && !widget->texts[WIDGET_CLICK] && !widget->texts[WIDGET_OPENS])
        script_fail(lua, "a button needs `click = handler`, or `opens`");
    if (kind > WIDGET_ROW) return (OpenList){0};
    if (lua_getfield(lua, table, KEYS[kind].word) != LUA_TTABLE)
        script_fail(lua, "`%s` is a list of widgets", KEYS[kind].word);
    OpenList list = {table + 1, 1, 0};
    for (lua_pushnil(lua); lua_next(lua, list.table); lua_pop(lua, 1)) {
        budget_charge(lua, 1);
        if (!lua_isinteger(lua, -2)) script_fail(lua, "`%s` is a list of widgets, with no named keys", KEYS[kind].word);
        if (lua_tointeger(lua, -2) > list.last) list.last = lua_tointeger(lua, -2);
    }
    return list;
}

WidgetDescs argument_panel(lua_State *lua, int index) {
    enum { STEPS = 40, STACK_ROOM = 2 * PANEL_MAX_DEPTH + 16 };
    if (!lua_istable(lua, index)) script_fail(lua, "a panel is a table, such as {at = \"top\", {text = \"Hello\"}}");
    luaL_checkstack(lua, STACK_ROOM, NULL);
    int top = lua_gettop(lua);
    WidgetDescs widgets = {ARENA_RAW_ARRAY(&script_of(lua)->scratch, WidgetDesc, PANELS_MAX_WIDGETS), 1};
    widgets.items[0] = (WidgetDesc){0};
    lua_pushvalue(lua, index);
    OpenList lists[PANEL_MAX_DEPTH] = {{top + 1, 1, read_keys(lua, top + 1, WIDGET_KINDS, widgets.items)}};
    for (int depth = 1; depth;) {
        OpenList *list = &lists[depth - 1];
        lua_settop(lua, list->table);
        budget_charge(lua, STEPS);
        if (list->next > list->last) {
            depth--;
            continue;
        }
        /* `nil` and `false` are skipped, so that `ready and {...}` can stand in a list. */
        lua_rawgeti(lua, list->table, list->next++);
        if (!lua_toboolean(lua, -1)) continue;
        if (widgets.count == PANELS_MAX_WIDGETS) script_fail(lua, "a panel has at most %d widgets", PANELS_MAX_WIDGETS);
        WidgetDesc *widget = &widgets.items[widgets.count++];
        *widget = (WidgetDesc){.numbers[WIDGET_DEPTH] = depth};
        OpenList inner = read_widget(lua, widget);
        if (!inner.table) continue;
        if (depth == PANEL_MAX_DEPTH) script_fail(lua, "rows and columns nest at most %d deep", PANEL_MAX_DEPTH - 1);
        lists[depth++] = inner;
    }
    lua_settop(lua, top);
    return widgets;
}
