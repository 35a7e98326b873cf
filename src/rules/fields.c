/* Every key of the rules and the effects. One row gives a key its syntax, range, default and line in the reference. */

#include "rules/syntaxes.h"

enum {
    MAX_AMOUNT = RULES_MAX_HEALTH,
    MAX_PROJECTILE_SPEED = 120 * FIXED_ONE,
    MAX_CREW = 100,
    MAX_RATE = 100000 * FIXED_ONE,
    MAX_STARTING_UNITS = 10000,
    MAX_TIME_LIMIT = 24 * 60 * 60 * TICKS_PER_SECOND,
};

/* The middle of a row: its syntax, its member, and the range of its numbers. */
#define AT(member) offsetof(SectionValues, member)
#define PLAIN(syntax, member) &SYNTAX_##syntax, AT(member), 0, 0, 0
#define COUNTED(syntax, member, low, high) &SYNTAX_##syntax, AT(member), 1, (low), (high)
#define WHOLE(member, low, high) COUNTED(NUMBER, member, low, high)
#define TILES(member, low, high) &SYNTAX_NUMBER, AT(member), FIXED_ONE, (low), (high)
#define SECONDS(member) &SYNTAX_NUMBER, AT(member), TICKS_PER_SECOND, 1, RULES_MAX_RELOAD_TICKS
#define SECONDS_OR_NONE(member) &SYNTAX_NUMBER, AT(member), TICKS_PER_SECOND, 0, RULES_MAX_RELOAD_TICKS
#define TIME_OR_WORD(syntax, member) &SYNTAX_##syntax, AT(member), TICKS_PER_SECOND, 1, RULES_MAX_RELOAD_TICKS
#define CHANGE_TO(syntax, member, scale, most) &SYNTAX_##syntax, AT(member), (scale), -(most), (most)

/* Rows that several kinds of section share. */
// clang-format off
// NOLINTBEGIN(bugprone-macro-parentheses): `kind` names a member, which takes no parentheses
#define LABEL_FIELDS \
    {"title", PLAIN(TITLE, label.title), "its name", "What players see it called. Never inherited."}, \
    {"about", PLAIN(TEXT, label.about), "none", "A sentence or two for players."}
#define REQUIRES_FIELD(kind) \
    {"requires", PLAIN(REQUIRES, kind.price.condition), "none", "What the player must have first, finished."}
#define PRICE_FIELDS(kind) \
    {"cost", COUNTED(AMOUNTS, kind.price.cost, 0, MAX_AMOUNT), "none", "What it costs, as in `50 ore, 25 crystal`."}, \
    REQUIRES_FIELD(kind)
#define ORDER_FIELD {"order", WHOLE(order, 0, 1000), "100", "They are listed by this, then by name."}
#define MADE_BY_FIELD \
    {"made_by", PLAIN(MAKERS, made_by), "none", "Adds it to the `makes` or `builds` of each. Never inherited."}
#define STAT(kind, syntax, stat, scale, most) CHANGE_TO(syntax, kind.boost.of[STAT_##stat], scale, most)
#define AMOUNT_STAT(kind, stat) STAT(kind, CHANGE, stat, 1, MAX_AMOUNT), "0%"
#define TILES_STAT(kind, stat) STAT(kind, CHANGE, stat, FIXED_ONE, RULES_MAX_RANGE), "0%"
#define SECONDS_STAT(kind, stat) STAT(kind, CHANGE, stat, TICKS_PER_SECOND, RULES_MAX_RELOAD_TICKS), "0%"
#define RATE_STAT(kind, stat) STAT(kind, CHANGE, stat, 0, 0), "0%"
/* The stats of a unit, its weapons and its abilities. */
#define BOOST_FIELDS(kind) \
    {"only", PLAIN(PARTS, kind.boost_only), "none", "Limits the changes to these."}, \
    {"health", AMOUNT_STAT(kind, HEALTH), "Its greatest health. A unit keeps its share of that."}, \
    {"armour", STAT(kind, ADDITION, ARMOUR, 1, MAX_AMOUNT), "0", "Its armour."}, \
    {"resists", STAT(kind, RESISTS, RESISTS, 1, MAX_AMOUNT), "none", "Added to its `resists`, as in `+1 pierce`."}, \
    {"damage_taken", RATE_STAT(kind, DAMAGE_TAKEN), "The damage that it takes, after armour."}, \
    {"speed", TILES_STAT(kind, SPEED), "Its speed, unless it has none."}, \
    {"sight", STAT(kind, CHANGE, SIGHT, 1, RULES_MAX_SIGHT), "0%", "Its sight."}, \
    {"damage", AMOUNT_STAT(kind, DAMAGE), "The damage of its weapons, as in `+2` or `+20%`."}, \
    {"fire_rate", RATE_STAT(kind, FIRE_RATE), "Their shots a second."}, \
    {"range", STAT(kind, ADDITION, RANGE, FIXED_ONE, RULES_MAX_RANGE), "0", "Their range."}, \
    {"min_range", TILES_STAT(kind, MIN_RANGE), "Their minimum range, if they have one."}, \
    {"splash", TILES_STAT(kind, SPLASH), "Their splash."}, \
    {"accuracy", STAT(kind, CHANGE, ACCURACY, 1, 100), "0%", "Their accuracy: `+10` makes 80% into 90%."}, \
    {"burst", STAT(kind, CHANGE, BURST, 1, RULES_MAX_BURST), "0%", "Their shots in a burst."}, \
    {"power", RATE_STAT(kind, POWER), "What its abilities `damage`, `drain` and `heal`."}, \
    {"cooldown", SECONDS_STAT(kind, COOLDOWN), "Their cooldown."}, \
    {"cast_range", TILES_STAT(kind, CAST_RANGE), "Their range."}, \
    {"pool_max", STAT(kind, POOL_CHANGES, POOL_MAX, 1, MAX_AMOUNT), "none", "The most in its pools, as in `+20 shields`."}, \
    {"pool_rate", STAT(kind, POOL_CHANGES, POOL_RATE, FIXED_ONE, MAX_RATE), "none", "What they gain in a second."}, \
    {"gather_rate", STAT(kind, RESOURCE_CHANGES, GATHER_RATE, 0, 0), "none", "How fast it loads, as in `+20% wood`."}, \
    {"load", AMOUNT_STAT(kind, LOAD), "What it takes from a deposit in one visit."}, \
    {"work_rate", RATE_STAT(kind, WORK_RATE), "How fast it builds, repairs and works through its queue."}, \
    {"capacity", STAT(kind, CHANGE, CAPACITY, 1, RULES_MAX_CAPACITY), "0%", "Its room for cargo."}
