#include "match/scripts.h"

#include "match/state.h"
#include "sim/for_scripts.h"
#include "sim/persist/snapshot.h"

#include <stdio.h>

/* The player from whose point of view a mission is played. */
enum { MISSION_PLAYER = 1 };

static const ScriptMessage *add_message(Match *match, int player, bool error, const char *text) {
    ScriptStatusReport *report = &match->scripts.report;
    ScriptMessage *message = &report->messages[report->message_count++ % SCRIPT_MAX_MESSAGES];
    size_t size = strcspn(text, "\n");
    if (size >= sizeof message->text)
        for (size = sizeof message->text - 1; (text[size] & 0xc0) == 0x80;) size--;
    *message = (ScriptMessage){error, player, ""};
    memcpy(message->text, text, size);
    report->error_count += error;
    report->revision++;
    return message;
}

static void on_print(void *self, const char *line) {
    const RunningScript *slot = self;
    add_message(slot->match, slot->player, false, line);
}

static void on_submit(void *self, const Command *command) {
    Match *match = ((RunningScript *)self)->match;
    mission_log_note(&match->scripts.pending_log, command, world_ticks(match->world));
    command_queue_push(&match->submitted, &match->arena, command);
}

static int get_owner(void *self, UnitId id) {
    return world_owner(((RunningScript *)self)->match->world, id);
}

static int32_t get_type(void *self, UnitId id) {
    Match *match = ((RunningScript *)self)->match;
    Scripts *scripts = &match->scripts;
    int32_t type = world_type_of(match->world, id);
    if (type >= 0) return type;
    int32_t count;
    const Event *events = world_events(match->world, &count);
    if (!scripts->death_of_slot)
        scripts->death_of_slot = ARENA_ARRAY(&match->arena, int32_t, world_capacity(match->world));
    for (int32_t i = 0; !scripts->has_deaths && i < count; i++)
        if (events[i].kind == EVENT_DEATH) scripts->death_of_slot[unit_slot(events[i].unit)] = i;
    scripts->has_deaths = true;
    int32_t death = scripts->death_of_slot[unit_slot(id)];
    return death < count && events[death].unit == id ? events[death].type : -1;
}

static const PlayerEconomy *get_economy(void *self, int player) {
    return world_economy(((RunningScript *)self)->match->world, player);
}

static UnitId get_free_id(void *self, int player) {
    Match *match = ((RunningScript *)self)->match;
    return world_free_id(match->world, player, &match->scripts.ids_passed[player]);
}

static Turn get_clicks(void *self) {
    return ((RunningScript *)self)->match->scripts.clicks;
}

static UnitId to_alias(void *self, UnitId id) {
    const RunningScript *slot = self;
    return alias_from_id(slot->match, ALIASES_OF_SCRIPTS, slot->player, id);
}

static UnitId to_id(void *self, UnitId alias) {
    const RunningScript *slot = self;
    return alias_to_id(slot->match, ALIASES_OF_SCRIPTS, slot->player, alias);
}

static const MissionLog *get_mission_log(void *self) {
    const RunningScript *slot = self;
    return slot->player == MISSION_ISSUER ? &slot->match->scripts.pending_log : &slot->match->mission_log;
}

void scripts_set_title(RunningScript *slot) {
    SCOPED Arena scratch = {0};
    (void)snprintf(slot->title, sizeof slot->title, "%s",
                   script_label(&scratch, &script_desc(slot->script)->source).title);
}

static ScriptUse use_of(int index) {
    if (index == GAME_SCRIPT_INDEX) return SCRIPT_GAME;
    return index == MISSION_INDEX ? SCRIPT_MISSION : index < FIRST_HELPER_INDEX ? SCRIPT_BOT : SCRIPT_HELPER;
}

