#include "rules/fields.h"

enum { MAX_PROJECTILE_SPEED = 120 * FIXED_ONE };

static bool parse_number(const Field *field, Span text, void *value, Diag *diag) {
    return decimal_read(text, (Quantity){field->key, field->scale, field->low, field->high}, value, diag);
}

/* A slower shot would stay in the air for longer than the world keeps room for it. */
static bool parse_projectile_speed(const Field *field, Span text, void *value, Diag *diag) {
    const Fixed *speed = value;
    return parse_number(field, text, value, diag) &&
           (*speed == 0 || *speed >= FIXED_ONE ||
            diag_error(diag, text.where, "%s must be at least 1, or 0 to hit at once", field->key));
}

static bool parse_reference(const Field *field, Span text, void *value, Diag *diag) {
    Reference *reference = value;
    *reference = (Reference){.where = text.where};
    return span_is(text, "none") || span_read_name(text, field->key, reference->name, diag);
}

#define AT(member) offsetof(Definition, member)

static const Field UNIT_FIELDS[] = {
    {"health", parse_number, AT(unit.health), 1, 1, RULES_MAX_HEALTH, NULL, "Damage that the unit can take."},
    {"armour", parse_number, AT(unit.armour), 1, 0, RULES_MAX_HEALTH, "0", "Taken off the damage of every hit."},
    {"radius", parse_number, AT(unit.radius), FIXED_ONE, RULES_MIN_RADIUS, RULES_MAX_RADIUS, "0.375",
     "Size of the unit's disc, in tiles."},
    {"speed", parse_number, AT(unit.speed), FIXED_ONE, 0, RULES_MAX_SPEED, "0", "Tiles a second; 0 never moves."},
    {"sight", parse_number, AT(unit.sight), 1, 1, RULES_MAX_SIGHT, "8", "How far the unit sees, in whole tiles."},
    {"leash", parse_number, AT(unit.leash), FIXED_ONE, 0, RULES_MAX_RANGE, "8",
     "How far a defensive unit chases from its post, in tiles."},
    {"weapon", parse_reference, AT(unit_weapon), 0, 0, 0, "none", "The name of a weapon from any file, or `none`."},
};

static const Field WEAPON_FIELDS[] = {
    {"damage", parse_number, AT(weapon.damage), 1, 1, RULES_MAX_HEALTH, NULL,
     "Health that a hit takes, less the victim's armour, but at least 1."},
    {"range", parse_number, AT(weapon.range), FIXED_ONE, 0, RULES_MAX_RANGE, NULL,
     "Reach in tiles, between the edges of the two units."},
    {"reload", parse_number, AT(weapon.reload_ticks), TICKS_PER_SECOND, 1, RULES_MAX_RELOAD_TICKS, "1",
     "Seconds between shots."},
    {"projectile_speed", parse_projectile_speed, AT(weapon.projectile_speed), FIXED_ONE, 0, MAX_PROJECTILE_SPEED, "0",
     "Tiles a second, at least 1; 0 hits at once."},
    {"splash", parse_number, AT(weapon.splash), FIXED_ONE, 0, RULES_MAX_SPLASH, "0",
     "Enemies whose edge is within this many tiles of the impact are hit too."},
};

_Static_assert(COUNT_OF(UNIT_FIELDS) <= SECTION_MAX_FIELDS && COUNT_OF(WEAPON_FIELDS) <= SECTION_MAX_FIELDS,
               "the reader keeps a line number for each field");

const Section SECTIONS[SECTION_KINDS] = {
    [SECTION_UNIT] = {"unit", UNIT_FIELDS, COUNT_OF(UNIT_FIELDS)},
    [SECTION_WEAPON] = {"weapon", WEAPON_FIELDS, COUNT_OF(WEAPON_FIELDS)},
};
