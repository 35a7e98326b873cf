/* The screen of a match, from its start to its result. */
#pragma once

#include "client/app.h"
#include "client/client.h"
#include "client/files/script_sources.h"
#include "map/generator/generate.h"
#include "save/save_writer.h"

/* The player whom a mission is told from. */
enum { HERO = 1 };

typedef struct MatchPlan {
    const Level *level; /* it must outlive the match; NULL for a map made from the recipe */
    MapRecipe recipe;
    Seat seats[PLAYER_NUMBERS]; /* their bots are copied */
    int player; /* 0 for the first seat that is a person's, or in a mission for HERO's. With none, it is watched */
    CameraPlace camera_place;
} MatchPlan;

void match_screen_enter(App *app, const MatchPlan *plan);

typedef struct SavedPlan {
    const char *path; /* NULL to take the bytes. Either is copied */
    Bytes bytes;
    int player;               /* 0 for whoever was playing */
    CameraPlace camera_place; /* with none, where the camera was */
} SavedPlan;

/* A saved game, under its own rules and with the present game's models and sounds. */
void match_screen_enter_saved(App *app, const SavedPlan *plan);

typedef struct MatchScreen MatchScreen;

/* A match that another screen has made, and drives: a replay, or one on a network. It is not reloaded or saved. */
typedef struct ReadyMatch {
    Match *match;
    int player;        /* may be SPECTATOR */
    const char *title; /* for its replay; NULL for the level's */
    Driver driver;
    const GameFolder *art; /* its models and sounds; NULL for the app's */
    bool shared;           /* these three are as in a ClientDesc */
    NetClient *net_client;
    Chat *chat;
    bool is_replay;    /* it is not recorded, and does not end with its result */
    float foot_height; /* that the HUD leaves free */
    Bytes state;       /* an encoded ClientState to begin with; may be empty. It must last until the screen opens */

    /* Any of these may be NULL. They are called on the frame's thread. */
    void *self;
    /* In every frame, after the client's. */
    void (*advance)(void *self, App *app, MatchScreen *match_screen);
    /* Over the HUD, while no panel is open. */
    void (*declare)(void *self, App *app, MatchScreen *match_screen);
    /* Once the driver has stopped, or if it never starts. The match is the owner's to destroy. */
    void (*close)(void *self);
} ReadyMatch;

void match_screen_enter_ready(App *app, const ReadyMatch *ready);
/* Ends a client_borrow of a ready match with another that continues it, perhaps under other rules. */
void match_screen_give_back(MatchScreen *match_screen, App *app, Match *match);

/* The match that the app shows; NULL if it shows none. */
const MatchScreen *match_screen_present(const App *app);

/* The rest is for the panels that lie over a match. */

typedef enum SaveKind { SAVE_DATED, SAVE_QUICK, SAVE_AUTO } SaveKind;

typedef struct MatchFiles {
    Recorder *recorder;
    const char *replay_path; /* NULL if it is not recorded */
    bool recorder_error_told;
    SaveWriter writer;
    SaveKind saving;
    int32_t first_tick, autosaved_tick;
    uint64_t match_id;  /* as in a SaveHeader */
    int32_t saved_tick; /* of the save that was last loaded or safely written; -1 with none, and while one is written */
    int32_t saved_change_count; /* the client's, at that save */
    const char *saved_path;
    bool given_up; /* the player has agreed to lose what is not saved */
} MatchFiles;

/* The figures of the tick that decided the match, which itself runs on under the banner. */
typedef struct FinalScore {
    bool taken;
    int32_t tick;
    PlayerEconomy economies[PLAYER_NUMBERS];
    MatchHistory history;
} FinalScore;

struct MatchScreen {
    Arena arena;
    App *app; /* NULL until it is opened */
    /* It began as one of these. */
    MatchPlan plan;
    SavedPlan saved;
    ReadyMatch ready;
    bool planned;

    const char *title;    /* NULL for a map that was made from a recipe */
    Visuals *own_visuals; /* NULL while the rules are the app's */
    MatchFiles files;
    Bytes first_state; /* an encoded ClientState; may be empty */
    Level level;
    ScriptSources script_sources;
    MatchDesc desc;
    Match *match;     /* not to be read until `stopped` */
    FinalScore score; /* likewise */
    TickHook hook;    /* the app's, if this is its first match */
    Client *client;
    int player;  /* may be SPECTATOR */
    int subject; /* whose victory or defeat it is: the player, or HERO in a mission that is watched */
    uint8_t teams[PLAYER_NUMBERS];
    ClientNews news;
    bool over; /* for this player */
    double over_seconds;
    bool announced; /* the banner has had its time */
    bool fog_lifted, wants_results, stopped;
};

static inline bool match_screen_is_mission(const MatchScreen *match_screen) {
    return match_screen->level.script.path != NULL;
}

typedef enum MatchOutcome { OUTCOME_OPEN, OUTCOME_VICTORY, OUTCOME_DEFEAT, OUTCOME_DRAW, OUTCOME_WATCHED } MatchOutcome;

MatchOutcome match_screen_outcome(const MatchScreen *match_screen);
/* "Victory", "Passed" or "Player 2 wins". */
Words match_screen_verdict(const MatchScreen *match_screen, Ui *ui);
/* Why a mission ended as it did. It may be empty. */
Words match_screen_reason(const MatchScreen *match_screen, Ui *ui);
/* The verdict and the reason, across the screen. */
void match_screen_draw_banner(const MatchScreen *match_screen, Ui *ui);
/* For one that is `planned`: the same plan again, with the scripts as they are now. */
void match_screen_repeat(App *app, const MatchScreen *match_screen);

/* Once a frame: follows the game's files. */
void match_screen_reload(MatchScreen *match_screen, App *app);
/* The caller frees the one that it replaces. */
void match_screen_take_scripts(MatchScreen *match_screen, ScriptSources script_sources);

const Visuals *match_screen_visuals(const MatchScreen *match_screen, const App *app);
/* Makes `own_visuals` anew for the match's rules. Returns the old ones, for the caller to free. */
Visuals *match_screen_renew_visuals(MatchScreen *match_screen, App *app);

/* Before the client is made. */
void match_screen_start_recording(MatchScreen *match_screen, App *app);
/* Once a frame: the keys that save and load, and the autosave. */
void match_screen_tend_files(MatchScreen *match_screen, App *app, const Input *world);
bool match_screen_can_save(const MatchScreen *match_screen, const App *app);
/* It is written in the background. */
void match_screen_save(MatchScreen *match_screen, App *app, SaveKind kind);
/* Whether a file holds the match as it stands. */
bool match_screen_is_saved(const MatchScreen *match_screen);
void match_screen_quick_load(MatchScreen *match_screen, App *app);
/* Before the client is destroyed: an autosave, if the window is closed on what the player has not saved. */
void match_screen_save_on_exit(MatchScreen *match_screen, App *app);
/* Once the client has stopped. */
void match_screen_finish_files(MatchScreen *match_screen, App *app);

/* Whether anyone would lose anything if the player left now. */
bool match_screen_has_stakes(const MatchScreen *match_screen);
void pause_enter(App *app, MatchScreen *match_screen);
/* Asks whether to load the quick save of another match. */
void pause_ask_quick_load(App *app, MatchScreen *match_screen);
/* Once it has stopped. */
void results_enter(App *app, const MatchScreen *match_screen);