bool scripts_load(Match *match, int index, ScriptDesc desc, Diag *diag) {
    RunningScript *slot = &match->scripts.slots[index];
    desc.use = use_of(index);
    if (desc.use != SCRIPT_HELPER) desc.player = script_directs(&desc) ? MISSION_PLAYER : index;
    desc.rules = match->rules;
    desc.level = match->level;
    desc.seed = world_seed(match->world);
    for (int player = 1; player < PLAYER_NUMBERS; player++)
        desc.seated |= (uint32_t)(match->seats[player].controller != CONTROLLER_CLOSED) << player;
    desc.callbacks = (ScriptCallbacks){slot, {slot, on_submit}, on_print, .mission_log = get_mission_log};
    if (script_directs(&desc)) {
        desc.profile = match->scripts.profile.text;
        desc.callbacks.owner = get_owner;
        desc.callbacks.type = get_type;
        desc.callbacks.economy = get_economy;
        desc.callbacks.free_id = get_free_id;
        desc.callbacks.clicks = get_clicks;
    } else {
        desc.callbacks.to_alias = to_alias;
        desc.callbacks.to_id = to_id;
    }
    *slot = (RunningScript){match, .player = script_directs(&desc) ? MISSION_ISSUER : desc.player};
    slot->script = script_create(&desc, diag);
    if (slot->script) scripts_set_title(slot);
    return slot->script != NULL;
}

/* `order` may be NULL. A run that fails gives none of its commands. `may_share` says that the scripts' view is of the
 * present tick. */
static void run_script(Match *match, const RunningScript *slot, const Command *order, bool may_share) {
    Scripts *scripts = &match->scripts;
    if (!scripts->view) {
        scripts->view = ARENA_NEW(&match->arena, View);
        *scripts->view = view_make(&match->arena, world_capacity(match->world), match->level->terrain.width,
                                   match->level->terrain.depth);
    }
    int viewer = slot->player == MISSION_ISSUER ? SPECTATOR : slot->player;
    if (!may_share || scripts->view->player != viewer) {
        world_view(match->world, viewer, scripts->view);
        aliases_assign(match, ALIASES_OF_SCRIPTS, scripts->view);
    }
    if (slot->player == MISSION_ISSUER) {
        mission_log_copy(&scripts->pending_log, &match->mission_log);
        for (int32_t i = 0; i < match->submitted.count; i++)
            mission_log_note(&scripts->pending_log, &match->submitted.commands[i], world_ticks(match->world));
    }
    int32_t waiting = match->submitted.count;
    Diag error = {0};
    if (order ? script_notice_order(slot->script, scripts->view, order, &error)
              : script_run(slot->script, scripts->view, &error))
        return;
    match->submitted.count = waiting;
    const ScriptMessage *message = add_message(match, slot->player, true, error.text);
    if (slot == &scripts->slots[MISSION_INDEX]) scripts->mission_error = *message;
    if (slot == &scripts->slots[GAME_SCRIPT_INDEX]) scripts->game_error = *message;
}

void scripts_list_helpers(Match *match) {
    ScriptStatusReport *report = &match->scripts.report;
    int32_t count = 0;
    for (RunningScript *slot = match->scripts.slots + FIRST_HELPER_INDEX; slot < match->scripts.slots + HELPERS_END;
         slot++) {
        if (slot->script && script_status(slot->script) == SCRIPT_ENDED) {
            script_destroy(slot->script);
            slot->script = NULL;
        }
        if (!slot->script) continue;
        RunningHelper *listed = &report->helpers[count++];
        RunningHelper was = *listed;
        *listed = (RunningHelper){slot->number, slot->player, script_desc(slot->script)->unit_count,
                                  .failed = script_status(slot->script) == SCRIPT_FAILED};
        memcpy(listed->title, slot->title, sizeof listed->title);
        report->revision += was.number != listed->number || was.unit_count != listed->unit_count ||
                            was.failed != listed->failed || strcmp(was.title, listed->title) != 0;
    }
    report->revision += count != report->helper_count;
    report->helper_count = count;
}

