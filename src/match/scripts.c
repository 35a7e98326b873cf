#include "match/scripts.h"

#include "base/text_versions.h"
#include "match/state.h"
#include "os/file.h"
#include "sim/for_scripts.h"
#include "sim/persist/snapshot.h"

#include <stdio.h>

/* The player whom a mission is told from. */
enum { HERO = 1 };

static void add_note(Match *match, int player, bool error, const char *text) {
    ScriptStatusReport *news = &match->scripts.news;
    ScriptMessage *note = &news->messages[news->message_count++ % SCRIPT_MAX_MESSAGES];
    size_t size = strcspn(text, "\n");
    if (size >= sizeof note->text)
        for (size = sizeof note->text - 1; (text[size] & 0xc0) == 0x80;) size--;
    *note = (ScriptMessage){error, player, ""};
    memcpy(note->text, text, size);
    if (error && player == MISSION_ISSUER) match->scripts.mission_error = *note;
    news->error_count += error;
    news->revision++;
}

static void host_print(void *self, const char *line) {
    const RunningScript *slot = self;
    add_note(slot->match, slot->player, false, line);
}

static void host_submit(void *self, const Command *command) {
    Match *match = ((RunningScript *)self)->match;
    mission_log_note(&match->scripts.draft, command, match_ticks(match));
    command_queue_push(&match->submitted, &match->arena, command);
}

static int host_owner(void *self, UnitId id) {
    return world_owner(((RunningScript *)self)->match->world, id);
}

static const PlayerEconomy *host_standing(void *self, int player) {
    return match_economy(((RunningScript *)self)->match, player);
}

static UnitId host_free_id(void *self, int player) {
    Match *match = ((RunningScript *)self)->match;
    return world_free_id(match->world, player, &match->scripts.ids_passed[player]);
}

static UnitId host_to_alias(void *self, UnitId id) {
    const RunningScript *slot = self;
    return alias_from_id(slot->match, ALIASES_OF_SCRIPTS, slot->player, id);
}

static UnitId host_to_id(void *self, UnitId alias) {
    const RunningScript *slot = self;
    return alias_to_id(slot->match, ALIASES_OF_SCRIPTS, slot->player, alias);
}

static const MissionLog *host_mission_log(void *self) {
    const RunningScript *slot = self;
    return slot->player == MISSION_ISSUER ? &slot->match->scripts.draft : &slot->match->mission_log;
}

static void set_title(RunningScript *slot) {
    Arena scratch = {0};
    (void)snprintf(slot->title, sizeof slot->title, "%s",
                   script_label(&scratch, &script_desc(slot->script)->source).title);
    arena_free(&scratch);
}

bool scripts_load(Match *match, int index, ScriptDesc desc, Diag *diag) {
    RunningScript *slot = &match->scripts.slots[index];
    desc.use = index == MISSION_INDEX ? SCRIPT_MISSION : index < FIRST_HELPER_INDEX ? SCRIPT_BOT : SCRIPT_HELPER;
    if (desc.use != SCRIPT_HELPER) desc.player = desc.use == SCRIPT_MISSION ? HERO : index;
    desc.rules = match->rules;
    desc.level = match->level;
    desc.seed = world_seed(match->world);
    for (int player = 1; player < PLAYER_NUMBERS; player++)
        desc.seated |= (uint32_t)(match->seats[player].controller != CONTROLLER_CLOSED) << player;
    desc.callbacks = (ScriptCallbacks){slot, {slot, host_submit}, host_print, .mission_log = host_mission_log};
    if (desc.use == SCRIPT_MISSION) {
        desc.callbacks.owner = host_owner;
        desc.callbacks.economy = host_standing;
        desc.callbacks.free_id = host_free_id;
    } else {
        desc.callbacks.to_alias = host_to_alias;
        desc.callbacks.to_id = host_to_id;
    }
    *slot = (RunningScript){match, .player = desc.use == SCRIPT_MISSION ? MISSION_ISSUER : desc.player};
    slot->script = script_create(&desc, diag);
    if (slot->script) set_title(slot);
    return slot->script != NULL;
}

