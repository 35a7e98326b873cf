#include "render/units/indicators.h"

#include "render/effects/particles.h"
#include "render/palette.h"
#include "render/units/gauges.h"

static const Colour WHITE = COLOUR(0xffffff);
static const Colour SELECTED = COLOUR(0xe4ffdc);

#define FAINTLY_LIT 0.16F

/* A side's colour, as its selected units take it. As in shaders/billboard.vert. */
static Colour lit_up(Colour team) {
    return colour_mix(team, WHITE, 0.72F);
}

Colour indicators_selection_tint(const ScreenUnit *shown, bool ringed) {
    float nearness = ringed ? glm_smoothstep(5, 14, shown->visual->radius * shown->scale) : 1;
    return colour_faded(lit_up(palette_player(shown->player)), glm_lerp(0.56F, FAINTLY_LIT, nearness));
}

static void add_selection_ring(Canvas *canvas, const ScreenUnit *shown) {
    const UnitVisual *visual = shown->visual;
    Colour colour = shown->selected ? SELECTED : colour_mix(canvas_colour_of(canvas, shown), WHITE, 0.3F);
    float thickness = glm_max(0.045F, 1.3F / shown->scale);
    if (visual->type->footprint) {
        vec2s halves = glms_vec2_adds(visual_halves(visual, shown->turned), 0.15F);
        sprites_add(&canvas->sprites, SPRITES_GROUND, sprite_frame(shown->at, halves, thickness, colour));
        return;
    }
    float radius = 1.2F * visual->radius + 0.06F + 1 / shown->scale;
    vec2s slope = visual->altitude > 0 ? glms_vec2_zero() : surface_slope(canvas->surface, shown->at, 0.8F * radius);
    Sprite ring = sprite_decal(SPRITE_RING, shown->at, slope, radius, colour);
    ring.amount = thickness / radius;
    sprites_add(&canvas->sprites, visual->altitude > 0 ? SPRITES_AIR : SPRITES_GROUND, ring);
    if (visual->altitude <= 0) return;
    /* A plumb line tells which ground a flyer is over. */
    vec3s below = vector(shown->at.x, surface_height(canvas->surface, shown->at.x, shown->at.z), shown->at.z);
    sprites_add(&canvas->sprites, SPRITES_AIR,
                sprite_streak(SPRITE_SOLID, canvas->scene->eye, below, shown->at, 1 / shown->scale,
                              colour_faded(colour, 0.45F)));
}

static void add_modifiers(Canvas *canvas, const ScreenUnit *shown, const ViewDetail *detail) {
    for (int i = 0; i < detail->modifier_count && canvas->repeats_left > 0; i++) {
        const Modifier *modifier = &canvas->visuals->rules->modifiers[detail->modifiers[i].index];
        /* An aura may buff a whole base, so a buff's default effect shows only on selected or hovered units. */
        bool is_buff = !modifier->effect.name && !modifier_is_harmful(modifier) && !modifier->health_per_second;
        /* A rank and a cloak have looks of their own. */
        bool has_look = modifier->is_rank || modifier->flags & UNIT_CLOAKED;
        if (is_buff && (has_look || !(shown->selected || shown->hovered))) continue;
        EffectSource source = source_of_unit(canvas, shown);
        source.colour = palette_modifier(modifier);
        source.seed ^= i << 16;
        particles_repeat(canvas, canvas->visuals->effect_bindings->modifiers[detail->modifiers[i].index], &source,
                         shown->scale);
    }
}

void indicators_add(Canvas *canvas, const ScreenUnit *shown, const ViewDetail *detail, bool crowded) {
    bool ringed = !shown->visual->shows_team && shown->player != NEUTRAL;
    if (shown->selected || shown->hovered || ringed) add_selection_ring(canvas, shown);
    gauges_add(canvas, shown, detail, crowded);
    if (!crowded) add_modifiers(canvas, shown, detail);
}

void indicators_add_work(Canvas *canvas, const ScreenUnit *worker, float heading) {
    EffectSource source = source_of_unit(canvas, worker);
    source.at = visual_muzzle(worker->visual, worker->at, heading);
    source.aim = heading_vector(heading);
    particles_repeat(canvas, canvas->visuals->effect_bindings->working, &source, worker->scale);
}

static const Colour INK = COLOUR(0x10161e);

/* Uneven shades keep a packed army from reading as one flat patch. */
enum { SHADES = 4 };

/* What all icons of a type share. */
typedef struct IconStyle {
    float pixels, lift;
    Colour rims[2]; /* plain, and selected */
    uint8_t lit_up; /* how far, of 255, when it is selected: more as its rim gets thinner */
    IconRole role;
    DotLayer layer;
} IconStyle;

float icons_least_pixels(const Eye *eye, int32_t count) {
    const float screen_share = 0.1F;
    return glm_clamp(sqrtf(screen_share * eye->width * eye->height / (float)int_max(count, 1)), 2,
                     glm_max(eye->height / 80, 4));
}