/* The stats of a purchase, which only upgrades and factions change. */
#define PURCHASE_FIELDS \
    {"affects", PLAIN(TYPES, upgrade.affects), "all", "It changes each of the player's units that fits."}, \
    {"price", STAT(upgrade, RESOURCE_CHANGES, PRICE, 1, MAX_AMOUNT), "none", "What they cost, as in `-20%` or `-10 ore`."}, \
    {"build_time", SECONDS_STAT(upgrade, BUILD_TIME), "The `time` that they take."}, \
    {"batch", STAT(upgrade, CHANGE, BATCH, 1, RULES_MAX_BATCH), "0%", "How many one purchase yields."}, \
    {"supply", AMOUNT_STAT(upgrade, SUPPLY), "The supply that each uses."}, \
    {"gives_supply", AMOUNT_STAT(upgrade, GIVES_SUPPLY), "The supply that each gives."}
// NOLINTEND(bugprone-macro-parentheses)
// clang-format on

static const RuleField RESOURCE_FIELDS[] = {
    LABEL_FIELDS,
    {"icon", PLAIN(PICTURE, resource.icon), "none", "A picture for it, in place of the gem."},
    {"start", WHOLE(resource.start, 0, MAX_AMOUNT), "0", "Each player's stock when a match begins."},
    {"colour", PLAIN(COLOUR, resource.colour), "#c8c8c8", "Marks it on the screen."},
    ORDER_FIELD,
};

static const RuleField POOL_FIELDS[] = {
    LABEL_FIELDS,
    {"start", &SYNTAX_ADDITION, AT(pool.start), 1, 0, MAX_AMOUNT, "100%",
     "What a new unit has: a number, or a share of its maximum."},
    {"rate", TILES(pool.rate, -MAX_RATE, MAX_RATE), "0", "What it gains in a second, or below 0 loses."},
    {"delay", SECONDS_OR_NONE(pool.delay_ticks), "0", "Seconds after its unit takes damage before it gains again."},
    {"absorbs", COUNTED(FACTOR, pool.absorbs_percent, 0, 100), "0%",
     "The share of each hit, after armour, that it takes in place of health."},
    {"shown", PLAIN(POOL_STYLE, pool.style), "bar", "How players see it."},
    {"public", PLAIN(SWITCH, pool.is_public), "no", "Whether enemies see it too. They always see one that absorbs."},
    {"colour", PLAIN(COLOUR, pool.colour), "#60a8f0", "Of its bar."},
    ORDER_FIELD,
};