/* `order` may be NULL. A run that fails gives none of its commands. */
static void run_script(Match *match, const RunningScript *slot, const Command *order) {
    Scripts *scripts = &match->scripts;
    if (!scripts->view) {
        scripts->view = ARENA_NEW(&match->arena, View);
        *scripts->view = match_make_view(match, &match->arena);
    }
    world_view(match->world, slot->player == MISSION_ISSUER ? SPECTATOR : slot->player, scripts->view);
    aliases_assign(match, ALIASES_OF_SCRIPTS, scripts->view);
    if (slot->player == MISSION_ISSUER) {
        scripts->draft = match->mission_log;
        memset(scripts->ids_passed, 0, sizeof scripts->ids_passed);
    }
    int32_t waiting = match->submitted.count;
    Diag error = {0};
    if (order ? script_notice_order(slot->script, scripts->view, order, &error)
              : script_run(slot->script, scripts->view, &error))
        return;
    match->submitted.count = waiting;
    add_note(match, slot->player, true, error.text);
}

void scripts_list_helpers(Match *match) {
    ScriptStatusReport *news = &match->scripts.news;
    int32_t count = 0;
    for (RunningScript *slot = match->scripts.slots + FIRST_HELPER_INDEX;
         slot < match->scripts.slots + MAX_RUNNING_SCRIPTS; slot++) {
        if (slot->script && script_status(slot->script) == SCRIPT_ENDED) {
            script_destroy(slot->script);
            slot->script = NULL;
        }
        if (!slot->script) continue;
        RunningHelper *listed = &news->helpers[count++];
        RunningHelper was = *listed;
        *listed = (RunningHelper){slot->number, slot->player, script_desc(slot->script)->unit_count,
                                  .failed = script_status(slot->script) == SCRIPT_FAILED};
        memcpy(listed->title, slot->title, sizeof listed->title);
        news->revision += was.number != listed->number || was.unit_count != listed->unit_count ||
                          was.failed != listed->failed || strcmp(was.title, listed->title) != 0;
    }
    news->revision += count != news->helper_count;
    news->helper_count = count;
}

