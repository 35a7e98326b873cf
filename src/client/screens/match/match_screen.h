/* The screen of a match, from its start to its result. It owns the player's session, the runner and the renderer.
 * Each file of this folder calls only those whose functions are declared above its own. */
#pragma once

#include "client/app.h"
#include "client/files/script_library.h"
#include "client/match_ui.h"
#include "map/generator/generate.h"
#include "render/renderer.h"
#include "save/saved_game.h"

/* The player from whose side a mission is told. */
enum { HERO = 1 };

typedef struct MatchScreen MatchScreen;

/* A match that another screen has made, and drives: a replay or a networked match. It is not reloaded or saved. */
typedef struct DrivenMatch {
    Match *match;
    Driver driver;
    const GameFolder *art; /* the match's models and sounds; NULL for the app's */
    bool shared;           /* with other people, so that nothing here pauses it or changes its speed */
    NetClient *net;        /* may be NULL */
    Chat *chat;            /* goes with `net` */
    bool is_replay;        /* a replay is not recorded, and does not end with its result */
    float foot_height;     /* of the strip that the HUD leaves free at the bottom */
    Bytes state;           /* an encoded ClientState to begin with; may be empty. It must last until the screen opens */

    /* Any of these functions may be NULL. They are called on the frame's thread. */
    void *self;
    /* Called in every frame, after the HUD. */
    void (*advance)(void *self, App *app, MatchScreen *screen);
    /* Declares widgets over the HUD, while no panel is open. */
    void (*declare)(void *self, App *app, MatchScreen *screen);
    /* Called once the driver has stopped, or if it never starts. The match is the owner's to destroy. */
    void (*close)(void *self);
} DrivenMatch;

/* How a match begins: as a new one, from a saved game, or driven by another screen. */
typedef struct MatchPlan {
    const Level *level; /* it must outlive the match; NULL for a map made from the recipe */
    MapRecipe recipe;
    Seat seats[PLAYER_NUMBERS]; /* their bots are copied */
    Choices choices;
    MatchProfile profile; /* copied. That of GAME_PROFILE_NAME is read as the match opens, and needs no text */

    /* A saved game, as a file or in memory; either is copied. It has its own rules, and the app's models and sounds. */
    const char *save_path;
    Bytes save;

    DrivenMatch driven;

    /* May be SPECTATOR. 0 takes whoever played the saved game, or else the first seat that is a person's (in a mission,
     * only HERO's). With no such seat, the match is watched. */
    int player;
    CameraPlace camera_place; /* with none, the camera starts where it was saved, or at the player's base */
} MatchPlan;

typedef enum MatchPhase {
    PHASE_PLAYING,
    PHASE_BANNER,   /* the match is over for this player, and a banner says how */
    PHASE_WATCHING, /* the player is out, and others fight on */
    PHASE_ENDING,   /* the results open as soon as no panel is in the way */
    PHASE_STOPPED,  /* the runner has stopped for good, so the match may be read */
} MatchPhase;

typedef enum SaveKind { SAVE_DATED, SAVE_QUICK, SAVE_AUTO } SaveKind;