static const RuleField OPTION_FIELDS[] = {
    LABEL_FIELDS,
    {"choices", PLAIN(CHOICES, option), NULL, "What it can be set to. The first is the default."},
    ORDER_FIELD,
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
    {"max_detour", COUNTED(DETOUR, unit.max_detour, 0, 1000), "0",
     "Unless 0, it breaks a building in its way rather than walk this many tiles round it, however strong that is."},
    {"tags", PLAIN(OWN_TAGS, unit.tags), "none", "Words of your choice, by which other sections pick it out."},
    {"weapon", PLAIN(WEAPONS, unit.weapons), "none", "What it attacks with. Each weapon reloads and aims by itself."},
    {"abilities", PLAIN(ABILITIES, unit), "none", "What else it can do."},
    {"pools", COUNTED(POOLS, unit.pool_max, 1, MAX_AMOUNT), "none",
     "The most that it has of up to 6 pools, as in `60 shields`."},
    {"modifiers", PLAIN(MODIFIERS, unit.modifiers), "none", "It has each of these whenever that one's `while` holds."},
    {"flags", PLAIN(FLAGS, unit.flags), "none", "States that it always has, such as `cloaked` or `detecting`."},
    {"resists", CHANGE_TO(RESISTS, unit.resists, 1, MAX_AMOUNT), "none",
     "More armour against a damage type, or a share taken off, as in `3 pierce, 50% fire`."},
    {"capacity", WHOLE(unit.capacity, 0, RULES_MAX_CAPACITY), "0", "Room for units inside it."},
    {"size", WHOLE(unit.size, 1, RULES_MAX_CAPACITY), "1", "The room that it takes inside another."},
    {"carries", PLAIN(CONDITION, unit.carries), "ground", "Which friends may enter it."},
    {"cargo_fires", PLAIN(SWITCH, unit.cargo_fires), "no", "Whether those inside shoot out."},
    {"cargo_survives", PLAIN(SWITCH, unit.cargo_survives), "yes",
     "Whether they come out when it dies, if there is ground for them."},
    LABEL_FIELDS,
    {"model", PLAIN(MODEL, unit.model), "models/NAME.glb",
     "A file in the game's folder, or a `[model]`: by default that of its own name. `none` is a placeholder."},
    {"icon", PLAIN(PICTURE, unit.icon), "none", "A picture for its buttons and lists, in place of its model."},
    {"portrait", PLAIN(PICTURE, unit.portrait), "none", "A picture for the selection's panel, in place of its icon."},
    {"arm_model", PLAIN(OTHER_MODEL, unit.arm_model), "none",
     "Makes a building a wall that joins up: this model reaches to each of its owner's walls and gates beside it."},
    {"move_effect", PLAIN(EFFECT_NAME, unit.move), "auto", "Plays behind it as it moves."},
    {"voice", PLAIN(VOICE, unit.voice), "none", "Its spoken lines, in the game's `voices`."},
    {"death_effect", PLAIN(EFFECT_NAME, unit.death), "auto", "Plays where it dies."},
    PRICE_FIELDS(unit),
    MADE_BY_FIELD,
    {"time", SECONDS(unit.price.ticks), "1", "Seconds to make or build it."},
    {"batch", WHOLE(unit.batch, 1, RULES_MAX_BATCH), "1", "How many one purchase yields."},
    {"site", PLAIN(SITE, unit.site), "all", "Where it may be built, as in `near 6 (own and pylon)`."},
    {"supply", WHOLE(unit.supply_used, 0, MAX_AMOUNT), "0", "Supply that it uses."},
    {"gives_supply", WHOLE(unit.supply_given, 0, MAX_AMOUNT), "0", "Supply that it gives, once finished."},
    {"makes", PLAIN(PRODUCTS, unit.makes), "none", "Units with no footprint, and upgrades, for its queue."},
    {"builds", PLAIN(PRODUCTS, unit.builds), "none", "Units with a footprint that it can put up. It needs a speed."},
    {"repairs", WHOLE(unit.repair_per_second, 0, RULES_MAX_HEALTH), "0", "Health a second that it can repair."},
    {"gathers", PLAIN(RESOURCES, unit.gathers), "none", "What it can fetch from deposits. It needs a speed."},
    {"accepts", PLAIN(RESOURCES, unit.accepts), "none", "What workers can bring to it. It needs a footprint."},
    {"holds", COUNTED(HOLDS, unit, 1, MAX_AMOUNT), "none",
     "Makes it a deposit, as in `1500 ore`. It needs a footprint."},
    {"load", WHOLE(unit.deposit.load, 1, MAX_AMOUNT), "5", "What a worker takes from the deposit in one visit."},
    {"load_time", SECONDS(unit.deposit.ticks), "1", "Seconds that a visit lasts."},
    {"crew", WHOLE(unit.deposit.crew, 1, MAX_CREW), "1", "How many workers can load at once."},
    {"private", PLAIN(SWITCH, unit.deposit.is_private), "no",
     "Only its own team gathers from it, and enemies can attack it, as with a farm."},
    {"generated_as", COUNTED(DEPOSIT_PLACES, unit.deposit.places, 1, MAX_DEPOSITS_OF_A_BASE), "none",
     "Where generated maps have the deposit: `woods`, `shoals`, or as in `4 start, 1 expansion`. Never inherited."},
};