void scripts_run(Match *match) {
    Scripts *scripts = &match->scripts;
    uint32_t event_kinds = 0;
    bool surveyed = false;
    for (const RunningScript *slot = scripts->slots; slot < scripts->slots + MAX_RUNNING_SCRIPTS; slot++) {
        if (!slot->script || (slot->player == MISSION_ISSUER && match->mission_log.ending)) continue;
        if (!surveyed) event_kinds = world_event_kinds(match->world);
        surveyed = true;
        if (script_is_due(slot->script, match_ticks(match), event_kinds)) run_script(match, slot, NULL);
    }
    const Script *mission = scripts->slots[MISSION_INDEX].script;
    if (mission && script_decides_victory(mission) != scripts->judging) {
        scripts->judging = !scripts->judging;
        command_queue_push(&match->submitted, &match->arena,
                           &(Command){COMMAND_JUDGE, MISSION_ISSUER, .on = scripts->judging});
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
    for (int player = 1; player < PLAYER_NUMBERS; player++) {
        const Seat *seat = &desc->seats[player];
        if (seat->controller != CONTROLLER_BOT || !seat->bot || match->seats[player].controller == CONTROLLER_CLOSED)
            continue;
        loaded =
            scripts_load(match, player, (ScriptDesc){.source = *seat->bot, .library = desc->library}, diag) && loaded;
    }
    if (loaded) scripts_run(match);
    return loaded;
}

void scripts_free(Match *match) {
    for (int slot = 0; slot < MAX_RUNNING_SCRIPTS; slot++) script_destroy(match->scripts.slots[slot].script);
}

void scripts_notice_order(Match *match, const Command *command) {
    if (!match->scripts.news.helper_count) return;
    for (const RunningScript *slot = match->scripts.slots + FIRST_HELPER_INDEX;
         slot < match->scripts.slots + MAX_RUNNING_SCRIPTS; slot++)
        if (slot->script && script_wants_order(slot->script, command)) run_script(match, slot, command);
    scripts_list_helpers(match);
}

const MissionLog *match_mission_log(const Match *match) {
    return &match->mission_log;
}

const char *match_mission_error(const Match *match) {
    const Script *mission = match->scripts.slots[MISSION_INDEX].script;
    return mission && script_status(mission) == SCRIPT_FAILED ? match->scripts.mission_error.text : NULL;
}

const ScriptStatusReport *match_script_report(const Match *match) {
    return &match->scripts.news;
}

bool match_start_helper(Match *match, int player, TextFile source, const UnitId *units, int32_t unit_count) {
    Scripts *scripts = &match->scripts;
    int index = FIRST_HELPER_INDEX;
    while (index < MAX_RUNNING_SCRIPTS && scripts->slots[index].script) index++;
    Diag error = {0};
    ScriptDesc desc = {
        .player = player, .source = source, .library = scripts->library, .units = units, .unit_count = unit_count};
    if (index == MAX_RUNNING_SCRIPTS)
        diag_error(&error, (Where){.file = source.file}, "at most %d helpers can run at once; stop one first",
                   MATCH_MAX_HELPERS);
    if (error.count || !scripts_load(match, index, desc, &error)) {
        add_note(match, player, true, error.text);
        return false;
    }
    for (int other = FIRST_HELPER_INDEX; other < MAX_RUNNING_SCRIPTS; other++)
        if (other != index && scripts->slots[other].script && scripts->slots[other].player == player)
            script_release(scripts->slots[other].script, units, unit_count);
    scripts->slots[index].number = ++scripts->helpers_started;
    run_script(match, &scripts->slots[index], NULL);
    bool started = script_status(scripts->slots[index].script) != SCRIPT_FAILED;
    scripts_list_helpers(match);
    return started;
}

static Script *find_helper(const Match *match, int32_t number) {
    for (int slot = FIRST_HELPER_INDEX; slot < MAX_RUNNING_SCRIPTS; slot++)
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

bool scripts_have_same_text(const TextFile *file, const TextFile *other) {
    return other && text_file_equals(&(TextFile){other->file, file->text, file->size}, other);
}

const TextFile *scripts_find_by_name(TextFiles files, const TextFile *saved) {
    const TextFile *found = NULL;
    int32_t namesakes = 0;
    for (int32_t i = 0; i < files.count; i++) {
        if (strcmp(path_name(files.items[i].file), saved->file) != 0) continue;
        found = &files.items[i];
        if (scripts_have_same_text(saved, found)) return found;
        namesakes++;
    }
    return namesakes == 1 ? found : NULL;
}

void match_copy_script_paths(Match *match, const Match *original) {
    for (int slot = 0; slot < MAX_RUNNING_SCRIPTS; slot++) {
        Script *script = match->scripts.slots[slot].script;
        if (!script || !original->scripts.slots[slot].script) continue;
        const ScriptDesc *desc = script_desc(original->scripts.slots[slot].script);
        script_set_path(script, 0, desc->source.file);
        TextFiles library = script_desc(script)->library;
        for (int32_t i = 0; i < library.count; i++) {
            const TextFile *file = scripts_find_by_name(desc->library, &library.items[i]);
            if (file) script_set_path(script, i + 1, file->file);
        }
    }
}

static bool renew(RunningScript *slot, TextFiles sources, TextFiles library, Diag *diag) {
    const ScriptDesc *old = script_desc(slot->script);
    const TextFile *source = text_files_find(sources, old->source.file);
    /* A loaded game keeps its mission and its bots, which must not be taken for a helper of the same name. */
    if (!source && old->use == SCRIPT_HELPER) source = scripts_find_by_name(sources, &old->source);
    if (source) script_set_path(slot->script, 0, source->file);
    bool same = !source || scripts_have_same_text(&old->source, source);
    for (const TextFile *file = old->library.items; file < old->library.items + old->library.count; file++)
        same = same && text_file_equals(file, text_files_find(library, file->file));
    if (same) return true;
    Script *script = script_reload(slot->script, source ? *source : old->source, library, diag);
    if (!script) return false;
    script_destroy(slot->script);
    slot->script = script;
    set_title(slot);
    return true;
}

bool match_reload_scripts(Match *match, TextFiles sources, TextFiles library, Diag *diag) {
    bool renewed = true;
    match->scripts.library = library;
    for (RunningScript *slot = match->scripts.slots; slot < match->scripts.slots + MAX_RUNNING_SCRIPTS; slot++)
        renewed = (!slot->script || renew(slot, sources, library, diag)) && renewed;
    scripts_list_helpers(match);
    return renewed;
}
