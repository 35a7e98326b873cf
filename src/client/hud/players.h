/* Players' names and coloured badges, for the menus and the HUD. */
#pragma once

#include "client/network/net_client.h"
#include "ui/words.h"

/* "You", "Easy" or "Closed". */
Words controller_title(Ui *ui, Controller controller);
/* "Computer (Easy)", "Bot" or "Player 2". */
Words player_name(Ui *ui, int player, Controller controller);
/* As player_name, but a person at a networked match has their own name. `net` may be NULL. */
Words player_name_at(const NetClient *net, Ui *ui, int player, Controller controller);
/* "Team A", lettered as the set-up screen does. Empty for a player with no ally. A closed seat's team must be 0. */
Words player_team_name(Ui *ui, const uint8_t teams[PLAYER_NUMBERS], int player);
/* A player's number on a disc of its colour. */
void player_badge(Ui *ui, Rect rect, int player);