#define SPEED_ON(kind) COUNTED(FACTOR, movement.speed_percent[TERRAIN_##kind], 0, RULES_MAX_TERRAIN_PERCENT), "0%"

static const RuleField MOVEMENT_FIELDS[] = {
    {"grass", SPEED_ON(GRASS), "The share of its `speed` that a unit has on grass. At 0% it cannot go there."},
    {"dirt", SPEED_ON(DIRT), "The same, on dirt."},
    {"sand", SPEED_ON(SAND), "On sand."},
    {"rock", SPEED_ON(ROCK), "On rock."},
    {"shallow_water", SPEED_ON(SHALLOW_WATER), "On water that is not blocked."},
    {"deep_water", SPEED_ON(DEEP_WATER), "On blocked water."},
    {"forest", SPEED_ON(FOREST), "On blocked grass, and on the blocked tiles of a game's own kinds."},
    {"crags", SPEED_ON(CRAGS), "On blocked dirt, sand or rock."},
    {"crosses_cliffs", PLAIN(SWITCH, movement.passability.crosses_cliffs), "no", "Whether it needs no ramp."},
    {"flies", PLAIN(SWITCH, movement.passability.flies), "no",
     "Whether it passes over buildings and ground units, sees from above, and has the tag `air`."},
    {"KIND", COUNTED(OWN_SPEEDS, movement, 0, RULES_MAX_TERRAIN_PERCENT), "its parent's",
     "On one of the game's own kinds of terrain, as in `snow = 60%`."},
};

#define LOOK_TILES(member, low, high) &SYNTAX_LOOK_TILES, AT(member), FIXED_ONE, (low), (high)

static const RuleField TERRAIN_FIELDS[] = {
    LABEL_FIELDS,
    {"letter", PLAIN(LETTER, terrain.number), "required",
     "Stands for a game's own kind in a level's `material` grid. Any but g, d, s, r and w. Never inherited."},
    {"colour", PLAIN(OPTIONAL_COLOUR, terrain.colour), "auto", "Its colour. With a texture, it multiplies that."},
    {"texture", PLAIN(PICTURE, terrain.texture), "none", "A picture that repeats without a seam."},
    {"texture_size", LOOK_TILES(terrain.texture_size, FIXED_ONE / 2, 64 * FIXED_ONE), "6",
     "The tiles that the picture spans."},
    {"regular", PLAIN(SWITCH, terrain.is_regular), "no",
     "Repeats the picture exactly, as furrows or paving need. Otherwise it is shuffled, to hide the repeats."},
    {"blend", LOOK_TILES(terrain.blend, 0, 2 * FIXED_ONE), "0.5", "The width of its border, in tiles."},
    {"obstacles", PLAIN(OBSTACLES, terrain.obstacles), "auto",
     "What stands on its blocked tiles, as in `oak` or `70% oak, 30% pine`."},
    {"scatter", PLAIN(SCATTER, terrain.scatter), "auto",
     "What grows on its open tiles, and on how many, as in `5% reeds, 0.5% boulder`."},
    {"generated_as", PLAIN(ROLES, terrain.roles), "none", "Where generated maps have it. Never inherited."},
};

static const RuleField SCENERY_FIELDS[] = {
    {"title", PLAIN(TITLE, label.title), "its name", "What the editor calls it. Never inherited."},
    {"model", PLAIN(MODEL, scenery.model), "models/NAME.glb",
     "Its model, in the game's folder; `none` is the built-in shape that it inherits."},
    {"radius", &SYNTAX_SCENERY_RADIUS, AT(scenery.radius), FIXED_ONE, FIXED_ONE / 16, RULES_MAX_SCENERY_RADIUS, "auto",
     "Half its usual width. `auto` is 0.7 for a model."},
    {"colour", PLAIN(COLOUR_CURVE, scenery.colours), "own",
     "Of a built-in shape, or of a model's team-coloured parts. With `#a to #b`, each piece takes one between."},
};

