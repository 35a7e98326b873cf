#include "client/hud/alerts.h"

#include <string.h>

/* One fight raises one alarm, however long it lasts, and two fights do not raise theirs at once. */
#define FIGHT_COOLS_SECONDS 15.0
#define ALARM_GAP_SECONDS 5.0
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
            fight->quiet_at = seconds + FIGHT_COOLS_SECONDS;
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
    show(alerts, event, seconds, 1);
}

static void take_finished(Alerts *alerts, const Rules *rules, const Event *event, double seconds) {
    /* Soldiers come by the hundred, and would drown all other news. */
    if (!product_is_upgrade(event->subject) && !rules->types[event->subject].footprint) return;
    show(alerts, event, seconds, 1 + withdraw_finished(alerts, event->subject));
    if (seconds < alerts->place_held) return;
    alerts->has_place = true;
    alerts->place = event->at;
}

void alerts_take(Alerts *alerts, const Rules *rules, const EventLog *log, int player, double seconds) {
    while (alerts->count && seconds > alerts->shown[0].seconds + ALERT_SECONDS) drop(alerts, 0);
    for (int32_t i = 0; i < log->count; i++) {
        const Event *event = &log->events[i].event;
        if (event->kind == EVENT_DEFEAT) show(alerts, event, seconds, 1);
        if (event->player != player) continue;
        if (event->kind == EVENT_ATTACKED) take_attack(alerts, event, seconds);
        if (event->kind == EVENT_FINISHED) take_finished(alerts, rules, event, seconds);
    }
}
