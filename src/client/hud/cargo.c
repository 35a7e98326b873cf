/* The passengers of the selected carriers: a portrait for each, or for each type where they are too many. A click lets
 * one out. */
#include "client/hud/hud.h"

enum { GAP = 3, MAX_TILES = 10, FIGURES_WIDTH = 44 };

typedef struct Berth {
    ViewUnit first; /* the one with the least id */
    int32_t count;
} Berth;

/* In order of type and then of id, since the order of rows changes with every tick. */
typedef struct Berths {
    Berth items[MAX_TILES];
    int count;
    bool overflows;
} Berths;

static bool goes_before(const ViewUnit *one, const ViewUnit *other) {
    return one->type != other->type ? one->type < other->type : one->id < other->id;
}

static void add(Berths *berths, ViewUnit unit, bool by_type) {
    for (Berth *berth = berths->items; by_type && berth < berths->items + berths->count; berth++) {
        if (berth->first.type != unit.type) continue;
        if (unit.id < berth->first.id) berth->first = unit;
        berth->count++;
        return;
    }
    berths->overflows |= berths->count == MAX_TILES;
    if (berths->count == MAX_TILES && !goes_before(&unit, &berths->items[MAX_TILES - 1].first)) return;
    berths->count = int_min(berths->count + 1, MAX_TILES);
    int place = berths->count - 1;
    for (; place && goes_before(&unit, &berths->items[place - 1].first); place--)
        berths->items[place] = berths->items[place - 1];
    berths->items[place] = (Berth){unit, 1};
}

static Berths list_berths(const Hud *hud, bool by_type) {
    const View *view = hud->view;
    const UnitId *selected = hud->controls->selection.by_slot;
    Berths berths = {0};
    for (int32_t row = 0; row < view->units.count && (by_type || !berths.overflows); row++) {
        if (view->units.order[row] != ORDER_INSIDE) continue;
        UnitId carrier = view_detail(view, view->units.id[row])->carrier;
        if (carrier && selected[unit_slot(carrier)] == carrier) add(&berths, view_unit(view, row), by_type);
    }
    return berths;
}

static void show_berth(Hud *hud, const Berth *berth, int index, Rect rect) {
    Ui *ui = hud->ui;
    const ViewUnit *unit = &berth->first;
    bool is_own = unit->player == hud->view->player;
    UiInteraction touch = ui_tile(ui, ui_id(ui, "cargo", index), rect, false);
    ui_tooltip(ui,
               is_own ? TR(ui, "{1}: click to let one out.", hud_title(hud, unit->type)) : hud_title(hud, unit->type));
    Rect picture = rect_inset(rect, 2, 2);
    float share = (float)unit->health / (float)view_max_health(unit->detail, &hud->rules->types[unit->type]);
    ui_progress(ui, rect_cut_bottom(&picture, 4, 0), share, hud_health_colour(share));
    hud_picture(hud, unit->type, unit->player, picture, THEME_WHITE);
    if (berth->count > 1) hud_badge(ui, rect, berth->count);
    if (touch.clicks && is_own) dispatch_unload_one(&hud->controls->dispatch, hud->view, unit->id);
}

void hud_cargo(Hud *hud, const ViewUnit *carrier, Rect room) {
    Ui *ui = hud->ui;
    const Selection *selection = &hud->controls->selection;
    int32_t used = selection->count ? 0 : carrier->detail->cargo;
    int32_t capacity = selection->count ? 0 : carrier->detail->capacity;
    for (int32_t i = 0; i < selection->count; i++) {
        used += view_detail(hud->view, selection->ids[i])->cargo;
        capacity += view_detail(hud->view, selection->ids[i])->capacity;
    }
    ui_label(ui, rect_cut_right(&room, FIGURES_WIDTH, GAP), words_figures(ui, "%d/%d", used, capacity),
             (LabelStyle){TEXT_SMALL, .align = ALIGN_RIGHT});
    if (!used) {
        ui_box(ui, room, THEME_CORNER, colour_faded(THEME_WELL, 0.55F));
        ui_label(ui, rect_inset(room, HUD_PADDING, 0),
                 selection->count ? TR(ui, "Empty. Units enter by a right click on it.") : TR(ui, "Empty."),
                 (LabelStyle){.size = TEXT_SMALL, .colour = THEME_MUTED});
        return;
    }
    Berths berths = list_berths(hud, false);
    if (berths.overflows) berths = list_berths(hud, true);
    float width = glm_min((room.width + GAP) / (float)int_max(berths.count, 1) - GAP, room.height);
    for (int i = 0; i < berths.count; i++) show_berth(hud, &berths.items[i], i, rect_cut_left(&room, width, GAP));
}
