#include "render/units/icons.h"

#include "render/palette.h"

static const Colour WHITE = COLOUR(0xffffff);
static const Colour INK = COLOUR(0x10161e);

/* Uneven shades keep a packed army from reading as one flat patch. */
enum { SHADES = 4 };

/* A narrower icon has no room for a rim, so it is lit up when selected. */
enum { LEAST_WITH_RIM = 5 };

/* What all icons of a type share. */
typedef struct Style {
    float pixels, lift;
    Colour rims[2]; /* plain, and selected */
    IconRole role;
    DotLayer layer;
} Style;

float icons_least_pixels(const Eye *eye, int32_t count) {
    const float screen_share = 0.1F;
    return glm_clamp(sqrtf(screen_share * eye->width * eye->height / (float)int_max(count, 1)), 2,
                     glm_max(eye->height / 80, 4));
}

static Style style_of(const Canvas *canvas, const UnitVisual *visual, float least_pixels) {
    bool site = visual->type->footprint > 0;
    float emphasis = site || visual->role == ICON_HEAVY || visual->role == ICON_AIR ? 1.3F : 1;
    float pixels = glm_max(2.1F * visual->radius * canvas->scene->eye->focus_scale, emphasis * least_pixels);
    return (Style){pixels,
                   visual->altitude + visual->height / 2,
                   {colour_faded(INK, 0.7F * glm_smoothstep(2.5F, 8, pixels)), WHITE},
                   visual->role,
                   site                   ? DOTS_SITES
                   : visual->altitude > 0 ? DOTS_AIR
                                          : DOTS_GROUND};
}

void icons_add(Canvas *canvas, TileBox ground, float least_pixels) {
    const Rules *rules = canvas->visuals->rules;
    Style styles[RULES_MAX_TYPES];
    Colour shades[PLAYER_NUMBERS][SHADES];
    for (int32_t type = 0; type < rules->type_count; type++)
        styles[type] = style_of(canvas, &canvas->visuals->visuals[type], least_pixels);
    for (int player = 0; player < PLAYER_NUMBERS; player++)
        for (int shade = 0; shade < SHADES; shade++)
            shades[player][shade] = colour_mix(palette_player(player), INK, 0.2F * (float)shade / SHADES);

    /* Copies, which the compiler can keep in registers while dots are stored. */
    const Scene scene = *canvas->scene;
    const ViewUnits units = scene.view->units;
    const Grid levels = canvas->surface->terrain->height;
    Sprites sprites = canvas->sprites;
    for (int32_t row = 0; row < units.count && sprites.dot_count < sprites.dot_capacity; row++) {
        Tile tile = tile_at(units.at[row]);
        if (!box_contains(ground, tile)) continue;
        const Style *style = &styles[units.type[row]];
        UnitId id = units.id[row];
        bool marked = id == scene.hovered || (scene.selected && scene.selected[unit_slot(id)] == id);
        vec3s at = vector_interpolate(units.was_at[row], units.at[row], scene.interpolation);
        at.y = LEVEL_HEIGHT * (float)*grid_at(&levels, tile.x, tile.z) + style->lift;
        Colour colour = shades[units.player[row]][style->layer == DOTS_SITES ? 0 : id & (SHADES - 1)];
        if (style->role == ICON_DEPOSIT)
            colour = palette_resource(rules, rules->types[units.type[row]].deposit.resource);
        if (marked && style->pixels < LEAST_WITH_RIM) colour = colour_mix(colour, WHITE, 0.55F);
        sprites.dots[style->layer][sprites.dot_counts[style->layer]++] =
            (Dot){at, style->pixels, colour, style->rims[marked], .symbol = (uint8_t)style->role};
        sprites.dot_count++;
    }
    canvas->sprites = sprites;
}

void icons_add_faded(Canvas *canvas, const ScreenUnit *shown, float least_pixels) {
    Style style = style_of(canvas, shown->visual, least_pixels);
    sprites_add_dot(&canvas->sprites, style.layer,
                    (Dot){vector_raised(shown->at, style.lift), style.pixels,
                          colour_mix(canvas_colour_of(canvas, shown), INK, 0.35F),
                          style.rims[shown->selected || shown->hovered], .symbol = (uint8_t)style.role});
}
