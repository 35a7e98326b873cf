/* The C API's matches: creating, stepping, saving and restoring one. */
#include "match/match.h"
#include "api/state.h"
#include "match/serialize.h"
#include "project/game.h"

#include <stdlib.h>
#include <string.h>

_Static_assert((int)MYR_TICKS_PER_SECOND == TICKS_PER_SECOND && (int)MYR_SPECTATOR == SPECTATOR &&
                   (int)MYR_UNDECIDED == MATCH_UNDECIDED && (int)MYR_DRAW == MATCH_DRAWN,
               "the public header's numbers are passed straight through");

static _Thread_local Diag last_error;

Diag *api_error(void) {
    last_error = (Diag){0};
    return &last_error;
}

const char *myr_error(void) {
    return last_error.text;
}

const char *myr_version(void) {
    return MYRIAD_VERSION;
}

static bool load_game(MyrMatch *match, const char *path, const char *level, Diag *diag) {
    if (!level) return diag_error(diag, NOWHERE, "a match needs a level: a file, or a name such as `duel`");
    Arena *arena = &match->arena;
    GameFolder game;
    if (!game_open_over(arena, path ? path : game_around(arena, level), myr_default_game(), &game, diag) ||
        !game_load_rules(arena, &game, &match->rules, diag) ||
        !game_read_match_scripts(arena, &game, &match->desc, diag))
        return false;
    const char *file = game_find_level(arena, &game, arena_format(arena, "%s", level), diag);
    return file && game_load_level(arena, file, &match->level, diag);
}

static bool seat_players(MyrMatch *match, const char *players, Diag *diag) {
    Seat *seats = match->desc.seats;
    int chosen = players ? seats_parse(&match->arena, players, "`players`", seats, diag) : 0;
    if (players && !chosen) return false;
    seats_follow_level(seats, chosen, &match->level);
    return seats_fit_level(seats, "`players`", &match->level, diag);
}

static bool choose(Choices *choices, const char *factions, const char *options, Diag *diag) {
    return (!factions || choices_parse_factions(choices, span_of(factions), diag)) &&
           (!options || !options[0] || choices_parse_options(choices, span_of(options), diag));
}

MyrMatch *myr_match_create(const char *game, const char *level, const char *players, uint64_t seed) {
    return myr_match_create_with(game, level, players, NULL, NULL, seed);
}

MyrMatch *myr_match_create_with(const char *game, const char *level, const char *players, const char *factions,
                                const char *options, uint64_t seed) {
    MyrMatch *match = ARENA_NEW_OWNER(MyrMatch);
    match->desc =
        (MatchDesc){.level = &match->level, .rules = &match->rules, .seed = seed, .machine = machine_of_one_thread()};
    Diag diag = {0};
    if (load_game(match, game, level, &diag) && seat_players(match, players, &diag) &&
        choose(&match->desc.choices, factions, options, &diag))
        match->match = match_create(&match->desc, &diag);
    if (match->match) return match;
    *api_error() = diag;
    myr_match_destroy(match);
    return NULL;
}

void myr_match_destroy(MyrMatch *match) {
    if (!match) return;
    for (int i = 0; i <= PLAYER_NUMBERS; i++) api_free_view(match->views[i]);
    match_destroy(match->match);
    arena_free(&match->arena);
}

/* Copies any new script error, since messages are soon overwritten by what other scripts print. */
static void keep_script_error(MyrMatch *match) {
    const ScriptStatusReport *report = match_script_report(match->match);
    int32_t first = int_max(match->notes_read, report->message_count - SCRIPT_MAX_MESSAGES);
    for (int32_t number = first; number < report->message_count; number++)
        if (report->messages[number % SCRIPT_MAX_MESSAGES].error)
            match->script_error = report->messages[number % SCRIPT_MAX_MESSAGES];
    match->notes_read = report->message_count;
}

void myr_match_step(MyrMatch *match) {
    match_step(match->match);
    keep_script_error(match);
}

const char *myr_match_script_fault(const MyrMatch *match) {
    return match->script_error.error ? match->script_error.text : NULL;
}

