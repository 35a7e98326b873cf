#include "render/icons.h"

#include "render/palette.h"

static const Colour WHITE = COLOUR(0xffffff);
static const Colour INK = COLOUR(0x10161e);

/* Uneven shades keep a packed army from reading as one flat patch. */
enum { SHADES = 4 };
/* A rim's strength goes by whole pixels of width, up to this. A dot of two pixels is all rim. */
enum { RIM_STEPS = 9 };

static Colour rim_for(int pixels, bool marked) {
    return marked ? colour_faded(WHITE, glm_max(glm_smoothstep(2, 6, (float)pixels), 0.45F))
                  : colour_faded(INK, 0.7F * glm_smoothstep(2.5F, 8, (float)pixels));
}

static inline float width_of(const Sighting *sighting, float least_pixels) {
    static const float EMPHASIS[ROLE_COUNT] = {
        [ROLE_HEAVY] = 0.3F, [ROLE_AIR] = 0.3F, [ROLE_BUILDING] = 0.3F, [ROLE_DEPOSIT] = 0.3F};
    return glm_max(2.1F * sighting->figure->radius * sighting->scale,
                   (1 + EMPHASIS[sighting->figure->role]) * least_pixels);
}

static inline void add_dot(Canvas *canvas, const Sighting *sighting, float pixels, Colour colour, Colour rim) {
    static const DotLayer LAYERS[ROLE_COUNT] = {DOTS_GROUND,
                                                DOTS_GROUND,
                                                DOTS_GROUND,
                                                DOTS_GROUND,
                                                DOTS_GROUND,
                                                [ROLE_AIR] = DOTS_AIR,
                                                [ROLE_BUILDING] = DOTS_SITES,
                                                [ROLE_DEPOSIT] = DOTS_SITES};
    const Figure *figure = sighting->figure;
    sprites_add_dot(
        &canvas->sprites, LAYERS[figure->role],
        (Dot){vector_raised(sighting->at, figure->height / 2), pixels, colour, rim, .symbol = (uint8_t)figure->role});
}

void icons_add(Canvas *canvas, const Sighting *sightings, int32_t count, float least_pixels) {
    Colour shades[PLAYER_SLOTS][SHADES];
    Colour rims[RIM_STEPS][2];
    for (int player = 0; player < PLAYER_SLOTS; player++)
        for (int shade = 0; shade < SHADES; shade++)
            shades[player][shade] = colour_mix(palette_player(player), INK, 0.2F * (float)shade / SHADES);
    for (int pixels = 0; pixels < RIM_STEPS; pixels++)
        for (int marked = 0; marked < 2; marked++) rims[pixels][marked] = rim_for(pixels, marked);

    for (const Sighting *sighting = sightings; sighting < sightings + count; sighting++) {
        float pixels = width_of(sighting, least_pixels);
        Colour colour = sighting->figure->role >= ROLE_BUILDING ? canvas_colour_of(canvas, sighting)
                                                                : shades[sighting->player][sighting->id & (SHADES - 1)];
        add_dot(canvas, sighting, pixels, colour,
                rims[int_min((int32_t)pixels, RIM_STEPS - 1)][sighting->selected | sighting->hovered]);
    }
}

void icons_add_faded(Canvas *canvas, const Sighting *sighting, float least_pixels) {
    float pixels = width_of(sighting, least_pixels);
    add_dot(canvas, sighting, pixels, colour_mix(canvas_colour_of(canvas, sighting), INK, 0.35F),
            rim_for((int)pixels, sighting->selected || sighting->hovered));
}
