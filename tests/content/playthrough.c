#include "content/playthrough.h"

#include "match/match.h"
#include "project/game.h"
#include "support/scratch.h"

#include <stdlib.h>
#include <string.h>

static const GameFolder GAME = {.own = MYRIAD_SOURCE_DIR "/game"};

int playthrough_enter(void **state) {
    *state = calloc(1, sizeof(Playthrough));
    return !*state;
}

static void clear(Playthrough *play) {
    match_destroy(play->match);
    arena_free(&play->arena);
    *play = (Playthrough){0};
}

int playthrough_leave(void **state) {
    clear(*state);
    free(*state);
    return 0;
}

static TextFile read_source(Arena *arena, const char *file) {
    const char *text = scratch_read(arena, arena_format(arena, MYRIAD_SOURCE_DIR "/%s", file));
    return (TextFile){file, text, strlen(text)};
}

static bool load_rules(Playthrough *play, const char *text, Diag *diag) {
    if (!text) return game_load_rules(&play->arena, &GAME, &play->rules, diag);
    return rules_parse(&play->arena, &(TextFile){"rules", text, strlen(text)}, 1, &play->rules, diag);
}

static bool load_level(Playthrough *play, const PlaythroughDesc *desc, Diag *diag) {
    Arena *arena = &play->arena;
    if (desc->level)
        return game_load_level(arena, arena_format(arena, "%s/levels/%s.level", GAME.own, desc->level), &play->level,
                               diag);
    const char *text = arena_format(arena, "MYRIAD_LEVEL 1\n%s", desc->records);
    return level_parse(arena, "level", text, strlen(text), &play->level, diag);
}

Playthrough *playthrough_open(void **state, PlaythroughDesc desc) {
    Playthrough *play = *state;
    clear(play);
    MatchDesc match = {.level = &play->level, .rules = &play->rules, .seed = desc.seed};
    match.machine = machine_of_one_thread();
    TextFile bot = {0};
    if (desc.bot_file) bot = read_source(&play->arena, desc.bot_file);
    if (desc.bot_text) bot = (TextFile){"bot.lua", desc.bot_text, strlen(desc.bot_text)};
    if (bot.file) match.seats[1] = (Seat){CONTROLLER_BOT, .bot = &bot};
    match.seats[2].controller = desc.opponent;
    Diag diag = {0};
    if (load_rules(play, desc.rules, &diag) && load_level(play, &desc, &diag) &&
        game_read_scripts(&play->arena, &GAME, "scripts/lib", &match.library, &diag))
        play->match = match_create(&match, &diag);
    if (!play->match) fail_msg("%s", diag.text);
    play->view = match_make_view(play->match, &play->arena);
    playthrough_run(play, 0);
    return play;
}

void playthrough_run(Playthrough *play, double seconds) {
    const ScriptStatusReport *news = match_script_report(play->match);
    for (int32_t ticks = (int32_t)(seconds * TICKS_PER_SECOND + 0.5);
         ticks > 0 && match_winner(play->match) == MATCH_UNDECIDED && !news->error_count; ticks--)
        match_step(play->match);
    if (news->error_count) fail_msg("%s", news->messages[(news->message_count - 1) % SCRIPT_MAX_MESSAGES].text);
    match_view(play->match, SPECTATOR, &play->view);
}

const char *playthrough_expect(Playthrough *play, Ending ending) {
    enum { LONGEST_SECONDS = 1200 };
    playthrough_run(play, LONGEST_SECONDS);
    const MissionLog *mission_log = match_mission_log(play->match);
    if (mission_log->ending != (int32_t)ending)
        fail_msg("the ending is %d, not %d: %s", mission_log->ending, ending, mission_log->reason);
    return mission_log->reason;
}

UnitId *playthrough_units(Playthrough *play, int player, const char *type, int32_t *count) {
    const ViewUnits *units = &play->view.units;
    int32_t index = rules_find_type(&play->rules, type);
    if (index < 0) fail_msg("the rules have no `%s`", type);
    UnitId *ids = ARENA_ARRAY(&play->arena, UnitId, units->count + 1);
    *count = 0;
    for (int32_t row = 0; row < units->count; row++)
        if (units->player[row] == player && units->type[row] == index) ids[(*count)++] = units->id[row];
    return ids;
}

int32_t playthrough_count(Playthrough *play, int player, const char *type) {
    int32_t count;
    playthrough_units(play, player, type, &count);
    return count;
}

void playthrough_order(Playthrough *play, int player, const char *type, Command command) {
    command.player = command_is_mission_only(command.kind) ? MISSION_ISSUER : player;
    command.units = playthrough_units(play, player, type, &command.unit_count);
    assert_true(command.unit_count > 0);
    match_submit(play->match, &command);
}

int32_t playthrough_stock(const Playthrough *play) {
    return match_economy(play->match, 1)->stock[0];
}

void playthrough_set_stock(Playthrough *play, int32_t resource, int32_t amount) {
    match_submit(play->match,
                 &(Command){COMMAND_SET_STOCK, MISSION_ISSUER, .resource = resource, .amount = amount, .owner = 1});
}

bool playthrough_heard(const Playthrough *play, const char *words) {
    const MissionLog *mission_log = match_mission_log(play->match);
    for (int32_t line = 0; line < int_min(mission_log->line_count, MISSION_LOG_KEPT_LINES); line++)
        if (strstr(mission_log->lines[line].text, words)) return true;
    return false;
}

void playthrough_start_helper(Playthrough *play, const char *name, const char *type) {
    int32_t count;
    const UnitId *units = playthrough_units(play, 1, type, &count);
    TextFile source = read_source(&play->arena, arena_format(&play->arena, "game/scripts/helpers/%s.lua", name));
    bool started = match_start_helper(play->match, 1, source, units, count);
    playthrough_run(play, 0);
    assert_true(started);
}
