/* Every key of the rules and the effects. One row gives a key its syntax, range, default and line in the reference. */

#include "rules/syntaxes.h"

enum {
    MAX_AMOUNT = RULES_MAX_HEALTH,
    MAX_PROJECTILE_SPEED = 120 * FIXED_ONE,
    MAX_CREW = 100,
    MAX_STARTING_UNITS = 10000,
    MAX_TIME_LIMIT = 24 * 60 * 60 * TICKS_PER_SECOND,
};

/* The middle of a row: its syntax, its member, and the range of its numbers. */
#define AT(member) offsetof(SectionValues, member)
#define PLAIN(syntax, member) &SYNTAX_##syntax, AT(member), 0, 0, 0
#define COUNTED(syntax, member, low, high) &SYNTAX_##syntax, AT(member), 1, (low), (high)
#define WHOLE(member, low, high) COUNTED(NUMBER, member, low, high)
#define PERCENT(member) COUNTED(PERCENT, member, -100, RULES_MAX_PERCENT)
#define TILES(member, low, high) &SYNTAX_NUMBER, AT(member), FIXED_ONE, (low), (high)
#define SECONDS(member) &SYNTAX_NUMBER, AT(member), TICKS_PER_SECOND, 1, RULES_MAX_RELOAD_TICKS

/* Rows that several kinds of section share. */
// clang-format off
// NOLINTBEGIN(bugprone-macro-parentheses): `kind` names a member, which takes no parentheses
#define LABEL_FIELDS \
    {"title", PLAIN(TITLE, label.title), "its name", "What players see it called. Never inherited."}, \
    {"about", PLAIN(TEXT, label.about), "none", "A sentence or two for players."}
#define PRICE_FIELDS(kind) \
    {"cost", COUNTED(AMOUNTS, kind.price.cost, 0, MAX_AMOUNT), "none", "What it costs, as in `50 ore, 25 crystal`."}, \
    {"requires", PLAIN(PRODUCTS, kind.price.prerequisites), "none", "What the player must have first, finished."}
#define MADE_BY_FIELD \
    {"made_by", PLAIN(MAKERS, made_by), "none", "Adds it to the `makes` or `builds` of each. Never inherited."}
#define BOOST_FIELDS(kind) \
    {"damage", PERCENT(kind.boost.damage_percent), "0%", "Change to the damage of its weapon, as in `+20%`."}, \
    {"fire_rate", PERCENT(kind.boost.fire_rate_percent), "0%", "Change to its shots a second."}, \
    {"speed", PERCENT(kind.boost.speed_percent), "0%", "Change to its speed."}, \
    {"armour", WHOLE(kind.boost.armour, -MAX_AMOUNT, MAX_AMOUNT), "0", "Added to its armour."}
// NOLINTEND(bugprone-macro-parentheses)
// clang-format on

static const RuleField RESOURCE_FIELDS[] = {
    LABEL_FIELDS,
    {"start", WHOLE(resource.start, 0, MAX_AMOUNT), "0", "Each player's stock when a match begins."},
    {"colour", PLAIN(COLOUR, resource.colour), "#c8c8c8", "Marks it on the screen."},
    {"order", WHOLE(order, 0, 1000), "100", "Resources are listed by this, then by name."},
};

