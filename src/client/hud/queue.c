/* The production queue: one building's in its order, or several buildings' summed by product. */
#include "client/hud/hud.h"

enum { GAP = 3 };

typedef struct Item {
    Product product;
    int32_t count;
    bool begun, stalled;
    Fixed progress; /* of the item that is nearest to done */
} Item;

/* Returns whether it was clicked. */
static bool show_item(Hud *hud, int index, Rect rect, const Item *item) {
    Ui *ui = hud->ui;
    UiInteraction touch = ui_tile(ui, ui_id(ui, "queued", index), rect, false);
    ui_tooltip(ui, TR(ui, "{1}: click to cancel, for a refund.", hud_title(hud, item->product)));
    Rect picture = rect_inset(rect, 2, 2);
    Rect bar = rect_cut_bottom(&picture, 4, 0);
    hud_picture(hud, item->product, hud->view->player, picture, THEME_WHITE);
    if (item->begun) ui_progress(ui, bar, fixed_to_float(item->progress), item->stalled ? THEME_BAD : THEME_ACCENT);
    if (item->count > 1) hud_badge(ui, rect, item->count);
    if (touch.hovered) symbol_draw(ui, SYMBOL_CROSS, rect_inset(picture, 4, 4), THEME_BAD);
    return touch.clicks || touch.right_clicks;
}

static Rect cut_place(Rect *rest, Rect room, int32_t count) {
    return rect_cut_left(rest, glm_min((room.width + GAP) / (float)count - GAP, room.height), GAP);
}

static bool show_own_queue(Hud *hud, Rect room, const ViewDetail *detail) {
    Rect rest = room;
    for (int32_t place = 0; place < detail->queue_count; place++) {
        Item item = {detail->queue[place], 1, place == 0, detail->stalled.refusal != REFUSAL_NONE, detail->progress};
        if (show_item(hud, place, cut_place(&rest, room, detail->queue_count), &item))
            dispatch_cancel_queued(&hud->controls->dispatch, hud->view, detail->id, place);
    }
    if (detail->stalled.refusal && rest.width > room.height)
        ui_label(hud->ui, rest, hud_refusal(hud, verdict_on_product(detail->stalled, detail->queue[0])),
                 (LabelStyle){.size = TEXT_SMALL, .colour = THEME_BAD});
    return detail->queue_count;
}

static void add_queue(Item *items, const ViewDetail *detail) {
    for (int32_t place = 0; place < detail->queue_count; place++) items[detail->queue[place]].count++;
    if (!detail->queue_count) return;
    Item *first = &items[detail->queue[0]];
    first->begun = true;
    first->stalled |= detail->stalled.refusal != REFUSAL_NONE;
    first->progress = int_max(first->progress, detail->progress);
}

bool hud_queue(Hud *hud, Rect room) {
    const Selection *selection = &hud->controls->selection;
    const View *view = hud->view;
    if (!selection->count || !hud->rules->types[selection->focus].makes.count) return false;
    if (selection->count == 1) return show_own_queue(hud, room, view_detail(view, selection->ids[0]));

    Item items[PRODUCT_LIMIT];
    FOR_PRODUCTS (product, hud->rules) items[product] = (Item){.product = product};
    for (int32_t i = 0; i < selection->count; i++)
        if (view->units.type[selection->rows[i]] == selection->focus)
            add_queue(items, view_detail(view, selection->ids[i]));
    int32_t count = 0;
    FOR_PRODUCTS (product, hud->rules)
        if (items[product].count) items[count++] = items[product];
    Rect rest = room;
    for (const Item *item = items; item < items + count; item++)
        if (show_item(hud, MAX_QUEUED_PRODUCTS + item->product, cut_place(&rest, room, count), item))
            dispatch_cancel_last(&hud->controls->dispatch, view, item->product);
    return count;
}
