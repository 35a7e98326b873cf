/* The game in a page. web/myriad.d.ts lists what the page calls. */
#pragma once

#include "client/app.h"

/* Takes over the malloc'd bundle. With a `link`, it starts in that match's lobby. Faults go to stderr. */
bool browser_start(uint8_t *bundle, size_t size, const char *link);
/* False once the device has failed. */
bool browser_frame(double seconds);
/* Whether a match is being played that leaving the page would interrupt. */
bool browser_is_in_play(void);
/* The link that takes the seat back in the last match joined; empty with none. */
const char *browser_way_back(void);
/* As `myriad run --json` has them: {"ticks": 90, "checksum": "..."}, or null with no match. */
const char *browser_match_json(void);

/* A challenge's text box, which web/challenge.js shows. */
void challenge_open(App *app, const ListedLevel *challenge);
/* After each frame: tells the page how the run stands. */
void challenge_follow(App *app);
void challenge_run(const char *source, size_t size);
