#include "ui/ui.h"

#include "base/fixed.h"
#include "ui/picture_cache.h"

#include <string.h>

/* The id of all that merely stands in the pointer's way. */
enum { BLOCKER = 1 };

static const UiRegion NO_REGION = {0};

/* The topmost region at a pixel that has all of `flags`. A blocker hides what lies under it in any case. */
static const UiRegion *region_at(const Ui *ui, float x, float y, unsigned flags) {
    const UiRegion *top = &NO_REGION;
    for (int i = ui->region_count - 1; i >= 0; i--) {
        const UiRegion *region = &ui->regions[i];
        if (!rect_contains(region->pixels, x, y)) continue;
        if ((region->flags & flags) == flags || region->id == BLOCKER) return region;
        top = region;
    }
    return top;
}

/* Whether a button is down, and if so for whom. */
static bool find_holder(const Ui *ui, UiId *holder) {
    for (int button = 0; button < UI_BUTTON_COUNT; button++)
        if (ui->down[button]) {
            *holder = ui->holder[button];
            return true;
        }
    return false;
}

/* A drag stays with where it began, and so does a second button that is pressed during it. */
static UiId pointer_owner(const Ui *ui, float x, float y) {
    UiId holder;
    return find_holder(ui, &holder) ? holder : region_at(ui, x, y, 0)->id;
}

static UiId route_press(Ui *ui, const UiEvent *event, UiId modal) {
    ui->down[event->button] = false;
    /* The second half of a double click must not answer a question that the first half opened. */
    if (event->double_click && modal != ui->pressed_modal) return BLOCKER;
    ui->pressed_modal = modal;
    UiId owner = pointer_owner(ui, event->x, event->y);
    const UiRegion *region = region_at(ui, event->x, event->y, 0);
    ui->focused = region->id == owner && region->flags & UI_TAKES_FOCUS ? owner : UI_NOBODY;
    ui->marked = UI_NOBODY;
    ui->down[event->button] = true;
    return ui->holder[event->button] = owner;
}

static UiId route_release(Ui *ui, const UiEvent *event) {
    bool was_down = ui->down[event->button];
    ui->down[event->button] = false;
    return was_down ? ui->holder[event->button] : BLOCKER;
}

static int region_index(const Ui *ui, UiId id) {
    for (int i = 0; i < ui->region_count; i++)
        if (ui->regions[i].id == id) return i;
    return -1;
}

/* Moves the mark to the next or the previous widget that can be clicked or edited, wrapping round. */
static void move_mark(Ui *ui, int step) {
    int index = int_max(region_index(ui, ui->marked), 0);
    for (int tries = 0; tries < ui->region_count; tries++) {
        index = (index + step + ui->region_count) % ui->region_count;
        if (!(ui->regions[index].flags & (UI_CLICKABLE | UI_TAKES_FOCUS))) continue;
        ui->marked = ui->regions[index].id;
        ui->mark_moved = true;
        return;
    }
}

static UiId route_menu_key(Ui *ui, const UiEvent *event, UiId modal) {
    unsigned flags = ui->marked ? ui->regions[region_index(ui, ui->marked)].flags : 0;
    switch (event->key) {
    case UI_KEY_ENTER:
    case UI_KEY_SPACE:
        if (flags & UI_TAKES_FOCUS) ui->focused = ui->marked;
        return ui->marked ? ui->marked : modal;
    case UI_KEY_LEFT:
    case UI_KEY_RIGHT:
        if (flags & UI_TAKES_NUDGES) return ui->marked;
        move_mark(ui, event->key == UI_KEY_LEFT ? -1 : 1);
        break;
    case UI_KEY_UP: move_mark(ui, -1); break;
    case UI_KEY_DOWN: move_mark(ui, 1); break;
    case UI_KEY_TAB: move_mark(ui, event->shift ? -1 : 1); break;
    default: break;
    }
    return modal;
}

static UiId route_key(Ui *ui, const UiEvent *event, UiId modal) {
    UiId focused = ui->focused;
    if (event->key == UI_KEY_ENTER || event->key == UI_KEY_ESCAPE || event->key == UI_KEY_TAB) ui->focused = UI_NOBODY;
    if (focused && modal && event->key == UI_KEY_TAB)
        ui->marked = focused;
    else if (focused)
        return focused;
    return modal ? route_menu_key(ui, event, modal) : UI_NOBODY;
}

