/* The types of value that a key of the rules or effects can have. The comment beside each is the C type it fills. */
#pragma once

#include "base/decimal.h"
#include "base/random.h"
#include "rules/parser.h"

enum { RULES_MAX_TEXT = 600 }; /* bytes of a title, a description or a path */

/* Plain values, in values.c. */
extern const Syntax SYNTAX_NUMBER, SYNTAX_MORE_SUPPLY, SYNTAX_MORE_UNITS, SYNTAX_MORE_TIME, SYNTAX_DETOUR,
    SYNTAX_PROJECTILE_SPEED;                                                 /* int32_t */
extern const Syntax SYNTAX_LASTS, SYNTAX_COOLDOWN;                           /* int32_t, which a word makes 0 */
extern const Syntax SYNTAX_SWITCH;                                           /* bool */
extern const Syntax SYNTAX_TRIGGER, SYNTAX_WHOM, SYNTAX_POOL_STYLE;          /* their enums */
extern const Syntax SYNTAX_TITLE, SYNTAX_TEXT;                               /* const char * */
extern const Syntax SYNTAX_VOICE;                                            /* AssetPath */
extern const Syntax SYNTAX_MODEL, SYNTAX_SOUND, SYNTAX_PICTURE;              /* AssetPath */
extern const Syntax SYNTAX_COLOUR;                                           /* uint32_t */
extern const Syntax SYNTAX_SHAPE;                                            /* EffectShape */
extern const Syntax SYNTAX_CURVE, SYNTAX_PERCENT_CURVE, SYNTAX_COLOUR_CURVE; /* Curve */
extern const Syntax SYNTAX_SHARE, SYNTAX_FACTOR;                             /* int32_t, in percent */
extern const Syntax SYNTAX_FOOTPRINT;                                        /* UnitType */
extern const Syntax SYNTAX_OTHER_MODEL; /* AssetPath, with no default from the section's name */
extern const Syntax SYNTAX_EFFECT_NAME; /* EffectName */

/* Parses one number, and checks it against the field's range. */
static inline bool field_read_number(const RuleField *field, Span text, int32_t *number, Diag *diag) {
    return decimal_read(text, (Quantity){field->key, field->scale, field->low, field->high}, number, diag);
}

/* A copy of `where` that lasts as long as the rules. */
Where where_kept(RulesParser *parser, Where where);
/* Records a use of an asset, and returns a copy of `where` that lasts as long as the rules. */
Where asset_use_add(RulesParser *parser, AssetUseKind kind, const char *name, Where where);
/* A copy of a path inside the game's folder, which is empty for `none`. NULL after an error. */
const char *asset_path_check(RulesParser *parser, const RuleField *field, Span text);
/* Reads a path inside the game's folder, or `none`, and records its use. */
bool asset_path_read(RulesParser *parser, const RuleField *field, Span text, AssetUseKind kind, AssetPath *asset);

static inline uint64_t hash_number(uint64_t hash, int64_t number) {
    return random_hash(hash + 1) ^ (uint64_t)number;
}

static inline uint64_t hash_name(uint64_t hash, const char *name) {
    for (; *name; name++) hash = hash_number(hash, (uint8_t)*name);
    return hash_number(hash, 0);
}

/* Hashes an int32_t or a uint32_t. */
uint64_t hash_word(uint64_t hash, const void *value);

/* Names of other sections, in references.c: one, or a list with commas between. `none` is the empty list. */
extern const Syntax SYNTAX_MODIFIER;                                                          /* a pointer to one */
extern const Syntax SYNTAX_WEAPONS, SYNTAX_MODIFIERS, SYNTAX_GRANTED_ABILITIES, SYNTAX_PARTS; /* their lists */
extern const Syntax SYNTAX_POOLS;                   /* int32_t[RULES_MAX_POOLS] */
extern const Syntax SYNTAX_COST;                    /* Price */
extern const Syntax SYNTAX_FLAGS;                   /* uint32_t */
extern const Syntax SYNTAX_START;                   /* StartList */
extern const Syntax SYNTAX_PRODUCTS, SYNTAX_MAKERS; /* Products */
extern const Syntax SYNTAX_RESOURCES;               /* ResourceSet */
extern const Syntax SYNTAX_AMOUNTS;                 /* int32_t[RULES_MAX_RESOURCES] */
extern const Syntax SYNTAX_EFFECTS;                 /* EffectLinks */
/* The next syntaxes set more than one member, so their value is a whole struct. */
extern const Syntax SYNTAX_ABILITIES, SYNTAX_HOLDS; /* UnitType */
extern const Syntax SYNTAX_SPAWNS;                  /* Ability */

/* Names that a game makes up as it goes, in names.c. */
extern const Syntax SYNTAX_OWN_TAGS;     /* Tags */
extern const Syntax SYNTAX_DAMAGE_TYPES; /* nothing: they go straight to Rules */
extern const Syntax SYNTAX_DAMAGE_TYPE;  /* int32_t */
extern const Syntax SYNTAX_CHOICES;      /* Option */
/* The tag's number, or -1. */
int32_t tag_find(const Rules *rules, Span name);
/* The damage type's number, or -1 after a message. */
int32_t damage_type_read(RulesParser *parser, Span name);