static bool decides_victory(const Scripts *scripts, int index) {
    return scripts->slots[index].script && script_decides_victory(scripts->slots[index].script);
}

static bool awaits_hits(const Scripts *scripts, int index) {
    return scripts->slots[index].script && script_awaits(scripts->slots[index].script, EVENT_HIT);
}

void scripts_prepare_tick(Match *match) {
    world_report_hits(match->world,
                      awaits_hits(&match->scripts, MISSION_INDEX) || awaits_hits(&match->scripts, GAME_SCRIPT_INDEX));
}

/* A runaway is a flaw in the rules, so their maker is told of it, whichever player it happened to. */
static void report_runaways(Match *match, const Event *events, int32_t count) {
    for (const Event *event = events; event < events + count; event++) {
        if (event->refusal != REFUSAL_RUNAWAY || bits_have(match->scripts.runaways, event->subject + 1)) continue;
        bits_put(match->scripts.runaways, event->subject + 1);
        SCOPED Arena scratch = {0};
        const char *what = event->subject == NO_SUBJECT ? "a weapon or a modifier"
                                                        : arena_format(&scratch, "the ability `%s`",
                                                                       match->rules->abilities[event->subject].name);
        add_message(match, MISSION_ISSUER, false,
                    arena_format(&scratch,
                                 "warning: the actions of %s kept starting more actions, and were cut short; "
                                 "a `cooldown` or an `after` breaks such a loop",
                                 what));
    }
}

void scripts_run(Match *match, Turn played) {
    Scripts *scripts = &match->scripts;
    uint32_t event_kinds = 0;
    bool has_event_kinds = false;
    bool has_view = false;
    int32_t event_count;
    const Event *events = world_events(match->world, &event_count);
    memset(scripts->ids_passed, 0, sizeof scripts->ids_passed);
    scripts->has_deaths = false;
    scripts->clicks = (Turn){0};
    for (int32_t i = 0; i < played.count; i++)
        if (played.commands[i].kind == COMMAND_CLICK) scripts->clicks = played;
    if (match->rules->action_count) report_runaways(match, events, event_count);
    /* The game's script runs first, so that a mission has the last word. */
    for (int i = 0; i < MAX_RUNNING_SCRIPTS; i++) {
        const RunningScript *slot = &scripts->slots[i ? i - 1 : GAME_SCRIPT_INDEX];
        if (!slot->script || (slot->player == MISSION_ISSUER && match->mission_log.ending)) continue;
        if (!has_event_kinds) event_kinds = world_event_kinds(match->world);
        has_event_kinds = true;
        if (!script_is_due(slot->script, world_ticks(match->world), event_kinds) &&
            !script_awaits_any(slot->script, events, event_count))
            continue;
        run_script(match, slot, NULL, has_view);
        has_view = true;
    }
    bool decides = decides_victory(scripts, MISSION_INDEX) || decides_victory(scripts, GAME_SCRIPT_INDEX);
    bool directed = scripts->slots[MISSION_INDEX].script || scripts->slots[GAME_SCRIPT_INDEX].script;
    if (directed && decides != scripts->decides_victory) {
        scripts->decides_victory = !scripts->decides_victory;
        command_queue_push(&match->submitted, &match->arena,
                           &(Command){COMMAND_JUDGE, MISSION_ISSUER, .on = scripts->decides_victory});
    }
    scripts_list_helpers(match);
}

