/* What the people at a networked match say, in the lobby and over the world. */
#pragma once

#include "client/network/net_client.h"
#include "ui/widgets.h"

/* Zeroed, it has heard nothing. */
typedef struct Chat {
    char draft[8 * CHAT_TEXT_SIZE]; /* with room for a paste that is too long, so that its writer can shorten it */
    bool to_team;
    int32_t heard;
    double heard_seconds[GUEST_CHAT_LINES];
    float offset;
} Chat;

/* Notes when lines came, and puts one that was not delivered back in an empty draft. True if any deserves a sound. */
bool chat_listen(Chat *chat, const GuestStatus *news, double seconds);

/* All that is kept, over a field that sends to everyone. */
void chat_declare_box(Chat *chat, NetClient *net_client, Ui *ui, Rect rect);

/* The latest lines, which fade, and the field while it is open. They stand on the bottom of the room. */
void chat_declare_overlay(Chat *chat, NetClient *net_client, Ui *ui, Rect room);
void chat_open(Chat *chat, Ui *ui, bool to_team);
