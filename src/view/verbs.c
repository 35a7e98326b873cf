#include "view/verbs.h"

/* Marks English for the translators, as in ui/words.h, which this layer cannot include. */
#define TR_LATER(english) english

/* ---- Which units can obey ---- */

static bool moves(const UnitType *type) {
    return type->speed;
}

static bool moves_or_fights(const UnitType *type) {
    return type->speed || type->weapon;
}

static bool is_armed_soldier(const UnitType *type) {
    return type->weapon && type->speed && !type_is_worker(type);
}

static bool gathers(const UnitType *type) {
    return type->gathers;
}

static bool builds(const UnitType *type) {
    return type->builds.count;
}

static bool repairs_or_builds(const UnitType *type) {
    return type->repair_per_second || type->builds.count;
}

static bool has_queue(const UnitType *type) {
    return type->makes.count;
}

static bool makes_units(const UnitType *type) {
    for (int32_t i = 0; i < type->makes.count; i++)
        if (!product_is_upgrade(type->makes.items[i])) return true;
    return false;
}

static bool carries(const UnitType *type) {
    return type->capacity;
}

/* ---- What a click must point at ---- */

static bool at_enemy(const UnitType *type, const ClickTarget *target) {
    (void)type;
    return target->is_enemy;
}

static bool at_enemy_it_can_hit(const UnitType *type, const ClickTarget *target) {
    return target->is_enemy && (target->granted_weapon_hits || type_weapon_for(type, target->type));
}

static bool at_own_it_can_hit(const UnitType *type, const ClickTarget *target) {
    return target->is_own && (target->granted_weapon_hits || type_weapon_for(type, target->type));
}

static bool at_what_moves(const UnitType *type, const ClickTarget *target) {
    (void)type;
    return target->type && target->type->speed;
}

static bool at_friend(const UnitType *type, const ClickTarget *target) {
    (void)type;
    return target->is_friend;
}

static bool at_carrier(const UnitType *type, const ClickTarget *target) {
    return target->is_friend && !target->unfinished && target->capacity >= type->size &&
           condition_may_fit(target->type->carries, type);
}

static bool by_building(const UnitType *type, const ClickTarget *target) {
    (void)target;
    return !type->speed;
}

static bool at_deposit_or_depot(const UnitType *type, const ClickTarget *target) {
    if (target->type && type_is_deposit(target->type)) return type->gathers >> target->type->deposit.resource & 1;
    return target->takes_load;
}

static bool at_friend_to_work_on(const UnitType *type, const ClickTarget *target) {
    return target->is_friend && (target->unfinished ? builds(type) : type->repair_per_second && target->damaged);
}

/* ---- The tables ---- */

enum { UNIT_ORDER = VERB_QUEUES | VERB_TAKES_OVER };

