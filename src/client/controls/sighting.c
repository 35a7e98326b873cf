#include "client/controls/sighting.h"

Sighting sighting_of_row(const View *view, int32_t row) {
    const ViewUnits *units = &view->units;
    const ViewDetail *detail = view_detail(view, units->id[row]);
    return (Sighting){units->id[row],     units->type[row], units->player[row],        units->at[row],
                      units->health[row], detail->amount,   .unbuilt = detail->unbuilt};
}

Sighting sighting_of_site(const ViewSite *site) {
    return (Sighting){site->id, site->type, site->player, site->at, site->health, site->amount, site->unbuilt, true};
}

Sighting sighting_find(const View *view, UnitId id) {
    for (int32_t row = 0; row < view->units.count; row++)
        if (view->units.id[row] == id) return sighting_of_row(view, row);
    for (int32_t i = 0; i < view->remembered_count; i++)
        if (view->remembered[i].id == id) return sighting_of_site(&view->remembered[i]);
    return (Sighting){0};
}

bool sighting_is_friend(const View *view, const Sighting *sighting) {
    return sighting->id && view->player != SPECTATOR && view->teams[sighting->player] == view->teams[view->player];
}

bool sighting_is_enemy(const View *view, const Rules *rules, const Sighting *sighting) {
    return sighting->id && view->player != SPECTATOR && !sighting_is_friend(view, sighting) &&
           !type_is_deposit(&rules->types[sighting->type]);
}
