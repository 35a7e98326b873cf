/* The chat interface of a networked match: a box in the lobby, and an overlay during play. */
#pragma once

#include "client/network/net_client.h"
#include "ui/widgets.h"

/* Zeroed, it has no lines and no draft. */
typedef struct Chat {
    char draft[8 * CHAT_TEXT_SIZE]; /* with room for a paste that is too long, so that its writer can shorten it */
    bool to_team;
    int32_t heard;
    double heard_seconds[GUEST_CHAT_LINES];
    float offset;
} Chat;

/* Records when lines arrived, and puts one that was not delivered back in an empty draft. True if a sound should play.
 */
bool chat_update(Chat *chat, const GuestStatus *status, double seconds);

/* The lobby's chat box: all the kept lines, over a field that sends to everyone. */
void chat_declare_box(Chat *chat, NetClient *net, Ui *ui, Rect rect);

/* The overlay: the latest lines, which fade, and the field while it is open, at the bottom of `room`. */
void chat_declare_overlay(Chat *chat, NetClient *net, Ui *ui, Rect room);
void chat_open(Chat *chat, Ui *ui, bool to_team);
