/* Turns what the player means for the selection into commands, each for just the units that it suits, and leaves a
 * marker where it points. */
#pragma once

#include "client/controls/command_card.h"
#include "client/controls/placement.h"

/* Where an order points. */
typedef struct Aim {
    Point at;
    Sighting thing; /* what stands there, if anything */
    bool in_line;   /* from `at` to `line_end` */
    Point line_end;
    bool append;
} Aim;

enum { MAX_MARKERS = 64 };

typedef struct Dispatch {
    CommandSink sink;
    const Selection *selection;
    UnitId *chosen; /* room for one command's units */
    bool match_speed;
    Marker markers[MAX_MARKERS];
    int marker_count;
    Verdict refused; /* what was refused here, without troubling the sim; whoever tells the player clears it */
} Dispatch;

/* `selection` must outlive it, and always describe the view that is passed with it. */
Dispatch dispatch_make(Arena *arena, const Selection *selection, int32_t capacity, CommandSink sink);

/* A right click: each unit does the obvious thing. */
void dispatch_give_obvious(Dispatch *dispatch, const View *view, const Aim *aim);

/* Whether the offer waits for a click on the map. */
bool card_button_needs_aim(const CardButton *button, const Rules *rules);
/* One that does not. With `shift` it is queued, or five are made. */
void dispatch_give(Dispatch *dispatch, const View *view, const CardButton *button, bool shift);
/* One that does, but for a building. False if the aim does not suit it. */
bool dispatch_give_aimed(Dispatch *dispatch, const View *view, const CardButton *button, const Aim *aim);
/* Every ghost that is free and can be paid for. False if there is none. */
bool dispatch_build(Dispatch *dispatch, const View *view, const Placement *placement, bool append);

void dispatch_cancel_queued(Dispatch *dispatch, const View *view, UnitId maker, int32_t place);
/* The last `product` in the longest of the selected queues that hold one. With ANY_PRODUCT, whatever is last. */
enum { ANY_PRODUCT = -1 };
void dispatch_cancel_last(Dispatch *dispatch, const View *view, Product product);

/* In a pause the markers stay, to show what has been ordered. */
void dispatch_age_markers(Dispatch *dispatch, float seconds, bool paused);

Colour order_colour(Order order);
