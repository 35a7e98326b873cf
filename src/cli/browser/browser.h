/* The browser build's entry points, compiled to WebAssembly. web/myriad.d.ts lists what the page calls. */
#pragma once

#include "client/app.h"

/* Takes over the malloc'd bundle. Returns the game's save_folder_game_name, or else "" with errors on stderr. */
const char *browser_open_game(uint8_t *bundle, size_t size);
/* Once the player's files are in place. With a `link`, it starts in that match's lobby. Errors go to stderr. */
bool browser_start(const char *link);
/* False once the device has failed. */
bool browser_frame(double seconds);
bool browser_has_match(void);
/* Whether a match is being played that leaving the page would interrupt. */
bool browser_is_in_play(void);
/* Whether a click on the battle gives an order: a match is being played, with no panel over it. */
bool browser_takes_orders(void);
/* Whether a lobby or a match has a server, or is dialling one. */
bool browser_is_networked(void);
/* Tells the player how to queue an order without the browser's menu. */
void browser_hint_queueing(void);
/* As `myriad run --json` has them: {"ticks": 90, "checksum": "..."}, or null with no match. */
const char *browser_match_json(void);
/* The seat, how many units are in control groups, and how many orders the selected units have queued:
 * {"player": 1, "grouped": 9, "queued": 0}, or null with no match. */
const char *browser_player_json(void);

/* A challenge's text box, which web/challenge.js shows. */
void challenge_open(App *app, const ListedLevel *challenge);
/* Runs the text box again, if the present match is its challenge. */
bool challenge_repeat(App *app);
/* After each frame: tells the page how the run stands, and closes the text box once its challenge has been left. */
void challenge_follow(App *app);
void challenge_run(const char *source, size_t size);

/* From web/transfer.js: the file at `path` is the one that the player has chosen. */
void transfer_receive(const char *path);
