/* The selection's panel for one unit, or for several of one type: its health, pools, weapons and state. */
#include "client/hud/hud.h"
#include "render/palette.h"
#include "view/rule_queries.h"

enum { TITLE_HEIGHT = 24, LINE_HEIGHT = 19, LEAST_HEIGHT = 100, POOLS_IN_A_ROW = 2, MAX_PIPS = 20, FIGURES_WIDTH = 84 };

static Words describe_amount(const Hud *hud, int32_t amount, int32_t resource) {
    Ui *ui = hud->ui;
    return TR(ui, "{1} {2}", words_number(ui, amount),
              words_translate(ui, hud->rules->resources[resource].label.title));
}

static Words describe_state(const Hud *hud, const ViewUnit *thing) {
    Ui *ui = hud->ui;
    const Selection *selection = &hud->controls->selection;
    const UnitType *type = &hud->rules->types[thing->type];
    const ViewDetail *detail = thing->detail;
    if (selection->count > 1) return TR(ui, "{1} selected", words_number(ui, selection->count));
    if (thing->remembered) return TR(ui, "As last seen");
    if (thing->unbuilt)
        return TR(ui, "{1}% built", words_number(ui, (int64_t)(FIXED_ONE - thing->unbuilt) * 100 / FIXED_ONE));
    if (type_is_deposit(type))
        return TR(ui, "Workers: {1} of {2}", words_number(ui, control_groups_crew(hud->view, thing->id)),
                  words_number(ui, type->deposit.crew));
    if (thing->player == NEUTRAL) return words_verbatim("");
    if (!selection->count) return player_name(ui, thing->player, hud->controllers[thing->player]);
    if (detail->flags & UNIT_STUNNED) return wording_capitalised(ui, wording_flag(ui, UNIT_STUNNED));
    if (detail->amount) return TR(ui, "Carrying {1}", describe_amount(hud, detail->amount, detail->resource));
    return type->speed ? words_translate(ui, ORDERS[thing->order].activity) : words_verbatim("");
}

static Words describe_range(const Hud *hud, const ViewUnit *thing, const Weapon *weapon) {
    Ui *ui = hud->ui;
    Fixed most = int_min(view_stat(hud->view, hud->rules, thing, STAT_RANGE, weapon, weapon->range), RULES_MAX_RANGE);
    Fixed least =
        weapon->min_range ? view_stat(hud->view, hud->rules, thing, STAT_MIN_RANGE, weapon, weapon->min_range) : 0;
    return least ? TR(ui, "{1}–{2}", wording_fixed(ui, least), wording_fixed(ui, most)) : wording_fixed(ui, most);
}

/* `list` may be zeroed. */
static Words slashed(Ui *ui, Words list, Words item) {
    return list.utf8 ? words_fill(ui, words_verbatim("{1} / {2}"), (const Words[]){list, item, {0}}) : item;
}

/* With the player's own upgrades. Those of others are not known. */
static Words describe_arms(const Hud *hud, const ViewUnit *thing, const Weapon **weapons, int count) {
    Ui *ui = hud->ui;
    const UnitType *type = &hud->rules->types[thing->type];
    Words armour = words_number(ui, view_stat(hud->view, hud->rules, thing, STAT_ARMOUR, NULL, type->armour));
    if (!count) return TR(ui, "Armour {1}", armour);
    Words damages = {0};
    Words ranges = {0};
    bool is_melee = true;
    for (int i = 0; i < count; i++) {
        const Weapon *weapon = weapons[i];
        Words damage = words_number(ui, view_stat(hud->view, hud->rules, thing, STAT_DAMAGE, weapon, weapon->damage));
        int32_t burst = view_stat(hud->view, hud->rules, thing, STAT_BURST, weapon, weapon->burst);
        damages = slashed(ui, damages, burst > 1 ? TR(ui, "{1} × {2}", words_number(ui, burst), damage) : damage);
        ranges = slashed(ui, ranges, describe_range(hud, thing, weapon));
        is_melee &= view_stat(hud->view, hud->rules, thing, STAT_RANGE, weapon, weapon->range) <= ARMS_REACH;
    }
    if (is_melee) return TR(ui, "Damage {1}  ·  Melee  ·  Armour {2}", damages, armour);
    return TR(ui, "Damage {1}  ·  Range {2}  ·  Armour {3}", damages, ranges, armour);
}

