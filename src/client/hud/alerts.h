/* Alerts: notices of attacks, finished work and defeats, thinned out to what a player can take in. */
#pragma once

#include "client/event_log.h"

typedef struct Alert {
    Event event; /* EVENT_ATTACKED, EVENT_FINISHED or EVENT_DEFEAT */
    double seconds;
    int count; /* of finished things of one kind; the event is the last of them */
} Alert;

/* Where the player's units have lately been hurt. */
typedef struct Fight {
    Point at;        /* it follows the front as that moves */
    double quiet_at; /* seconds */
} Fight;

enum { MAX_ALERTS = 4, MAX_FIGHTS = 12 };
#define ALERT_SECONDS 6.0

/* A zeroed Alerts has none. */
typedef struct Alerts {
    Alert shown[MAX_ALERTS]; /* the oldest first */
    int count;
    Fight fights[MAX_FIGHTS];
    double next_alarm; /* seconds */
    bool has_place;
    Point place;       /* where the "last alert" key takes the camera */
    double place_held; /* until then an attack's place is not given up for finished work */
    int toured;        /* how far alerts_visit has come in `fights` */
    double tour_ends;  /* seconds */
} Alerts;

/* Forgets what is old, and takes the events. */
void alerts_take(Alerts *alerts, const Rules *rules, const EventLog *log, const View *view, double seconds);
/* Keeps the fights as they are for `seconds` of a pause. */
void alerts_hold(Alerts *alerts, double seconds);
/* Whether blows have fallen there in the last few seconds. */
bool fight_is_raging(const Fight *fight, double seconds);
/* Where the "last alert" key goes: to `place`. If no alert is shown, or it is soon pressed again, that first becomes
 * the next raging fight. */
Point alerts_visit(Alerts *alerts, double seconds);
