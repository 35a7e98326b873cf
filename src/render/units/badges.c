#include "render/units/badges.h"

#include "render/effects/effect_bindings.h"
#include "render/effects/particles.h"
#include "render/palette.h"

static const Colour WHITE = COLOUR(0xffffff);
static const Colour SELECTED = COLOUR(0xe4ffdc);
static const Colour PROGRESS = COLOUR(0x8fdcff);

static void add_selection(Canvas *canvas, const ScreenUnit *shown) {
    const UnitVisual *visual = shown->visual;
    Colour colour = shown->selected ? SELECTED : colour_mix(canvas_colour_of(canvas, shown), WHITE, 0.3F);
    bool square = visual->type->footprint > 0;
    float radius = square ? visual->radius + 0.15F : 1.2F * visual->radius + 0.06F + 1 / shown->scale;
    vec2s slope =
        square || visual->altitude > 0 ? glms_vec2_zero() : surface_slope(canvas->surface, shown->at, 0.8F * radius);
    Sprite ring = sprite_decal(square ? SPRITE_FRAME : SPRITE_RING, shown->at, slope, radius, colour);
    ring.amount = glm_max(0.045F, 1.3F / shown->scale) / radius;
    sprites_add(&canvas->sprites, visual->altitude > 0 ? SPRITES_AIR : SPRITES_GROUND, ring);
    if (visual->altitude <= 0) return;
    /* A plumb line tells which ground a flyer is over. */
    vec3s below = vector(shown->at.x, surface_height(canvas->surface, shown->at.x, shown->at.z), shown->at.z);
    sprites_add(&canvas->sprites, SPRITES_AIR,
                sprite_streak(SPRITE_SOLID, canvas->scene->eye, below, shown->at, 1 / shown->scale,
                              colour_faded(colour, 0.45F)));
}

/* Bars stack up the screen, over whatever stands in front of them. A faded one is thinner too. */
static void add_bar(Canvas *canvas, const ScreenUnit *shown, int line, float share, Colour colour) {
    const Eye *eye = canvas->scene->eye;
    const UnitVisual *visual = shown->visual;
    float half_height = glm_clamp(0.06F * shown->scale + visual->radius, 1.5F, 4) / shown->scale;
    float clearance = glm_min(0.55F * visual->radius, 0.35F) + half_height * (float)(1 + 2 * line);
    vec3s over = vector_step(vector_raised(shown->at, visual->height), eye->up, clearance);
    Sprite bar =
        sprite_billboard(SPRITE_BAR, eye, over, glm_min(0.95F * visual->radius, 0.3F + 0.5F * visual->radius), colour);
    bar.v = glms_vec3_scale(eye->up, colour.a < UINT8_MAX ? 0.6F * half_height : half_height);
    bar.amount = glm_clamp_zo(share);
    sprites_add(&canvas->sprites, SPRITES_TOP, bar);
}

/* An enemy's is red throughout, so that in a melee it is plain whose bar is whose. */
static Colour health_colour(const View *view, int player, float share) {
    static const Colour FULL = COLOUR(0x58f060);
    static const Colour HALF = COLOUR(0xffd23e);
    static const Colour EMPTY = COLOUR(0xff4a32);
    if (view->player != SPECTATOR && view->teams[player] != view->teams[view->player]) return EMPTY;
    return share > 0.5F ? colour_mix(HALF, FULL, 2 * share - 1) : colour_mix(EMPTY, HALF, 2 * share);
}

static void add_bars(Canvas *canvas, const ScreenUnit *shown, const ViewDetail *detail, bool crowded) {
    const UnitType *type = shown->visual->type;
    bool asked = shown->hovered || (shown->selected && !crowded);
    if (type_is_deposit(type)) {
        if (asked)
            add_bar(canvas, shown, 0, (float)detail->amount / (float)type->deposit.amount,
                    canvas_colour_of(canvas, shown));
        return;
    }
    float health = glm_clamp_zo((float)shown->health / (float)type->health);
    /* Bright bars on all that is selected would hide an army, and the hurt in it. */
    bool quiet = health >= 1 && !shown->hovered && !type->footprint;
    Colour colour = colour_faded(health_colour(canvas->scene->view, shown->player, health), quiet ? 0.55F : 1);
    if (health < 1 || asked) add_bar(canvas, shown, 1, health, colour);
    if (detail->unbuilt)
        add_bar(canvas, shown, 0, 1 - fixed_to_float(detail->unbuilt), PROGRESS);
    else if (detail->queue_count)
        add_bar(canvas, shown, 0, fixed_to_float(detail->progress), PROGRESS);
}

static void add_modifiers(Canvas *canvas, const ScreenUnit *shown, const ViewDetail *detail) {
    for (int i = 0; i < detail->modifier_count && canvas->repeats_left > 0; i++) {
        const Modifier *modifier = &canvas->visuals->rules->modifiers[detail->modifiers[i]];
        /* An aura's boon is on a whole base, and would bury it in stars. */
        bool boon = !modifier->effect.name && !modifier_is_harmful(modifier) && !modifier->health_per_second;
        if (boon && !shown->selected && !shown->hovered) continue;
        EffectSource source = source_of_shown(canvas, shown);
        source.colour = palette_modifier(modifier);
        source.seed ^= i << 16;
        particles_repeat(canvas, canvas->visuals->effect_bindings->modifiers[detail->modifiers[i]], &source,
                         shown->scale);
    }
}

void badges_add(Canvas *canvas, const ScreenUnit *shown, const ViewDetail *detail, bool crowded) {
    bool ringed = !shown->visual->shows_team && shown->player != NEUTRAL;
    if (shown->selected || shown->hovered || ringed) add_selection(canvas, shown);
    add_bars(canvas, shown, detail, crowded);
    if (!crowded) add_modifiers(canvas, shown, detail);
}

void badges_add_work(Canvas *canvas, const ScreenUnit *worker, float heading) {
    EffectSource source = source_of_shown(canvas, worker);
    source.at = visual_muzzle(worker->visual, worker->at, heading);
    source.aim = heading_vector(heading);
    particles_repeat(canvas, canvas->visuals->effect_bindings->working, &source, worker->scale);
}
