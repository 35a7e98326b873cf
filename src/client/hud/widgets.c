/* The pieces that the HUD's panels share: key caps, badges, pictures and common sentences. */
#include "client/hud/hud.h"

#include "render/palette.h"
#include "view/rule_queries.h"

UiInteraction hud_hotkey_tile(Hud *hud, Hotkey hotkey, Rect rect, bool lit) {
    Ui *ui = hud->ui;
    UiInteraction touch = ui_tile(ui, ui_id(ui, "hotkey", (int)hotkey), rect, lit);
    ui_tooltip(ui, TR(ui, "{1} ({2})", words_translate(ui, hotkey_title(hotkey)), hud_key(hud, hotkey)));
    if (!touch.clicks) return touch;
    hud->asked = hotkey;
    hud->asked_with = (KeyModifiers){touch.shift, .control = touch.control};
    return touch;
}

Words hud_key(const Hud *hud, Hotkey hotkey) {
    return words_verbatim(hud->input->key_labels[hud->session->settings->bindings.keys[hotkey]]);
}

static void draw_tag(Ui *ui, Rect rect, Anchor corner, Words words, Colour colour) {
    LabelStyle style = {HUD_TEXT_TINY + 1, colour, ALIGN_CENTRE, .bold = true};
    float width = glm_clamp(ui_label_width(ui, words, style) + 6, 14, rect.width - 4);
    Rect tag = rect_anchor(rect_inset(rect, 2, 2), corner, width, 14);
    ui_box(ui, tag, 4, colour_faded(THEME_WELL, 0.8F));
    ui_label(ui, tag, words, style);
}

void hud_key_cap(const Hud *hud, Hotkey hotkey, Rect rect) {
    Words key = hud_key(hud, hotkey);
    if (key.utf8[0]) draw_tag(hud->ui, rect, ANCHOR_TOP_LEFT, key, THEME_ACCENT);
}

void hud_badge(Ui *ui, Rect rect, int32_t number) {
    draw_tag(ui, rect, ANCHOR_TOP_RIGHT, words_number(ui, number), THEME_TEXT);
}

Colour hud_health_colour(float share) {
    if (share > 0.6F) return THEME_GOOD;
    return share > 0.3F ? THEME_ACCENT : THEME_BAD;
}

Words hud_title(const Hud *hud, Product product) {
    return words_translate(hud->ui, product_label(hud->rules, product).title);
}

static void draw_upgrade(const Hud *hud, const Upgrade *upgrade, Rect rect, Colour tint) {
    Ui *ui = hud->ui;
    const Change *of = upgrade->boost.of;
    Symbol symbol = SYMBOL_SPARK;
    if (!change_is_none(of[STAT_HEALTH])) symbol = SYMBOL_PLUS;
    if (!change_is_none(of[STAT_BUILD_TIME])) symbol = SYMBOL_CLOCK;
    if (!change_is_none(of[STAT_SPEED])) symbol = SYMBOL_CHEVRONS;
    if (!change_is_none(of[STAT_RANGE])) symbol = SYMBOL_SIGHTS;
    if (!change_is_none(of[STAT_ARMOUR])) symbol = SYMBOL_SHIELD;
    if (!change_is_none(of[STAT_DAMAGE])) symbol = SYMBOL_SWORD;
    Colour colour = colour_mix((Colour)COLOUR(0x8fd6ff), THEME_DISABLED, 1 - (float)tint.g / UINT8_MAX);
    float side = 0.66F * glm_min(rect.width, rect.height);
    Rect square = rect_anchor(rect, ANCHOR_CENTRE, side, side);
    symbol_draw(ui, symbol, square, colour);
    /* A second step of the same research would otherwise look like the first. */
    Products needs = upgrade->price.prerequisites;
    for (int32_t i = 0; i < needs.count; i++)
        if (product_is_upgrade(needs.items[i]))
            symbol_draw(ui, SYMBOL_PLUS, (Rect){square.x + 0.85F * side, square.y + side / 2, side / 2, side / 2},
                        colour);
}

void hud_resource_icon(const Hud *hud, int32_t resource, Rect rect) {
    if (!ui_picture(hud->ui, rect_inset(rect, -2, -2), hud->rules->resources[resource].icon.path, (PictureStyle){0}))
        symbol_draw_gem(hud->ui, rect, palette_resource(hud->rules, resource));
}

static const char *icon_of(const Rules *rules, Product product) {
    if (product_is_upgrade(product)) return rules->upgrades[product - FIRST_UPGRADE].icon.path;
    const UnitType *type = &rules->types[product];
    return type->icon.path[0] ? type->icon.path : type->portrait.path;
}