static UiId route(Ui *ui, const UiEvent *event, UiId modal) {
    switch (event->kind) {
    case UI_PRESS: return route_press(ui, event, modal);
    case UI_RELEASE: return route_release(ui, event);
    case UI_MOTION: return pointer_owner(ui, event->x, event->y);
    case UI_WHEEL: return region_at(ui, event->x, event->y, UI_TAKES_WHEEL)->id;
    default: return route_key(ui, event, modal);
    }
}

static void deliver(Ui *ui, const UiInput *input) {
    UiId modal = ui->region_count && ui->regions[0].flags & UI_TAKES_KEYS ? ui->regions[0].id : UI_NOBODY;
    if (region_index(ui, ui->focused) < 0) ui->focused = UI_NOBODY;
    if (region_index(ui, ui->marked) < 0) ui->marked = UI_NOBODY;
    ui->mark_moved = false;

    ui->delivery_count = int_min(input->event_count, UI_MAX_EVENTS);
    for (int i = 0; i < ui->delivery_count; i++) {
        const UiEvent *event = &input->events[i];
        UiId focused = ui->focused;
        UiId to = route(ui, event, modal);
        bool inside = to == region_at(ui, event->x, event->y, 0)->id;
        ui->deliveries[i] = (UiDelivery){*event, to, inside, .gave_focus = ui->focused && focused != ui->focused};
    }
    ui->typing = ui->focused != UI_NOBODY;
    ui->has_keys = modal || ui->typing;
}

static void follow_pointer(Ui *ui, const UiInput *input) {
    const UiRegion *region = input->pointer_inside ? region_at(ui, input->pointer_x, input->pointer_y, 0) : &NO_REGION;
    UiId owner = region->id;
    bool dragging = find_holder(ui, &owner);
    UiId hovered = owner == region->id ? owner : UI_NOBODY;
    if (hovered != ui->hovered || dragging) ui->hovered_since = input->seconds;
    ui->hovered = hovered;
    ui->over_ui = owner != UI_NOBODY;
    ui->cursor = UI_CURSOR_ARROW;
    if (hovered && region->flags & UI_CLICKABLE) ui->cursor = UI_CURSOR_HAND;
    if (hovered && region->flags & UI_TAKES_FOCUS) ui->cursor = UI_CURSOR_TEXT;
    ui->pointer_x = input->pointer_x / input->scale;
    ui->pointer_y = input->pointer_y / input->scale;
}

void ui_begin(Ui *ui, const UiInput *input) {
    deliver(ui, input);
    follow_pointer(ui, input);
    ui->scale = input->scale;
    ui->screen = (Rect){0, 0, (float)input->width / input->scale, (float)input->height / input->scale};
    ui->seconds = input->seconds;
    ui->composition = input->composition ? input->composition : "";
    ui->list.clip = (Rect){0, 0, (float)input->width, (float)input->height};
    ui->list.count = ui->region_count = 0;
    memset(ui->list.game_pictures, 0, sizeof ui->list.game_pictures);
    if (ui->picture_cache) picture_cache_begin_frame(ui->picture_cache);
    font_begin_frame(ui->list.font);
    ui->scratch_used = 0;
    ui->scope = ui->last_claimed = UI_NOBODY;
    ui->marked_rect = (Rect){0};
    ui->tooltip = (Words){0};
    ui->clicked = false;
}

bool ui_took(const Ui *ui, int index) {
    return index < ui->delivery_count && ui->deliveries[index].to != UI_NOBODY;
}

UiId ui_id(const Ui *ui, const char *name, int index) {
    const uint32_t fnv_basis = 2166136261U;
    const uint32_t fnv_prime = 16777619U;
    uint32_t hash = (fnv_basis ^ ui->scope) * fnv_prime;
    for (; *name; name++) hash = (hash ^ (uint8_t)*name) * fnv_prime;
    hash = (hash * fnv_prime ^ (uint32_t)index) * fnv_prime;
    return hash > BLOCKER ? hash : hash + 2;
}