static const RuleField WEAPON_FIELDS[] = {
    LABEL_FIELDS,
    {"damage", WHOLE(weapon.damage, 0, RULES_MAX_HEALTH), NULL,
     "Health that a hit takes, less the victim's armour, but at least 1. With 0 it takes none."},
    {"damage_type", PLAIN(DAMAGE_TYPE, weapon.damage_type), "none", "Which of a victim's `resists` counts."},
    {"range", TILES(weapon.range, 0, RULES_MAX_RANGE), NULL, "Reach in tiles, between the edges of the two units."},
    {"min_range", TILES(weapon.min_range, 0, RULES_MAX_RANGE), "0", "It cannot fire at what is nearer."},
    {"reload", SECONDS(weapon.reload_ticks), "1", "Seconds between shots, or between bursts."},
    {"windup", SECONDS_OR_NONE(weapon.windup_ticks), "0", "Seconds that it must stay on a target before each burst."},
    {"burst", WHOLE(weapon.burst, 1, RULES_MAX_BURST), "1", "Shots before it reloads."},
    {"burst_gap", SECONDS_OR_NONE(weapon.burst_ticks), "0.1", "Seconds between those."},
    {"fires_moving", PLAIN(SWITCH, weapon.fires_moving), "no",
     "Whether it fires while its unit walks, under any order."},
    {"cost", COUNTED(COST, weapon.price, 0, MAX_AMOUNT), "none", "What a burst costs, as in `1 ammo`."},
    {"while", PLAIN(CONDITION, weapon.usable_while), "all", "It fires only while its own unit fits."},
    {"accuracy", COUNTED(FACTOR, weapon.accuracy_percent, 0, 100), "100%",
     "The share of shots that are on target. The rest land beside it."},
    {"spread", TILES(weapon.spread, 0, RULES_MAX_SPLASH), "0",
     "A shot lands up to this far from its aim, and hits only what is there."},
    {"projectile_speed", &SYNTAX_PROJECTILE_SPEED, AT(weapon.projectile_speed), FIXED_ONE, 0, MAX_PROJECTILE_SPEED, "0",
     "Tiles a second, at least 1; 0 hits at once."},
    {"splash", TILES(weapon.splash, 0, RULES_MAX_SPLASH), "0",
     "Enemies whose edge is within this many tiles of the impact are hit too."},
    {"falloff", COUNTED(FACTOR, weapon.falloff_percent, 0, 100), "0%",
     "The share of the damage that is lost at the edge of the splash."},
    {"friendly_fire", PLAIN(SWITCH, weapon.friendly_fire), "no", "Whether the splash hits friends too."},
    {"hits", PLAIN(CONDITION, weapon.targets), "ground, air", "What it can attack. Buildings are on the ground."},
    {"prefers", PLAIN(PREFERENCES, weapon.prefers), "none",
     "What it attacks first. Repeat the key for what comes next."},
    {"against", CHANGE_TO(DAMAGE_TABLE, weapon.against, 1, MAX_AMOUNT), "none",
     "Changes the damage to some victims, as in `building: +50%`. Repeat the key for more."},
    {"bonus", WHOLE(weapon.bonus, 0, RULES_MAX_HEALTH), "0", "More damage to a victim that fits `bonus_against`."},
    {"bonus_against", PLAIN(CONDITION, weapon.bonus_against), "none", "Who takes the bonus."},
    {"applies", PLAIN(MODIFIER, weapon.applies), "none", "Put on each victim."},
    {"on_hit", PLAIN(ACTIONS, weapon.on_hit), "none", "Runs for each victim, after the damage."},
    {"on_impact", PLAIN(ACTIONS, weapon.on_impact), "none", "Runs once where a shot lands, hit or miss."},
    {"sound", PLAIN(SOUND, weapon.sound), "none", "The sound of a shot, in the game's folder."},
    {"muzzle_effect", PLAIN(EFFECT_NAME, weapon.muzzle), "auto", "Plays at the muzzle, for each shot."},
    {"tracer_effect", PLAIN(EFFECT_NAME, weapon.tracer), "auto",
     "The projectile; or, with none, what plays from the muzzle to the victim."},
    {"trail_effect", PLAIN(EFFECT_NAME, weapon.trail), "auto", "Plays at the projectile, 30 times a second."},
    {"impact_effect", PLAIN(EFFECT_NAME, weapon.impact), "auto", "Plays where the shot lands."},
};

static const RuleField ABILITY_FIELDS[] = {
    LABEL_FIELDS,
    {"icon", PLAIN(PICTURE, ability.icon), "none", "A picture for its button or its tag."},
    {"trigger", PLAIN(TRIGGER, ability.trigger), "cast", "What starts it."},
    {"do", PLAIN(ACTIONS, ability.actions), "none",
     "What it does to each unit that it touches. Repeat the key for more."},
    {"when", PLAIN(CONDITION, ability.when), "all", "It works only while its own unit fits."},
    {"targets", PLAIN(OPTIONAL_CONDITION, ability.targets), "none",
     "A cast is aimed at a unit that fits. Other triggers need such a target."},
    {"autocast", PLAIN(OPTIONAL_CONDITION, ability.autocast), "none",
     "It is cast unasked on a unit in range that fits, until the player turns that off."},
    {"cost", COUNTED(COST, ability.price, 0, MAX_AMOUNT), "none", "What a use costs, as in `50 energy`."},
    REQUIRES_FIELD(ability),
    {"cooldown", TIME_OR_WORD(COOLDOWN, ability.price.ticks), "auto",
     "Seconds between uses. `auto` is 1 for `cast`, `toggle`, `pulse` and `death`, and otherwise none."},
    {"windup", SECONDS_OR_NONE(ability.windup_ticks), "0", "Seconds that the caster must stand in range first."},
    {"repeats", PLAIN(SWITCH, ability.repeats), "no", "The order lasts, and casts whenever it is ready."},
    {"range", TILES(ability.range, 0, RULES_MAX_CAST_RANGE), "0",
     "How far off a cast may be aimed, in tiles; with 0 it falls on its owner, and 3000 spans any map."},
    {"area", TILES(ability.area, 0, RULES_MAX_SPLASH), "0", "It touches units whose edge is within this many tiles."},
    {"whom", PLAIN(WHOM, ability.whom), "target", "Which of those it touches. `target` and `self` need no area."},
    {"affects", PLAIN(CONDITION, ability.affects), "all", "Of those in the area, only the ones that fit."},
    {"heal", WHOLE(ability.heal, 0, RULES_MAX_HEALTH), "0", "Health that each gains."},
    {"damage", WHOLE(ability.damage, 0, RULES_MAX_HEALTH), "0", "Health that each loses, less its armour."},
    {"applies", PLAIN(MODIFIER, ability.applies), "none", "Put on each."},
    {"spawns", COUNTED(SPAWNS, ability, 1, RULES_MAX_SPAWNS), "none",
     "Units with no footprint that appear where it falls, as in `3 drone`."},
    {"effect", PLAIN(EFFECT_NAME, ability.effect), "auto", "Plays where it falls."},
};

