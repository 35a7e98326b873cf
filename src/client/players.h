/* How the menus and the HUD tell the players apart. */
#pragma once

#include "client/party.h"
#include "ui/words.h"

/* "You", "Easy" or "Closed". */
Words controller_title(Ui *ui, Controller controller);
/* "Computer (Easy)", "Bot" or "Player 2". */
Words player_name(Ui *ui, int player, Controller controller);
/* As that, but a person at a networked match has their own name. `party` may be NULL. */
Words player_name_at(const Party *party, Ui *ui, int player, Controller controller);
/* A player's number on a disc of its colour. */
void player_badge(Ui *ui, Rect rect, int player);