UiId ui_enter(Ui *ui, const char *name, int index) {
    UiId outer = ui->scope;
    ui->scope = ui_id(ui, name, index);
    return outer;
}

void ui_leave(Ui *ui, UiId outer) {
    ui->scope = outer;
}

Rect ui_pixels(const Ui *ui, Rect rect) {
    return (Rect){rect.x * ui->scale, rect.y * ui->scale, rect.width * ui->scale, rect.height * ui->scale};
}

static void add_region(Ui *ui, UiId id, Rect rect, unsigned flags) {
    Rect pixels = rect_overlap(quad_box(ui_pixels(ui, rect), 0, (Colour){0}).rect, ui->list.clip);
    if (pixels.width > 0 && pixels.height > 0 && ui->region_count < UI_MAX_REGIONS)
        ui->regions[ui->region_count++] = (UiRegion){id, pixels, flags};
}

static void add_to_touch(UiInteraction *touch, const UiDelivery *delivery, float scale) {
    const UiEvent *event = &delivery->event;
    bool left = event->button == UI_LEFT;
    bool right = event->button == UI_RIGHT;
    if (event->kind == UI_PRESS) {
        touch->pressed |= left;
        touch->right_pressed |= right;
    } else if (event->kind == UI_RELEASE) {
        touch->clicks += left && delivery->inside;
        touch->right_clicks += right && delivery->inside;
    } else {
        touch->clicks += event->key == UI_KEY_ENTER || event->key == UI_KEY_SPACE;
        touch->nudge += (event->key == UI_KEY_RIGHT) - (event->key == UI_KEY_LEFT);
        return;
    }
    touch->held |= left;
    touch->shift = event->shift;
    touch->control = event->control;
    touch->double_click = event->double_click;
    touch->x = event->x / scale;
    touch->y = event->y / scale;
}

UiInteraction ui_claim(Ui *ui, UiId id, Rect rect, unsigned flags) {
    add_region(ui, id, rect, flags);
    ui->last_claimed = id;
    ui->last_rect = rect;
    if (id == ui->marked) ui->marked_rect = rect;
    UiInteraction touch = {.hovered = ui->hovered == id, .x = ui->pointer_x, .y = ui->pointer_y};
    for (int i = 0; i < ui->delivery_count; i++)
        if (ui->deliveries[i].to == id) add_to_touch(&touch, &ui->deliveries[i], ui->scale);
    if (ui->down[UI_LEFT] && ui->holder[UI_LEFT] == id) {
        touch.held = true;
        touch.x = ui->pointer_x;
        touch.y = ui->pointer_y;
    }
    return touch;
}

bool ui_is_indicated(const Ui *ui) {
    return ui->last_claimed && ui->last_claimed == (ui->marked ? ui->marked : ui->hovered);
}

void ui_block(Ui *ui, Rect rect) {
    add_region(ui, BLOCKER, rect, 0);
}

UiKey ui_modal(Ui *ui, const char *name) {
    UiId id = ui_id(ui, name, UI_MODAL_INDEX);
    /* A modal must hold even when the regions are full, and it hides all of them anyway. */
    ui->region_count = 0;
    ui->tooltip = (Words){0};
    ui->marked_rect = (Rect){0};
    add_region(ui, id, ui->screen, UI_TAKES_KEYS);
    for (int i = 0; i < ui->delivery_count; i++) {
        UiKey key = ui->deliveries[i].event.key;
        if (ui->deliveries[i].to == id && (key == UI_KEY_ENTER || key == UI_KEY_ESCAPE)) return key;
    }
    return UI_KEY_OTHER;
}

Rect ui_clip(Ui *ui, Rect rect) {
    Rect outer = ui->list.clip;
    ui->list.clip = rect_overlap(quad_box(ui_pixels(ui, rect), 0, (Colour){0}).rect, outer);
    /* To the draw list, no width would mean no clip. */
    if (ui->list.clip.width <= 0) ui->list.clip = (Rect){0, 0, 1, 0};
    return outer;
}

void ui_unclip(Ui *ui, Rect outer) {
    ui->list.clip = outer;
}
