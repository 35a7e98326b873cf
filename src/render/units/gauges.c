#include "render/units/gauges.h"

#include "render/palette.h"

static const Colour PROGRESS = COLOUR(0x8fdcff);
static const Colour CARGO = COLOUR(0xf5eee3);
static const Colour RANK = COLOUR(0xffd95e);
static const Colour INK = COLOUR_ALPHA(0x0a0d10, 200);

/* More pips than this are a bar, and more chevrons are one chevron and a number. */
enum { MAX_PIPS = 16, MAX_CHEVRONS = 5 };
/* With fewer pixels than this to a tile, a badge would hide its unit. */
enum { LEAST_SCALE_FOR_BADGES = 16 };

/* Gauges stack up the screen, over whatever stands in front of them. Lengths are in tiles. */
typedef struct Stack {
    Canvas *canvas;
    vec3s base;
    float half_width, half_height; /* of a bar */
    float pixel;
    float used; /* up from `base` */
} Stack;

static Stack stack_over(Canvas *canvas, const ScreenUnit *shown) {
    const UnitVisual *visual = shown->visual;
    return (Stack){canvas,
                   vector_raised(shown->at, visual->height),
                   glm_min(0.95F * visual->radius, 0.3F + 0.5F * visual->radius),
                   glm_clamp(0.06F * shown->scale + visual->radius, 1.5F, 4) / shown->scale,
                   1 / shown->scale,
                   glm_min(0.55F * visual->radius, 0.35F)};
}

/* Returns the middle of the next row. */
static vec3s take_row(Stack *stack, float half_height) {
    stack->used += 2 * half_height;
    return vector_step(stack->base, stack->canvas->scene->eye->up, stack->used - half_height);
}

/* Details stop when half of the layer is full, so that they never crowd out a health bar. */
static bool has_room_for_details(const Stack *stack) {
    return stack->canvas->sprites.counts[SPRITES_TOP] < SPRITES_PER_LAYER / 2;
}

static void put_box(const Stack *stack, SpriteShape shape, vec3s at, vec2s halves, float amount, Colour colour) {
    const Eye *eye = stack->canvas->scene->eye;
    sprites_add(&stack->canvas->sprites, SPRITES_TOP,
                (Sprite){at, (float)shape, glms_vec3_scale(eye->right, halves.x), amount,
                         glms_vec3_scale(eye->up, halves.y), colour});
}

/* A faded bar is thinner too. */
static void add_bar(Stack *stack, float share, Colour colour) {
    vec2s halves = {{stack->half_width, (colour.a < UINT8_MAX ? 0.6F : 1) * stack->half_height}};
    put_box(stack, SPRITE_BAR, take_row(stack, stack->half_height), halves, glm_clamp_zo(share), colour);
}

/* A row of pips grows wider than the bars where each would be too small to count. */
static void add_pips(Stack *stack, int32_t filled, int32_t count, Colour colour) {
    if (count > MAX_PIPS || !has_room_for_details(stack)) {
        add_bar(stack, (float)filled / (float)count, colour);
        return;
    }
    float half_height = 1.2F * stack->half_height;
    vec2s halves = {{glm_clamp(stack->half_width / (float)count, 2 * stack->pixel, 2 * half_height), half_height}};
    vec3s middle = take_row(stack, half_height);
    for (int32_t pip = 0; pip < count; pip++) {
        vec3s at = vector_step(middle, stack->canvas->scene->eye->right, halves.x * (float)(2 * pip + 1 - count));
        put_box(stack, SPRITE_BAR, at, halves, 1, pip < filled ? colour : (Colour)COLOUR_ALPHA(0x40444c, 200));
    }
}

/* ---- Figures, which are drawn in strokes ---- */

/* A figure lies between -FIGURE_REACH and FIGURE_REACH, with y upward. */
enum { FIGURE_REACH = 4, MAX_STROKES = 4 };

typedef struct Stroke {
    int8_t from_x, from_y, to_x, to_y;
} Stroke;

static void put_stroke(const Stack *stack, vec3s middle, float half_side, Stroke stroke, float pixels, Colour colour) {
    const Eye *eye = stack->canvas->scene->eye;
    float step = half_side / FIGURE_REACH;
    vec3s from =
        vector_step(vector_step(middle, eye->right, step * (float)stroke.from_x), eye->up, step * (float)stroke.from_y);
    vec3s to =
        vector_step(vector_step(middle, eye->right, step * (float)stroke.to_x), eye->up, step * (float)stroke.to_y);
    Sprite line = sprite_streak(SPRITE_LINE, eye, from, to, (pixels + 1) * stack->pixel, colour);
    line.amount = -1;
    sprites_add(&stack->canvas->sprites, SPRITES_TOP, line);
}