static void show_arms(const Hud *hud, const ViewUnit *thing, Rect row) {
    Ui *ui = hud->ui;
    const Weapon *weapons[RULES_MAX_WEAPONS_OF_A_UNIT];
    int count = view_weapons(hud->rules, &hud->rules->types[thing->type], thing->detail, weapons);
    ui_label(ui, row, describe_arms(hud, thing, weapons, count), (LabelStyle){.size = TEXT_SMALL});
    if (!count || !ui_claim(ui, ui_id(ui, "arms", 0), row, 0).hovered) return;
    Sentences sentences = {0};
    for (int i = 0; i < count; i++) wording_weapon(&hud->wording, weapons[i], &sentences);
    ui_tooltip(ui, sentences_join(ui, TR(ui, "Weapons, before upgrades"), &sentences));
}

static void show_gauge(const Hud *hud, Rect row, Words figures, float share, Colour colour) {
    ui_label(hud->ui, rect_cut_right(&row, FIGURES_WIDTH, HUD_PADDING), figures,
             (LabelStyle){TEXT_SMALL, .align = ALIGN_RIGHT});
    ui_progress(hud->ui, rect_anchor(row, ANCHOR_CENTRE, row.width, 7), share, colour);
}

/* Of several units, the mean. */
static void show_health(const Hud *hud, const ViewUnit *thing, Rect row) {
    const Selection *selection = &hud->controls->selection;
    const SelectedType *all = &selection->types[thing->type];
    int32_t health = selection->count ? (int32_t)(all->health / all->count) : thing->health;
    int32_t most = selection->count ? (int32_t)(all->max_health / all->count)
                                    : int_max(view_max_health(thing->detail, &hud->rules->types[thing->type]), health);
    float share = (float)health / (float)most;
    show_gauge(hud, row, words_figures(hud->ui, "%d/%d", health, most), share, hud_health_colour(share));
}

static void draw_pips(Ui *ui, Rect row, int32_t filled, int32_t count, Colour colour) {
    row = rect_anchor(row, ANCHOR_LEFT, glm_min(row.width, 14 * (float)count), 9);
    for (int32_t pip = 0; pip < count; pip++)
        ui_box(ui, rect_cell(row, count, 1, 2, pip), 2, pip < filled ? colour : THEME_CONTROL);
}

static void show_pool(const Hud *hud, ViewPool held, Rect row, bool alone) {
    Ui *ui = hud->ui;
    const Pool *pool = &hud->rules->pools[held.index];
    int32_t value = held.value / FIXED_ONE;
    int32_t most = held.max / FIXED_ONE;
    Colour colour = palette_pool(pool);
    ui_claim(ui, ui_id(ui, "pool", held.index), row, 0);
    ui_tooltip(ui, words_translate(ui, pool->label.about));
    Words title = words_translate(ui, pool->label.title);
    LabelStyle style = {.size = TEXT_SMALL, .colour = colour_mix(colour, THEME_WHITE, 0.35F)};
    ui_label(ui, rect_cut_left(&row, glm_min(ui_label_width(ui, title, style) + 1, 0.45F * row.width), 6), title,
             style);
    LabelStyle plain = {.size = TEXT_SMALL};
    if (pool->style == POOL_NUMBER) {
        ui_label(ui, row, words_number(ui, value), plain);
        return;
    }
    /* As wide as when it is full, so that the bar keeps its length. */
    float width = alone ? FIGURES_WIDTH + 2 : ui_label_width(ui, words_figures(ui, "%d/%d", most, most), plain) + 2;
    plain.align = ALIGN_RIGHT;
    ui_label(ui, rect_cut_right(&row, width, 6), words_figures(ui, "%d/%d", value, most), plain);
    if (pool->style == POOL_PIPS && most && most <= MAX_PIPS)
        draw_pips(ui, row, value, most, colour);
    else
        ui_progress(ui, rect_anchor(row, ANCHOR_CENTRE, row.width, 7), (float)held.value / (float)int_max(held.max, 1),
                    colour);
}

