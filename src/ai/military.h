/* The military half of the opponent: squads, scouting, attack waves, defence and abilities. */
#pragma once

#include "ai/state.h"

/* squad_orders.c */

typedef struct SquadSummary {
    Squad squad;
    int32_t count, fighting, stranded;
    int32_t followers; /* members that cannot hit ground units */
    int64_t power;
    bool has_leaders; /* some member can hit ground units */
    Point centre;     /* where the members stand thickest */
    Point front;      /* the place of the member who is under the greatest threat */
} SquadSummary;

/* The power of one of Census.soldiers and its passengers. */
int64_t squad_power_of(const Ai *ai, const ViewUnit *soldier);
SquadSummary squad_summarize(const Ai *ai, Squad squad);
/* The part of the guard that could get at the enemy. */
SquadSummary squad_summarize_attackers(const Ai *ai);
/* About how far from their goal the outermost of `count` units come to rest. */
Fixed squad_spread(int32_t count);
/* `kind` is a move or an attack-move. Members who cannot hit ground units keep with the others. */
void squad_send(Ai *ai, const SquadSummary *force, CommandKind kind, Point goal);
/* Sends the first `count` of Ai.command_units, and records the order in their assignments. */
void squad_send_listed(Ai *ai, int32_t count, CommandKind kind, Point goal);

/* scouting.c */

void scouting_direct(Ai *ai);
/* The type to buy as a scout now, or a negative number. */
Product scouting_wanted(const Ai *ai);
/* Where attacks are expected to come from. */
Point scouting_front(const Ai *ai);
/* Finds the nearest enemy start that has never been seen. */
bool scouting_unseen_start(const Ai *ai, Point *start);
/* Guesses that the enemy is across the map from home. False if that place has been seen. */
bool scouting_guess(const Ai *ai, Point *place);
/* Scatters the wave's idle members over the ground that has gone longest unseen. */
void scouting_hunt(Ai *ai);

/* attack_wave.c */

/* Sends out up to `max_count` of the guard, as a new wave or to join the one that is out. */
void wave_launch(Ai *ai, int32_t max_count);
void wave_direct(Ai *ai, const SquadSummary *force);
/* Returns the wave's members to the guard. */
void wave_end(Ai *ai);
/* Whether the place is the one where an attack last stalled. */
bool wave_shuns(const Ai *ai, Point at);

/* wings.c */

/* Of `count` guards that are about to attack, sends some round the flanks, and returns how many. */
int32_t wings_launch(Ai *ai, int32_t count);
void wings_direct(Ai *ai);
/* Returns the wings' members to the guard. */
void wings_recall(Ai *ai);

/* army.c */

void army_direct(Ai *ai);
/* How many soldiers the next attack should have. */
int32_t army_wave_size(const Ai *ai);

/* focus_fire.c */

void focus_fire_direct(Ai *ai);

/* casting.c */

void casting_direct(Ai *ai);
bool casting_is_ready(const ViewUnit *unit, int32_t ability);
/* Gives the command, and takes its cost from Ai.budget. */
void casting_order(Ai *ai, const ViewUnit *caster, const Ability *ability, UnitId target, Point at);

/* modes.c */

void modes_direct(Ai *ai);

/* resupply.c */

void resupply_direct(Ai *ai);

/* detection.c */

/* Call it after census_take. */
void detection_watch(Ai *ai);
void detection_buy(Ai *ai);
void detection_direct(Ai *ai);

/* Whether something unseen has just struck, at AiMemory.ambush. */
static inline bool detection_is_urgent(const Ai *ai) {
    return ai->now < ai->memory.ambush_tick;
}

/* garrison.c */

void garrison_direct(Ai *ai);
/* The room in a carrier that is neither taken nor promised. */
int32_t garrison_room(const Ai *ai, const ViewUnit *carrier);
/* Whether the soldier is free to enter, and of a kind that the carrier takes. */
bool garrison_admits(const Ai *ai, const ViewUnit *carrier, const ViewUnit *soldier);

/* ferry.c */

void ferry_buy(Ai *ai);
void ferry_direct(Ai *ai);
/* Whether the soldier can get at the enemy only by a ferry. */
bool ferry_is_needed_by(const Ai *ai, const ViewUnit *soldier);
/* Whether a force at this place may have come by ferry, and so cannot fall back. */
bool ferry_is_overseas(const Ai *ai, Point place);
