/* A mission's objectives, dialogue, map marks, panels, sounds and ending, as the players are shown them. The log
 * follows from the mission's commands alone, so a replay needs no script. It is plain data of a fixed size, and zeroed
 * it is empty. */
#pragma once

#include "view/panels.h"

enum {
    MISSION_LOG_TEXT_SIZE = 400,
    MISSION_LOG_MAX_OBJECTIVES = 12,
    MISSION_LOG_MAX_MARKS = 16,
    MISSION_LOG_KEPT_LINES = 16,
    MISSION_LOG_KEPT_SOUNDS = 16
};

typedef enum ObjectiveState { OBJECTIVE_OPEN, OBJECTIVE_DONE, OBJECTIVE_FAILED, OBJECTIVE_DROPPED } ObjectiveState;

typedef struct Objective {
    char name[NAME_SIZE];
    char text[MISSION_LOG_TEXT_SIZE];
    int32_t state; /* ObjectiveState; a dropped one leaves the list */
    int32_t tick;  /* when it was set, or its state last changed */
} Objective;

typedef struct SpokenLine {
    char speaker[NAME_SIZE]; /* may be empty */
    char text[MISSION_LOG_TEXT_SIZE];
    char speech[NAME_SIZE]; /* the name of its recording; may be empty */
    int32_t tick;
} SpokenLine;

typedef struct ScriptSound {
    char name[NAME_SIZE];
    int32_t player; /* who hears it, or EVERY_PLAYER */
    bool has_place;
    Point at;
} ScriptSound;

/* A place that the players are shown, on the ground and on the minimap. */
typedef struct PlaceMark {
    char name[NAME_SIZE];
    char label[NAME_SIZE]; /* may be empty */
    Point at;
} PlaceMark;

typedef enum Ending { ENDING_NONE, ENDING_WON, ENDING_LOST } Ending;

typedef struct MissionLog {
    int32_t revision; /* rises with every change */
    Objective objectives[MISSION_LOG_MAX_OBJECTIVES];
    int32_t objective_count;
    SpokenLine lines[MISSION_LOG_KEPT_LINES]; /* line number n is at n % MISSION_LOG_KEPT_LINES */
    int32_t line_count;                       /* ever spoken */
    PlaceMark marks[MISSION_LOG_MAX_MARKS];
    int32_t mark_count;
    Point look_at;
    int32_t look_count; /* rises each time that cameras should turn to `look_at` */
    int32_t ending;     /* Ending, for the team of `ending_player` */
    int32_t ending_player;
    char reason[MISSION_LOG_TEXT_SIZE];
    ScriptSound sounds[MISSION_LOG_KEPT_SOUNDS]; /* kept as the lines are, but not saved */
    int32_t sound_count;
    char music[NAME_SIZE], ambience[NAME_SIZE]; /* the playlists that a script asked for, or empty */
    Panels panels;                              /* last, for mission_log_copy */
} MissionLog;

void mission_log_copy(MissionLog *into, const MissionLog *mission_log);
/* Takes in one of a turn's commands, if it is the mission's and changes the log. What does not fit is ignored. */
void mission_log_note(MissionLog *mission_log, const Command *command, int32_t tick);

/* The index, or -1. */
int32_t mission_log_find_objective(const MissionLog *mission_log, const char *name);
int32_t mission_log_find_mark(const MissionLog *mission_log, const char *name);

/* "open", "done" or "failed". */
const char *objective_state_name(ObjectiveState state);
