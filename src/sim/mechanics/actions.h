/* Runs the rules' lists of actions. actions.c runs lists and their scopes, and action_effects.c has what the other
 * actions do.
 *
 * An action may remove units, move them and sort the rows, so a caller holds ids across it, and not rows. Lists that
 * start each other are bounded in depth and in steps, and a player whose lists reach a bound gets REFUSAL_RUNAWAY. */
#pragma once

#include "sim/units.h"

enum {
    MAX_ACTION_DEPTH = 16,
    /* A step is an action, or a unit that an area looks at. Those of an outermost list are free, and these are for what
     * it starts: for one list, and in a tick for each slot that the player has. */
    NESTED_STEPS_OF_A_LIST = 1 << 16,
    NESTED_STEPS_FOR_A_SLOT = 64,
};

/* A context in which the unit in row `self` acts on the one in row `target`, at that one's place. */
ActionContext action_context(const World *world, int32_t self, int32_t target);

static inline void action_context_aim(ActionContext *context, Point at) {
    context->aim_x = context->place_x = at.x;
    context->aim_z = context->place_z = at.z;
    context->follows = false;
}

/* Returns whether the list changed anything. `ability` names it in a report, and may be NULL, as may the list. */
bool actions_run(World *world, const Action *list, ActionContext context, const Ability *ability);
/* Runs an ability's list, and if that changes anything, or `always`, sends its event. */
bool actions_run_ability(World *world, const Ability *ability, ActionContext context, bool always);

void actions_begin_tick(World *world);
/* Runs the delayed lists that are due. */
void actions_step(World *world);
/* Sorts the rows if actions have left them unfit for the kernels; with `dead_rows_only`, just if some are dead. */
void actions_settle(World *world, bool dead_rows_only);
/* After a restore, finds the action of each delayed list again, and drops those that the rules have lost. */
void actions_relink(World *world);

/* The units that an area has found, in order of slot. */
typedef struct Found {
    UnitId *ids;
    int32_t count;
} Found;

/* Starts an empty list on top of the stack; and, once it is filled, sorts it. It lasts until found_end. */
Found found_begin(World *world);
static inline void found_add(Found *found, UnitId id) {
    found->ids[found->count++] = id;
}
void found_close(World *world, Found found);
void found_end(World *world, Found found);

/* Does one action that is no scope, and tells whether it changed anything. It may change the context's ids. */
bool action_take_effect(World *world, const Action *action, ActionContext *context);
/* Whether the action would place a footprint. */
bool action_places_footprint(const World *world, const Action *action, const ActionContext *context);