void hud_picture(const Hud *hud, Product product, int player, Rect rect, Colour tint) {
    if (ui_picture(hud->ui, rect, icon_of(hud->rules, product),
                   (PictureStyle){.tint = tint, .corner = THEME_CORNER / 2}))
        return;
    if (product_is_upgrade(product))
        draw_upgrade(hud, &hud->rules->upgrades[product - FIRST_UPGRADE], rect, tint);
    else
        portrait_draw(&hud->ui->list, hud->portraits, product, ui_pixels(hud->ui, rect), palette_player(player), tint);
}

Words hud_supply(const Hud *hud, const PlayerEconomy *economy) {
    int32_t limit = economy_supply_limit(economy, hud->rules);
    return limit ? words_figures(hud->ui, "%d/%d", economy->supply_used, limit)
                 : words_number(hud->ui, economy->supply_used);
}

Words hud_supply_advice(const Hud *hud) {
    const Rules *rules = hud->rules;
    const UnitType *best = NULL;
    if (hud->view->economy.supply_given >= economy_supply_cap(&hud->view->economy, rules))
        return TR(hud->ui, "Supply is at its limit.");
    for (const UnitType *type = rules->types; type < rules->types + rules->type_count; type++)
        if (type->supply_given && price_total(&type->price) &&
            !economy_rules_out(&hud->view->economy, rules, type->price.condition) &&
            (!best || price_total(&type->price) < price_total(&best->price)))
            best = type;
    if (!best) return TR(hud->ui, "Supply is at its limit.");
    return TR(hud->ui, "For more supply, build: {1}", words_translate(hud->ui, best->label.title));
}

static Words describe_unmet(const Hud *hud, int32_t unmet) {
    Ui *ui = hud->ui;
    const Wording *wording = &hud->wording;
    const Rules *rules = hud->rules;
    if (unmet >= UNMET_ABILITY_TARGETS)
        return TR(ui, "It must be aimed at: {1}",
                  wording_units(wording, rules->abilities[unmet - UNMET_ABILITY_TARGETS].targets));
    if (unmet >= UNMET_ABILITY_WHEN)
        return wording_sentence(ui, TR(ui, "only while {1}",
                                       wording_condition(wording, rules->abilities[unmet - UNMET_ABILITY_WHEN].when)));
    if (unmet >= UNMET_SITE && unmet < UNMET_ABILITY_REQUIRES)
        return wording_sentence(
            ui, TR(ui, "must stand {1}", wording_condition(wording, rules->types[unmet - UNMET_SITE].site)));
    const Price *price = unmet >= UNMET_ABILITY_REQUIRES ? &rules->abilities[unmet - UNMET_ABILITY_REQUIRES].price
                                                         : product_price(rules, unmet - UNMET_REQUIRES);
    return TR(ui, "Requires: {1}", wording_requirement(wording, price->condition));
}

Words hud_refusal(const Hud *hud, Verdict verdict) {
    Ui *ui = hud->ui;
    if (verdict.refusal == REFUSAL_PLACE && verdict.lacking)
        return verdict.lacking == OBSTACLE_THING ? TR(ui, "A building or a deposit is in the way.")
                                                 : TR(ui, "That needs flat, dry, open ground.");
    if (verdict.refusal == REFUSAL_CONDITION && verdict.lacking) return describe_unmet(hud, verdict.lacking);
    if (verdict.refusal == REFUSAL_NOT_READY && verdict.lacking)
        return TR(ui, "Not while it is {1}.", wording_flag(ui, (uint32_t)verdict.lacking));
    if (verdict.refusal == REFUSAL_RUNAWAY && verdict.lacking != NO_SUBJECT)
        return TR(ui, "{1} kept starting more effects, and was cut short.",
                  words_translate(ui, hud->rules->abilities[verdict.lacking].label.title));
    switch (verdict.refusal) {
    case REFUSAL_POOL:
        return TR(ui, "Not enough {1}.", words_translate(ui, hud->rules->pools[verdict.lacking].label.title));
    case REFUSAL_RESOURCES:
        return TR(ui, "Not enough {1}.", words_translate(ui, hud->rules->resources[verdict.lacking].label.title));
    case REFUSAL_PREREQUISITE: return TR(ui, "Requires: {1}", hud_title(hud, verdict.lacking));
    case REFUSAL_SUPPLY: return TR(ui, "Not enough supply. {1}", hud_supply_advice(hud));
    default: return words_translate(ui, refusal_text(verdict.refusal));
    }
}
