#include "client/hud/alerts.h"

#include "view/query.h"

#include <string.h>

/* One fight raises one alarm, however long it lasts, and two fights do not raise theirs at once. */
#define FIGHT_COOLS_SECONDS 15.0
#define ALARM_GAP_SECONDS 5.0
#define RAGING_SECONDS 4.0
#define TOUR_SECONDS 4.0
enum { FIGHT_REACH = 24 * FIXED_ONE };

static void drop(Alerts *alerts, int index) {
    memmove(alerts->shown + index, alerts->shown + index + 1, (size_t)(--alerts->count - index) * sizeof(Alert));
}

static void show(Alerts *alerts, const Event *event, double seconds, int count) {
    if (alerts->count == MAX_ALERTS) drop(alerts, 0);
    alerts->shown[alerts->count++] = (Alert){*event, seconds, count};
}

/* A row of buildings takes one line, or it would push an alarm off the screen. Returns how many that line counted. */
static int withdraw_finished(Alerts *alerts, Product product) {
    for (int i = 0; i < alerts->count; i++) {
        Alert alert = alerts->shown[i];
        if (alert.event.kind != EVENT_FINISHED || alert.event.subject != product) continue;
        drop(alerts, i);
        return alert.count;
    }
    return 0;
}

static void take_attack(Alerts *alerts, const Event *event, double seconds) {
    Fight *coolest = alerts->fights;
    for (Fight *fight = alerts->fights; fight < alerts->fights + MAX_FIGHTS; fight++) {
        if (seconds < fight->quiet_at && point_within(fight->at, event->at, FIGHT_REACH)) {
            *fight = (Fight){point_add(fight->at, point_scale(point_sub(event->at, fight->at), FIXED_ONE / 32)),
                             seconds + FIGHT_COOLS_SECONDS};
            return;
        }
        if (fight->quiet_at < coolest->quiet_at) coolest = fight;
    }
    if (seconds < alerts->next_alarm) return;
    *coolest = (Fight){event->at, seconds + FIGHT_COOLS_SECONDS};
    alerts->next_alarm = seconds + ALARM_GAP_SECONDS;
    alerts->has_place = true;
    alerts->place = event->at;
    alerts->place_held = seconds + FIGHT_COOLS_SECONDS;
    alerts->tour_ends = 0;
    Event attack = *event;
    attack.kind = EVENT_ATTACKED;
    show(alerts, &attack, seconds, 1);
}

/* The sim tells of one attack in a tick, so a great battle would hide a raid. Deaths are all told. */
static bool tells_of_attack(const Rules *rules, const View *view, const Event *event) {
    if (event->kind != EVENT_DEATH || !event->other) return event->kind == EVENT_ATTACKED;
    ViewUnit killer = view_find(view, event->other);
    return view_is_enemy(view, rules, &killer);
}

static void take_finished(Alerts *alerts, const Rules *rules, const Event *event, double seconds) {
    /* Soldiers come by the hundred, and would drown all other news. */
    if (!product_is_upgrade(event->subject) && !rules->types[event->subject].footprint) return;
    show(alerts, event, seconds, 1 + withdraw_finished(alerts, event->subject));
    if (seconds < alerts->place_held) return;
    alerts->has_place = true;
    alerts->place = event->at;
}

void alerts_take(Alerts *alerts, const Rules *rules, const EventLog *log, const View *view, double seconds) {
    while (alerts->count && seconds > alerts->shown[0].seconds + ALERT_SECONDS) drop(alerts, 0);
    for (int32_t i = 0; i < log->count; i++) {
        const Event *event = &log->events[i].event;
        if (event->kind == EVENT_DEFEAT) show(alerts, event, seconds, 1);
        if (event->player != view->player) continue;
        if (tells_of_attack(rules, view, event)) take_attack(alerts, event, seconds);
        if (event->kind == EVENT_FINISHED) take_finished(alerts, rules, event, seconds);
    }
}

void alerts_hold(Alerts *alerts, double seconds) {
    for (Fight *fight = alerts->fights; fight < alerts->fights + MAX_FIGHTS; fight++)
        if (fight->quiet_at > 0) fight->quiet_at += seconds;
}

bool fight_is_raging(const Fight *fight, double seconds) {
    return fight->quiet_at > 0 && seconds < fight->quiet_at - FIGHT_COOLS_SECONDS + RAGING_SECONDS;
}

Point alerts_visit(Alerts *alerts, double seconds) {
    bool is_touring = seconds < alerts->tour_ends;
    bool is_stale = !alerts->count;
    alerts->tour_ends = seconds + TOUR_SECONDS;
    for (int step = 1; step <= MAX_FIGHTS && (is_touring || is_stale); step++) {
        int index = (alerts->toured + step) % MAX_FIGHTS;
        const Fight *fight = &alerts->fights[index];
        if (!fight_is_raging(fight, seconds) || (is_touring && point_within(fight->at, alerts->place, FIGHT_REACH)))
            continue;
        alerts->toured = index;
        alerts->place = fight->at;
        break;
    }
    return alerts->place;
}
