#include "project/menu_plan.h"

#include "map/level.h"
#include "project/campaign.h"

#include <string.h>

static const struct {
    const char *keyword;
    const char *folder, *extension; /* of the file that it names */
} KINDS[] = {
    [MENU_CAMPAIGNS] = {.keyword = "campaigns"},
    [MENU_SKIRMISH] = {.keyword = "skirmish"},
    [MENU_MISSIONS] = {.keyword = "missions"},
    [MENU_MULTIPLAYER] = {.keyword = "multiplayer"},
    [MENU_EDITOR] = {.keyword = "editor"},
    [MENU_BATTLES] = {.keyword = "battles"},
    [MENU_LOAD] = {.keyword = "load"},
    [MENU_REPLAYS] = {.keyword = "replays"},
    [MENU_SETTINGS] = {.keyword = "settings"},
    [MENU_QUIT] = {.keyword = "quit"},
    [MENU_LEVEL] = {"level", "levels", ".level"},
    [MENU_CAMPAIGN] = {"campaign", CAMPAIGN_FOLDER, CAMPAIGN_EXTENSION},
};

static bool read_name(Arena *arena, const GameFolder *game, Span word, MenuItem *item, Diag *diag) {
    const char *what = arena_format(arena, "the %s's name", KINDS[item->kind].keyword);
    if (!span_read_name(word, what, (char[NAME_SIZE]){0}, diag)) return false;
    item->name = arena_format(arena, "%.*s", word.size, word.bytes);
    const char *path =
        arena_format(arena, "%s/%s%s", KINDS[item->kind].folder, item->name, KINDS[item->kind].extension);
    return game_folder_find(arena, game, path, word.where, &(GameFile){0}, diag);
}

bool menu_item_read(Arena *arena, const GameFolder *game, Span rest, MenuItem *item, Diag *diag) {
    int kind = keywords_read(KEYWORDS(KINDS), span_take_word(&rest), "an entry of the main menu", diag);
    if (kind < 0) return false;
    *item = (MenuItem){.kind = (MenuItemKind)kind};
    if (KINDS[kind].folder && !read_name(arena, game, span_take_word(&rest), item, diag)) return false;
    rest = span_slice(rest, 0, rest.size);
    /* The battles are several buttons, each with its level's title. */
    if (!rest.size || kind == MENU_BATTLES) return span_expect_end(rest, diag);
    if (rest.size > LEVEL_MAX_TITLE)
        return diag_error(diag, rest.where, "the title is longer than %d bytes", LEVEL_MAX_TITLE);
    item->title = arena_format(arena, "%.*s", rest.size, rest.bytes);
    return span_expect_prose(rest, diag);
}

MenuPlan menu_plan_load(Arena *arena, const GameFolder *game, Diag *diag) {
    MenuPlan plan = {0};
    GameFile file;
    FileContents text;
    TextReader reader;
    /* Opening the game has reported a manifest that cannot be read. */
    Diag known = {0};
    bool opened = game_folder_find(arena, game, MANIFEST_NAME, NOWHERE, &file, &known) &&
                  file_read(arena, file.path, TEXT_MAX_SIZE, &text, &known) &&
                  text_open(&reader, file.path, text.bytes, text.size, "#", &known);
    for (Span line; opened && !diag_is_full(diag) && text_next_line(&reader, &line);) {
        Span keyword = span_take_word(&line);
        plan.is_packed |= span_is(keyword, "packed");
        if (!span_is(keyword, "menu")) continue;
        if (plan.count == MENU_MAX_ITEMS)
            diag_error(diag, keyword.where, "the main menu may have at most %d entries", MENU_MAX_ITEMS);
        else
            plan.count += menu_item_read(arena, game, line, &plan.items[plan.count], diag);
    }
    if (plan.count) return plan;
    for (; plan.count < MENU_LEVEL; plan.count++) plan.items[plan.count] = (MenuItem){.kind = (MenuItemKind)plan.count};
    return plan;
}

const char *menu_plan_format_packed(Arena *arena, const MenuPlan *plan) {
    const char *text = "packed\n";
    for (const MenuItem *item = plan->items; item < plan->items + plan->count; item++)
        text = arena_format(arena, "%smenu %s%s%s%s%s\n", text, KINDS[item->kind].keyword, item->name ? " " : "",
                            item->name ? item->name : "", item->title ? " " : "", item->title ? item->title : "");
    return text;
}

bool menu_plan_has_level(const MenuPlan *plan, const char *name) {
    for (const MenuItem *item = plan->items; item < plan->items + plan->count; item++)
        if (item->kind == MENU_LEVEL && !strcmp(item->name, name)) return true;
    return false;
}
