/* The screen of a match, from its start to its result. */
#pragma once

#include "client/app.h"
#include "client/cast.h"
#include "client/client.h"
#include "map/generate.h"
#include "match/save_writer.h"

/* The player whom a mission is told from. */
enum { HERO = 1 };

typedef struct MatchPlan {
    const Level *level; /* it must outlive the match; NULL for a map made from the recipe */
    MapRecipe recipe;
    Seat seats[PLAYER_SLOTS]; /* their bots are copied */
    int player; /* 0 for the first seat that is a person's, or in a mission for HERO's. With none, it is watched */
    Vantage vantage;
} MatchPlan;

void playing_enter(App *app, const MatchPlan *plan);

typedef struct SavedPlan {
    const char *path; /* NULL to take the bytes. Either is copied */
    Bytes bytes;
    int player;      /* 0 for whoever was playing */
    Vantage vantage; /* with none, where the camera was */
} SavedPlan;

/* A saved game, under its own rules and with the present game's models and sounds. */
void playing_enter_saved(App *app, const SavedPlan *plan);

typedef struct Playing Playing;

/* A match that another screen has made, and drives: a replay, or one on a network. It is not reloaded or saved. */
typedef struct ReadyMatch {
    Match *match;
    int player;        /* may be SPECTATOR */
    const char *title; /* for its replay; NULL for the level's */
    Driver driver;
    const GameFolder *art; /* its models and sounds; NULL for the app's */
    bool shared;           /* these three are as in a ClientDesc */
    Party *party;
    Chat *chat;
    bool is_replay;    /* it is not recorded, and does not end with its result */
    float foot_height; /* that the HUD leaves free */
    Bytes state;       /* an encoded ClientState to begin with; may be empty. It must last until the screen opens */

    /* Any of these may be NULL. They are called on the frame's thread. */
    void *self;
    /* In every frame, after the client's. */
    void (*advance)(void *self, App *app, Playing *playing);
    /* Over the HUD, while no panel is open. */
    void (*declare)(void *self, App *app, Playing *playing);
    /* Once the driver has stopped, or if it never starts. The match is the owner's to destroy. */
    void (*close)(void *self);
} ReadyMatch;

void playing_enter_ready(App *app, const ReadyMatch *ready);
/* Ends a client_borrow of a ready match with another that continues it, perhaps under other rules. */
void playing_give_back(Playing *playing, App *app, Match *match);

/* The match that the app shows; NULL if it shows none. */
const Playing *playing_present(const App *app);

/* The rest is for the panels that lie over a match. */

typedef enum SaveKind { SAVE_DATED, SAVE_QUICK, SAVE_AUTO } SaveKind;

typedef struct PlayingFiles {
    Recorder *recorder;
    const char *replay_path; /* NULL if it is not recorded */
    bool recorder_fault_told;
    SaveWriter writer;
    SaveKind saving;
    int32_t first_tick, autosaved_tick;
    uint64_t match_id;  /* as in a Caption */
    int32_t saved_tick; /* of the save that was last loaded or safely written; -1 with none, and while one is written */
    int32_t saved_change_count; /* the client's, at that save */
    const char *saved_path;
    bool given_up; /* the player has agreed to lose what is not saved */
} PlayingFiles;

/* The figures of the tick that decided the match, which itself runs on under the banner. */
typedef struct FinalScore {
    bool taken;
    int32_t tick;
    Standing standings[PLAYER_SLOTS];
    MatchHistory history;
} FinalScore;

struct Playing {
    Arena arena;
    App *app; /* NULL until it is opened */
    /* It began as one of these. */
    MatchPlan plan;
    SavedPlan saved;
    ReadyMatch ready;
    bool planned;

    const char *title; /* NULL for a map that was made from a recipe */
    Looks *own_looks;  /* NULL while the rules are the app's */
    PlayingFiles files;
    Bytes first_state; /* an encoded ClientState; may be empty */
    Level level;
    Cast cast;
    MatchDesc desc;
    Match *match;     /* not to be read until `stopped` */
    FinalScore score; /* likewise */
    TickHook hook;    /* the app's, if this is its first match */
    Client *client;
    int player;  /* may be SPECTATOR */
    int subject; /* whose victory or defeat it is: the player, or HERO in a mission that is watched */
    uint8_t teams[PLAYER_SLOTS];
    ClientNews news;
    bool over; /* for this player */
    double over_seconds;
    bool announced; /* the banner has had its time */
    bool fog_lifted, wants_results, stopped;
};

static inline bool playing_is_mission(const Playing *playing) {
    return playing->level.script.path != NULL;
}

typedef enum Outcome { OUTCOME_OPEN, OUTCOME_VICTORY, OUTCOME_DEFEAT, OUTCOME_DRAW, OUTCOME_WATCHED } Outcome;

Outcome playing_outcome(const Playing *playing);
/* "Victory", "Passed" or "Player 2 wins". */
Words playing_verdict(const Playing *playing, Ui *ui);
/* Why a mission ended as it did. It may be empty. */
Words playing_reason(const Playing *playing, Ui *ui);
/* The verdict and the reason, across the screen. */
void playing_draw_banner(const Playing *playing, Ui *ui);
/* For one that is `planned`: the same plan again, with the scripts as they are now. */
void playing_repeat(App *app, const Playing *playing);

/* Once a frame: follows the game's files. */
void playing_reload(Playing *playing, App *app);
/* The caller frees the one that it replaces. */
void playing_take_cast(Playing *playing, Cast cast);

const Looks *playing_looks(const Playing *playing, const App *app);
/* Makes `own_looks` anew for the match's rules. Returns the old ones, for the caller to free. */
Looks *playing_renew_looks(Playing *playing, App *app);

/* Before the client is made. */
void playing_start_recording(Playing *playing, App *app);
/* Once a frame: the keys that save and load, and the autosave. */
void playing_tend_files(Playing *playing, App *app, const Input *world);
bool playing_can_save(const Playing *playing, const App *app);
/* It is written in the background. */
void playing_save(Playing *playing, App *app, SaveKind kind);
/* Whether a file holds the match as it stands. */
bool playing_is_saved(const Playing *playing);
void playing_quick_load(Playing *playing, App *app);
/* Before the client is destroyed: an autosave, if the window is closed on what the player has not saved. */
void playing_save_on_exit(Playing *playing, App *app);
/* Once the client has stopped. */
void playing_finish_files(Playing *playing, App *app);

/* Whether anyone would lose anything if the player left now. */
bool playing_has_stakes(const Playing *playing);
void pause_enter(App *app, Playing *playing);
/* Asks whether to load the quick save of another match. */
void pause_ask_quick_load(App *app, Playing *playing);
/* Once it has stopped. */
void results_enter(App *app, const Playing *playing);