/* In seven-segment digits, on a dark plate. */
static void add_number(Stack *stack, int32_t number, Colour colour) {
    static const Stroke SEGMENTS[] = {{-2, 4, 2, 4},   {2, 4, 2, 0},   {2, 0, 2, -4}, {-2, -4, 2, -4},
                                      {-2, 0, -2, -4}, {-2, 4, -2, 0}, {-2, 0, 2, 0}};
    static const uint8_t DIGITS[] = {0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f};
    if (!has_room_for_details(stack)) return;
    int count = 1;
    for (int32_t rest = number; rest >= 10; rest /= 10) count++;
    float half_side = 4.5F * stack->pixel;
    float advance = 8 * stack->pixel;
    vec2s halves = {{advance * (float)count / 2 + stack->pixel, half_side + 2 * stack->pixel}};
    vec3s middle = take_row(stack, halves.y);
    put_box(stack, SPRITE_SOLID, middle, halves, 0, INK);
    for (int place = 0; place < count; place++, number /= 10) {
        vec3s at = vector_step(middle, stack->canvas->scene->eye->right, advance * (float)(count - 1 - 2 * place) / 2);
        for (int segment = 0; segment < COUNT_OF(SEGMENTS); segment++)
            if (DIGITS[number % 10] >> segment & 1) put_stroke(stack, at, half_side, SEGMENTS[segment], 1.6F, colour);
    }
}

static void add_rank(Stack *stack, int32_t rank) {
    static const Stroke HALVES[] = {{-4, -1, 0, 2}, {4, -1, 0, 2}};
    float half_side = glm_clamp(0.5F * stack->half_width, 4.5F * stack->pixel, 8 * stack->pixel);
    stack->used += stack->pixel;
    for (int32_t i = 0; i < (rank > MAX_CHEVRONS ? 1 : rank); i++) {
        vec3s at = take_row(stack, 0.42F * half_side);
        for (int half = 0; half < 2; half++) put_stroke(stack, at, 1.1F * half_side, HALVES[half], 4, INK);
        for (int half = 0; half < 2; half++) put_stroke(stack, at, half_side, HALVES[half], 2, RANK);
    }
    stack->used += 0.4F * half_side;
    if (rank > MAX_CHEVRONS) add_number(stack, rank, RANK);
}

/* A cloak needs no sign, since it changes the whole model. */
static const struct Sign {
    uint32_t flag;
    Stroke strokes[MAX_STROKES];
} SIGNS[] = {
    {UNIT_STUNNED, {{-3, 3, 3, 3}, {3, 3, -3, -3}, {-3, -3, 3, -3}}},
    {UNIT_ROOTED, {{0, 4, 0, -4}, {-4, -1, 0, -4}, {4, -1, 0, -4}, {-2, 2, 2, 2}}},
    {UNIT_DISARMED, {{-3, -3, 3, 3}, {-3, 3, 3, -3}}},
    {UNIT_SILENCED, {{-4, 0, 4, 0}}},
    {UNIT_INVULNERABLE, {{-3, 3, 3, 3}, {3, 3, 0, -4}, {-3, 3, 0, -4}}},
    {UNIT_DETECTING, {{-5, 0, 0, 3}, {0, 3, 5, 0}, {5, 0, 0, -3}, {0, -3, -5, 0}}},
};

static void add_signs(Stack *stack, uint32_t flags) {
    const Eye *eye = stack->canvas->scene->eye;
    float radius = glm_clamp(0.6F * stack->half_width, 7 * stack->pixel, 12 * stack->pixel);
    vec3s at = vector_step(take_row(stack, radius), eye->right, -radius * (float)(__builtin_popcount(flags) - 1));
    for (const struct Sign *sign = SIGNS; sign < SIGNS + COUNT_OF(SIGNS); sign++) {
        if (!(flags & sign->flag)) continue;
        put_box(stack, SPRITE_RING, at, (vec2s){{radius, radius}}, 1, INK);
        for (const Stroke *stroke = sign->strokes; stroke < sign->strokes + MAX_STROKES; stroke++)
            if (stroke->from_x || stroke->from_y)
                put_stroke(stack, at, 0.58F * radius, *stroke, 1.7F, palette_flag(sign->flag));
        at = vector_step(at, eye->right, 2 * radius);
    }
}

/* ---- What a unit shows ---- */