/* clang-format off */
const Verb VERBS[COMMAND_KINDS] = {
    [COMMAND_MOVE] = {"move", SUBJECT_NONE, AIM_PLACE | AIM_LINE, UNIT_ORDER | VERB_RIGHT_CLICK | VERB_SWARMS,
        ORDER_MOVE, moves, .click_rank = 90,
        .button = {BUTTONS_ORDERS, .position = 4,
                   {TR_LATER("Move"), TR_LATER("Go to a place, or follow a unit, without fighting."), "arrow"},
                   TR_LATER("Click a place, or a unit to follow.")}},
    [COMMAND_ATTACK_MOVE] = {"attack-move", SUBJECT_NONE, AIM_PLACE | AIM_LINE,
        UNIT_ORDER | VERB_RIGHT_CLICK | VERB_SWARMS, ORDER_ATTACK_MOVE, moves,
        .suits = at_enemy, .click_rank = 20, .shares_button_of = &VERBS[COMMAND_ATTACK]},
    [COMMAND_PATROL] = {"patrol", SUBJECT_NONE, AIM_PLACE | AIM_LINE, UNIT_ORDER, ORDER_PATROL, moves,
        .button = {BUTTONS_ORDERS, .position = 3,
                   {TR_LATER("Patrol"), TR_LATER("Go to and fro, and fight all that is met on the way."), "patrol"}}},
    [COMMAND_ATTACK] = {"attack", SUBJECT_NONE, AIM_UNIT, UNIT_ORDER | VERB_RIGHT_CLICK, ORDER_ATTACK, moves_or_fights,
        .suits = at_enemy_it_can_hit, .click_rank = 10,
        .button = {BUTTONS_ORDERS, .position = 0,
                   {TR_LATER("Attack"),
                    TR_LATER("Attack one enemy, or go to a place and fight all that is met on the way."), "sword"},
                   TR_LATER("Click an enemy, or a place to fight toward. Ctrl drags a box."), .is_red = true}},
    [COMMAND_HOLD] = {"hold", SUBJECT_NONE, AIM_NOTHING, UNIT_ORDER, ORDER_HOLD,
        .button = {BUTTONS_ORDERS, .position = 2,
                   {TR_LATER("Hold"), TR_LATER("Stand here, and fire only at what comes in range."), "shield"},
                   .is_for = moves}},
    [COMMAND_STOP] = {"stop", SUBJECT_NONE, AIM_NOTHING, VERB_TAKES_OVER,
        .button = {BUTTONS_ORDERS, .position = 1, {TR_LATER("Stop"), TR_LATER("Drop all orders."), "stop"},
                   .is_for = moves_or_fights}},
    [COMMAND_STANCE] = {"stance", SUBJECT_STANCE, AIM_NOTHING, VERB_FOR_CARGO,
        .button = {BUTTONS_OF_TYPE, .position = 3, .is_for = is_armed_soldier}},
    [COMMAND_GATHER] = {"gather", SUBJECT_NONE, AIM_UNIT, UNIT_ORDER | VERB_RIGHT_CLICK, ORDER_GATHER, gathers,
        .suits = at_deposit_or_depot, .click_rank = 40},
    [COMMAND_BUILD] = {"build", SUBJECT_BUILDING, AIM_PLACE, UNIT_ORDER, ORDER_BUILD, builds,
        .button = {BUTTONS_SUBJECTS, .position = 0}},
    [COMMAND_REPAIR] = {"repair", SUBJECT_NONE, AIM_UNIT, UNIT_ORDER | VERB_RIGHT_CLICK, ORDER_REPAIR,
        repairs_or_builds, .suits = at_friend_to_work_on, .click_rank = 50,
        .button = {BUTTONS_OF_TYPE, .position = 0,
                   {TR_LATER("Repair"), TR_LATER("Repair what is damaged, or help to build what is unfinished."),
                    "spanner"},
                   TR_LATER("Click what is to be repaired, or drag a box.")}},
    [COMMAND_MAKE] = {"make", SUBJECT_PRODUCT, AIM_NOTHING, .can_do = has_queue,
        .button = {BUTTONS_SUBJECTS, .position = 1}},
    [COMMAND_CANCEL] = {"cancel", SUBJECT_QUEUE_INDEX, AIM_NOTHING,
        .button = {BUTTONS_OF_TYPE, .position = 5,
                   {TR_LATER("Cancel"), TR_LATER("Cancel the last in the queue, or the construction, for a refund."),
                    "cross"},
                   .is_red = true}},
    [COMMAND_REPEAT] = {"repeat", SUBJECT_SWITCH, AIM_NOTHING, .can_do = has_queue, .lua_name = "set_repeat",
        .button = {BUTTONS_OF_TYPE, .position = 2,
                   {TR_LATER("Repeat"), TR_LATER("While this is on, each unit that is made joins the queue again."),
                    "loop"},
                   .is_for = makes_units}},
    [COMMAND_RALLY] = {"rally", SUBJECT_NONE, AIM_PLACE | AIM_UNIT, VERB_RIGHT_CLICK, .can_do = has_queue,
        .suits = by_building, .click_rank = 30,
        .button = {BUTTONS_OF_TYPE, .position = 1,
                   {TR_LATER("Rally"), TR_LATER("Choose where new units go. On a deposit, workers start to gather."),
                    "flag"},
                   .is_for = makes_units}},
    [COMMAND_CAST] = {"cast", SUBJECT_ABILITY, AIM_NOTHING | AIM_PLACE | AIM_UNIT, VERB_QUEUES, ORDER_CAST,
        .button = {BUTTONS_SUBJECTS, .position = 2, {.symbol = "spark"}}},
    [COMMAND_RESIGN] = {"resign", SUBJECT_NONE, AIM_NOTHING, .flags = VERB_NEEDS_NO_UNITS},
    [COMMAND_DEMOLISH] = {"demolish", SUBJECT_NONE, AIM_NOTHING, VERB_FOR_CARGO,
        .button = {BUTTONS_SIDE, .position = 0,
                   {TR_LATER("Demolish"), TR_LATER("Destroy the selection, with no refund. Press twice."), "burst"},
                   TR_LATER("Press Demolish again to destroy the selection."), .is_red = true, .confirms = true}},
    [COMMAND_FORCE_ATTACK] = {"force-attack", SUBJECT_NONE, AIM_UNIT, UNIT_ORDER, ORDER_ATTACK, moves_or_fights,
        .suits = at_own_it_can_hit, .click_rank = 15, .shares_button_of = &VERBS[COMMAND_ATTACK]},
    [COMMAND_FOLLOW] = {"follow", SUBJECT_NONE, AIM_UNIT, UNIT_ORDER, ORDER_FOLLOW, moves,
        .suits = at_what_moves, .click_rank = 80, .shares_button_of = &VERBS[COMMAND_MOVE]},
    [COMMAND_GUARD] = {"guard", SUBJECT_NONE, AIM_UNIT, UNIT_ORDER | VERB_RIGHT_CLICK, ORDER_GUARD, moves,
        .suits = at_friend, .click_rank = 60,
        .button = {BUTTONS_SIDE, .position = 1,
                   {TR_LATER("Guard"), TR_LATER("Stay near a friend, and fight what threatens it."), "escort"},
                   TR_LATER("Click a friend to guard.")}},
    [COMMAND_ENTER] = {"enter", SUBJECT_NONE, AIM_UNIT, UNIT_ORDER | VERB_RIGHT_CLICK, ORDER_ENTER, moves,
        .suits = at_carrier, .click_rank = 55},
    [COMMAND_UNLOAD] = {"unload", SUBJECT_NONE, AIM_NOTHING | AIM_PLACE, VERB_QUEUES | VERB_FOR_CARGO, ORDER_UNLOAD,
        .button = {BUTTONS_OF_TYPE, .position = 4,
                   {TR_LATER("Unload"), TR_LATER("Let out all that are inside."), "exit"},
                   TR_LATER("Click where to unload."), .is_for = carries}},
    [COMMAND_AUTOCAST] = {"autocast", SUBJECT_ABILITY_SWITCH, AIM_NOTHING, .flags = VERB_FOR_CARGO},
    [COMMAND_CLICK] = {"click", SUBJECT_BUTTON, AIM_NOTHING, .flags = VERB_NEEDS_NO_UNITS},

    [COMMAND_PLACE_FOOTPRINT] = {"place-footprint", .flags = VERB_MISSION_ONLY},
    [COMMAND_LIFT_FOOTPRINT] = {"lift-footprint", .flags = VERB_MISSION_ONLY},
    [COMMAND_SPAWN] = {"spawn", .aims = AIM_PLACE, .flags = VERB_MISSION_ONLY},
    [COMMAND_HAND_OVER] = {"hand-over", .flags = VERB_MISSION_ONLY},
    [COMMAND_REMOVE] = {"remove", .flags = VERB_MISSION_ONLY},
    [COMMAND_SET_HEALTH] = {"set-health", .flags = VERB_MISSION_ONLY},
    [COMMAND_MODIFY] = {"modify", .flags = VERB_MISSION_ONLY},
    [COMMAND_SET_STOCK] = {"set-stock", .flags = VERB_MISSION_ONLY},
    [COMMAND_REVEAL] = {"reveal", .flags = VERB_MISSION_ONLY},
    [COMMAND_JUDGE] = {"judge", .flags = VERB_MISSION_ONLY},
    [COMMAND_WIN] = {"win", .flags = VERB_MISSION_ONLY},
    [COMMAND_LOSE] = {"lose", .flags = VERB_MISSION_ONLY},
    [COMMAND_OBJECTIVE] = {"objective", .flags = VERB_MISSION_ONLY},
    [COMMAND_SAY] = {"say", .flags = VERB_MISSION_ONLY},
    [COMMAND_MARK] = {"mark", .flags = VERB_MISSION_ONLY},
    [COMMAND_LOOK] = {"look", .flags = VERB_MISSION_ONLY},
    [COMMAND_RUN] = {"run", .flags = VERB_MISSION_ONLY},
    [COMMAND_SET_POOL] = {"set-pool", .flags = VERB_MISSION_ONLY},
    [COMMAND_SET_STACKS] = {"set-stacks", .flags = VERB_MISSION_ONLY},
    [COMMAND_RESEARCH] = {"research", .flags = VERB_MISSION_ONLY},
    [COMMAND_PANEL] = {"panel", .flags = VERB_MISSION_ONLY},
    [COMMAND_WIDGET] = {"widget", .flags = VERB_MISSION_ONLY},
    [COMMAND_SOUND] = {"sound", .flags = VERB_MISSION_ONLY},
    [COMMAND_MUSIC] = {"music", .flags = VERB_MISSION_ONLY},
    [COMMAND_AMBIENCE] = {"ambience", .flags = VERB_MISSION_ONLY},
    [COMMAND_SPEECH] = {"speech", .flags = VERB_MISSION_ONLY},
};
/* clang-format on */