/* The match's replay and saved games. */
typedef struct MatchFiles {
    Recorder *recorder;
    const char *replay_path; /* NULL if the match is not recorded */
    bool recorder_error_told;
    SaveWriter writer;
    SaveKind saving;
    int32_t first_tick, autosaved_tick;
    uint64_t match_id;  /* as in a SaveHeader */
    int32_t saved_tick; /* of the save that was last loaded or safely written; -1 with none, and while one is written */
    int32_t saved_change_count; /* the session's, at that save */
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

/* What the match means for the player's profile. */
typedef struct MatchProgress {
    MatchProfile first;    /* as the match began */
    CampaignPlace mission; /* none outside a campaign */
    bool is_due;           /* the match counts, and its end is still to come */
    const char *result;    /* the profile as the match left it; NULL unless it has counted */
    bool has_failed;       /* it could not be written */
    bool is_stored;        /* false too if an earlier win's result was kept in its place */
} MatchProgress;

struct MatchScreen {
    Arena arena;
    App *app; /* NULL until the screen is opened */
    MatchPlan plan;
    const char *title; /* NULL for a map that was made from a recipe */
    Level level;
    ScriptSources script_sources;
    MatchDesc desc;
    MatchFiles files;
    MatchProgress progress;
    int player;  /* may be SPECTATOR */
    int viewer;  /* whose fog of war shows: the player's, until the fog is lifted */
    int subject; /* whose victory or defeat it is: the player, or HERO in a mission that is watched */
    uint8_t teams[PLAYER_NUMBERS];

    Session session;
    Runner *runner;
    TickHook hook;        /* the app's, if this is its first match */
    Visuals *own_visuals; /* NULL while the rules are the app's */
    Arena ui_arena;       /* of the next two, which are built anew for new rules or models */
    MatchUi *match_ui;
    Renderer *renderer; /* NULL when nothing is drawn */

    MatchPhase phase;
    double banner_seconds; /* when PHASE_BANNER began */
    FinalScore score;      /* the runner's until PHASE_STOPPED */
};

/* Whether the match began from a level, and not from a saved game or a driver. */
static inline bool match_screen_is_new(const MatchScreen *screen) {
    return !screen->plan.save_path && !screen->plan.save.size && !screen->plan.driven.match;
}

static inline bool match_screen_is_mission(const MatchScreen *screen) {
    return screen->level.script.path != NULL;
}

/* Whether it is a mission, new or loaded, that can be started again. */
static inline bool match_screen_can_restart(const MatchScreen *screen) {
    return !screen->plan.driven.match && (match_screen_is_mission(screen) || screen->progress.mission.campaign);
}

/* match_outcome.c: how the match ends. */

typedef enum MatchOutcome { OUTCOME_OPEN, OUTCOME_VICTORY, OUTCOME_DEFEAT, OUTCOME_DRAW, OUTCOME_WATCHED } MatchOutcome;

MatchOutcome match_screen_outcome(const MatchScreen *screen);
/* Whether the match is over for this player. A replay never is. */
bool match_screen_is_over(const MatchScreen *screen);
/* Ends the match, decided or not, and goes to the results. */
void match_screen_end(MatchScreen *screen);
/* Shows what that player sees. SPECTATOR lifts the fog of war. */
void match_screen_watch(MatchScreen *screen, int viewer);
/* Only the first call counts. */
void final_score_take(FinalScore *score, const Match *match);
/* "Victory", "Passed" or "Player 2 wins". */
Words match_screen_verdict(const MatchScreen *screen, Ui *ui);
/* The level's title, which for a random map names its land and seed; may be empty. */
Words match_screen_map_name(const MatchScreen *screen, Ui *ui);
/* Why a mission ended as it did; may be empty. */
Words match_screen_reason(const MatchScreen *screen, Ui *ui);
/* Draws the verdict and the reason across the screen. */
void match_screen_draw_banner(const MatchScreen *screen, Ui *ui);

/* match_reload.c: all that depends on the rules, the models and the scripts. */

/* Loads `own_visuals` anew for the match's rules. Returns the old ones, for the caller to free. */
Visuals *match_screen_renew_visuals(MatchScreen *screen, const Match *match);
/* Builds the UI and the renderer for the session's match, which no runner may be using. */
void match_screen_build_ui(MatchScreen *screen);
/* Ends a runner_borrow of a driven match with one that continues it, perhaps under other rules. */
void match_screen_replace_driven(MatchScreen *screen, Match *match);
/* The caller frees the sources that these replace. */
void match_screen_take_scripts(MatchScreen *screen, ScriptSources script_sources);
/* Call once a frame: hot-reloads whichever of the game's files have changed. */
void match_screen_reload(MatchScreen *screen, App *app);

/* match_files.c: the replay and saved games. */

/* Call before the runner is made. */
void match_screen_start_recording(MatchScreen *screen, App *app);
/* Call once a frame: reports on saves and the recording, and autosaves. */
void match_screen_poll_files(MatchScreen *screen, App *app);
bool match_screen_can_save(const MatchScreen *screen, const App *app);
/* The file is written in the background. */
void match_screen_save(MatchScreen *screen, App *app, SaveKind kind);
/* Whether a file holds the match as it is now. */
bool match_screen_is_saved(const MatchScreen *screen);
/* Call before the runner is destroyed: autosaves if the window is closed on what the player has not saved. */
void match_screen_save_on_exit(MatchScreen *screen, App *app);
/* Call once the runner has stopped. */
void match_screen_finish_files(MatchScreen *screen, App *app);

/* match_progress.c: the player's profile. */

/* The profile for a new match of the screen's plan. */
MatchProfile match_screen_first_profile(MatchScreen *screen, App *app);
/* Call once the session has its match. */
void match_screen_open_progress(MatchScreen *screen, App *app);
/* Call once a frame: stores the profile as soon as the match is over. A mission's first win stays. */
void match_screen_store_progress(MatchScreen *screen, App *app);
/* Stores the result of a mission in place of an earlier win's. */
void match_screen_keep_result(MatchScreen *screen, App *app);

/* match_start.c: beginning a match. */

void match_screen_enter(App *app, const MatchPlan *plan);
/* The same for a plan with a level, but the player first picks any options that the level asks for. */
void mission_setup_enter(App *app, const MatchPlan *plan);
/* Plays a new match or a loaded mission again, with the scripts as they are now and the profile that it began with. */
void match_screen_repeat(App *app, const MatchScreen *screen);
void match_screen_quick_load(MatchScreen *screen, App *app);
/* The match that the app shows; NULL if it shows none. */
const MatchScreen *match_screen_present(const App *app);
/* MATCH_SCREEN's `open` and `close`. */
bool match_screen_open(void *self, App *app, Diag *diag);
void match_screen_close(void *self);

/* replay_viewer.c, pause.c and results.c: what lies over a match. */

/* Opens a replay. False, with the present screen left as it is, when the file cannot be played. */
bool replay_viewer_enter(App *app, const char *path, Diag *diag);
/* Whether anyone would lose anything if the player left now. */
bool match_screen_has_stakes(const MatchScreen *screen);
void pause_enter(App *app, MatchScreen *screen);
/* Asks whether to load the quick save of another match. */
void pause_ask_quick_load(App *app, MatchScreen *screen);
/* Only in PHASE_STOPPED. */
void results_enter(App *app, MatchScreen *screen);