static const RuleField MODIFIER_FIELDS[] = {
    LABEL_FIELDS,
    {"icon", PLAIN(PICTURE, modifier.icon), "none", "A picture for its tag."},
    {"lasts", TIME_OR_WORD(LASTS, modifier.ticks), "1",
     "Seconds until it wears off. Applying it again starts them afresh."},
    {"while", PLAIN(CONDITION, modifier.held_while), "all", "It ends when its unit no longer fits."},
    {"stacks", WHOLE(modifier.max_stacks, 1, RULES_MAX_STACKS), "1",
     "How many times its changes can add up, as it is applied again."},
    {"flags", PLAIN(FLAGS, modifier.flags), "none", "States that it gives, such as `stunned` or `cloaked`."},
    {"tags", PLAIN(OWN_TAGS, modifier.tags), "none", "Tags that it gives."},
    {"weapon", PLAIN(WEAPONS, modifier.weapons), "none", "Weapons that it gives."},
    {"abilities", PLAIN(GRANTED_ABILITIES, modifier.abilities), "none", "Abilities that it gives."},
    {"on_pulse", PLAIN(ACTIONS, modifier.on_pulse), "none",
     "Runs in each `period`. Self is whoever applied it, and the target is its unit."},
    {"period", SECONDS(modifier.period_ticks), "1", "Seconds between those."},
    {"on_end", PLAIN(ACTIONS, modifier.on_end), "none", "Runs when it wears off."},
    {"on_death", PLAIN(ACTIONS, modifier.on_death), "none", "Runs if its unit dies."},
    {"rank", PLAIN(SWITCH, modifier.is_rank), "no", "Shows it as a chevron, one for each stack."},
    {"health_per_second", WHOLE(modifier.health_per_second, -RULES_MAX_HEALTH, RULES_MAX_HEALTH), "0",
     "Healing; or, below 0, damage that ignores armour."},
    {"effect", PLAIN(EFFECT_NAME, modifier.effect), "auto", "Repeats on a unit while it lasts."},
    BOOST_FIELDS(modifier),
};

static const RuleField UPGRADE_FIELDS[] = {
    LABEL_FIELDS,
    {"icon", PLAIN(PICTURE, upgrade.icon), "none", "A picture for its button."},
    PRICE_FIELDS(upgrade),
    MADE_BY_FIELD,
    {"time", SECONDS(upgrade.price.ticks), "1", "Seconds to research it."},
    {"automatic", PLAIN(SWITCH, upgrade.automatic), "no", "A player gains it free, as soon as `requires` holds."},
    {"raises_supply_cap", COUNTED(MORE_SUPPLY, upgrade.raises[GAME_LIMIT_SUPPLY], 0, MAX_AMOUNT), "0",
     "Added to the game's `supply_cap`, for a player who has it."},
    {"raises_unit_limit", COUNTED(MORE_UNITS, upgrade.raises[GAME_LIMIT_UNITS], 0, MAX_UNITS), "0",
     "Added to its `unit_limit`. The upgrade must be `automatic`, and require only factions and options."},
    {"raises_time_limit", &SYNTAX_MORE_TIME, AT(upgrade.raises[GAME_LIMIT_TICKS]), TICKS_PER_SECOND, 0, MAX_TIME_LIMIT,
     "0", "Seconds added to its `time_limit`, even to one of 0. It must be `automatic`, and require only options."},
    PURCHASE_FIELDS,
    BOOST_FIELDS(upgrade),
};

