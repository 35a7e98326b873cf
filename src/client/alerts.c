#include "client/alerts.h"

#include <string.h>

/* One fight raises one alarm, however long it lasts, and two fights do not raise theirs at once. */
#define FIGHT_COOLS_SECONDS 15.0
#define ALARM_GAP_SECONDS 5.0
enum { FIGHT_REACH = 24 * FIXED_ONE };

static void drop_oldest(Alerts *alerts) {
    memmove(alerts->shown, alerts->shown + 1, (size_t)--alerts->count * sizeof(Alert));
}

static void show(Alerts *alerts, const Event *event, double seconds) {
    if (alerts->count == MAX_ALERTS) drop_oldest(alerts);
    alerts->shown[alerts->count++] = (Alert){*event, seconds};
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
    show(alerts, event, seconds);
}

static void take_finished(Alerts *alerts, const Rules *rules, const Event *event, double seconds) {
    /* Soldiers come by the hundred, and would drown all other news. */
    if (!product_is_upgrade(event->subject) && !rules->types[event->subject].footprint) return;
    show(alerts, event, seconds);
    if (seconds < alerts->place_held) return;
    alerts->has_place = true;
    alerts->place = event->at;
}

void alerts_take(Alerts *alerts, const Rules *rules, const EventLog *log, int player, double seconds) {
    while (alerts->count && seconds > alerts->shown[0].seconds + ALERT_SECONDS) drop_oldest(alerts);
    for (int32_t i = 0; i < log->count; i++) {
        const Event *event = &log->events[i].event;
        if (event->kind == EVENT_DEFEAT) show(alerts, event, seconds);
        if (event->player != player) continue;
        if (event->kind == EVENT_ATTACKED) take_attack(alerts, event, seconds);
        if (event->kind == EVENT_FINISHED) take_finished(alerts, rules, event, seconds);
    }
}