/* The paint that most of a model has as seen from above, with its share as alpha. A mean of all would be grey. */
static Colour tone_of(Voxels roof) {
    const float most_share = 0.4F;
    /* Sums of similar paints, by the top two bits of each channel. w is their weight. */
    vec4s sums[64] = {0};
    const vec4s *heaviest = sums;
    float total = 0;
    for (const Voxel *voxel = roof.list; voxel < roof.list + roof.count; voxel++) {
        /* What is low is hidden in a crowd. */
        float weight = voxel->at.y;
        total += weight;
        if (voxel->team) continue;
        const uint8_t *paint = voxel->colour;
        vec4s *sum = &sums[paint[0] >> 6 << 4 | paint[1] >> 6 << 2 | paint[2] >> 6];
        *sum = glms_vec4_muladds((vec4s){{paint[0], paint[1], paint[2], 1}}, weight, *sum);
        if (sum->w > heaviest->w) heaviest = sum;
    }
    if (heaviest->w <= 0) return (Colour){0};
    vec4s tone = glms_vec4_divs(*heaviest, heaviest->w);
    return (Colour){(uint8_t)tone.r, (uint8_t)tone.g, (uint8_t)tone.b,
                    unorm8(glm_min(heaviest->w / total, most_share))};
}

Colour *icons_make_tones(Arena *arena, const Visuals *visuals) {
    Colour *tones = ARENA_ARRAY(arena, Colour, visuals->rules->type_count);
    for (int32_t type = 0; type < visuals->rules->type_count; type++)
        if (!visuals->rules->types[type].footprint) tones[type] = tone_of(visuals->visuals[type].rubble.roof);
    return tones;
}

/* `over` covers `under` by its alpha. In integers, since it runs for every icon. */
static Colour covered(Colour under, Colour over) {
    return (Colour){(uint8_t)(under.r + ((over.r - under.r) * over.a >> 8)),
                    (uint8_t)(under.g + ((over.g - under.g) * over.a >> 8)),
                    (uint8_t)(under.b + ((over.b - under.b) * over.a >> 8)), under.a};
}

static IconStyle style_of(const Canvas *canvas, const UnitVisual *visual, float least_pixels) {
    bool site = visual->type->footprint > 0;
    float emphasis = site || visual->role == ICON_HEAVY || visual->role == ICON_AIR ? 1.3F : 1;
    float pixels = glm_max(2.1F * visual->radius * canvas->scene->eye->focus_scale, emphasis * least_pixels);
    return (IconStyle){pixels,
                       visual->altitude + visual->height / 2,
                       {colour_faded(INK, 0.7F * glm_smoothstep(2.5F, 8, pixels)), WHITE},
                       unorm8(glm_lerp(0.7F, 0.35F, glm_smoothstep(4, 12, pixels))),
                       visual->role,
                       site                   ? DOTS_SITES
                       : visual->altitude > 0 ? DOTS_AIR
                                              : DOTS_GROUND};
}

void icons_add(Canvas *canvas, TileBox ground, float least_pixels, const Colour *tones, bool ringed) {
    const Rules *rules = canvas->visuals->rules;
    IconStyle styles[RULES_MAX_TYPES];
    Colour shades[PLAYER_NUMBERS][SHADES + 1]; /* the last is lit up */
    for (int32_t type = 0; type < rules->type_count; type++) {
        IconStyle *style = &styles[type];
        *style = style_of(canvas, &canvas->visuals->visuals[type], least_pixels);
        if (ringed || style->layer == DOTS_SITES) continue;
        style->rims[true] = style->rims[false];
        style->lit_up = unorm8(FAINTLY_LIT);
    }
    for (int player = 0; player < PLAYER_NUMBERS; player++) {
        shades[player][SHADES] = lit_up(palette_player(player));
        for (int shade = 0; shade < SHADES; shade++)
            shades[player][shade] = colour_mix(palette_player(player), INK, 0.2F * (float)shade / SHADES);
    }

    /* Copies, which the compiler can keep in registers while dots are stored. */
    const Scene scene = *canvas->scene;
    const ViewUnits units = scene.view->units;
    const Grid levels = canvas->surface->terrain->height;
    Sprites sprites = canvas->sprites;
    for (int32_t row = 0; row < units.count && sprites.dot_count < sprites.dot_capacity; row++) {
        Tile tile = tile_at(units.at[row]);
        if (!box_contains(ground, tile) || units.order[row] == ORDER_INSIDE) continue;
        const IconStyle *style = &styles[units.type[row]];
        UnitId id = units.id[row];
        bool marked = id == scene.hovered || scene_is_selected(&scene, id);
        vec3s at = vector_interpolate(units.was_at[row], units.at[row], scene.interpolation);
        at.y = LEVEL_HEIGHT * (float)*grid_at(&levels, tile.x, tile.z) + style->lift;
        Colour colour = shades[units.player[row]][style->layer == DOTS_SITES ? 0 : id & (SHADES - 1)];
        colour = covered(colour, tones[units.type[row]]);
        if (style->role == ICON_DEPOSIT)
            colour = palette_resource(rules, rules->types[units.type[row]].deposit.resource);
        const Colour *lit = &shades[units.player[row]][SHADES];
        if (marked) colour = covered(colour, (Colour){lit->r, lit->g, lit->b, style->lit_up});
        sprites.dots[style->layer][sprites.dot_counts[style->layer]++] =
            (Dot){at, style->pixels, colour, style->rims[marked], .symbol = (uint8_t)style->role};
        sprites.dot_count++;
    }
    canvas->sprites = sprites;
}

void icons_add_faded(Canvas *canvas, const ScreenUnit *shown, float least_pixels) {
    IconStyle style = style_of(canvas, shown->visual, least_pixels);
    sprites_add_dot(&canvas->sprites, style.layer,
                    (Dot){vector_raised(shown->at, style.lift), style.pixels,
                          colour_mix(canvas_colour_of(canvas, shown), INK, 0.35F),
                          style.rims[shown->selected || shown->hovered], .symbol = (uint8_t)style.role});
}