static const RuleField UNIT_FIELDS[] = {
    {"health", WHOLE(unit.health, 1, RULES_MAX_HEALTH), NULL, "Damage that the unit can take."},
    {"armour", WHOLE(unit.armour, 0, RULES_MAX_HEALTH), "0", "Taken off the damage of every hit."},
    {"radius", TILES(unit.radius, RULES_MIN_RADIUS, RULES_MAX_RADIUS), "0.375",
     "Size of the unit's disc, in tiles, rounded to 1/128."},
    {"footprint", COUNTED(FOOTPRINT, unit, 0, RULES_MAX_FOOTPRINT), "0",
     "Makes it a building, which closes this many tiles: `3` is a square, and `4 1` is 4 wide and 1 deep."},
    {"speed", TILES(unit.speed, 0, RULES_MAX_SPEED), "0", "Tiles a second; 0 never moves."},
    {"flies", PLAIN(FLIES, unit), "no",
     "Short for `movement = air`: it passes over cliffs, buildings and ground units."},
    {"movement", PLAIN(MOVEMENT, unit), "auto",
     "Where it can go, and how fast. `auto` is `ground`, or `air` if it `flies`."},
    {"built_on", PLAIN(BUILT_ON, unit.built_on), "land", "Every tile of its footprint must be open to this class."},
    {"built_beside", PLAIN(BUILT_BESIDE, unit.built_beside), "none",
     "A tile along its walls must be open to this class."},
    {"walkable", PLAIN(WALKABLE, unit.walkable), "no", "Units walk over its footprint, as over a farm."},
    {"gate", PLAIN(GATE, unit.gate), "no", "Its owner's team walks through it. To all others it is a wall."},
    {"sight", WHOLE(unit.sight, 1, RULES_MAX_SIGHT), "8", "How far the unit sees, in whole tiles."},
    {"leash", TILES(unit.leash, 0, RULES_MAX_RANGE), "8", "How far a defensive unit chases from its post, in tiles."},
    {"tags", PLAIN(OWN_TAGS, unit.tags), "none", "Words of your choice, by which other sections pick it out."},
    {"weapon", PLAIN(WEAPON, unit.weapon), "none", "What it attacks with."},
    {"abilities", PLAIN(ABILITIES, unit), "none", "What else it can do."},
    LABEL_FIELDS,
    {"model", PLAIN(MODEL, unit.model), "models/NAME.glb",
     "Its model, in the game's folder; `none` is a plain placeholder."},
    {"death_effect", PLAIN(EFFECT_NAME, unit.death), "auto", "Plays where it dies."},
    PRICE_FIELDS(unit),
    MADE_BY_FIELD,
    {"time", SECONDS(unit.price.ticks), "1", "Seconds to make or build it."},
    {"supply", WHOLE(unit.supply_used, 0, MAX_AMOUNT), "0", "Supply that it uses."},
    {"gives_supply", WHOLE(unit.supply_given, 0, MAX_AMOUNT), "0", "Supply that it gives, once finished."},
    {"makes", PLAIN(PRODUCTS, unit.makes), "none", "Units with no footprint, and upgrades, for its queue."},
    {"builds", PLAIN(PRODUCTS, unit.builds), "none", "Units with a footprint that it can put up. It needs a speed."},
    {"repairs", WHOLE(unit.repair_per_second, 0, RULES_MAX_HEALTH), "0", "Health a second that it can repair."},
    {"gathers", PLAIN(RESOURCES, unit.gathers), "none", "What it can fetch from deposits. It needs a speed."},
    {"accepts", PLAIN(RESOURCES, unit.accepts), "none", "What workers can bring to it. It needs a footprint."},
    {"holds", COUNTED(HOLDS, unit, 1, MAX_AMOUNT), "none",
     "Makes it a deposit, as in `1500 ore`, which cannot be attacked. It needs a footprint."},
    {"load", WHOLE(unit.deposit.load, 1, MAX_AMOUNT), "5", "What a worker takes from the deposit in one visit."},
    {"load_time", SECONDS(unit.deposit.ticks), "1", "Seconds that a visit lasts."},
    {"crew", WHOLE(unit.deposit.crew, 1, MAX_CREW), "1", "How many workers can load at once."},
};

#define SPEED_ON(kind) COUNTED(FACTOR, movement.speed_percent[TERRAIN_##kind], 0, RULES_MAX_TERRAIN_PERCENT), "0%"

static const RuleField MOVEMENT_FIELDS[] = {
    {"grass", SPEED_ON(GRASS), "The share of its `speed` that a unit has on grass. At 0% it cannot go there."},
    {"dirt", SPEED_ON(DIRT), "The same, on dirt."},
    {"sand", SPEED_ON(SAND), "On sand."},
    {"rock", SPEED_ON(ROCK), "On rock."},
    {"shallow_water", SPEED_ON(SHALLOW_WATER), "On water that is not blocked."},
    {"deep_water", SPEED_ON(DEEP_WATER), "On blocked water."},
    {"forest", SPEED_ON(FOREST), "On blocked grass."},
    {"crags", SPEED_ON(CRAGS), "On blocked dirt, sand or rock."},
    {"crosses_cliffs", PLAIN(SWITCH, movement.passability.crosses_cliffs), "no", "Whether it needs no ramp."},
    {"flies", PLAIN(SWITCH, movement.passability.flies), "no",
     "Whether it passes over buildings and ground units, sees from above, and has the tag `air`."},
};

