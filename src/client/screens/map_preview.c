#include "client/screens/map_preview.h"

#include "client/hud/players.h"
#include "render/palette.h"
#include "ui/widgets.h"

enum { BADGE = 22, DEPOSIT = 4 };

MapPreview map_preview_make(Arena *arena, const Level *level, const Rules *rules, const Visuals *visuals,
                            uint32_t revision) {
    MapPreview preview = {level, minimap_make(arena, &level->terrain, rules, visuals)};
    preview.minimap.revision = revision;
    return preview;
}

static Rect spot(const Level *level, Rect frame, Point at, float side) {
    vec2s centre = minimap_to_screen(&level->terrain, frame, fixed_to_float(at.x), fixed_to_float(at.z));
    return (Rect){centre.x - side / 2, centre.y - side / 2, side, side};
}

void map_preview_draw(const MapPreview *preview, Ui *ui, Rect room) {
    const Level *level = preview->level;
    const Minimap *minimap = &preview->minimap;
    const Rules *rules = minimap->rules;
    Rect frame = minimap_frame(&level->terrain, rect_inset(room, 4, 4));
    ui->list.pictures[UI_IMAGE_MINIMAP] =
        (UiPicture){minimap->ground, minimap->width, minimap->height, minimap->revision};
    ui_box(ui, room, THEME_CORNER, THEME_WELL);
    ui_image(ui, frame, UI_IMAGE_MINIMAP, (Rect){0, 0, (float)minimap->width, (float)minimap->height}, THEME_WHITE);

    for (const LevelSpawn *spawn = level->spawns; spawn < level->spawns + level->spawn_count; spawn++) {
        int32_t index = rules_find_type(rules, spawn->type);
        const UnitType *type = index < 0 ? NULL : &rules->types[index];
        if (type && type_is_deposit(type))
            ui_box(ui, spot(level, frame, spawn->at, DEPOSIT), DEPOSIT,
                   palette_resource(rules, type->deposit.resource));
    }
    for (int player = 1; player < PLAYER_NUMBERS; player++)
        if (level->starts[player].given) player_badge(ui, spot(level, frame, level->starts[player].at, BADGE), player);
}