int32_t myr_match_ticks(const MyrMatch *match) {
    return match_ticks(match->match);
}

int myr_match_winner(const MyrMatch *match) {
    return match_winner(match->match);
}

uint64_t myr_match_checksum(const MyrMatch *match) {
    return match_checksum(match->match);
}

int32_t myr_match_width(const MyrMatch *match) {
    return match->level.terrain.width;
}

int32_t myr_match_depth(const MyrMatch *match) {
    return match->level.terrain.depth;
}

int myr_match_team(const MyrMatch *match, int player) {
    if (player < 1 || player > MAX_PLAYERS) return 0;
    Seat seat = match_seat(match->match, player);
    return seat.controller == CONTROLLER_CLOSED ? 0 : seat.team;
}

const char *myr_match_faction(const MyrMatch *match, int player) {
    return myr_match_team(match, player) ? match_faction_name(match->match, player) : NULL;
}

int32_t api_find_name(NameList names, const char *name) {
    int32_t index = name ? names.count - 1 : -1;
    while (index >= 0 && strcmp(name_list_at(names, index), name) != 0) index--;
    return index;
}

const char *myr_match_option(const MyrMatch *match, const char *option) {
    const Rules *rules = &match->rules;
    int32_t index = api_find_name(NAMES_OF(rules->options, rules->option_count), option);
    return index < 0 ? NULL : rules->options[index].choices[match_choices(match->match)->options[index]];
}

bool api_check_player(const MyrMatch *match, int player) {
    return myr_match_team(match, player) || diag_error(api_error(), NOWHERE, "this match has no player %d", player);
}

bool api_point(const MyrMatch *match, double x, double z, Point *point) {
    /* Written so that NaN is off the map too. */
    bool inside = x >= 0 && z >= 0 && x < myr_match_width(match) && z < myr_match_depth(match);
    if (inside) *point = (Point){(Fixed)(x * FIXED_ONE), (Fixed)(z * FIXED_ONE)};
    return inside;
}

bool myr_match_start_position(const MyrMatch *match, int player, double *x, double *z) {
    if (!myr_match_team(match, player) || !match->level.starts[player].given) return false;
    api_give_point(match->level.starts[player].at, x, z);
    return true;
}

const char *myr_match_type_name(const MyrMatch *match, size_t index) {
    return index < (size_t)match->rules.type_count ? match->rules.types[index].name : NULL;
}

const char *myr_match_resource_name(const MyrMatch *match, size_t index) {
    return index < (size_t)match->rules.resource_count ? match->rules.resources[index].name : NULL;
}

const char *myr_match_pool_name(const MyrMatch *match, size_t index) {
    return index < (size_t)match->rules.pool_count ? match->rules.pools[index].name : NULL;
}

const char *myr_match_modifier_name(const MyrMatch *match, size_t index) {
    return index < (size_t)match->rules.modifier_count ? match->rules.modifiers[index].name : NULL;
}

const char *myr_match_faction_name(const MyrMatch *match, size_t index) {
    const Rules *rules = &match->rules;
    return index < (size_t)rules->faction_count ? rules->upgrades[(size_t)rules->first_faction + index].name : NULL;
}

void *myr_match_snapshot(const MyrMatch *match, size_t *size) {
    SCOPED Arena arena = {0};
    const uint8_t *bytes = match_save(match->match, &arena, size);
    void *copy = malloc(*size);
    if (copy)
        memcpy(copy, bytes, *size);
    else
        diag_error(api_error(), NOWHERE, "there is no memory for a snapshot of %zu bytes", *size);
    return copy;
}

bool myr_match_restore(MyrMatch *match, const void *snapshot, size_t size) {
    Diag diag = {0};
    Match *restored = match_restore(&match->desc, snapshot, snapshot ? size : 0, &diag);
    if (!restored) {
        *api_error() = diag;
        return false;
    }
    match_destroy(match->match);
    match->match = restored;
    match->restores++;
    match->notes_read = 0;
    match->script_error.error = false;
    return true;
}
