/* Someone who plays a real match through a match ui, with made-up input and a made-up clock, and reads the screen. */
#pragma once

#include "client/match_ui.h"
#include "test.h"

/* Player 1's base, in the middle of the first screen, and player 2's far away in the fog. Tests add to it. */
#define BASE_LEVEL "MYRIAD_LEVEL 1\nsize 96 64\nstart 1 30 30\nstart 2 86 54\n"

enum { MAX_RECORDED = 64 };

typedef struct Pilot {
    Arena arena;
    Level level;
    Rules rules;
    Visuals *visuals;
    Match *match;
    Seat seats[PLAYER_NUMBERS]; /* these may be set before the start */
    bool spectator;
    const char *mission;    /* the level's script; likewise */
    const char *rules_text; /* likewise, in place of those in pilot.c */
    Console console;
    ScriptLibrary script_library;
    MatchAnswers answers;
    bool helper_units_came;
    View view;
    EventLog log;
    Settings settings;
    Ui ui;
    Input input; /* what the next frame gets; set its modifiers and held keys directly */
    Sounds *sounds;
    Session session;
    MatchUi *match_ui;
    Controls *controls;
    double seconds;
    bool fresh;

    Command commands[MAX_RECORDED]; /* without their units */
    int command_count;
    Command last;
} Pilot;

/* A test whose state is a Pilot that has yet to start. */
#define PILOT_TEST(test) cmocka_unit_test_setup_teardown(test, pilot_enter, pilot_leave)
int pilot_enter(void **state);
int pilot_leave(void **state);

/* As player 1, in a window of 1024 by 768, under the rules in pilot.c. */
Pilot *pilot_start(Pilot *pilot, const char *level);

/* Builds a new UI for the session, as a hot reload does, and runs a frame. */
void pilot_rebuild(Pilot *pilot);
/* A sixtieth of a second, with no tick. */
void pilot_frame(Pilot *pilot);
/* A tick and a frame at a time. */
void pilot_play(Pilot *pilot, double seconds);

/* Only adds it to the next frame's. */
void pilot_send(Pilot *pilot, InputEvent event, vec2s pixel);
/* Each of these takes a frame or two. */
void pilot_key(Pilot *pilot, int key);
void pilot_hover(Pilot *pilot, vec2s pixel);
void pilot_drag(Pilot *pilot, Button button, vec2s from, vec2s to);
void pilot_click(Pilot *pilot, Button button, vec2s pixel);
/* Left-clicks the first of the player's units of that type. */
void pilot_select(Pilot *pilot, const char *type);

/* Places on the screen. */
vec2s pilot_ground(const Pilot *pilot, float x, float z);
vec2s pilot_unit(const Pilot *pilot, int player, const char *type);
/* Where the last frame drew that text, or the portrait of that type, last. They fail the test if it did not. */
vec2s pilot_text(const Pilot *pilot, const char *text);
vec2s pilot_portrait(const Pilot *pilot, const char *type);
/* The middle of what it claimed under that name. */
vec2s pilot_widget(const Pilot *pilot, const char *name, int index);
/* Where it drew the minimap's picture, in pixels. */
Rect pilot_minimap(const Pilot *pilot);
bool pilot_reads(const Pilot *pilot, const char *text);

/* The row in the view of the first such unit, or -1. */
int32_t pilot_row(const Pilot *pilot, int player, const char *type);
/* How many of the player's own units are of that type, and how many of them are selected, or under that order. */
int32_t pilot_owns(const Pilot *pilot, const char *type);
int32_t pilot_selected(const Pilot *pilot, const char *type);
int32_t pilot_ordered(const Pilot *pilot, const char *type, Order order);

void assert_near(Point point, float x, float z, float reach);
void assert_looks_at(const Pilot *pilot, float x, float z, float reach);