/* An enemy's health bar is always red, so that in a melee it is plain whose bar is whose. */
static Colour health_colour(const View *view, int player, float share) {
    static const Colour FULL = COLOUR(0x58f060);
    static const Colour HALF = COLOUR(0xffd23e);
    static const Colour EMPTY = COLOUR(0xff4a32);
    if (view->player != SPECTATOR && view->teams[player] != view->teams[view->player]) return EMPTY;
    return share > 0.5F ? colour_mix(HALF, FULL, 2 * share - 1) : colour_mix(EMPTY, HALF, 2 * share);
}

/* A pool that absorbs is a second health: a unit whose shields are down is hurt. */
static bool is_shield_down(const Rules *rules, const ViewDetail *detail) {
    for (const ViewPool *held = detail->pools; held < detail->pools + detail->pool_count; held++)
        if (held->value < held->max && rules->pools[held->index].absorbs_percent &&
            rules->pools[held->index].style != POOL_HIDDEN)
            return true;
    return false;
}

/* Unasked, only those that absorb show, and as bars. */
static void add_pools(Stack *stack, const ViewDetail *detail, PoolStyle style, bool asked, bool quiet) {
    const Rules *rules = stack->canvas->visuals->rules;
    for (const ViewPool *held = detail->pools; held < detail->pools + detail->pool_count; held++) {
        const Pool *pool = &rules->pools[held->index];
        if (pool->style != style || held->max < FIXED_ONE || !(asked || pool->absorbs_percent)) continue;
        Colour colour = palette_pool(pool);
        if (pool->style == POOL_BAR || !asked)
            add_bar(stack, (float)held->value / (float)held->max,
                    colour_faded(colour, quiet && pool->absorbs_percent ? 0.55F : 1));
        else if (pool->style == POOL_PIPS)
            add_pips(stack, held->value / FIXED_ONE, held->max / FIXED_ONE, colour);
        else
            add_number(stack, held->value / FIXED_ONE, colour);
    }
}

static void add_badges(Stack *stack, const ScreenUnit *shown, const ViewDetail *detail, bool asked) {
    if (shown->scale < LEAST_SCALE_FOR_BADGES || !has_room_for_details(stack)) return;
    int32_t rank = 0;
    for (const ViewModifier *held = detail->modifiers; held < detail->modifiers + detail->modifier_count; held++)
        if (stack->canvas->visuals->rules->modifiers[held->index].is_rank) rank += held->stacks;
    if (rank) add_rank(stack, rank);
    /* What a type always is would be on every one of them for good, so it shows only when asked for. */
    uint32_t flags = detail->flags & ~(UNIT_CLOAKED | (asked ? 0 : shown->visual->type->flags));
    /* A row of signs would hide the unit behind, so unasked there is only the gravest. */
    if (flags) add_signs(stack, asked ? flags : flags & -flags);
}

void gauges_add(Canvas *canvas, const ScreenUnit *shown, const ViewDetail *detail, bool crowded) {
    const UnitType *type = shown->visual->type;
    bool asked = shown->hovered || (shown->selected && !crowded);
    int32_t max_health = view_max_health(detail, type);
    bool hurt = !type_is_inert(type) && (shown->health < max_health || is_shield_down(canvas->visuals->rules, detail));
    if (!asked && !hurt && !detail->unbuilt && !detail->queue_count &&
        (crowded || !(detail->modifier_count || detail->cargo)))
        return;

    Stack stack = stack_over(canvas, shown);
    if (detail->unbuilt || detail->queue_count)
        add_bar(&stack, fixed_to_float(detail->unbuilt ? FIXED_ONE - detail->unbuilt : detail->progress), PROGRESS);
    else if (type_is_deposit(type) && asked)
        add_bar(&stack, (float)detail->amount / (float)type->deposit.amount, canvas_colour_of(canvas, shown));
    else
        take_row(&stack, stack.half_height);
    if (type_is_inert(type)) return;
    if (hurt || asked) {
        float health = glm_clamp_zo((float)shown->health / (float)max_health);
        /* Bright bars on all that is selected would hide an army, and the hurt in it. */
        bool quiet = !hurt && !shown->hovered && !type->footprint;
        add_bar(&stack, health,
                colour_faded(health_colour(canvas->scene->view, shown->player, health), quiet ? 0.55F : 1));
        for (PoolStyle style = POOL_BAR; style < POOL_HIDDEN && detail->pool_count; style++)
            add_pools(&stack, detail, style, asked, quiet);
    }
    if (crowded && !asked) return;
    if (detail->cargo || (detail->capacity && asked))
        add_pips(&stack, detail->cargo, int_max(detail->capacity, detail->cargo), CARGO);
    add_badges(&stack, shown, detail, asked);
}
