#include "cli/drawing.h"

#include "match/match.h"

Flag flag_player(const char *help, int32_t *into) {
    return flag_count("player", "N", help, 1, MAX_PLAYERS, into);
}

Flag flag_validate(GpuVulkanDesc *desc) {
    return flag_switch("validate", "check every Vulkan call, and fail if any is at fault", &desc->validate);
}

bool drawing_find_player(const Level *level, int asked, int *player, Diag *diag) {
    bool seated[PLAYER_SLOTS] = {false};
    for (int seat = 1; seat <= MAX_PLAYERS; seat++) seated[seat] = match_level_seats(level, seat);
    *player = SPECTATOR;
    for (int seat = MAX_PLAYERS; seat > NEUTRAL; seat--)
        if (seated[seat]) *player = seat;
    if (!asked || *player == SPECTATOR) return true;
    *player = asked;
    return seated[asked] || diag_error(diag, NOWHERE, "player %d has no units on this level", asked);
}
