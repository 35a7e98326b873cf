/* A script's subscriptions to events, made by `trigger.event`. They are entries among its timers, and are compiled to
 * masks, so that testing an event against all of them is a few lookups and runs no Lua. */
#pragma once

#include "script/script.h"

#include <lua.h>

/* What Event.subject holds, which Lua sees as the event's `name`. */
typedef enum EventSubject {
    NAMES_NOTHING,
    NAMES_PRODUCT,
    NAMES_ABILITY,
    NAMES_CAST /* an ability that has a button */,
    NAMES_WEAPON,
    NAMES_MESSAGE
} EventSubject;

typedef struct ScriptEvent {
    char name[NAME_SIZE];
    EventKind kind;
    EventSubject subject;
    bool swaps; /* Lua's `unit` is Event.other, and the other way round */
} ScriptEvent;

/* The events that a script can subscribe to. Each item is a ScriptEvent. */
NameList script_events(void);

enum { MAX_SUBSCRIPTIONS = 64, EVENT_KIND_BITS = 32 };

/* A bit for each subscription. */
typedef uint64_t SubscriptionSet;

/* The subscriptions that one of an event's two units passes. */
typedef struct UnitMasks {
    SubscriptionSet by_player[PLAYER_NUMBERS];
    SubscriptionSet *by_type;
    SubscriptionSet any_type; /* those that ask for no type or tag */
} UnitMasks;

typedef struct Subscription {
    int32_t entry;   /* its index among the timers */
    int32_t subject; /* NO_SUBJECT for any */
    const ScriptEvent *event;
} Subscription;

/* Zeroed, there are none. */
typedef struct Subscriptions {
    Subscription items[MAX_SUBSCRIPTIONS];
    int32_t count;
    bool compiled; /* the masks match the entries */
    SubscriptionSet by_kind[EVENT_KIND_BITS];
    SubscriptionSet ask_subject, ask_other;
    UnitMasks unit, other;
} Subscriptions;

/* Checks the event's name at `index` and the filter after it, and stores both in the entry on top of the stack. */
void subscriptions_fill_entry(lua_State *lua, int index);
/* Finds the subscriptions among the timers, and compiles them if they have changed. */
void subscriptions_survey(lua_State *lua);
/* Calls the handler of each subscription that the event passes, in the order that they were made. */
void subscriptions_tell(lua_State *lua, const Event *event);
