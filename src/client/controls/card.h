/* The command grid for a selection, worked out from the rules. The middle row holds the orders that any unit takes.
 * The other two hold what the focused type offers, each under the key of its place. */
#pragma once

#include "client/bindings.h"
#include "client/controls/selection.h"

enum { CARD_COLUMNS = 5, CARD_ROWS = 3, CARD_CELLS = CARD_COLUMNS * CARD_ROWS };

typedef enum Deed {
    DEED_NONE,
    DEED_ATTACK,
    DEED_STOP,
    DEED_HOLD,
    DEED_PATROL,
    DEED_MATCH_SPEED,
    DEED_AGGRESSIVE, /* these three are in the order of Stance */
    DEED_DEFENSIVE,
    DEED_HOLD_FIRE,
    DEED_REPAIR,
    DEED_RALLY,
    DEED_REPEAT,
    DEED_CANCEL, /* the last thing queued; or, with a subject of 1, the construction */
    DEED_NEXT_PAGE,
    DEED_BUILD, /* of a Product */
    DEED_MAKE,  /* of a Product */
    DEED_CAST,  /* of an index in Rules.abilities */
    DEED_COUNT,
} Deed;

typedef struct Offer {
    Deed deed;
    int32_t subject;
    Verdict verdict; /* why it would be refused at present */
    bool on;         /* of a stance or of repeat */
    int32_t queued;  /* of a product, in all the selected queues */
    Fixed waiting;   /* the share of an ability's wait that is left */
} Offer;

static inline bool offer_is_product(const Offer *offer) {
    return offer->deed == DEED_BUILD || offer->deed == DEED_MAKE;
}

/* By rows, from the top left. */
typedef struct Card {
    Offer cells[CARD_CELLS];
} Card;

/* `page` may be any number from 0: it wraps round. */
Card card_make(const Selection *selection, const View *view, int page);

Action card_cell_action(int cell);
