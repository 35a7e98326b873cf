#include "replay/take_over.h"

#include "match/lockstep.h"
#include "match/serialize.h"
#include "match/state.h"
#include "replay/turn_reader.h"
#include "save/compression.h"
#include "save/saved_game.h"

static bool catch_up(Match *match, const ReplaySegment *segment, int32_t from, int32_t to, Diag *diag) {
    TurnReader reader = {0};
    bool whole = turn_reader_go_to(&reader, segment, from, diag);
    while (whole && reader.tick < to) {
        Turn turn;
        whole = turn_reader_take(&reader, &turn, &(uint32_t){0}, diag);
        (void)match_take_orders(match);
        if (whole) match_play_turn(match, turn);
    }
    turn_reader_free(&reader);
    return whole;
}

Match *take_over_revive(const MatchDesc *desc, const ReplaySegment *segment, int32_t tick, Diag *diag) {
    const ReplayRecord *record = segment_save_before(segment, tick);
    Arena scratch = {0};
    Bytes save;
    bool unpacked = decompress(&scratch, record->packed, STORED_MAX_BYTES, &save) ||
                    diag_error(diag, NOWHERE, "the replay is damaged at tick %d", record->tick);
    Match *match = unpacked ? match_restore(desc, save.at, save.size, diag) : NULL;
    arena_free(&scratch);
    if (match && catch_up(match, segment, record->tick, tick, diag)) return match;
    match_destroy(match);
    return NULL;
}

bool take_over_seat(Match *match, int player, Diag *diag) {
    const Level *level = match->level;
    RunningScript *slots = match->scripts.slots;
    if (player <= NEUTRAL || player >= PLAYER_NUMBERS || match->seats[player].controller == CONTROLLER_CLOSED)
        return diag_error(diag, NOWHERE, "player %d takes no part in this match", player);
    if (level->script.path && !slots[MISSION_INDEX].script)
        return diag_error(diag, NOWHERE, "this mission cannot be played on, since only its host had its script");
    script_destroy(slots[player].script);
    slots[player].script = NULL;
    match_set_controller(match, player, CONTROLLER_NONE);
    for (int other = NEUTRAL + 1; other < PLAYER_NUMBERS; other++) {
        bool empty = match->seats[other].controller == CONTROLLER_NONE;
        if (other != player && empty && level->starts[other].given && !level->seats[other] && !level->script.path)
            match_set_controller(match, other, CONTROLLER_NORMAL);
    }
    return true;
}

void take_over_absent_people(Match *match, int player) {
    for (int other = NEUTRAL + 1; other < PLAYER_NUMBERS; other++)
        if (other != player && match_seat_is_networked(match, other) &&
            match->seats[other].controller == CONTROLLER_NONE)
            match_set_controller(match, other, CONTROLLER_NORMAL);
}
