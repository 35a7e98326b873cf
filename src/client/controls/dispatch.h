/* Turns the player's clicks and button presses into commands, each for just the selected units that can obey it, and
 * leaves a click marker where a command points. */
#pragma once

#include "client/controls/command_card.h"
#include "client/controls/placement.h"

/* Where an order points. */
typedef struct Aim {
    Point at;
    ViewUnit thing; /* what stands there, if anything */
    bool in_line;   /* from `at` to `line_end` */
    Point line_end;
    bool append;
} Aim;

enum { MAX_MARKERS = 64 };

typedef struct Dispatch {
    CommandSink sink;
    const Terrain *terrain;
    const Selection *selection;
    UnitId *chosen;     /* room for one command's units */
    const Verb **verbs; /* what a click gives each selected unit */
    bool match_speed;
    Marker markers[MAX_MARKERS];
    int marker_count;
    Verdict refused; /* a refusal that never reached the sim; whoever tells the player clears it */
} Dispatch;

/* `selection` must outlive the Dispatch, and always describe the view that is passed to these functions. */
Dispatch dispatch_make(Arena *arena, const Terrain *terrain, const Selection *selection, int32_t capacity,
                       CommandSink sink);

/* Submits the command for the first `count` of `dispatch->chosen`. False if `count` is 0. */
bool dispatch_issue(Dispatch *dispatch, const View *view, Command command, int32_t count);
/* What `thing` is to the unit `selected`, which may be NO_UNIT. */
ClickTarget dispatch_describe_target(const View *view, const Rules *rules, UnitId selected, const ViewUnit *thing);

/* A right click: each unit does the obvious thing. */
void dispatch_give_obvious(Dispatch *dispatch, const View *view, const Aim *aim);

/* What a right click on `aim` would make the selection do, or NULL. Of several, the most particular counts, and only
 * the first few units are asked. */
const Verb *dispatch_foresee(const Dispatch *dispatch, const View *view, const Aim *aim);

/* Whether the button waits for a click on the map. */
bool card_button_needs_aim(const CardButton *button, const Rules *rules);
/* Gives the verb of a button that needs no aim. With `shift` the order is queued, or five units are made. */
void dispatch_give(Dispatch *dispatch, const View *view, const CardButton *button, bool shift);
/* Gives the verb of a button that needs an aim, other than a building. False if the aim suits no selected unit. */
bool dispatch_give_aimed(Dispatch *dispatch, const View *view, const CardButton *button, const Aim *aim);
/* Whether some selected unit may aim one of Rules.abilities, which has `targets`, at `target`. */
bool dispatch_can_cast_on(const Dispatch *dispatch, const View *view, int32_t ability, const ViewUnit *target);
/* Turns an ability's autocast on, or off if all have it on. */
void dispatch_switch_autocast(Dispatch *dispatch, const View *view, const CardButton *button);
void dispatch_unload_one(Dispatch *dispatch, const View *view, UnitId passenger);
/* Builds every ghost that is free and can be paid for. False if there is none. */
bool dispatch_build(Dispatch *dispatch, const View *view, const Placement *placement, bool append);

void dispatch_cancel_queued(Dispatch *dispatch, const View *view, UnitId producer, int32_t place);
/* Cancels the last `product` in the longest of the selected queues that hold one. With ANY_PRODUCT, whatever is last.
 */
enum { ANY_PRODUCT = -1 };
void dispatch_cancel_last(Dispatch *dispatch, const View *view, Product product);

/* In a pause the markers stay, to show what has been ordered. */
void dispatch_age_markers(Dispatch *dispatch, float seconds, bool paused);

Colour order_colour(Order order);
