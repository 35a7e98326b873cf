/* The on-screen console for a game's maker: errors, which stay until they are fixed, and messages that soon fade. None
 * of them stops the match. */
#pragma once

#include "match/scripts.h"
#include "ui/ui.h"

#include <stdio.h>

/* Errors are grouped by topic, and a topic's errors are replaced all together. */
typedef enum Topic {
    TOPIC_RULES,
    TOPIC_VISUALS,
    TOPIC_SOUNDS,
    TOPIC_INTERFACE,
    TOPIC_SCRIPTS,
    TOPIC_SHADERS,
    TOPIC_STOPPED_SCRIPTS,
    TOPIC_FILES,
    TOPIC_DESYNC,
    TOPIC_COUNT
} Topic;

typedef struct ConsoleLine {
    char text[SCRIPT_MESSAGE_SIZE];
    bool good; /* the engine's word that all is well, in English; otherwise a script's own */
    double seconds;
} ConsoleLine;

enum { CONSOLE_LINES = 6 };

typedef enum Consent { CONSENT_NOT_ASKED, CONSENT_ASKED, CONSENT_GIVEN } Consent;

/* Set `log` and `folders`, and zero the rest. */
typedef struct Console {
    FILE *log;              /* gets a copy of every line; may be NULL */
    const char *folders[3]; /* that the screen leaves out of paths; any may be NULL */
    /* A packed game shows only what is the player's own: the lines that the scripts of `player` print, and the errors
     * in the last of `folders` or in `own_bot`. The log still gets everything. */
    bool is_packed;
    int player;
    char own_bot[SCRIPT_MESSAGE_SIZE];
    Diag errors[TOPIC_COUNT];
    Consent rules_consent;            /* while it is asked for, the errors of TOPIC_RULES have a button that gives it */
    ConsoleLine lines[CONSOLE_LINES]; /* line number n is at n % CONSOLE_LINES */
    int32_t line_count;
} Console;

/* Replaces the topic's errors. */
void console_set_errors(Console *console, Topic topic, const Diag *errors);
void console_tell(Console *console, const char *english, double seconds);
/* Takes the scripts' messages from number `*heard` on, which were made at about that tick. */
void console_hear(Console *console, const ScriptStatusReport *news, int32_t *heard, int32_t tick, double seconds);

/* Errors as the screen may show them. In a packed game each loses its place, and a script's is only said to have
 * happened. */
Diag console_errors_for_player(const Console *console, Ui *ui, const Diag *errors);

/* Forgets the scripts that had stopped, but for those whose error lies in one of these files. */
void console_keep_stopped(Console *console, TextFiles files);

enum { CONSOLE_WIDTH = 340 };

/* Draws the console from the top of `room` down. */
void console_declare(Console *console, Ui *ui, Rect room);
void console_declare_in_corner(Console *console, Ui *ui);
bool console_has_errors(const Console *console);
