#include "client/packs/pack_pictures.h"

#include "project/game.h"
#include "rules/interface_rules.h"
#include "rules/terrain.h"

#include <string.h>

void pack_put_asset(PackFile *pack, AssetPath asked) {
    GameFile file;
    if (asked.path && asked.path[0] && !pack_file_find(pack, asked.path) &&
        game_folder_find(pack->arena, pack->game, asked.path, asked.where, &file, pack->errors))
        pack_file_put_file(pack, &file);
}

static bool is_named_by_interface(const InterfaceRules *ui, const char *path) {
    for (int role = 0; role < CURSOR_ROLE_COUNT; role++)
        if (!strcmp(ui->cursors[role].picture.path, path)) return true;
    return !strcmp(ui->menu_picture.path, path) || !strcmp(ui->logo.path, path) ||
           !strcmp(ui->panel_picture.path, path);
}

void pack_put_match_pictures(PackFile *pack, const Rules *rules) {
    for (int32_t i = 0; i < rules->type_count; i++) {
        pack_put_asset(pack, rules->types[i].icon);
        pack_put_asset(pack, rules->types[i].portrait);
    }
    for (int32_t i = 0; i < rules->resource_count; i++) pack_put_asset(pack, rules->resources[i].icon);
    for (int32_t i = 0; i < rules->ability_count; i++) pack_put_asset(pack, rules->abilities[i].icon);
    for (int32_t i = 0; i < rules->modifier_count; i++) pack_put_asset(pack, rules->modifiers[i].icon);
    for (int32_t i = 0; i < rules->upgrade_count; i++) pack_put_asset(pack, rules->upgrades[i].icon);
    for (int i = 0; i < TERRAIN_LOOK_COUNT; i++) pack_put_asset(pack, rules_terrain(rules)->types[i].texture);
    GameFiles all = game_folder_walk(pack->arena, pack->game, &(Diag){0});
    for (const GameFile *file = all.items; file < all.items + all.count; file++)
        if (game_is_script_picture(file->inner) && !is_named_by_interface(rules->ui, file->inner))
            pack_file_put_file(pack, file);
}
