/* The screens, for app_enter. They lead to one another through these constants alone. */
#pragma once

#include "client/app.h"
#include "match/choice_numbers.h"
#include "ui/words.h"

extern const Screen MAIN_MENU_SCREEN;
extern const Screen MATCH_SCREEN; /* entered through match_screen_enter */
extern const Screen SKIRMISH_SCREEN;
extern const Screen MISSIONS_SCREEN;  /* the game must have one */
extern const Screen CAMPAIGNS_SCREEN; /* likewise */
extern const Screen LOAD_SCREEN;      /* for this and the next, the app must have a save folder */
extern const Screen REPLAYS_SCREEN;
extern const Screen SETTINGS_SCREEN;
extern const Screen KEYS_SCREEN;
extern const Screen GRAPHICS_SCREEN;

/* A file's name as a menu may show it: empty in a packed game. */
static inline Words file_name_words(const App *app, const char *name) {
    return words_verbatim(app->catalogue.menu.is_packed ? "" : name);
}

/* Opens the list of a campaign's missions. */
void campaign_screen_enter(App *app, const Campaign *campaign);
/* Opens a mission's briefing. The mission begins with `profile`, which must outlast the briefing, or if that is NULL
 * with the stored one. */
void briefing_enter(App *app, CampaignPlace place, const char *profile);
/* "Mission 2 of 5". */
Words campaign_place_words(Ui *ui, CampaignPlace place);

/* Makes `adapter` the setting, and tells the player that it stands in for one that has `crashed`. */
void graphics_replace_adapter(App *app, const char *crashed, const char *adapter);

/* The main menu's background: a level that plays by itself behind the menus, again and again, under a camera that
 * drifts around its middle. */

typedef struct Backdrop Backdrop;

/* From the game's `menu.level`. NULL if there is none, if it has an error, or if the app draws nothing. */
Backdrop *backdrop_open(App *app, Diag *errors);
/* Takes NULL too. */
void backdrop_close(Backdrop *backdrop);

/* Runs the ticks that are due. Call it each frame, before laying out any widget. */
void backdrop_advance(Backdrop *backdrop, Ui *ui);
/* False if there was nothing to draw to. */
bool backdrop_draw(Backdrop *backdrop, const DrawList *ui, int width, int height);

/* The skirmish screen's table of seats: who plays at each start place, and on which team. */

enum { SEATING_HEIGHT = 278 };

/* A row for each of the level's starts. */
void seating_declare(App *app, Rect rect, const Level *level, float *offset);
/* Whether the teams are those that the level suggests, rather than the player's own choice. */
bool seating_is_as_suggested(const Setup *setup, const Level *level);
/* Seats the person on a new map, and with `takes_teams` copies the teams that it suggests. */
void seating_follow_level(Setup *setup, const Level *level, bool takes_teams);

/* The factions and options that have been picked, and for the rest the level's. Names that the rules lack are passed
 * over. */
ChoiceNumbers seating_choices(const App *app, const Level *level);
/* Keeps the choice that `numbers` has for one option among the settings. */
void seating_keep_option(App *app, const ChoiceNumbers *numbers, int32_t option);

/* The seats for a match. False if there would be nobody to fight. */
bool seating_settle(const Setup *setup, const ScriptList *bots, const Level *level, Seat seats[PLAYER_NUMBERS]);