static const RuleField FACTION_FIELDS[] = {
    LABEL_FIELDS,
    {"icon", PLAIN(PICTURE, upgrade.icon), "none", "Its emblem, where a faction is chosen."},
    {"start", COUNTED(START, upgrade.start, 1, MAX_STARTING_UNITS), "none",
     "What it starts with, in place of the game's `start`."},
    PURCHASE_FIELDS,
    BOOST_FIELDS(upgrade),
};

static const RuleField GAME_FIELDS[] = {
    {"title", PLAIN(TEXT, label.title), "Myriad", "The name of the game."},
    {"about", PLAIN(TEXT, label.about), "none", "The objective, for players."},
    {"start", COUNTED(START, game.start, 1, MAX_STARTING_UNITS), "none",
     "What stands on each start place of a level, as in `core, 8 worker`."},
    {"supply_cap", WHOLE(game.supply_cap, 0, MAX_AMOUNT), "1000000", "The most supply that a player can have."},
    {"unit_limit", WHOLE(game.unit_limit, 0, MAX_UNITS), "2500",
     "How many more units than at the start a player can have at once, buildings included."},
    {"vital", PLAIN(TYPES, game.vital), "none",
     "A player who starts with any of these loses with the last of them, and any other with its last unit."},
    {"goal", COUNTED(AMOUNTS, game.goal, 0, MAX_AMOUNT), "none", "A player who has all this in stock wins."},
    {"damage_types", PLAIN(DAMAGE_TYPES, game), "none",
     "Kinds of damage that units can resist, as in `melee, pierce`."},
    {"time_limit", &SYNTAX_NUMBER, AT(game.time_limit_ticks), TICKS_PER_SECOND, 0, MAX_TIME_LIMIT, "0",
     "Unless 0, the team that has gathered most wins after this many seconds."},
};

#define THEME_COLOUR(member) PLAIN(THEME_COLOUR, ui.colours.member), "auto"
#define CURSOR(role) PLAIN(CURSOR, ui.cursors[CURSOR_ROLE_##role]), "none"

static const RuleField INTERFACE_FIELDS[] = {
    {"font", PLAIN(FONTS, ui.fonts), "none", "For all text. The first file that has a character draws it."},
    {"title_font", PLAIN(FONTS, ui.title_fonts), "none", "For titles, before those of `font`."},
    {"menu_picture", PLAIN(PICTURE, ui.menu_picture), "none", "Fills the main menu, in place of `menu.level`."},
    {"logo", PLAIN(PICTURE, ui.logo), "none", "Stands in the main menu, in place of the game's title."},
    {"panel", PLAIN(COLOUR, ui.colours.panel), "#1d1b20", "The colour of panels. Each `auto` colour follows it."},
    {"panel_opacity", COUNTED(SHARE, ui.panel_opacity_percent, 50, 100), "95%", "How solid panels are."},
    {"panel_picture", PLAIN(PICTURE, ui.panel_picture), "none", "A nine-slice picture for panels, cut in thirds."},
    {"panel_corner", WHOLE(ui.panel_corner, 0, 32), "10",
     "The radius of a panel's corners, or the size of its picture's."},
    {"corner", WHOLE(ui.corner, 0, 16), "6", "The radius of the corners of buttons and fields."},
    {"accent", THEME_COLOUR(accent), "The main button, and all that is chosen."},
    {"on_accent", THEME_COLOUR(on_accent), "Text on the accent."},
    {"text", THEME_COLOUR(text), "Text."},
    {"muted", THEME_COLOUR(muted), "Text that matters less."},
    {"disabled", THEME_COLOUR(disabled), "What cannot be used."},
    {"control", THEME_COLOUR(control), "Buttons."},
    {"hover", THEME_COLOUR(hover), "A command's button under the pointer."},
    {"well", THEME_COLOUR(well), "What is sunk into a panel: lists, fields and tracks."},
    {"edge", THEME_COLOUR(edge), "The outline of panels and buttons."},
    {"good", THEME_COLOUR(good), "Full health, and success."},
    {"bad", THEME_COLOUR(bad), "Warnings and errors."},
    {"neutral_colour", PLAIN(COLOUR, ui.neutral_colour), "#9a9690",
     "The neutral player's units, in the world and on the minimap."},
    {"sun_colour", PLAIN(COLOUR, ui.sun_colour), "#ffffff", "Tints the sunlight. A darker colour dims it."},
    {"sky_colour", PLAIN(COLOUR, ui.sky_colour), "#ffffff",
     "Likewise for the light of the sky, which fills the shadows."},
    {"cursor", CURSOR(NORMAL), "The usual cursor, as in `cursors/arrow.png, 2 1`."},
    {"button_cursor", CURSOR(BUTTON), "Over a button."},
    {"text_cursor", CURSOR(TEXT), "Over a text field."},
    {"aim_cursor", CURSOR(AIM), "While an order that has no cursor of its own is aimed."},
    {"forbidden_cursor", CURSOR(FORBIDDEN), "Where that order cannot be given."},
    {"move_cursor", CURSOR(MOVE), "Where a click moves the selected units."},
    {"attack_cursor", CURSOR(ATTACK), "Where it attacks, or attack-moves."},
    {"patrol_cursor", CURSOR(PATROL), "Where it starts a patrol."},
    {"guard_cursor", CURSOR(GUARD), "Where it guards or follows a unit."},
    {"gather_cursor", CURSOR(GATHER), "Where it gathers."},
    {"build_cursor", CURSOR(BUILD), "Where it places a building."},
    {"repair_cursor", CURSOR(REPAIR), "Where it repairs, or helps to build."},
    {"enter_cursor", CURSOR(ENTER), "Where it enters a transport, or unloads one."},
    {"cast_cursor", CURSOR(CAST), "Where it casts an ability."},
};

