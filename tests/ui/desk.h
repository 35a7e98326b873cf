/* A UI with a synthetic mouse and keyboard. Gestures queue up, and the next frame takes them all. */
#pragma once

#include "test.h"
#include "ui/widgets.h"

typedef struct Desk Desk;
typedef void DeskScene(Desk *desk, Ui *ui);

struct Desk {
    Ui ui;
    UiEvent events[UI_MAX_EVENTS];
    UiInput input;
    DeskScene *scene;
    int world_events; /* those that the UI did not take, in all frames */

    /* For the scenes. */
    int clicks[4], value;
    bool on;
    char text[12];
    ListState list;
};

/* A test whose state is a Desk of 800 by 600 pixels. */
#define DESK_TEST(test) cmocka_unit_test_setup_teardown(test, desk_make, desk_free)
int desk_make(void **state);
int desk_free(void **state);

/* Sets the scene, and shows it once. */
Desk *desk_show(void **state, DeskScene *scene);
/* A tenth of a second. */
void desk_frame(Desk *desk);

/* These only queue. Places are in pixels. */
void desk_move(Desk *desk, float x, float y);
void desk_press(Desk *desk, float x, float y);
void desk_release(Desk *desk, float x, float y);
void desk_add(Desk *desk, UiEvent event);

/* These run a frame too. */
void desk_click(Desk *desk, float x, float y);
void desk_key(Desk *desk, UiKey key);
void desk_type(Desk *desk, const char *text);
void desk_wheel(Desk *desk, float notches);

int desk_glyph_count(const Desk *desk);
