/* The selection's panel, which tells all about one thing or one type or has a tile for each of several types, and the
 * buttons that select. */
#include "client/hud/hud.h"
#include "render/palette.h"

enum { QUEUE_HEIGHT = 42, LINE_HEIGHT = 19, GAP = 3 };

static Colour health_colour(float share) {
    if (share > 0.6F) return THEME_GOOD;
    return share > 0.3F ? THEME_ACCENT : THEME_BAD;
}

static Words describe_order(const Hud *hud, Order order) {
    return words_translate(hud->ui, ORDERS[order].activity);
}

static Words describe_amount(const Hud *hud, int32_t amount, int32_t resource) {
    Ui *ui = hud->ui;
    return TR(ui, "{1} {2}", words_number(ui, amount),
              words_translate(ui, hud->rules->resources[resource].label.title));
}

static Words describe_state(const Hud *hud, const ViewUnit *thing) {
    Ui *ui = hud->ui;
    const Selection *selection = &hud->controls->selection;
    const UnitType *type = &hud->rules->types[thing->type];
    const ViewDetail *detail = view_detail(hud->view, thing->id);
    if (selection->count > 1) return TR(ui, "{1} selected", words_number(ui, selection->count));
    if (thing->remembered) return TR(ui, "As last seen");
    if (thing->unbuilt)
        return TR(ui, "{1}% built", words_number(ui, (int64_t)(FIXED_ONE - thing->unbuilt) * 100 / FIXED_ONE));
    if (type_is_deposit(type))
        return TR(ui, "Workers: {1} of {2}", words_number(ui, control_groups_crew(hud->view, thing->id)),
                  words_number(ui, type->deposit.crew));
    if (thing->player == NEUTRAL) return words_verbatim("");
    if (!selection->count) return player_name(ui, thing->player, hud->controllers[thing->player]);
    if (detail->amount) return TR(ui, "Carrying {1}", describe_amount(hud, detail->amount, detail->resource));
    if (detail->modifier_count)
        return words_translate(ui, hud->rules->modifiers[detail->modifiers[0].index].label.title);
    return type->speed ? describe_order(hud, (Order)hud->view->units.order[selection->rows[0]]) : words_verbatim("");
}

/* With the player's own upgrades. Those of others are not known. */
static Words describe_arms(const Hud *hud, const ViewUnit *thing) {
    Ui *ui = hud->ui;
    const UnitType *type = &hud->rules->types[thing->type];
    const PlayerEconomy *economy = thing->player == hud->view->player ? &hud->view->economy : NULL;
    const Weapon *weapon = type->weapon;
    Words armour = words_number(
        ui, change_apply(view_change(hud->rules, economy, type, thing->detail, STAT_ARMOUR, NULL), type->armour));
    if (!weapon) return TR(ui, "Armour {1}", armour);
    Words damage = words_number(
        ui, change_apply(view_change(hud->rules, economy, type, thing->detail, STAT_DAMAGE, weapon), weapon->damage));
    Fixed range =
        change_apply(view_change(hud->rules, economy, type, thing->detail, STAT_RANGE, weapon), weapon->range);
    if (range <= ARMS_REACH) return TR(ui, "Damage {1}  ·  Melee  ·  Armour {2}", damage, armour);
    return TR(ui, "Damage {1}  ·  Range {2}  ·  Armour {3}", damage,
              words_figures(ui, "%.3g", (double)fixed_to_float(range)), armour);
}

static void show_gauge(const Hud *hud, const ViewUnit *thing, Rect row) {
    Ui *ui = hud->ui;
    const UnitType *type = &hud->rules->types[thing->type];
    bool deposit = type_is_deposit(type);
    float share =
        deposit ? (float)thing->amount / (float)type->deposit.amount : (float)thing->health / (float)type->health;
    ui_label(ui, rect_cut_right(&row, 84, HUD_PADDING),
             deposit ? describe_amount(hud, thing->amount, type->deposit.resource)
                     : words_figures(ui, "%d/%d", thing->health, type->health),
             (LabelStyle){TEXT_SMALL, .align = ALIGN_RIGHT});
    ui_progress(ui, rect_anchor(row, ANCHOR_CENTRE, row.width, 7), share,
                deposit ? palette_resource(hud->rules, type->deposit.resource) : health_colour(share));
}