const char *const STANCE_WORDS[STANCE_COUNT] = {"aggressive", "defensive", "hold-fire"};

const ButtonFace STANCE_FACES[STANCE_COUNT] = {
    {TR_LATER("Chase"), TR_LATER("Pursue any enemy that comes in sight."), "chevrons"},
    {TR_LATER("Defend"), TR_LATER("Pursue enemies a short way, and then come back."), "tether"},
    {TR_LATER("Hold fire"), TR_LATER("Attack only when told to."), "forbidden"},
};

const OrderInfo ORDERS[] = {
    [ORDER_IDLE] = {"idle", ORDER_RESTS | ORDER_FIGHTS, TR_LATER("Idle"), 0xc8ffb8},
    [ORDER_MOVE] = {"move", ORDER_TRAVELS, TR_LATER("Moving"), 0xc8ffb8},
    [ORDER_ATTACK_MOVE] = {"attack-move", ORDER_TRAVELS | ORDER_FIGHTS, TR_LATER("Advancing"), 0xff6a4a},
    [ORDER_ATTACK] = {"attack", ORDER_TRAVELS | ORDER_PURSUES, TR_LATER("Attacking"), 0xff3020},
    [ORDER_PATROL] = {"patrol", ORDER_TRAVELS | ORDER_FIGHTS, TR_LATER("Patrolling"), 0x7ae0ff},
    [ORDER_HOLD] = {"hold", ORDER_RESTS | ORDER_FIGHTS, TR_LATER("Holding"), 0xc8ffb8},
    [ORDER_GATHER] = {"gather", ORDER_IS_JOB, TR_LATER("Gathering"), 0xffd266},
    [ORDER_BUILD] = {"build", ORDER_IS_JOB, TR_LATER("Building"), 0xffd266},
    [ORDER_REPAIR] = {"repair", ORDER_IS_JOB, TR_LATER("Repairing"), 0xffd266},
    [ORDER_CAST] = {"cast", ORDER_IS_JOB, TR_LATER("Using an ability"), 0xd9a0ff},
    [ORDER_FOLLOW] = {"follow", ORDER_TRAVELS | ORDER_ESCORTS, TR_LATER("Following"), 0xc8ffb8},
    [ORDER_GUARD] = {"guard", ORDER_TRAVELS | ORDER_ESCORTS | ORDER_FIGHTS, TR_LATER("Guarding"), 0x7affd8},
    [ORDER_ENTER] = {"enter", ORDER_IS_JOB, TR_LATER("Going inside"), 0x7affd8},
    [ORDER_INSIDE] = {"inside", ORDER_FIGHTS, TR_LATER("Inside"), 0x7affd8},
    [ORDER_UNLOAD] = {"unload", ORDER_IS_JOB, TR_LATER("Unloading"), 0x7affd8},
};

