/* Prints the shown English that no TR marks, as PO text: a game's titles and abouts, and the sim's refusals. The real
 * parsers read the game, since a title that is not given is made from a name. Repeats are left for msguniq. */
#include "client/files/catalogue.h"
#include "project/game.h"
#include "script/script.h"
#include "view/view.h"

#include <stdio.h>

static void print_string(const char *kind, const char *english) {
    if (!english || !english[0]) return;
    printf("\n#. %s\nmsgid \"", kind);
    for (; *english; english++) {
        if (*english == '"' || *english == '\\' || *english == '\n') putchar('\\');
        putchar(*english == '\n' ? 'n' : *english);
    }
    puts("\"\nmsgstr \"\"");
}

static void print_label(const char *kind, Label label) {
    print_string(kind, label.title);
    print_string(kind, label.about);
}

static void print_rules(const Rules *rules) {
    print_label("the game", rules->game.label);
    for (int32_t i = 0; i < rules->resource_count; i++) print_label("a resource", rules->resources[i].label);
    for (int32_t i = 0; i < rules->type_count; i++) print_label("a unit", rules->types[i].label);
    for (int32_t i = 0; i < rules->ability_count; i++) print_label("an ability", rules->abilities[i].label);
    for (int32_t i = 0; i < rules->modifier_count; i++) print_label("a modifier", rules->modifiers[i].label);
    for (int32_t i = 0; i < rules->weapon_count; i++) print_label("a weapon", rules->weapons[i].label);
    for (int32_t i = 0; i < rules->pool_count; i++) print_label("a pool", rules->pools[i].label);
    for (int32_t i = ENGINE_TAG_COUNT; i < rules->tag_count; i++) print_string("a tag", rules->tags[i]);
    for (int32_t i = 0; i < rules->damage_type_count; i++) print_string("a damage type", rules->damage_types[i]);
    for (int32_t i = 0; i < rules->upgrade_count; i++) print_label("an upgrade", rules->upgrades[i].label);
    for (int32_t i = 0; i < rules->option_count; i++) print_label("an option", rules->options[i].label);
}

static void print_levels(LevelList list) {
    for (int i = 0; i < list.count; i++)
        print_label("a level", (Label){list.items[i].level.title, list.items[i].level.about});
}

static void print_campaigns(Campaigns campaigns) {
    for (const Campaign *campaign = campaigns.items; campaign < campaigns.items + campaigns.count; campaign++) {
        print_label("a campaign", (Label){campaign->title, campaign->about});
        for (int32_t i = 0; i < campaign->mission_count; i++)
            for (int32_t paragraph = 0; paragraph < campaign->missions[i].paragraph_count; paragraph++)
                print_string("a briefing", campaign->missions[i].paragraphs[paragraph]);
    }
}

static void print_scripts(Arena *arena, const GameFolder *game, const char *subfolder, Diag *diag) {
    TextFiles files = {0};
    game_read_scripts(arena, game, subfolder, &files, diag);
    for (int32_t i = 0; i < files.count; i++) print_label("a script", script_label(arena, &files.items[i]));
}

int main(int argc, char **argv) {
    if (argc != 2) {
        (void)fputs("usage: game_strings GAME\n", stderr);
        return 2;
    }
    Arena arena = {0};
    Diag diag = {0};
    Rules rules;
    const GameFolder game = {.own = argv[1]};
    if (game_load_rules(&arena, &game, &rules, &diag)) {
        GameCatalogue catalogue = catalogue_load(&arena, &game, &diag);
        puts("msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=UTF-8\\n\"");
        for (Refusal refusal = 0; refusal < REFUSAL_COUNT; refusal++) print_string("a refusal", refusal_text(refusal));
        print_rules(&rules);
        print_levels(catalogue.levels);
        print_campaigns(catalogue.campaigns);
        for (int32_t i = 0; i < catalogue.menu.count; i++) print_string("the main menu", catalogue.menu.items[i].title);
        print_scripts(&arena, &game, "scripts/helpers", &diag);
        print_scripts(&arena, &game, "scripts/bots", &diag);
    }
    (void)fputs(diag.text, stderr);
    arena_free(&arena);
    return diag.count > 0;
}
