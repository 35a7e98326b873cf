#include "ui/theme.h"

#include <math.h>

/* WCAG's least contrast for small text. */
#define READABLE 4.5F

#define STANDARD_THEME                                                                                 \
    {                                                                                                  \
        .panel = COLOUR_ALPHA(0x1d1b20, 242), .well = COLOUR(0x131215), .control = COLOUR(0x34303a),   \
        .hover = COLOUR(0x4a4450), .edge = COLOUR_ALPHA(0xffe9cf, 30), .text = COLOUR(0xf5eee3),       \
        .muted = COLOUR(0xada49c), .disabled = COLOUR(0x77716d), .accent = COLOUR(0xf5ae42),           \
        .on_accent = COLOUR(0x261805), .good = COLOUR(0x7fd18b), .bad = COLOUR(0xff7d6b), .corner = 6, \
        .panel_corner = 10                                                                             \
    }

static const Theme STANDARD = STANDARD_THEME;
static Theme current = STANDARD_THEME;
static bool has_light_panels;
const Theme *const THEME = &current;

static float linear(uint8_t channel) {
    float share = (float)channel / UINT8_MAX;
    return share <= 0.04045F ? share / 12.92F : powf((share + 0.055F) / 1.055F, 2.4F);
}

static float luminance(Colour colour) {
    return 0.2126F * linear(colour.r) + 0.7152F * linear(colour.g) + 0.0722F * linear(colour.b);
}

float colour_contrast(Colour a, Colour b) {
    float ratio = (luminance(a) + 0.05F) / (luminance(b) + 0.05F);
    return fmaxf(ratio, 1 / ratio);
}

bool colour_is_light(Colour colour) {
    const float even_contrast = 0.179F;
    return luminance(colour) > even_contrast;
}

static bool look_alike(Colour a, Colour b) {
    return a.r == b.r && a.g == b.g && a.b == b.b;
}

/* Darkens or lightens `ink` by as little as gives that contrast. */
static Colour readable_on(Colour ink, Colour ground, float contrast) {
    enum { STEPS = 12 };
    Colour extreme = colour_is_light(ground) ? THEME_BLACK : THEME_WHITE;
    extreme.a = ink.a;
    for (int step = 0; step < STEPS; step++) {
        Colour mixed = colour_mix(ink, extreme, (float)step / STEPS);
        if (colour_contrast(mixed, ground) >= contrast && colour_is_light(mixed) != colour_is_light(ground))
            return mixed;
    }
    return extreme;
}

static void default_to(Colour *colour, Colour fallback) {
    if (!colour->a) *colour = fallback;
}

static void derive_from_panel(Theme *theme) {
    Colour panel = {theme->panel.r, theme->panel.g, theme->panel.b, UINT8_MAX};
    bool light = colour_is_light(panel);
    /* A panel of middling brightness has no contrast to spare, so wells and buttons both go away from the text. */
    bool middling = colour_contrast(panel, light ? THEME_BLACK : THEME_WHITE) < 9;
    bool pale_well = light && middling;
    bool dark_control = !light && middling;
    default_to(&theme->well,
               colour_mix(panel, pale_well ? THEME_WHITE : THEME_BLACK, light && !middling ? 0.08F : 0.3F));
    default_to(&theme->control, colour_mix(panel, dark_control ? THEME_BLACK : THEME_WHITE, light ? 0.5F : 0.11F));
    default_to(&theme->hover, colour_mix(theme->control, THEME_WHITE, light ? 0.6F : 0.1F));
    Colour ground = middling ? panel : light ? theme->well : theme->control;
    default_to(&theme->text, readable_on(light ? colour_mix(panel, THEME_BLACK, 0.87F) : STANDARD.text, ground, 7));
    default_to(&theme->edge, colour_faded(theme->text, light ? 0.3F : 0.12F));
    default_to(&theme->muted, readable_on(colour_mix(theme->text, panel, 0.33F), ground, READABLE));
    default_to(&theme->disabled, colour_mix(theme->text, panel, 0.55F));
    default_to(&theme->accent, readable_on(light ? (Colour)COLOUR(0xb45309) : STANDARD.accent, ground, READABLE));
    default_to(&theme->good, readable_on(light ? (Colour)COLOUR(0x1f8a3c) : STANDARD.good, ground, READABLE));
    default_to(&theme->bad, readable_on(light ? (Colour)COLOUR(0xd0301c) : STANDARD.bad, ground, READABLE));
}

/* The colours that follow from the panel's. */
enum { DERIVED_COLOURS = 10 };
#define THEME_COLOURS(theme)                                                                           \
    {                                                                                                  \
        &(theme).well, &(theme).control, &(theme).hover, &(theme).edge, &(theme).text, &(theme).muted, \
            &(theme).disabled, &(theme).accent, &(theme).good, &(theme).bad                            \
    }

void theme_use(const Theme *chosen) {
    current = chosen ? *chosen : STANDARD;
    default_to(&current.panel, STANDARD.panel);
    Colour *const colours[DERIVED_COLOURS] = THEME_COLOURS(current);
    const Colour *const standards[DERIVED_COLOURS] = THEME_COLOURS(STANDARD);
    for (int i = 0; i < DERIVED_COLOURS && look_alike(current.panel, STANDARD.panel); i++)
        default_to(colours[i], *standards[i]);
    derive_from_panel(&current);
    Colour on_accent = colour_is_light(current.accent) ? STANDARD.on_accent : STANDARD.text;
    default_to(&current.on_accent, readable_on(on_accent, current.accent, READABLE));
    has_light_panels = colour_is_light(current.panel);
}

Colour theme_ink(Colour colour) {
    if (!has_light_panels || look_alike(colour, current.on_accent)) return colour;
    const Colour *const own[DERIVED_COLOURS] = THEME_COLOURS(current);
    for (int i = 0; i < DERIVED_COLOURS; i++)
        if (look_alike(colour, *own[i])) return colour;
    return readable_on(readable_on(colour, current.panel, READABLE), current.well, READABLE);
}