/* Writes the pools that show, of several units their means, and returns how many. */
static int list_pools(const Hud *hud, const ViewUnit *thing, ViewPool pools[VIEW_POOLS_OF_A_UNIT]) {
    int count = 0;
    for (int i = 0; i < thing->detail->pool_count; i++) {
        ViewPool held = thing->detail->pools[i];
        const SelectedPool *sum = &hud->controls->selection.pools[held.index];
        if (sum->count) held = (ViewPool){held.index, (Fixed)(sum->value / sum->count), (Fixed)(sum->max / sum->count)};
        if (hud->rules->pools[held.index].style != POOL_HIDDEN) pools[count++] = held;
    }
    return count;
}

static int rows_for(int pool_count) {
    return (pool_count + POOLS_IN_A_ROW - 1) / POOLS_IN_A_ROW;
}

float hud_unit_panel_height(const Hud *hud, const ViewUnit *thing) {
    ViewPool pools[VIEW_POOLS_OF_A_UNIT];
    const UnitType *type = &hud->rules->types[thing->type];
    /* The cargo lies where the queue does, or over it in a type that has both. */
    bool has_both = thing->detail->capacity && type->makes.count;
    int more_lines = rows_for(list_pools(hud, thing, pools)) + (type_is_deposit(type) && !type_is_inert(type));
    return (float)(LEAST_HEIGHT + LINE_HEIGHT * more_lines + (thing->detail->capacity ? 4 : 0) +
                   (has_both ? HUD_QUEUE_HEIGHT : 0));
}

static void show_gauges(const Hud *hud, const ViewUnit *thing, Rect *rest) {
    const UnitType *type = &hud->rules->types[thing->type];
    if (!type_is_inert(type)) show_health(hud, thing, rect_cut_top(rest, LINE_HEIGHT, 0));
    if (type_is_deposit(type))
        show_gauge(hud, rect_cut_top(rest, LINE_HEIGHT, 0), describe_amount(hud, thing->amount, type->deposit.resource),
                   (float)thing->amount / (float)type->deposit.amount,
                   palette_resource(hud->rules, type->deposit.resource));
    ViewPool pools[VIEW_POOLS_OF_A_UNIT];
    int count = list_pools(hud, thing, pools);
    for (int first = 0; first < count; first += POOLS_IN_A_ROW) {
        Rect row = rect_cut_top(rest, LINE_HEIGHT, 0);
        int columns = int_min(count - first, POOLS_IN_A_ROW);
        for (int i = 0; i < columns; i++)
            show_pool(hud, pools[first + i], rect_cell(row, columns, 1, 14, i), columns == 1);
    }
}

void hud_unit_panel(Hud *hud, const ViewUnit *thing, Rect rest) {
    Ui *ui = hud->ui;
    const UnitType *type = &hud->rules->types[thing->type];
    LabelStyle muted = {.size = TEXT_SMALL, .colour = THEME_MUTED};
    Rect frame = rect_cut_left(&rest, glm_min(LEAST_HEIGHT, rest.width / 4), HUD_PADDING + 2);
    ui_gradient(ui, frame, THEME_CORNER, colour_mix(THEME_WELL, palette_player(thing->player), 0.25F), THEME_WELL);
    if (!ui_picture(ui, frame, type->portrait.path, (PictureStyle){PICTURE_COVER, .corner = THEME_CORNER}))
        hud_picture(hud, thing->type, thing->player, rect_inset(frame, 4, 4), THEME_WHITE);

    Rect title = rect_cut_top(&rest, TITLE_HEIGHT, 0);
    ui_label(ui, rect_cut_left(&title, title.width / 2, 0), hud_title(hud, thing->type),
             (LabelStyle){TEXT_BODY + 3, .bold = true});
    ui_label(ui, title, describe_state(hud, thing), (LabelStyle){TEXT_SMALL, THEME_ACCENT, .align = ALIGN_RIGHT});
    show_gauges(hud, thing, &rest);
    bool queued = hud_queue(hud, rect_anchor(rest, ANCHOR_BOTTOM, rest.width, HUD_QUEUE_HEIGHT));
    if (queued) rest.height -= HUD_QUEUE_HEIGHT + 3;
    if (thing->detail->capacity) hud_cargo(hud, thing, rect_cut_bottom(&rest, HUD_QUEUE_HEIGHT - 2, 0));
    if (queued) return;
    if (!type_is_deposit(type)) show_arms(hud, thing, rect_cut_top(&rest, LINE_HEIGHT, 2));
    Words about = words_translate(ui, type->label.about);
    if (ui_paragraph_height(ui, rest.width, about, muted) <= rest.height) ui_paragraph(ui, rest, about, muted);
}