static void show_one(Hud *hud, ViewUnit thing, Rect rest) {
    Ui *ui = hud->ui;
    const UnitType *type = &hud->rules->types[thing.type];
    LabelStyle muted = {.size = TEXT_SMALL, .colour = THEME_MUTED};
    Rect frame = rect_cut_left(&rest, glm_min(rest.height, rest.width / 4), HUD_PADDING + 2);
    ui_gradient(ui, frame, THEME_CORNER, colour_mix(THEME_WELL, palette_player(thing.player), 0.25F), THEME_WELL);
    hud_picture(hud, thing.type, thing.player, rect_inset(frame, 4, 4), THEME_WHITE);

    Rect title = rect_cut_top(&rest, 24, 0);
    ui_label(ui, rect_cut_left(&title, title.width / 2, 0), hud_title(hud, thing.type),
             (LabelStyle){TEXT_BODY + 3, .bold = true});
    ui_label(ui, title, describe_state(hud, &thing), (LabelStyle){TEXT_SMALL, THEME_ACCENT, .align = ALIGN_RIGHT});
    show_gauge(hud, &thing, rect_cut_top(&rest, LINE_HEIGHT, 0));
    if (hud_queue(hud, rect_anchor(rest, ANCHOR_BOTTOM, rest.width, QUEUE_HEIGHT))) return;
    if (!type_is_deposit(type))
        ui_label(ui, rect_cut_top(&rest, LINE_HEIGHT, 2), describe_arms(hud, &thing), (LabelStyle){.size = TEXT_SMALL});
    Words about = words_translate(ui, type->label.about);
    if (ui_paragraph_height(ui, rest.width, about, muted) <= rest.height) ui_paragraph(ui, rest, about, muted);
}

static UiInteraction show_squad(Hud *hud, int32_t type, Rect rect, bool lit) {
    Ui *ui = hud->ui;
    const SelectedType *selected_type = &hud->controls->selection.types[type];
    UiInteraction touch = ui_tile(ui, ui_id(ui, "squad", type), rect, lit);
    ui_tooltip(ui, TR(ui, "{1}: click to keep only these, or Shift-click to drop them.", hud_title(hud, type)));
    Rect picture = rect_inset(rect, 3, 3);
    float share = (float)selected_type->health / (float)selected_type->count / (float)hud->rules->types[type].health;
    ui_progress(ui, rect_cut_bottom(&picture, 4, 1), share, health_colour(share));
    hud_picture(hud, type, hud->view->player, picture, THEME_WHITE);
    hud_badge(ui, rect, selected_type->count);
    return touch;
}

static void show_squads(Hud *hud, Rect room) {
    Selection *selection = &hud->controls->selection;
    int count = 0;
    for (int32_t type = 0; type < hud->rules->type_count; type++) count += selection->types[type].count > 0;
    int rows = 1;
    while ((float)count * room.height / (float)(rows * rows) > 1.5F * room.width) rows++;
    int columns = (count + rows - 1) / rows;
    room.width = glm_min(room.width, (float)columns * (room.height / (float)rows + GAP));

    int32_t clicked = NO_TYPE;
    bool drop = false;
    for (int32_t type = 0, cell = 0; type < hud->rules->type_count; type++) {
        if (!selection->types[type].count) continue;
        UiInteraction touch =
            show_squad(hud, type, rect_cell(room, columns, rows, GAP, cell++), type == selection->focus);
        if (!touch.clicks) continue;
        clicked = type;
        drop = touch.shift;
    }
    if (clicked != NO_TYPE) selection_narrow(selection, hud->view, clicked, !drop);
}

