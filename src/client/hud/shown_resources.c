/* Which resources the HUD shows. A battle with no economy leaves out those that nothing in it can spend. */
#include "client/hud/hud.h"

typedef struct ResourceUses {
    bool all;
    const char *titles[RULES_MAX_RESOURCES]; /* of an ability or a weapon that costs each; NULL with none */
} ResourceUses;

static void note_price(ResourceUses *uses, const Price *price, Label label) {
    for (int resource = 0; resource < RULES_MAX_RESOURCES; resource++)
        if (price->cost[resource]) uses->titles[resource] = label.title;
}

static void note_player(ResourceUses *uses, const Hud *hud, const PlayerEconomy *economy, int player) {
    uses->all |= hud->level->starts[player].given || economy->gathered;
    for (int32_t index = 0; !uses->all && index < hud->rules->type_count; index++) {
        const UnitType *type = &hud->rules->types[index];
        if (!economy->owned[index]) continue;
        uses->all = type->makes.count || type->builds.count || type_is_worker(type);
        for (int32_t i = 0; i < type->ability_count; i++)
            note_price(uses, &type->abilities[i]->price, type->abilities[i]->label);
        for (int32_t i = 0; i < type->weapons.count; i++)
            note_price(uses, &type->weapons.items[i]->price, type->weapons.items[i]->label);
    }
}

ShownResources hud_shown_resources(const Hud *hud) {
    const PlayerEconomy *economies = hud->session->report.economies;
    /* A script may keep a score in a resource. */
    ResourceUses uses = {.all = hud->has_script};
    if (!economies) note_player(&uses, hud, &hud->view->economy, hud->view->player);
    for (int player = 1; economies && player < PLAYER_NUMBERS; player++)
        note_player(&uses, hud, &economies[player], player);
    ShownResources shown = {0};
    for (int32_t i = 0; i < hud->rules->resource_count; i++)
        if (uses.all || uses.titles[i])
            shown.items[shown.count++] = (ShownResource){i, uses.all ? NULL : uses.titles[i]};
    return shown;
}