static const RuleField WEAPON_FIELDS[] = {
    {"damage", WHOLE(weapon.damage, 1, RULES_MAX_HEALTH), NULL,
     "Health that a hit takes, less the victim's armour, but at least 1."},
    {"range", TILES(weapon.range, 0, RULES_MAX_RANGE), NULL, "Reach in tiles, between the edges of the two units."},
    {"reload", SECONDS(weapon.reload_ticks), "1", "Seconds between shots."},
    {"projectile_speed", &SYNTAX_PROJECTILE_SPEED, AT(weapon.projectile_speed), FIXED_ONE, 0, MAX_PROJECTILE_SPEED, "0",
     "Tiles a second, at least 1; 0 hits at once."},
    {"splash", TILES(weapon.splash, 0, RULES_MAX_SPLASH), "0",
     "Enemies whose edge is within this many tiles of the impact are hit too."},
    {"hits", PLAIN(HITS, weapon.hits), "ground, air", "What it can attack. Buildings are on the ground."},
    {"bonus", WHOLE(weapon.bonus, 0, RULES_MAX_HEALTH), "0", "More damage to a victim with any of `bonus_against`."},
    {"bonus_against", PLAIN(TAGS, weapon.bonus_against), "none", "Who takes the bonus."},
    {"applies", PLAIN(MODIFIER, weapon.applies), "none", "Put on each victim."},
    {"sound", PLAIN(SOUND, weapon.sound), "none", "The sound of a shot, in the game's folder."},
    {"muzzle_effect", PLAIN(EFFECT_NAME, weapon.muzzle), "auto", "Plays at the muzzle, for each shot."},
    {"tracer_effect", PLAIN(EFFECT_NAME, weapon.tracer), "auto",
     "The projectile; or, with none, what plays from the muzzle to the victim."},
    {"trail_effect", PLAIN(EFFECT_NAME, weapon.trail), "auto", "Plays at the projectile, 30 times a second."},
    {"impact_effect", PLAIN(EFFECT_NAME, weapon.impact), "auto", "Plays where the shot lands."},
};

static const RuleField ABILITY_FIELDS[] = {
    LABEL_FIELDS,
    {"trigger", PLAIN(TRIGGER, ability.trigger), "cast",
     "By the player's order; by itself, whenever it is ready and paid for; or as its owner dies."},
    PRICE_FIELDS(ability),
    {"cooldown", SECONDS(ability.price.ticks), "1", "Seconds between uses."},
    {"range", TILES(ability.range, 0, RULES_MAX_RANGE), "0",
     "How far off a cast may be aimed, in tiles; with 0 it falls on its owner."},
    {"area", TILES(ability.area, 0, RULES_MAX_SPLASH), "0", "It touches units whose edge is within this many tiles."},
    {"whom", PLAIN(WHOM, ability.whom), "self", "Which of those it touches."},
    {"affects", PLAIN(TAGS, ability.affects), "all", "Of those, only the ones with any of these."},
    {"heal", WHOLE(ability.heal, 0, RULES_MAX_HEALTH), "0", "Health that each gains."},
    {"damage", WHOLE(ability.damage, 0, RULES_MAX_HEALTH), "0", "Health that each loses, less its armour."},
    {"applies", PLAIN(MODIFIER, ability.applies), "none", "Put on each."},
    {"spawns", COUNTED(SPAWNS, ability, 1, RULES_MAX_SPAWNS), "none",
     "Units with no footprint that appear where it falls, as in `3 drone`."},
    {"effect", PLAIN(EFFECT_NAME, ability.effect), "auto", "Plays where it falls."},
};

static const RuleField MODIFIER_FIELDS[] = {
    LABEL_FIELDS,
    {"lasts", SECONDS(modifier.ticks), "1", "Seconds until it wears off. Applying it again starts them afresh."},
    {"health_per_second", WHOLE(modifier.health_per_second, -RULES_MAX_HEALTH, RULES_MAX_HEALTH), "0",
     "Healing; or, below 0, damage that ignores armour."},
    BOOST_FIELDS(modifier),
    {"effect", PLAIN(EFFECT_NAME, modifier.effect), "auto", "Repeats on a unit while it lasts."},
};

static const RuleField UPGRADE_FIELDS[] = {
    LABEL_FIELDS,
    PRICE_FIELDS(upgrade),
    MADE_BY_FIELD,
    {"time", SECONDS(upgrade.price.ticks), "1", "Seconds to research it."},
    {"affects", PLAIN(TAGS, upgrade.affects), "all", "It changes each of the player's units with any of these."},
    BOOST_FIELDS(upgrade),
    {"range", TILES(upgrade.boost.range, -RULES_MAX_RANGE, RULES_MAX_RANGE), "0",
     "Tiles added to the range of its weapon."},
};

