#include "client/packs/pack_pictures.h"

#include "asset/image.h"
#include "client/interface_art.h"
#include "project/game.h"
#include "rules/terrain.h"

#include <string.h>

static bool find_new(PackFile *pack, AssetPath asked, GameFile *file) {
    return asked.path && asked.path[0] && !pack_file_find(pack, asked.path) &&
           game_folder_find(pack->arena, pack->game, asked.path, asked.where, file, pack->errors);
}

void pack_put_asset(PackFile *pack, AssetPath asked) {
    GameFile file;
    if (find_new(pack, asked, &file)) pack_file_put_file(pack, &file);
}

/* A guest decodes only PNG and JPEG, so another format becomes a PNG under its old name. */
static void put_for_guests(PackFile *pack, AssetPath asked) {
    SCOPED Arena scratch = {0};
    GameFile file;
    Image image;
    if (!find_new(pack, asked, &file)) return;
    if (!image_file_suits_guests(file.path) &&
        image_read(&scratch, file.path, INTERFACE_PICTURE_MAX_SIDE, "a picture", &image, &(Diag){0}))
        pack_file_put(pack, file.inner, image_encode(&scratch, &image));
    else
        pack_file_put_file(pack, &file);
}

void pack_put_match_pictures(PackFile *pack, const Rules *rules) {
    for (int32_t i = 0; i < rules->type_count; i++) {
        put_for_guests(pack, rules->types[i].icon);
        put_for_guests(pack, rules->types[i].portrait);
    }
    for (int32_t i = 0; i < rules->resource_count; i++) put_for_guests(pack, rules->resources[i].icon);
    for (int32_t i = 0; i < rules->ability_count; i++) put_for_guests(pack, rules->abilities[i].icon);
    for (int32_t i = 0; i < rules->modifier_count; i++) put_for_guests(pack, rules->modifiers[i].icon);
    for (int32_t i = 0; i < rules->upgrade_count; i++) put_for_guests(pack, rules->upgrades[i].icon);
    for (int i = 0; i < TERRAIN_LOOK_COUNT; i++) put_for_guests(pack, rules_terrain(rules)->types[i].texture);
    GameFiles all = game_folder_walk(pack->arena, pack->game, &(Diag){0});
    for (const GameFile *file = all.items; file < all.items + all.count; file++)
        if (game_is_script_picture(file->inner)) put_for_guests(pack, (AssetPath){.path = file->inner});
}