bool scripts_start(Match *match, const MatchDesc *desc, Diag *diag) {
    const LevelScript *mission = &desc->level->script;
    bool loaded = true;
    if (mission->path && !match->is_replica)
        loaded = mission->source.file
                     ? scripts_load(match, MISSION_INDEX,
                                    (ScriptDesc){.source = mission->source, .library = desc->library}, diag)
                     : diag_error(diag, mission->where, "the script `%s` has not been read", mission->path);
    if (desc->game_script.file && !match->is_replica) {
        match->scripts.has_game_script = true;
        ScriptDesc game = {.source = desc->game_script, .library = desc->library};
        loaded = scripts_load(match, GAME_SCRIPT_INDEX, game, diag) && loaded;
    }
    for (int player = 1; player < PLAYER_NUMBERS; player++) {
        const Seat *seat = &desc->seats[player];
        if (seat->controller != CONTROLLER_BOT || !seat->bot || match->seats[player].controller == CONTROLLER_CLOSED)
            continue;
        loaded =
            scripts_load(match, player, (ScriptDesc){.source = *seat->bot, .library = desc->library}, diag) && loaded;
    }
    if (loaded) scripts_run(match, (Turn){0});
    return loaded;
}

void scripts_free(Match *match) {
    for (int slot = 0; slot < MAX_RUNNING_SCRIPTS; slot++) script_destroy(match->scripts.slots[slot].script);
}

void scripts_notice_order(Match *match, const Command *command) {
    if (!match->scripts.report.helper_count) return;
    for (const RunningScript *slot = match->scripts.slots + FIRST_HELPER_INDEX;
         slot < match->scripts.slots + HELPERS_END; slot++)
        if (slot->script && script_wants_order(slot->script, command)) run_script(match, slot, command, false);
    scripts_list_helpers(match);
}

const MissionLog *match_mission_log(const Match *match) {
    return &match->mission_log;
}

const char *match_mission_error(const Match *match) {
    const Script *mission = match->scripts.slots[MISSION_INDEX].script;
    return mission && script_status(mission) == SCRIPT_FAILED ? match->scripts.mission_error.text : NULL;
}

const char *match_game_script_error(const Match *match) {
    const Script *script = match->scripts.slots[GAME_SCRIPT_INDEX].script;
    return script && script_status(script) == SCRIPT_FAILED ? match->scripts.game_error.text : NULL;
}

const ScriptStatusReport *match_script_report(const Match *match) {
    return &match->scripts.report;
}

bool match_start_helper(Match *match, int player, TextFile source, const UnitId *units, int32_t unit_count) {
    Scripts *scripts = &match->scripts;
    int index = FIRST_HELPER_INDEX;
    while (index < HELPERS_END && scripts->slots[index].script) index++;
    Diag error = {0};
    ScriptDesc desc = {
        .player = player, .source = source, .library = scripts->library, .units = units, .unit_count = unit_count};
    if (index == HELPERS_END)
        diag_error(&error, (Where){.file = source.file}, "at most %d helpers can run at once; stop one first",
                   MATCH_MAX_HELPERS);
    if (error.count || !scripts_load(match, index, desc, &error)) {
        add_message(match, player, true, error.text);
        return false;
    }
    for (int other = FIRST_HELPER_INDEX; other < HELPERS_END; other++)
        if (other != index && scripts->slots[other].script && scripts->slots[other].player == player)
            script_release(scripts->slots[other].script, units, unit_count);
    scripts->slots[index].number = ++scripts->helpers_started;
    run_script(match, &scripts->slots[index], NULL, false);
    bool started = script_status(scripts->slots[index].script) != SCRIPT_FAILED;
    scripts_list_helpers(match);
    return started;
}

static Script *find_helper(const Match *match, int32_t number) {
    for (int slot = FIRST_HELPER_INDEX; slot < HELPERS_END; slot++)
        if (match->scripts.slots[slot].script && match->scripts.slots[slot].number == number)
            return match->scripts.slots[slot].script;
    return NULL;
}

void match_stop_helper(Match *match, int32_t number) {
    Script *script = find_helper(match, number);
    if (script) script_release(script, script_desc(script)->units, script_desc(script)->unit_count);
    scripts_list_helpers(match);
}

const UnitId *match_helper_units(const Match *match, int32_t number, int32_t *count) {
    const Script *script = find_helper(match, number);
    *count = script ? script_desc(script)->unit_count : 0;
    return script ? script_desc(script)->units : NULL;
}