static const RuleField GAME_FIELDS[] = {
    {"title", PLAIN(TEXT, label.title), "Myriad", "The name of the game."},
    {"about", PLAIN(TEXT, label.about), "none", "The objective, for players."},
    {"start", COUNTED(START, game, 1, MAX_STARTING_UNITS), "none",
     "What stands on each start place of a level, as in `core, 8 worker`."},
    {"supply_cap", WHOLE(game.supply_cap, 0, MAX_AMOUNT), "1000000", "The most supply that a player can have."},
    {"unit_limit", WHOLE(game.unit_limit, 0, MAX_UNITS), "2500",
     "How many more units than at the start a player can have at once, buildings included."},
    {"vital", PLAIN(TAGS, game.vital), "none",
     "A player who starts with any of these loses with the last of them, and any other with its last unit."},
    {"goal", COUNTED(AMOUNTS, game.goal, 0, MAX_AMOUNT), "none", "A player who has all this in stock wins."},
    {"time_limit", &SYNTAX_NUMBER, AT(game.time_limit_ticks), TICKS_PER_SECOND, 0, MAX_TIME_LIMIT, "0",
     "Unless 0, the team that has gathered most wins after this many seconds."},
};

#define REAL_SECONDS(member, low) &SYNTAX_NUMBER, AT(member), FIXED_ONE, (low), EFFECT_MAX_SECONDS
#define DISTANCE(member) TILES(member, -EFFECT_MAX_DISTANCE, EFFECT_MAX_DISTANCE)

static const RuleField EFFECT_FIELDS[] = {
    {"shape", PLAIN(SHAPE, effect.shape), "none", "What each particle looks like."},
    {"count", WHOLE(effect.count, 1, EFFECT_MAX_COUNT), "1", "How many particles it has."},
    {"delay", REAL_SECONDS(effect.delay, 0), "0", "Seconds before it, and all that it starts, begins."},
    {"over", REAL_SECONDS(effect.over, 0), "0", "Seconds over which the particles appear."},
    {"lasts", REAL_SECONDS(effect.lasts, FIXED_ONE / 100), "0.5", "Seconds that each particle lives."},
    {"size", &SYNTAX_CURVE, AT(effect.size), FIXED_ONE, 0, EFFECT_MAX_DISTANCE, "0.25", "A particle's radius."},
    {"length", TILES(effect.length, 0, EFFECT_MAX_DISTANCE), "0.5", "Of a streak or a flame."},
    {"colour", PLAIN(COLOUR_CURVE, effect.colour), "#ffffff", "Its colour."},
    {"opacity", COUNTED(PERCENT_CURVE, effect.opacity, 0, 100), "100%", "How solid or bright it is."},
    {"scatter", TILES(effect.scatter, 0, EFFECT_MAX_DISTANCE), "0", "How far from the middle a particle may appear."},
    {"spread", DISTANCE(effect.spread), "0", "How far it flies outward, fast at first."},
    {"forward", DISTANCE(effect.forward), "0", "How far it flies along the shot, fast at first."},
    {"rise", DISTANCE(effect.rise), "0", "How far it climbs, at a steady speed."},
    {"fall", DISTANCE(effect.fall), "0", "How far it drops, ever faster."},
    {"variety", COUNTED(SHARE, effect.variety_percent, 0, 100), "0%",
     "How far particles may fall short in size, life and way."},
    {"relative", PLAIN(SWITCH, effect.relative), "no", "Measures in the radius of its source, rather than in tiles."},
    {"rains", PLAIN(SWITCH, effect.rains), "no",
     "Each particle drops by `fall` onto a voxel of its unit, and rests there."},
    {"with", PLAIN(EFFECTS, effect.with), "none", "These start at the same time and place."},
    {"then", PLAIN(EFFECTS, effect.then), "none", "These start when and where each particle ends."},
};

_Static_assert(COUNT_OF(UNIT_FIELDS) <= SECTION_MAX_FIELDS, "a Definition has a text for each field of the longest");

#define FIELDS(table) table, COUNT_OF(table)

const SectionSchema SECTIONS[ALL_SECTION_KINDS] = {
    [SECTION_RESOURCE] = {"resource", FIELDS(RESOURCE_FIELDS), RULES_MAX_RESOURCES},
    [SECTION_UNIT] = {"unit", FIELDS(UNIT_FIELDS), RULES_MAX_TYPES},
    [SECTION_WEAPON] = {"weapon", FIELDS(WEAPON_FIELDS), RULES_MAX_TYPES},
    [SECTION_ABILITY] = {"ability", FIELDS(ABILITY_FIELDS), RULES_MAX_TYPES},
    [SECTION_MODIFIER] = {"modifier", FIELDS(MODIFIER_FIELDS), RULES_MAX_TYPES},
    [SECTION_UPGRADE] = {"upgrade", FIELDS(UPGRADE_FIELDS), RULES_MAX_UPGRADES},
    [SECTION_GAME] = {"game", FIELDS(GAME_FIELDS), 1},
    [SECTION_MOVEMENT] = {"movement", FIELDS(MOVEMENT_FIELDS), RULES_MAX_MOVEMENTS},
    [SECTION_EFFECT] = {"effect", FIELDS(EFFECT_FIELDS), RULES_MAX_TYPES},
};
