#include "script/theatre.h"

#include "match/serialize.h"

#include <stdlib.h>

static const char RULES[] =
    "[resource ore]\nstart = 200\n"
    "[unit vein]\nhealth = 1\nfootprint = 2\nsight = 1\nholds = 1000 ore\nload = 10\nload_time = 1\n"
    "[unit peon]\nhealth = 40\nradius = 0.3\nspeed = 4\nsight = 6\ncost = 50 ore\ntime = 1\nsupply = 1\n"
    "gathers = ore\nbuilds = hall, wall\nrepairs = 30\n"
    "[unit wharf]\nhealth = 100\nfootprint = 6 2\ntime = 1\nmade_by = peon\n"
    "[unit yard]\nhealth = 100\nfootprint = 4\nwalkable = yes\n"
    "[unit hall]\nhealth = 500\nfootprint = 4\nsight = 8\ncost = 100 ore\ntime = 2\ngives_supply = 10\n"
    "makes = peon, boots\naccepts = ore\n"
    "[unit wall]\nhealth = 100\nfootprint = 2\nsight = 1\ncost = 10 ore\ntime = 1\n"
    "[unit archer]\nhealth = 50\nradius = 0.375\nspeed = 4\nsight = 6\nweapon = bow\nabilities = dash\ntags = foot\n"
    "[weapon bow]\ndamage = 10\nrange = 4\nreload = 0.5\n"
    "[ability dash]\ncooldown = 9\napplies = swift\n"
    "[modifier swift]\nlasts = 5\nspeed = +100%\n"
    "[upgrade boots]\ncost = 20 ore\ntime = 1\naffects = foot\nspeed = +10%\n"
    "[game]\nunit_limit = 300\n";

int theatre_enter(void **state) {
    *state = calloc(1, sizeof(Theatre));
    return 0;
}

int theatre_leave(void **state) {
    Theatre *theatre = *state;
    match_destroy(theatre->match);
    arena_free(&theatre->arena);
    free(theatre);
    return 0;
}

TextFile lua_file(const char *name, const char *text) {
    return (TextFile){name, text, strlen(text)};
}

static TextFile *kept_file(Arena *arena, const char *name, const char *text) {
    TextFile *file = ARENA_NEW(arena, TextFile);
    *file = lua_file(name, text);
    return file;
}

bool theatre_try(Theatre *theatre, Cast cast) {
    Arena *arena = &theatre->arena;
    match_destroy(theatre->match);
    *theatre = (Theatre){.arena = *arena};
    Rules *rules = ARENA_NEW(arena, Rules);
    Level *level = ARENA_NEW(arena, Level);
    const char *text = arena_format(arena,
                                    "MYRIAD_LEVEL 1\nsize 64 32\nplayer 1 none\nplayer 2 none\nregion west 2 2 10 30\n"
                                    "region east 54 2 62 30\n%s%s",
                                    cast.mission ? "script mission.lua\n" : "", cast.records ? cast.records : "");
    TextFile *files = ARENA_ARRAY(arena, TextFile, 2);
    files[0] = lua_file("rules", RULES);
    files[1] = lua_file("more", cast.rules ? cast.rules : "");
    if (!rules_parse(arena, files, cast.rules ? 2 : 1, rules, &theatre->diag) ||
        !level_parse(arena, "level", text, strlen(text), level, &theatre->diag))
        fail_msg("%s", theatre->diag.text);
    if (cast.mission) level->script.source = lua_file("mission.lua", cast.mission);
    theatre->desc = (MatchDesc){level, rules, .seed = cast.seed};
    if (cast.bot) theatre->desc.seats[1] = (Seat){CONTROLLER_BOT, .bot = kept_file(arena, "bot.lua", cast.bot)};
    if (cast.module) theatre->desc.library = (TextFiles){kept_file(arena, "lib/tools.lua", cast.module), 1};
    if (cast.game) theatre->desc.game_script = lua_file("game.lua", cast.game);
    theatre->match = match_create(&theatre->desc, &theatre->diag);
    if (theatre->match) theatre->view = match_make_view(theatre->match, arena);
    return theatre->match != NULL;
}

Theatre *theatre_open(void **state, Cast cast) {
    Theatre *theatre = *state;
    if (!theatre_try(theatre, cast)) fail_msg("%s", theatre->diag.text);
    return theatre;
}

const char *theatre_play(Theatre *theatre, double seconds) {
    const char *notes = "";
    for (int ticks = (int)(seconds * TICKS_PER_SECOND + 0.01);; ticks--) {
        const ScriptStatusReport *news = match_script_report(theatre->match);
        assert_in_range(news->message_count - theatre->messages_read, 0, SCRIPT_MAX_MESSAGES);
        for (; theatre->messages_read < news->message_count; theatre->messages_read++)
            notes = arena_format(&theatre->arena, "%s%s\n", notes,
                                 news->messages[theatre->messages_read % SCRIPT_MAX_MESSAGES].text);
        if (!ticks) return notes;
        match_step(theatre->match);
    }
}

void theatre_save_and_restore(Theatre *theatre) {
    Arena scratch = {0};
    size_t size;
    const uint8_t *bytes = match_save(theatre->match, &scratch, &size);
    Level *level = ARENA_NEW(&theatre->arena, Level);
    *level = *theatre->desc.level;
    level->script.source = (TextFile){0};
    match_destroy(theatre->match);
    theatre->match = match_restore(&(MatchDesc){level, .rules = theatre->desc.rules}, bytes, size, &theatre->diag);
    theatre->messages_read = 0;
    arena_free(&scratch);
    if (!theatre->match) fail_msg("%s", theatre->diag.text);
}

bool theatre_reload(Theatre *theatre, const char *text, const char *module) {
    TextFile source = lua_file("mission.lua", text);
    TextFile *library = ARENA_NEW(&theatre->arena, TextFile);
    *library = lua_file("lib/tools.lua", module);
    return match_reload_scripts(theatre->match, (TextFiles){&source, 1}, (TextFiles){library, 1}, &theatre->diag);
}

int32_t theatre_units(Theatre *theatre, int player, const char *type, UnitId *ids) {
    const ViewUnits *units = &theatre->view.units;
    int32_t count = 0;
    match_view(theatre->match, SPECTATOR, &theatre->view);
    for (int32_t row = 0; row < units->count; row++) {
        if (units->player[row] != player || units->type[row] != rules_find_type(theatre->desc.rules, type)) continue;
        if (ids && count < 64) ids[count] = units->id[row];
        count++;
    }
    return count;
}

Point theatre_place(Theatre *theatre, UnitId id) {
    const ViewUnits *units = &theatre->view.units;
    match_view(theatre->match, SPECTATOR, &theatre->view);
    for (int32_t row = 0; row < units->count; row++)
        if (units->id[row] == id) return units->at[row];
    fail_msg("unit %d is not alive", id);
    return (Point){0};
}

const char *theatre_evaluate(void **state, const char *body) {
    Theatre *theatre = *state;
    Cast cast = {"spawn 1 hall 10 10\nspawn 1 peon 14 14\nspawn 0 vein 20 10\nspawn 2 archer 50 20\n",
                 .mission = arena_format(&theatre->arena, "function on_start()\n%s\nend", body)};
    return theatre_try(theatre, cast) ? theatre_play(theatre, 0.1) : theatre->diag.text;
}
