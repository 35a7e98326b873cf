#include "ui/desk.h"

#include <stdio.h>
#include <stdlib.h>

int desk_make(void **state) {
    static const Font *font;
    if (!font) font = font_create(NULL);
    Desk *desk = calloc(1, sizeof *desk);
    desk->ui.list.font = font;
    desk->input = (UiInput){desk->events, .width = 800, .height = 600, .scale = 1};
    *state = desk;
    return 0;
}

int desk_free(void **state) {
    free(*state);
    return 0;
}

Desk *desk_show(void **state, DeskScene *scene) {
    Desk *desk = *state;
    desk->scene = scene;
    desk_frame(desk);
    return desk;
}

void desk_frame(Desk *desk) {
    desk->input.seconds += 0.1;
    ui_begin(&desk->ui, &desk->input);
    for (int i = 0; i < desk->input.event_count; i++) desk->world_events += !ui_took(&desk->ui, i);
    desk->input.event_count = 0;
    desk->scene(desk, &desk->ui);
    ui_end(&desk->ui);
}

void desk_add(Desk *desk, UiEvent event) {
    event.x = desk->input.pointer_x;
    event.y = desk->input.pointer_y;
    desk->events[desk->input.event_count++] = event;
}

static void add_at(Desk *desk, UiEventKind kind, float x, float y) {
    desk->input.pointer_x = x;
    desk->input.pointer_y = y;
    desk->input.pointer_inside = true;
    desk_add(desk, (UiEvent){.kind = kind});
}

void desk_move(Desk *desk, float x, float y) {
    add_at(desk, UI_MOTION, x, y);
}

void desk_press(Desk *desk, float x, float y) {
    add_at(desk, UI_PRESS, x, y);
}

void desk_release(Desk *desk, float x, float y) {
    add_at(desk, UI_RELEASE, x, y);
}

void desk_click(Desk *desk, float x, float y) {
    desk_press(desk, x, y);
    desk_release(desk, x, y);
    desk_frame(desk);
}

void desk_key(Desk *desk, UiKey key) {
    desk_add(desk, (UiEvent){UI_KEY, .key = key});
    desk_frame(desk);
}

void desk_type(Desk *desk, const char *text) {
    UiEvent event = {.kind = UI_TEXT};
    (void)snprintf(event.text, sizeof event.text, "%s", text);
    desk_add(desk, event);
    desk_frame(desk);
}

void desk_wheel(Desk *desk, float notches) {
    desk_add(desk, (UiEvent){UI_WHEEL, .wheel = notches});
    desk_frame(desk);
}

int desk_glyph_count(const Desk *desk) {
    int count = 0;
    for (int i = 0; i < desk->ui.list.count; i++) count += desk->ui.list.quads[i].image == UI_IMAGE_FONT;
    return count;
}
