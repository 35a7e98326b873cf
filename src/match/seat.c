#include "match/seat.h"

#include "base/decimal.h"
#include "os/file.h"
#include "script/check/syntax.h"

#include <stdio.h>

static const char *const CONTROLLERS[] = {
    [CONTROLLER_NONE] = "none",    [CONTROLLER_EASY] = "ai:easy",  [CONTROLLER_NORMAL] = "ai:normal",
    [CONTROLLER_HARD] = "ai:hard", [CONTROLLER_CLOSED] = "closed", [CONTROLLER_BOT] = "FILE.lua",
};

const char *controller_name(Controller controller) {
    return controller == CONTROLLER_BOT ? "bot" : CONTROLLERS[controller];
}

bool match_level_seats(const Level *level, int player) {
    for (int32_t index = 0; index < level->spawn_count; index++)
        if (level->spawns[index].player == player) return true;
    return level->starts[player].given || level->seats[player];
}

/* A mission's `player 2 none` is a side for its script, and no place for a person. */
bool match_level_offers(const Level *level, int player) {
    return match_level_seats(level, player) &&
           !(level->script.path && player != 1 && level->seats[player] == LEVEL_SEAT_NONE);
}

static bool is_lua(Span name) {
    return name.size > 4 && span_is(span_slice(name, name.size - 4, name.size), ".lua");
}

static bool read_bot(Arena *arena, Span name, Seat *seat, Diag *diag) {
    seat->controller = CONTROLLER_BOT;
    if (!arena) return true;
    TextFile *bot = ARENA_NEW(arena, TextFile);
    FileContents contents;
    bot->file = arena_format(arena, "%.*s", name.size, name.bytes);
    if (!file_read(arena, bot->file, SCRIPT_MAX_SIZE, &contents, diag)) return false;
    *bot = (TextFile){bot->file, contents.bytes, contents.size};
    seat->bot = bot;
    return true;
}

static bool read_seat(Arena *arena, Span item, const char *what, Seat *seat, Diag *diag) {
    Phrase role;
    int32_t team = 0;
    item = span_slice(item, 0, item.size);
    /* A bot's path may have an `@` of its own. */
    int mark = is_lua(item) ? -1 : item.size - 1;
    while (mark >= 0 && item.bytes[mark] != '@') mark--;
    (void)snprintf(role.text, sizeof role.text, "a team in %s", what);
    if (mark >= 0 &&
        !decimal_read(span_slice(item, mark + 1, item.size), (Quantity){role.text, 1, 1, MAX_PLAYERS}, &team, diag))
        return false;
    if (mark >= 0) item = span_slice(item, 0, mark);
    *seat = (Seat){.team = (uint8_t)team};
    if (is_lua(item)) return read_bot(arena, item, seat, diag);
    (void)snprintf(role.text, sizeof role.text, "a controller for %s", what);
    int controller = keywords_read(KEYWORDS(CONTROLLERS), item, role.text, diag);
    if (controller >= 0) seat->controller = (Controller)controller;
    return controller >= 0;
}

int seats_parse(Arena *arena, const char *list, const char *what, Seat seats[PLAYER_NUMBERS], Diag *diag) {
    memset(seats, 0, PLAYER_NUMBERS * sizeof *seats);
    Span rest = span_of(list);
    for (int player = 1; player <= MAX_PLAYERS; player++) {
        Span item = rest;
        bool more = span_split(rest, ',', &item, &rest);
        if (!read_seat(arena, item, what, &seats[player], diag)) return 0;
        if (!more) return player;
    }
    return diag_error(diag, NOWHERE, "%s lists more than the %d players that a match can have", what, MAX_PLAYERS);
}

void seats_follow_level(Seat seats[PLAYER_NUMBERS], int chosen, const Level *level) {
    static const Controller OF_THE_LEVEL[] = {[LEVEL_SEAT_NONE] = CONTROLLER_NONE,
                                              [LEVEL_SEAT_EASY] = CONTROLLER_EASY,
                                              [LEVEL_SEAT_NORMAL] = CONTROLLER_NORMAL,
                                              [LEVEL_SEAT_HARD] = CONTROLLER_HARD,
                                              [LEVEL_SEAT_OPTIONAL] = CONTROLLER_CLOSED};
    for (int player = chosen + 1; player < PLAYER_NUMBERS; player++) {
        if (level->seats[player]) seats[player].controller = OF_THE_LEVEL[level->seats[player]];
        seats[player].is_optional = level->seats[player] == LEVEL_SEAT_OPTIONAL;
    }
}

bool seats_fit_level(const Seat seats[PLAYER_NUMBERS], const char *what, const Level *level, Diag *diag) {
    for (int player = 1; player < PLAYER_NUMBERS; player++) {
        const Seat *seat = &seats[player];
        if ((seat->bot || controller_is_ai(seat->controller)) && !match_level_seats(level, player))
            return diag_error(diag, NOWHERE,
                              "%s gives player %d to `%s`, but the level has no start or units for player %d", what,
                              player, seat->bot ? seat->bot->file : CONTROLLERS[seat->controller], player);
    }
    return true;
}
