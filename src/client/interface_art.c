#include "client/interface_art.h"

#include "asset/image.h"
#include "ui/picture_cache.h"

#include <string.h>

struct InterfaceArt {
    Arena arena;
    Ui *ui;
    Console *console;
    const GameFolder *game, *match_art;
};

static bool load_picture(void *self, Arena *arena, const char *path, UiPicture *picture) {
    InterfaceArt *art = self;
    const GameFolder *folder = art->match_art && game_folder_has(art->match_art, path) ? art->match_art : art->game;
    Image image;
    Diag error = {0};
    if (image_load(arena, folder, path, NOWHERE, INTERFACE_PICTURE_MAX_SIDE, &image, &error)) {
        *picture = (UiPicture){.pixels = (const Colour *)image.texels, image.width, image.height};
        return true;
    }
    Diag all = art->console->errors[TOPIC_INTERFACE];
    if (!strstr(all.text, error.text)) diag_append(&all, &error);
    console_set_errors(art->console, TOPIC_INTERFACE, &all);
    return false;
}

InterfaceArt *interface_art_create(Ui *ui, const GameFolder *game, Console *console) {
    InterfaceArt *art = ARENA_NEW_OWNER(InterfaceArt);
    art->ui = ui;
    art->game = game;
    art->console = console;
    ui->picture_cache = picture_cache_create(load_picture, art);
    return art;
}

void interface_art_destroy(InterfaceArt *art) {
    picture_cache_destroy(art->ui->picture_cache);
    arena_free(&art->arena);
}

void interface_art_reload(InterfaceArt *art) {
    picture_cache_clear(art->ui->picture_cache);
    console_set_errors(art->console, TOPIC_INTERFACE, &(Diag){0});
}

void interface_art_use_match(InterfaceArt *art, const GameFolder *match_art) {
    if (match_art != art->match_art) interface_art_reload(art);
    art->match_art = match_art;
}
