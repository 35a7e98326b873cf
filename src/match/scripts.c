#include "match/scripts.h"

#include "base/archive.h"
#include "base/text_versions.h"
#include "match/state.h"
#include "os/file.h"
#include "sim/for_scripts.h"
#include "sim/persist/snapshot.h"

#include <stdio.h>

/* The player from whose point of view a mission is played. */
enum { MISSION_PLAYER = 1 };

static void add_message(Match *match, int player, bool error, const char *text) {
    ScriptStatusReport *report = &match->scripts.report;
    ScriptMessage *message = &report->messages[report->message_count++ % SCRIPT_MAX_MESSAGES];
    size_t size = strcspn(text, "\n");
    if (size >= sizeof message->text)
        for (size = sizeof message->text - 1; (text[size] & 0xc0) == 0x80;) size--;
    *message = (ScriptMessage){error, player, ""};
    memcpy(message->text, text, size);
    if (error && player == MISSION_ISSUER) match->scripts.mission_error = *message;
    report->error_count += error;
    report->revision++;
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

static const PlayerEconomy *get_economy(void *self, int player) {
    return world_economy(((RunningScript *)self)->match->world, player);
}

static UnitId get_free_id(void *self, int player) {
    Match *match = ((RunningScript *)self)->match;
    return world_free_id(match->world, player, &match->scripts.ids_passed[player]);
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

static void set_title(RunningScript *slot) {
    SCOPED Arena scratch = {0};
    (void)snprintf(slot->title, sizeof slot->title, "%s",
                   script_label(&scratch, &script_desc(slot->script)->source).title);
}

/* Loads a script at a free index. From `desc` it takes the source, the library, the units, and a helper's player. */
static bool load_script(Match *match, int index, ScriptDesc desc, Diag *diag) {
    RunningScript *slot = &match->scripts.slots[index];
    desc.use = index == MISSION_INDEX ? SCRIPT_MISSION : index < FIRST_HELPER_INDEX ? SCRIPT_BOT : SCRIPT_HELPER;
    if (desc.use != SCRIPT_HELPER) desc.player = desc.use == SCRIPT_MISSION ? MISSION_PLAYER : index;
    desc.rules = match->rules;
    desc.level = match->level;
    desc.seed = world_seed(match->world);
    for (int player = 1; player < PLAYER_NUMBERS; player++)
        desc.seated |= (uint32_t)(match->seats[player].controller != CONTROLLER_CLOSED) << player;
    desc.callbacks = (ScriptCallbacks){slot, {slot, on_submit}, on_print, .mission_log = get_mission_log};
    if (desc.use == SCRIPT_MISSION) {
        desc.callbacks.owner = get_owner;
        desc.callbacks.economy = get_economy;
        desc.callbacks.free_id = get_free_id;
    } else {
        desc.callbacks.to_alias = to_alias;
        desc.callbacks.to_id = to_id;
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
        *scripts->view = view_make(&match->arena, world_capacity(match->world), match->level->terrain.width,
                                   match->level->terrain.depth);
    }
    world_view(match->world, slot->player == MISSION_ISSUER ? SPECTATOR : slot->player, scripts->view);
    aliases_assign(match, ALIASES_OF_SCRIPTS, scripts->view);
    if (slot->player == MISSION_ISSUER) {
        scripts->pending_log = match->mission_log;
        memset(scripts->ids_passed, 0, sizeof scripts->ids_passed);
    }
    int32_t waiting = match->submitted.count;
    Diag error = {0};
    if (order ? script_notice_order(slot->script, scripts->view, order, &error)
              : script_run(slot->script, scripts->view, &error))
        return;
    match->submitted.count = waiting;
    add_message(match, slot->player, true, error.text);
}

/* Frees the helpers that have ended, and lists the rest in the report. */
static void list_helpers(Match *match) {
    ScriptStatusReport *report = &match->scripts.report;
    int32_t count = 0;
    for (RunningScript *slot = match->scripts.slots + FIRST_HELPER_INDEX;
         slot < match->scripts.slots + MAX_RUNNING_SCRIPTS; slot++) {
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

void scripts_run(Match *match) {
    Scripts *scripts = &match->scripts;
    uint32_t event_kinds = 0;
    bool has_event_kinds = false;
    for (const RunningScript *slot = scripts->slots; slot < scripts->slots + MAX_RUNNING_SCRIPTS; slot++) {
        if (!slot->script || (slot->player == MISSION_ISSUER && match->mission_log.ending)) continue;
        if (!has_event_kinds) event_kinds = world_event_kinds(match->world);
        has_event_kinds = true;
        if (script_is_due(slot->script, world_ticks(match->world), event_kinds)) run_script(match, slot, NULL);
    }
    const Script *mission = scripts->slots[MISSION_INDEX].script;
    if (mission && script_decides_victory(mission) != scripts->decides_victory) {
        scripts->decides_victory = !scripts->decides_victory;
        command_queue_push(&match->submitted, &match->arena,
                           &(Command){COMMAND_JUDGE, MISSION_ISSUER, .on = scripts->decides_victory});
    }
    list_helpers(match);
}

bool scripts_start(Match *match, const MatchDesc *desc, Diag *diag) {
    const LevelScript *mission = &desc->level->script;
    bool loaded = true;
    if (mission->path && !match->is_replica)
        loaded = mission->source.file
                     ? load_script(match, MISSION_INDEX,
                                   (ScriptDesc){.source = mission->source, .library = desc->library}, diag)
                     : diag_error(diag, mission->where, "the script `%s` has not been read", mission->path);
    for (int player = 1; player < PLAYER_NUMBERS; player++) {
        const Seat *seat = &desc->seats[player];
        if (seat->controller != CONTROLLER_BOT || !seat->bot || match->seats[player].controller == CONTROLLER_CLOSED)
            continue;
        loaded =
            load_script(match, player, (ScriptDesc){.source = *seat->bot, .library = desc->library}, diag) && loaded;
    }
    if (loaded) scripts_run(match);
    return loaded;
}

void scripts_free(Match *match) {
    for (int slot = 0; slot < MAX_RUNNING_SCRIPTS; slot++) script_destroy(match->scripts.slots[slot].script);
}

void scripts_notice_order(Match *match, const Command *command) {
    if (!match->scripts.report.helper_count) return;
    for (const RunningScript *slot = match->scripts.slots + FIRST_HELPER_INDEX;
         slot < match->scripts.slots + MAX_RUNNING_SCRIPTS; slot++)
        if (slot->script && script_wants_order(slot->script, command)) run_script(match, slot, command);
    list_helpers(match);
}

const MissionLog *match_mission_log(const Match *match) {
    return &match->mission_log;
}

const char *match_mission_error(const Match *match) {
    const Script *mission = match->scripts.slots[MISSION_INDEX].script;
    return mission && script_status(mission) == SCRIPT_FAILED ? match->scripts.mission_error.text : NULL;
}

const ScriptStatusReport *match_script_report(const Match *match) {
    return &match->scripts.report;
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
    if (error.count || !load_script(match, index, desc, &error)) {
        add_message(match, player, true, error.text);
        return false;
    }
    for (int other = FIRST_HELPER_INDEX; other < MAX_RUNNING_SCRIPTS; other++)
        if (other != index && scripts->slots[other].script && scripts->slots[other].player == player)
            script_release(scripts->slots[other].script, units, unit_count);
    scripts->slots[index].number = ++scripts->helpers_started;
    run_script(match, &scripts->slots[index], NULL);
    bool started = script_status(scripts->slots[index].script) != SCRIPT_FAILED;
    list_helpers(match);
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
    list_helpers(match);
}

const UnitId *match_helper_units(const Match *match, int32_t number, int32_t *count) {
    const Script *script = find_helper(match, number);
    *count = script ? script_desc(script)->unit_count : 0;
    return script ? script_desc(script)->units : NULL;
}

/* Whether two files have the same text, whatever their names. `other` may be NULL. */
static bool have_same_text(const TextFile *file, const TextFile *other) {
    return other && text_file_equals(&(TextFile){other->file, file->text, file->size}, other);
}

/* Which of `files` a saved file came from: one with its name and its text, or the only one with its name; or NULL. */
static const TextFile *find_by_name(TextFiles files, const TextFile *saved) {
    const TextFile *found = NULL;
    int32_t namesakes = 0;
    for (int32_t i = 0; i < files.count; i++) {
        if (strcmp(path_name(files.items[i].file), saved->file) != 0) continue;
        found = &files.items[i];
        if (have_same_text(saved, found)) return found;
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
            const TextFile *file = find_by_name(desc->library, &library.items[i]);
            if (file) script_set_path(script, i + 1, file->file);
        }
    }
}

static bool reload(RunningScript *slot, TextFiles sources, TextFiles library, Diag *diag) {
    const ScriptDesc *old = script_desc(slot->script);
    const TextFile *source = text_files_find(sources, old->source.file);
    /* A loaded game keeps its mission and its bots, which must not be taken for a helper of the same name. */
    if (!source && old->use == SCRIPT_HELPER) source = find_by_name(sources, &old->source);
    if (source) script_set_path(slot->script, 0, source->file);
    bool same = !source || have_same_text(&old->source, source);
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
    bool reloaded = true;
    match->scripts.library = library;
    for (RunningScript *slot = match->scripts.slots; slot < match->scripts.slots + MAX_RUNNING_SCRIPTS; slot++)
        reloaded = (!slot->script || reload(slot, sources, library, diag)) && reloaded;
    list_helpers(match);
    return reloaded;
}

/* A save holds each script's source, the libraries that it required, and its state. Saves are shared, so a file is
 * stored by its name, with no folder. */
enum { MAX_NAME_BYTES = 4096 };

static void write_script(const RunningScript *slot, ByteWriter *writer) {
    const ScriptDesc *desc = script_desc(slot->script);
    for (int32_t i = 0; i <= desc->library.count; i++) {
        const TextFile *file = i ? &desc->library.items[i - 1] : &desc->source;
        archive_put(writer, archive_name("name%d", i).text,
                    COLUMN_OF(path_name(file->file), strlen(path_name(file->file))));
        archive_put(writer, archive_name("text%d", i).text, COLUMN_OF(file->text, file->size));
    }
    archive_put(writer, "player", COLUMN_OF(&desc->player, 1));
    archive_put(writer, "number", COLUMN_OF(&slot->number, 1));
    archive_put(writer, "units", COLUMN_OF(desc->units, desc->unit_count));
    SCOPED Arena scratch = {0};
    size_t size;
    const uint8_t *state = script_save(slot->script, &scratch, &size);
    archive_put(writer, "state", COLUMN_OF(state, size));
}

void scripts_write(const Match *match, ByteWriter *writer) {
    const Scripts *scripts = &match->scripts;
    archive_put(writer, "helpers_started", COLUMN_OF(&scripts->helpers_started, 1));
    archive_put(writer, "judging", COLUMN_OF(&(uint8_t){scripts->decides_victory}, 1));
    for (int slot = 0; slot < MAX_RUNNING_SCRIPTS; slot++) {
        if (!scripts->slots[slot].script) continue;
        size_t mark = archive_begin_section(writer, archive_name("script%d", slot).text);
        write_script(&scripts->slots[slot], writer);
        archive_end(writer, mark);
    }
}

/* False when there is no file of that number. */
static bool read_file(Bytes entries, int number, Arena *scratch, TextFile *file) {
    Bytes name = archive_section(entries, archive_name("name%d", number).text);
    Bytes text = archive_section(entries, archive_name("text%d", number).text);
    if (!name.size || name.size > MAX_NAME_BYTES) return false;
    char *path = ARENA_ARRAY(scratch, char, name.size + 1);
    for (size_t i = 0; i < name.size; i++) path[i] = name.at[i] < ' ' || name.at[i] == 0x7f ? '?' : (char)name.at[i];
    *file = (TextFile){path, text.size ? (const char *)text.at : "", text.size};
    return true;
}

static bool read_script(Match *match, int slot, Bytes entries, Arena *scratch, Diag *diag) {
    ScriptDesc desc = {.library.items = ARENA_ARRAY(scratch, TextFile, SCRIPT_MAX_MODULES)};
    int32_t number = 0;
    if (!archive_is_whole(entries) || !read_file(entries, 0, scratch, &desc.source)) return false;
    while (desc.library.count < SCRIPT_MAX_MODULES &&
           read_file(entries, desc.library.count + 1, scratch, &desc.library.items[desc.library.count]))
        desc.library.count++;
    for (TextFile *file = desc.library.items; file < desc.library.items + desc.library.count; file++) {
        const TextFile *own = find_by_name(match->scripts.library, file);
        if (have_same_text(file, own)) file->file = own->file;
    }
    int64_t unit_count = archive_count(entries, "units");
    if (unit_count < 0 || unit_count > MAX_UNITS) return false;
    desc.unit_count = (int32_t)unit_count;
    desc.units = ARENA_ARRAY(scratch, UnitId, unit_count + 1);
    if (!archive_get(entries, "units", COLUMN_OF(desc.units, unit_count)) ||
        !archive_get(entries, "player", COLUMN_OF(&desc.player, 1)) ||
        !archive_get(entries, "number", COLUMN_OF(&number, 1)) || desc.player <= NEUTRAL ||
        desc.player >= PLAYER_NUMBERS || !load_script(match, slot, desc, diag))
        return false;
    match->scripts.slots[slot].number = number;
    Bytes state = archive_section(entries, "state");
    return script_restore(match->scripts.slots[slot].script, state.at, state.size, diag);
}

bool scripts_read(Match *match, Bytes section, Diag *diag) {
    Scripts *scripts = &match->scripts;
    SCOPED Arena scratch = {0};
    uint8_t decides_victory = 0;
    bool whole = archive_is_whole(section) &&
                 archive_get(section, "helpers_started", COLUMN_OF(&scripts->helpers_started, 1)) &&
                 scripts->helpers_started >= 0 && scripts->helpers_started < INT32_MAX / 2 &&
                 archive_get(section, "judging", COLUMN_OF(&decides_victory, 1));
    for (int slot = 0; whole && slot < MAX_RUNNING_SCRIPTS; slot++) {
        Bytes entries = archive_section(section, archive_name("script%d", slot).text);
        whole = !entries.size || read_script(match, slot, entries, &scratch, diag);
    }
    scripts->decides_victory = decides_victory;
    list_helpers(match);
    return whole;
}