static void show_many(Hud *hud, Rect rest) {
    Ui *ui = hud->ui;
    const Selection *selection = &hud->controls->selection;
    if (hud_queue(hud, rect_anchor(rest, ANCHOR_BOTTOM, rest.width, QUEUE_HEIGHT))) {
        rest.height -= QUEUE_HEIGHT + GAP;
    } else {
        Rect title = rect_cut_top(&rest, 24, 6);
        ui_label(ui, rect_cut_left(&title, title.width / 2, 0),
                 TR(ui, "{1} selected", words_number(ui, selection->count)), (LabelStyle){TEXT_BODY + 3, .bold = true});
        ui_label(ui, title,
                 TR(ui, "{1} ({2} for the next)", hud_title(hud, selection->focus), hud_key(hud, HOTKEY_NEXT_TYPE)),
                 (LabelStyle){TEXT_SMALL, THEME_MUTED, .align = ALIGN_RIGHT});
    }
    show_squads(hud, rest);
}

/* One of the selected, with the mean health of them all. */
static ViewUnit typical(const Hud *hud) {
    const Selection *selection = &hud->controls->selection;
    if (!selection->count) return selection->inspected;
    ViewUnit thing = view_unit(hud->view, selection->rows[0]);
    thing.health = (int32_t)(selection->types[thing.type].health / selection->count);
    return thing;
}

void hud_selection(Hud *hud, Rect room) {
    const Selection *selection = &hud->controls->selection;
    if (!selection->count && !selection->inspected.id) return;
    ui_panel_at(hud->ui, room);
    Rect inside = rect_inset(room, HUD_PADDING, HUD_PADDING);
    if (selection->count && selection->types[selection->focus].count < selection->count)
        show_many(hud, inside);
    else
        show_one(hud, typical(hud), inside);
}

/* The buttons that select: idle workers, the army and the control groups. */

static void show_group(Hud *hud, Hotkey hotkey, Rect rect, ControlGroup group, bool lit) {
    Ui *ui = hud->ui;
    hud_hotkey_tile(hud, hotkey, rect, lit);
    Rect rest = rect_inset(rect, 3, 2);
    /* Ten groups on a narrow screen leave no room for pictures. */
    if (rect.width > 1.3F * rect.height)
        hud_picture(hud, group.type, hud->view->player, rect_anchor(rest, ANCHOR_CENTRE, rest.height, rest.height),
                    THEME_WHITE);
    ui_label(ui, rect_cut_bottom(&rest, TEXT_SMALL, 0), words_number(ui, group.count),
             (LabelStyle){TEXT_SMALL, THEME_TEXT, ALIGN_RIGHT, .bold = true, .shadow = true});
    hud_key_cap(hud, hotkey, rect);
}

void hud_select_buttons(Hud *hud, Rect room) {
    const ControlGroups *control_groups = &hud->controls->control_groups;
    if (control_groups->idle.count)
        show_group(hud, HOTKEY_IDLE_WORKER, rect_cell(room, 2, 1, 4, 1), control_groups->idle, true);
    if (control_groups->army.count)
        show_group(hud, HOTKEY_SELECT_ARMY, rect_cell(room, 2, 1, 4, 0), control_groups->army, false);
}

bool hud_groups(Hud *hud, Rect room) {
    enum { WIDEST = 64 };
    const ControlGroup *groups = hud->controls->control_groups.groups;
    int count = 0;
    for (int i = 0; i < GROUP_COUNT; i++) count += groups[i].count > 0;
    float width = glm_min((room.width + GAP) / (float)int_max(count, 1) - GAP, WIDEST);
    for (int i = 0; i < GROUP_COUNT; i++)
        if (groups[i].count)
            show_group(hud, (Hotkey)(HOTKEY_FIRST_GROUP + i), rect_cut_left(&room, width, GAP), groups[i], false);
    return count > 0;
}