/* Conditions, in parse_condition.c. Each fills a pointer to a Condition. */
extern const Syntax SYNTAX_CONDITION, SYNTAX_OPTIONAL_CONDITION, SYNTAX_TYPES, SYNTAX_SITE, SYNTAX_REQUIRES;
/* What a condition may ask about. */
typedef enum ConditionScope {
    SCOPE_UNIT,
    SCOPE_NEIGHBOUR,
    SCOPE_TYPE,
    SCOPE_COUNTED,
    SCOPE_PLACE,
    SCOPE_PLAYER
} ConditionScope;
/* Takes a condition off `text`, up to a colon or the end. NULL after an error. */
const Condition *condition_read(RulesParser *parser, Span *text, ConditionScope scope);
Condition *condition_make(RulesParser *parser, Test root, const char *text, Where where);
void price_list_prerequisites(RulesParser *parser, Price *price);
/* Once the types are laid out, gives every condition its sets of types. */
void conditions_finish(RulesParser *parser);
uint64_t test_hash(uint64_t hash, const Test *test);

/* Actions, in parse_actions.c. */
extern const Syntax SYNTAX_ACTIONS; /* a pointer to the first */
Action *action_make(RulesParser *parser, Action action);
/* A copy of `first`, scopes and all, that goes on to `second`. */
const Action *actions_join(RulesParser *parser, const Action *first, const Action *second);
uint64_t actions_hash(uint64_t hash, const Action *list);

/* Changes to stats, in parse_changes.c. A field whose range ends at 0 takes only percentages. */
extern const Syntax SYNTAX_CHANGE, SYNTAX_ADDITION;                               /* Change */
extern const Syntax SYNTAX_RESOURCE_CHANGES, SYNTAX_POOL_CHANGES, SYNTAX_RESISTS; /* an array of them */
extern const Syntax SYNTAX_DAMAGE_TABLE, SYNTAX_PREFERENCES;                      /* TargetTable */
void target_table_add(Arena *arena, TargetTable *table, TargetRow row);

/* Movement classes, in movement.c. */
extern const Syntax SYNTAX_FLIES, SYNTAX_MOVEMENT;        /* UnitType */
extern const Syntax SYNTAX_BUILT_ON, SYNTAX_BUILT_BESIDE; /* a pointer to a Movement */
extern const Syntax SYNTAX_WALKABLE, SYNTAX_GATE;         /* bool */

/* The values of `[interface]`, in parse_interface.c. */
extern const Syntax SYNTAX_THEME_COLOUR; /* int32_t */
extern const Syntax SYNTAX_FONTS;        /* FontPaths */
extern const Syntax SYNTAX_CURSOR;       /* CursorRule */

/* Terrain and scenery, in terrain.c. */
extern const Syntax SYNTAX_LETTER;                            /* int32_t, the kind's number */
extern const Syntax SYNTAX_LOOK_TILES, SYNTAX_SCENERY_RADIUS; /* Fixed */
extern const Syntax SYNTAX_OPTIONAL_COLOUR;                   /* OptionalColour */
extern const Syntax SYNTAX_OBSTACLES, SYNTAX_SCATTER;         /* SceneryMix */
extern const Syntax SYNTAX_ROLES;                             /* TerrainRoles */
extern const Syntax SYNTAX_DEPOSIT_PLACES;                    /* DepositPlaces */
extern const Syntax SYNTAX_OWN_SPEEDS;                        /* Movement */
/* The TerrainKind of that name, or -1 after a message. */
int32_t terrain_kind_read(RulesParser *parser, Span name);

/* The index of the definition that `name` names, or -1 after a message that suggests one. */
int32_t reference_read(RulesParser *parser, SectionKind kind, Span name);

/* Offers the names of one kind of section as spellings. */
void reference_offer(const RulesParser *parser, SectionKind kind, Suggestion *suggestion);
/* Reports that no `what` has the suggestion's word as its name. Returns -1. */
int32_t reference_refuse(RulesParser *parser, const char *what, const Suggestion *suggestion);
/* The unit, upgrade or faction of that name, or -1. */
Product product_find(const RulesParser *parser, Span name);
/* A resource's index, or RULES_MAX_RESOURCES plus a pool's; -1 after a message. */
int32_t store_read(RulesParser *parser, Span name);

/* Each Finder gives the number of what `name` names, or -1 after a message. */
typedef int32_t Finder(RulesParser *parser, Span name);
/* Reads a list of names into a bit set, which it only adds to. */
bool reference_read_set(RulesParser *parser, const RuleField *field, Finder *find, Span text, uint32_t *bits);

/* What players see for a name that has no title: "Siege tank" for `siege-tank`. */
const char *title_of_name(Arena *arena, const char *name);
