/* The table of verbs: one row for each kind of command, with its word, its arguments, who can obey it and its button.
 * The sim, Lua's `order` table, the C API, level text, the command card and the right click all work from it. */
#pragma once

#include "base/text.h"
#include "rules/rules.h"
#include "view/command.h"

/* What a verb names besides its aim, as "make tank" names a product. */
typedef enum Subject {
    SUBJECT_NONE,
    SUBJECT_BUILDING,       /* Command.product */
    SUBJECT_PRODUCT,        /* Command.product and .count */
    SUBJECT_ABILITY,        /* Command.ability */
    SUBJECT_ABILITY_SWITCH, /* Command.ability and .on */
    SUBJECT_STANCE,         /* Command.stance */
    SUBJECT_SWITCH,         /* Command.on */
    SUBJECT_QUEUE_INDEX,    /* Command.queue_index */
    SUBJECT_BUTTON,         /* Command.text */
} Subject;

/* The ways in which a verb can be aimed. A verb may allow several. */
enum { AIM_NOTHING = 1, AIM_PLACE = 2, AIM_LINE = 4, AIM_UNIT = 8 };

enum {
    VERB_MISSION_ONLY = 1,
    VERB_NEEDS_NO_UNITS = 2,
    VERB_QUEUES = 4,       /* can wait behind other orders */
    VERB_TAKES_OVER = 8,   /* from a helper script that steers the units, or goes to its `on_order` */
    VERB_RIGHT_CLICK = 16, /* given by a right click on what `suits` it */
    VERB_SWARMS = 64,      /* can be given as a swarm */
    VERB_FOR_CARGO = 128,  /* units that are inside another obey it too */
};

/* What a click points at, as it matters to one of the selected units. */
typedef struct ClickTarget {
    const UnitType *type; /* NULL for bare ground, and for the unit itself */
    bool is_own, is_friend, is_enemy;
    bool unfinished, damaged;
    bool granted_weapon_hits; /* a modifier gives the unit a weapon that can hit it */
    int32_t capacity;         /* with upgrades and modifiers */
    bool takes_load;          /* a depot for what the unit carries */
} ClickTarget;

/* The text is English, for words_translate. */
typedef struct ButtonFace {
    const char *title, *about;
    const char *symbol; /* a name in client/hud/symbols.c */
} ButtonFace;

typedef enum ButtonGroup {
    BUTTONS_NONE,
    BUTTONS_ORDERS,   /* the middle row, for the whole selection */
    BUTTONS_SIDE,     /* the side column, for the whole selection */
    BUTTONS_SUBJECTS, /* one for each building, product or ability of the focused type */
    BUTTONS_OF_TYPE,  /* after those, for the focused type */
} ButtonGroup;

typedef struct VerbButton {
    ButtonGroup group;
    int position; /* in its group, from 0 */
    ButtonFace face;
    const char *prompt;                   /* while it waits for a click; NULL asks for a place */
    bool (*is_for)(const UnitType *type); /* which of the selected units have it; NULL for those that `can_do` */
    bool is_red;
    bool confirms; /* a first press only shows the prompt, and a second gives the command */
} VerbButton;

typedef struct Verb {
    const char *word;
    Subject subject;
    int aims;
    int flags;
    Order order;                          /* the one that it gives; ORDER_IDLE for none */
    bool (*can_do)(const UnitType *type); /* the sim leaves out the other units. NULL for any */
    const char *lua_name;                 /* NULL for the word, with `_` for `-` */

    /* A click gives each unit the verb of lowest `click_rank` that suits it: of those with VERB_RIGHT_CLICK, or of
     * those of the button that was pressed. NULL suits anything. */
    bool (*suits)(const UnitType *type, const ClickTarget *target);
    int click_rank;
    const struct Verb *shares_button_of;
    VerbButton button;
} Verb;

extern const Verb VERBS[COMMAND_KINDS];

static inline CommandKind verb_kind(const Verb *verb) {
    return (CommandKind)(verb - VERBS);
}

static inline bool verb_is_for(const Verb *verb, const UnitType *type) {
    return !verb->can_do || verb->can_do(type);
}

/* `kind` may be any number. */
bool verb_has(CommandKind kind, int flag);
/* The player's verb called `word` that allows one of `aims`. Otherwise NULL, and an error that suggests one. */
const Verb *verb_read(Span word, int aims, const char *what, Diag *diag);
/* The verb's aims, except that an ability decides what its cast needs. */
int command_aims(const Command *command, const Rules *rules);

extern const char *const STANCE_WORDS[STANCE_COUNT];
extern const ButtonFace STANCE_FACES[STANCE_COUNT];

/* What each kind of order makes a unit do. */
typedef enum OrderFlag {
    ORDER_TRAVELS = 1,  /* walks to the order's goal, with its move group */
    ORDER_FIGHTS = 2,   /* picks its own targets, if its stance allows */
    ORDER_PURSUES = 4,  /* attacks the order's target */
    ORDER_RESTS = 8,    /* never ends, so an order that is appended starts at once */
    ORDER_IS_JOB = 16,  /* jobs_step carries it out, and chooses where to walk */
    ORDER_ESCORTS = 32, /* keeps near the order's target */
} OrderFlag;

/* A row of the table of orders. */
typedef struct OrderInfo {
    const char *word;
    unsigned flags;
    const char *activity; /* English, for words_translate: "Moving" */
    uint32_t colour;      /* of its waypoints and click marker, as 0xRRGGBB */
} OrderInfo;

extern const OrderInfo ORDERS[];

/* Whether the Order `kind`, which may be any number, has any of the OrderFlags. */
bool order_has(int32_t kind, unsigned flags);

/* False, with an error, when a command is a swarm and cannot be. */
bool command_check_swarm(const Command *command, Where where, Diag *diag);
