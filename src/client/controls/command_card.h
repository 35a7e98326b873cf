/* The command grid for a selection, worked out from the rules. The middle row holds the orders that any unit takes.
 * The other two hold what the focused type offers, each under the key of its place. */
#pragma once

#include "client/controls/bindings.h"
#include "client/controls/selection.h"

enum { CARD_COLUMNS = 5, CARD_ROWS = 3, CARD_CELLS = CARD_COLUMNS * CARD_ROWS };

typedef enum CardButtonKind {
    CARD_NONE,
    CARD_ATTACK,
    CARD_STOP,
    CARD_HOLD,
    CARD_PATROL,
    CARD_MATCH_SPEED,
    CARD_AGGRESSIVE, /* these three are in the order of Stance */
    CARD_DEFENSIVE,
    CARD_HOLD_FIRE,
    CARD_REPAIR,
    CARD_RALLY,
    CARD_REPEAT,
    CARD_CANCEL, /* the last thing queued; or, with a subject of 1, the construction */
    CARD_NEXT_PAGE,
    CARD_BUILD, /* of a Product */
    CARD_MAKE,  /* of a Product */
    CARD_CAST,  /* of an index in Rules.abilities */
    CARD_BUTTON_KINDS,
} CardButtonKind;

typedef struct CardButton {
    CardButtonKind kind;
    int32_t subject;
    Verdict verdict; /* why it would be refused at present */
    bool on;         /* of a stance or of repeat */
    int32_t queued;  /* of a product, in all the selected queues */
    Fixed waiting;   /* the share of an ability's wait that is left */
} CardButton;

static inline bool card_button_is_product(const CardButton *button) {
    return button->kind == CARD_BUILD || button->kind == CARD_MAKE;
}

/* By rows, from the top left. */
typedef struct CommandCard {
    CardButton cells[CARD_CELLS];
} CommandCard;

/* `page` may be any number from 0: it wraps round. */
CommandCard card_make(const Selection *selection, const View *view, int page);

Action card_cell_action(int cell);