const char *order_name(Order order) {
    return ORDERS[order].word;
}

bool order_has(int32_t kind, unsigned flags) {
    return kind >= 0 && kind < COUNT_OF(ORDERS) && ORDERS[kind].flags & flags;
}

bool verb_has(CommandKind kind, int flag) {
    return (unsigned)kind < COMMAND_KINDS && VERBS[kind].flags & flag;
}

bool command_is_mission_only(CommandKind kind) {
    return verb_has(kind, VERB_MISSION_ONLY);
}

const Verb *verb_read(Span word, int aims, const char *what, Diag *diag) {
    const char *words[COMMAND_KINDS];
    const Verb *verbs[COMMAND_KINDS];
    int count = 0;
    for (const Verb *verb = VERBS; verb < VERBS + COMMAND_KINDS; verb++) {
        if (verb->flags & VERB_MISSION_ONLY || !(verb->aims & aims)) continue;
        words[count] = verb->word;
        verbs[count++] = verb;
    }
    int found = keywords_read((Keywords){words, sizeof *words, count}, word, what, diag);
    return found < 0 ? NULL : verbs[found];
}

bool command_check_swarm(const Command *command, Where where, Diag *diag) {
    if (!command->swarm || (verb_has(command->kind, VERB_SWARMS) && !command->in_line)) return true;
    return diag_error(diag, where, "only a move or an attack-move to one place can be a swarm");
}

int command_aims(const Command *command, const Rules *rules) {
    const Verb *verb = &VERBS[command->kind];
    if (verb->subject != SUBJECT_ABILITY) return verb->aims;
    const Ability *ability = &rules->abilities[command->ability];
    return !ability_is_aimed(ability) ? AIM_NOTHING | AIM_PLACE : ability->targets ? AIM_UNIT : AIM_PLACE;
}
