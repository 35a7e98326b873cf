/* The command card: the grid of buttons for a selection, worked out from the rules and the table of verbs. The middle
 * row and the side column hold the orders that any unit takes. The other two rows hold what the focused type can do. */
#pragma once

#include "client/controls/bindings.h"
#include "client/controls/refusals.h"
#include "client/controls/selection.h"
#include "view/verbs.h"

/* A side column stands to the right of these columns. */
enum { CARD_COLUMNS = 5, CARD_ROWS = 3 };
enum { CARD_FIRST_SIDE_CELL = CARD_COLUMNS * CARD_ROWS, CARD_CELLS = CARD_FIRST_SIDE_CELL + CARD_ROWS };

typedef enum CardButtonKind { CARD_NONE, CARD_VERB, CARD_MATCH_SPEED, CARD_NEXT_PAGE } CardButtonKind;

/* The subjects of a Cancel button. */
enum { CANCELS_QUEUED, CANCELS_CONSTRUCTION };

/* The subjects of an Unload button. */
enum { UNLOADS_AT_ONCE, UNLOADS_AT_A_PLACE };

typedef enum Autocast { AUTOCAST_NONE, AUTOCAST_OFF, AUTOCAST_ON } Autocast;

typedef struct CardButton {
    CardButtonKind kind;
    const Verb *verb;  /* NULL unless it is a CARD_VERB */
    int32_t subject;   /* as the verb's Subject says: a Product, an index in Rules.abilities, or a Stance */
    Verdict verdict;   /* why it would be refused at present */
    bool on;           /* drawn lit */
    int32_t queued;    /* how many of its product all the selected queues hold */
    Fixed waiting;     /* the share of an ability's cooldown that is left */
    Autocast autocast; /* on only if it is for all that have the ability */
} CardButton;

static inline bool card_button_is(const CardButton *button, CommandKind kind) {
    return button->verb == &VERBS[kind];
}

static inline bool card_button_is_product(const CardButton *button) {
    return button->verb && (button->verb->subject == SUBJECT_BUILDING || button->verb->subject == SUBJECT_PRODUCT);
}

/* Whether units of `type` have the verb's button, and so obey it. */
static inline bool card_verb_is_for(const Verb *verb, const UnitType *type) {
    return verb->button.is_for ? verb->button.is_for(type) : verb_is_for(verb, type);
}

/* By rows from the top left, and then down the side column. */
typedef struct CommandCard {
    CardButton cells[CARD_CELLS];
} CommandCard;

/* `page` may be any number from 0: it wraps round. */
CommandCard card_make(const Selection *selection, const View *view, int page);

Hotkey card_cell_hotkey(int cell);
