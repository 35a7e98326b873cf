#include "client/interface_art.h"

#include "asset/image.h"
#include "client/files/font_file.h"
#include "client/files/settings.h"
#include "ui/picture_cache.h"

#include <string.h>

struct InterfaceArt {
    Arena arena;
    Ui *ui;
    Console *console;
    const GameFolder *game, *match_art;
    const InterfaceRules *loaded; /* NULL when it has to be loaded again */
    Arena loaded_arena;
    uint32_t revision;
    Font *font;
    char language[FILE_NAME_SIZE];
    Cursors cursors;
    Diag rules_errors; /* of the files that `loaded` names */
};

static bool load_picture(void *self, Arena *arena, const char *path, UiPicture *picture) {
    InterfaceArt *art = self;
    const GameFolder *folder = art->match_art && game_folder_has(art->match_art, path) ? art->match_art : art->game;
    Image image = {0};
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

InterfaceArt *interface_art_create(Ui *ui, const GameFolder *game, const SystemFonts *system_fonts, Console *console) {
    InterfaceArt *art = ARENA_NEW_OWNER(InterfaceArt);
    art->ui = ui;
    art->game = game;
    art->console = console;
    ui->list.font = art->font = font_create(system_fonts);
    ui->picture_cache = picture_cache_create(load_picture, art);
    return art;
}

void interface_art_destroy(InterfaceArt *art) {
    theme_use(NULL);
    font_destroy(art->font);
    picture_cache_destroy(art->ui->picture_cache);
    arena_free(&art->loaded_arena);
    arena_free(&art->arena);
}

static Colour chosen_colour(int32_t hex) {
    return hex == COLOUR_AUTO ? (Colour){0} : (Colour)COLOUR((uint32_t)hex);
}

static void use_theme(const InterfaceRules *rules) {
    const InterfaceColours *colours = &rules->colours;
    theme_use(&(Theme){.panel = colour_faded(chosen_colour(colours->panel), (float)rules->panel_opacity_percent / 100),
                       .well = chosen_colour(colours->well),
                       .control = chosen_colour(colours->control),
                       .hover = chosen_colour(colours->hover),
                       .edge = chosen_colour(colours->edge),
                       .text = chosen_colour(colours->text),
                       .muted = chosen_colour(colours->muted),
                       .disabled = chosen_colour(colours->disabled),
                       .accent = chosen_colour(colours->accent),
                       .on_accent = chosen_colour(colours->on_accent),
                       .good = chosen_colour(colours->good),
                       .bad = chosen_colour(colours->bad),
                       .corner = (float)rules->corner,
                       .panel_corner = (float)rules->panel_corner,
                       .panel_picture = rules->panel_picture.path});
}

static void forget_pictures(InterfaceArt *art) {
    picture_cache_clear(art->ui->picture_cache);
    console_set_errors(art->console, TOPIC_INTERFACE, &art->rules_errors);
}

static void add_fonts(InterfaceArt *art, FontRole role, const FontPaths *paths) {
    _Static_assert((int)INTERFACE_MAX_FONTS <= (int)FONT_MAX_GAME_TYPEFACES,
                   "a font has room for all that the rules list");
    for (const AssetPath *asked = paths->items; asked < paths->items + paths->count; asked++) {
        GameFile file;
        if (!game_folder_find(&art->loaded_arena, art->game, asked->path, asked->where, &file, &art->rules_errors))
            continue;
        Typeface *typeface = font_file_open(&art->loaded_arena, &file, &art->rules_errors);
        if (typeface) font_add(art->font, role, typeface);
    }
}

/* Gettext writes zh_TW for the language tag zh-TW. */
static void reset_font(InterfaceArt *art, const char *language) {
    char tag[sizeof art->language];
    (void)snprintf(art->language, sizeof art->language, "%s", language);
    memcpy(tag, art->language, sizeof tag);
    for (char *mark = tag; (mark = strchr(mark, '_'));) *mark = '-';
    font_reset(art->font, tag);
}

void interface_art_follow(InterfaceArt *art, const Rules *rules, const char *language) {
    if (art->loaded == rules->ui && !strcmp(art->language, language)) return;
    reset_font(art, language);
    art->loaded = rules->ui;
    art->rules_errors = (Diag){0};
    arena_free(&art->loaded_arena);
    use_theme(rules->ui);
    add_fonts(art, FONT_BODY, &rules->ui->fonts);
    add_fonts(art, FONT_TITLE, &rules->ui->title_fonts);
    art->cursors = cursors_load(&art->loaded_arena, art->game, rules->ui, art->revision++, &art->rules_errors);
    forget_pictures(art);
}

const Cursors *interface_art_cursors(const InterfaceArt *art) {
    return &art->cursors;
}

void interface_art_reload(InterfaceArt *art) {
    art->loaded = NULL;
}

void interface_art_use_match(InterfaceArt *art, const GameFolder *match_art) {
    if (match_art != art->match_art) forget_pictures(art);
    art->match_art = match_art;
}