#define REAL_SECONDS(member, low, high) &SYNTAX_NUMBER, AT(member), FIXED_ONE, (low), (high)
#define DISTANCE(member) TILES(member, -EFFECT_MAX_DISTANCE, EFFECT_MAX_DISTANCE)

static const RuleField EFFECT_FIELDS[] = {
    {"shape", PLAIN(SHAPE, effect.shape), "none", "What each particle looks like."},
    {"model", PLAIN(OTHER_MODEL, effect.model), "none", "For the shapes `model` and `remains`, in the game's folder."},
    {"count", WHOLE(effect.count, 1, EFFECT_MAX_COUNT), "1", "How many particles it has."},
    {"delay", REAL_SECONDS(effect.delay, 0, EFFECT_MAX_SECONDS), "0",
     "Seconds before it, and all that it starts, begins."},
    {"over", REAL_SECONDS(effect.over, 0, EFFECT_MAX_SECONDS), "0", "Seconds over which the particles appear."},
    {"lasts", REAL_SECONDS(effect.lasts, FIXED_ONE / 100, EFFECT_MAX_LIFE), "0.5", "Seconds that each particle lives."},
    {"size", &SYNTAX_CURVE, AT(effect.size), FIXED_ONE, 0, EFFECT_MAX_DISTANCE, "0.25", "A particle's radius."},
    {"length", TILES(effect.length, 0, EFFECT_MAX_DISTANCE), "0.5", "Of a streak or a flame."},
    {"colour", PLAIN(COLOUR_CURVE, effect.colour), "#ffffff", "Its colour."},
    {"opacity", COUNTED(PERCENT_CURVE, effect.opacity, 0, 100), "100%", "How solid or bright it is."},
    {"tint", COUNTED(PERCENT_CURVE, effect.tint, 0, 100), "0%", "How far `colour` covers a model's own colours."},
    {"spin", TILES(effect.spin, -EFFECT_MAX_SPIN, EFFECT_MAX_SPIN), "0", "Turns a second of a `model`, end over end."},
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
    [SECTION_POOL] = {"pool", FIELDS(POOL_FIELDS), RULES_MAX_POOLS},
    [SECTION_OPTION] = {"option", FIELDS(OPTION_FIELDS), RULES_MAX_OPTIONS},
    [SECTION_FACTION] = {"faction", FIELDS(FACTION_FIELDS), RULES_MAX_FACTIONS},
    [SECTION_UNIT] = {"unit", FIELDS(UNIT_FIELDS), RULES_MAX_TYPES},
    [SECTION_WEAPON] = {"weapon", FIELDS(WEAPON_FIELDS), RULES_MAX_TYPES},
    [SECTION_ABILITY] = {"ability", FIELDS(ABILITY_FIELDS), RULES_MAX_TYPES},
    [SECTION_MODIFIER] = {"modifier", FIELDS(MODIFIER_FIELDS), RULES_MAX_TYPES},
    [SECTION_UPGRADE] = {"upgrade", FIELDS(UPGRADE_FIELDS), RULES_MAX_UPGRADE_SECTIONS},
    [SECTION_GAME] = {"game", FIELDS(GAME_FIELDS), 1},
    [SECTION_MOVEMENT] = {"movement", FIELDS(MOVEMENT_FIELDS), RULES_MAX_MOVEMENTS},
    [SECTION_INTERFACE] = {"interface", FIELDS(INTERFACE_FIELDS), 1},
    [SECTION_TERRAIN] = {"terrain", FIELDS(TERRAIN_FIELDS), RULES_MAX_TERRAINS},
    [SECTION_SCENERY] = {"scenery", FIELDS(SCENERY_FIELDS), RULES_MAX_SCENERY},
    [SECTION_MODEL] = {"model", FIELDS(MODEL_FIELDS), RULES_MAX_TYPES},
    [SECTION_EFFECT] = {"effect", FIELDS(EFFECT_FIELDS), RULES_MAX_TYPES},
};
