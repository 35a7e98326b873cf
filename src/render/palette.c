#include "render/palette.h"

#include "base/limits.h"
#include "rules/interface_rules.h"

/* The first eight follow Okabe and Ito's set for colour-blind readers, with white for their black, which a dark HUD
 * would hide. No sixteen hues are safe by themselves, so the rest differ from their nearest in lightness too. */
static const Colour COLOURS[PLAYER_NUMBERS] = {
    [1] = COLOUR(0x1f7fe0), COLOUR(0xe8531a), COLOUR(0xf0e442), COLOUR(0xcc79a7), COLOUR(0x7fd0f5), COLOUR(0x009e73),
    COLOUR(0xe69f00),       COLOUR(0xffffff), COLOUR(0x2c2c34), COLOUR(0x332288), COLOUR(0x882255), COLOUR(0xffc8b4),
    COLOUR(0x0c5230),       COLOUR(0xa05cff), COLOUR(0x6e3c0a), COLOUR(0x9cf5c8),
};

/* By player: whose colour it is shown in, or 0 for its own. */
static uint8_t shown_as[PLAYER_NUMBERS];

static Colour neutral = COLOUR(0x9a9690);

Colour palette_player(int player) {
    return player == NEUTRAL ? neutral : COLOURS[shown_as[player] ? shown_as[player] : player];
}

void palette_show_sides(const uint8_t *teams, int viewer) {
    enum { OWN = 1, ENEMY = 2, ALLY = 3 };
    for (int player = 1; player < PLAYER_NUMBERS; player++) {
        uint8_t side = teams && teams[player] == teams[viewer] ? ALLY : ENEMY;
        shown_as[player] = teams ? side : 0;
    }
    if (teams) shown_as[viewer] = OWN;
}

static Colour from_hex(uint32_t hex) {
    return (Colour){(uint8_t)(hex >> 16), (uint8_t)(hex >> 8), (uint8_t)hex, UINT8_MAX};
}

void palette_use_rules(const Rules *rules) {
    neutral = from_hex((uint32_t)rules->ui->neutral_colour);
}

Colour palette_resource(const Rules *rules, int32_t resource) {
    return from_hex(rules->resources[resource].colour);
}

Colour palette_pool(const Pool *pool) {
    return from_hex(pool->colour);
}

Colour palette_flag(uint32_t flag) {
    if (flag & (UNIT_CLOAKED | UNIT_DETECTING)) return (Colour)COLOUR(0xb8e8ff);
    return flag == UNIT_INVULNERABLE ? (Colour)COLOUR(0xffe9a0) : (Colour)COLOUR(0xff9ad8);
}

bool modifier_is_harmful(const Modifier *modifier) {
    const Change *of = modifier->boost.of;
    return modifier->health_per_second < 0 || of[STAT_ARMOUR].add < 0 ||
           modifier->flags & (UNIT_STUNNED | UNIT_ROOTED | UNIT_DISARMED | UNIT_SILENCED) ||
           of[STAT_DAMAGE].percent + of[STAT_FIRE_RATE].percent + of[STAT_SPEED].percent < 0;
}

static const Colour HEALING = COLOUR(0x7dffb0);
static const Colour BURNING = COLOUR(0xff9a30);
static const Colour HELPING = COLOUR(0xffe9a0);
static const Colour HINDERING = COLOUR(0xc8a0ff);

Colour palette_modifier(const Modifier *modifier) {
    if (modifier->health_per_second) return modifier->health_per_second > 0 ? HEALING : BURNING;
    return modifier_is_harmful(modifier) ? HINDERING : HELPING;
}

typedef struct Deeds {
    bool harms, heals;
    int32_t modifier; /* the first that is applied, or NO_SUBJECT */
} Deeds;

static void note_deed(const Action *action, void *context) {
    Deeds *deeds = context;
    deeds->harms |= action->kind == ACTION_DAMAGE || action->kind == ACTION_DRAIN;
    deeds->heals |= action->kind == ACTION_HEAL;
    if (action->kind == ACTION_APPLY && deeds->modifier == NO_SUBJECT) deeds->modifier = action->subject;
}

Colour palette_ability(const Rules *rules, const Ability *ability, Colour otherwise) {
    Deeds deeds = {.modifier = NO_SUBJECT};
    actions_visit(ability->actions, note_deed, &deeds);
    if (deeds.harms || deeds.heals) return deeds.harms ? BURNING : HEALING;
    const Modifier *modifier = deeds.modifier == NO_SUBJECT ? ability->applies : &rules->modifiers[deeds.modifier];
    return modifier ? palette_modifier(modifier) : otherwise;
}
