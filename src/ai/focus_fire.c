/* Focus fire: soldiers who stand within range of the same enemies kill them one at a time. */
#include "ai/conditions.h"
#include "ai/military.h"
#include "rules/action_worth.h"
#include "rules/boost_worth.h"

/* Only the most rewarding enemies are weighed, so that the work grows with the army and not with its square. */
enum { MAX_VICTIMS = 32 };

typedef struct Victim {
    ViewUnit unit;
    int64_t reward; /* the damage that its death takes off the field, for each point of health */
} Victim;

typedef struct Victims {
    Victim items[MAX_VICTIMS + 1]; /* the best first */
    int32_t count;
} Victims;

/* Melee units cannot choose without walking, a wind-up would start again, and splash and a weapon with preferences do
 * best where they are aimed already. */
static bool can_focus(const Ai *ai, const ViewUnit *soldier) {
    Weapons weapons = ai_type_of(ai, soldier)->weapons;
    bool suits = false;
    for (int32_t i = 0; i < weapons.count; i++)
        suits |= weapons.items[i]->range >= 2 * FIXED_ONE && !weapons.items[i]->splash &&
                 !weapons.items[i]->windup_ticks && !weapons.items[i]->prefers.count;
    return suits && soldier->order != ORDER_MOVE && soldier->order != ORDER_CAST && soldier->order != ORDER_ENTER &&
           soldier->order != ORDER_UNLOAD && assignment_of(ai, soldier)->ordered && !assignment_of(ai, soldier)->rearms;
}

/* One that walks may be out of range by the time that an order arrives. */
static bool stands(const Ai *ai, const ViewUnit *unit) {
    return point_equal(unit->at, ai->view->units.was_at[unit->row]);
}

/* Even one step toward a better target loses more fights than it wins. */
static bool is_in_range(const Ai *ai, const ViewUnit *soldier, const ViewUnit *enemy) {
    const UnitType *type = ai_type_of(ai, soldier);
    const Weapon *weapon = type_weapon_for(type, ai_type_of(ai, enemy));
    Fixed edges = type->radius + ai_type_of(ai, enemy)->radius;
    return weapon && point_within(soldier->at, enemy->at, weapon->range + ai->range_boosts[soldier->type] + edges) &&
           (!weapon->is_picky ||
            (!(weapon->min_range && point_within(soldier->at, enemy->at, weapon->min_range + edges)) &&
             conditions_fit(ai, weapon->targets, soldier, enemy)));
}

static void nominate(const Ai *ai, Victims *victims, UnitId id) {
    for (int32_t i = 0; i < victims->count; i++)
        if (victims->items[i].unit.id == id) return;
    ViewUnit enemy = view_find(ai->view, id);
    if (!enemy.id || enemy.remembered || !ai_is_enemy(ai, enemy.player)) return;
    /* A type's power is the root of its health times its damage a second. */
    int64_t power = ai->influence.enemy_power[enemy.type];
    Victim victim = {enemy, power * power * FIXED_ONE / type_toughness(ai->rules, ai_type_of(ai, &enemy)) /
                                int_max(ai_toughness(ai, &enemy), 1)};
    if (!victim.reward) return;
    int32_t place = victims->count;
    for (; place && victims->items[place - 1].reward < victim.reward; place--)
        victims->items[place] = victims->items[place - 1];
    victims->items[place] = victim;
    victims->count = int_min(victims->count + 1, MAX_VICTIMS);
}

/* What a soldier deals in one volley, or until the next think if that is more. */
static int32_t volley_damage(const Ai *ai, const ViewUnit *soldier, const ViewUnit *enemy) {
    const UnitType *victim = ai_type_of(ai, enemy);
    const Weapon *weapon = type_weapon_for(ai_type_of(ai, soldier), victim);
    if (!weapon) return 0;
    int64_t damage = damage_after_armour(weapon_damage_to(weapon, victim), weapon->damage_type, victim);
    damage *= (int64_t)weapon->burst * int_max(ai->settings->think_ticks / weapon->reload_ticks, 1);
    return int_min(change_clamp((damage * weapon->accuracy_percent + 99) / 100), RULES_MAX_HEALTH);
}

/* Whether the soldier's weapon does nearly as well against `enemy` as against its present target. */
static bool is_good_trade(const Ai *ai, const ViewUnit *soldier, const ViewUnit *enemy) {
    ViewUnit present = view_find(ai->view, soldier->target);
    return !present.id || 4 * volley_damage(ai, soldier, enemy) >= 3 * volley_damage(ai, soldier, &present);
}

/* Takes shooters off the list until they are enough to kill the victim, those who aim at it already first. */
static void assign(Ai *ai, const ViewUnit *victim, int32_t *shooter_count) {
    int32_t health = ai_toughness(ai, victim);
    int32_t count = 0;
    for (int turning = 0; turning < 2; turning++)
        for (int32_t i = *shooter_count - 1; i >= 0 && health > 0; i--) {
            const ViewUnit *soldier = ai->shooters[i];
            if ((soldier->target != victim->id) != turning || !is_in_range(ai, soldier, victim) ||
                (turning && (!is_good_trade(ai, soldier, victim) || !stands(ai, victim))))
                continue;
            health -= volley_damage(ai, soldier, victim);
            ai->shooters[i] = ai->shooters[--*shooter_count];
            if (turning) ai->command_units[count++] = soldier->id;
        }
    ai_command(ai, count, (Command){.kind = COMMAND_ATTACK, .target = victim->id});
    for (int32_t i = 0; i < count; i++) ai->memory.assignments[unit_slot(ai->command_units[i])].busy_tick = ai->now + 1;
}

/* An attack order would follow its target anywhere, so it is dropped once the target is out of range. */
static void call_off_chases(Ai *ai, int32_t shooter_count) {
    int32_t count = 0;
    for (int32_t i = 0; i < shooter_count; i++) {
        const ViewUnit *soldier = ai->shooters[i];
        ViewUnit target = view_find(ai->view, soldier->target);
        if (soldier->order == ORDER_ATTACK && !(target.id && is_in_range(ai, soldier, &target)))
            ai->command_units[count++] = soldier->id;
    }
    ai_command(ai, count, (Command){.kind = COMMAND_STOP});
}

void focus_fire_direct(Ai *ai) {
    if (!ai->settings->focuses) return;
    for (int32_t type = 0; type < ai->ratings.type_count; type++)
        if (ai->view->economy.finished[type])
            ai->range_boosts[type] =
                economy_change(&ai->view->economy, ai->rules, &ai->rules->types[type], STAT_RANGE, NULL).add;
    Victims victims = {0};
    int32_t shooter_count = 0;
    FOR_UNITS(soldier, ai->census.soldiers) {
        if (!soldier->target) continue;
        nominate(ai, &victims, soldier->target);
        if (can_focus(ai, soldier)) ai->shooters[shooter_count++] = soldier;
    }
    for (int32_t i = 0; i < victims.count; i++) assign(ai, &victims.items[i].unit, &shooter_count);
    call_off_chases(ai, shooter_count);
}
