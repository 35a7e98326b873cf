/* The files behind a match's scripts: reloading their text, and storing it in a save with their state. */
#include "base/archive.h"
#include "base/text_versions.h"
#include "match/state.h"
#include "os/file.h"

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

bool match_is_scripted(const Match *match) {
    return match->level->script.path || match->scripts.has_game_script;
}

const TextFile *match_script_source(const Match *match, int player) {
    const Script *script = match->scripts.slots[player == NEUTRAL ? MISSION_INDEX : player].script;
    return script ? &script_desc(script)->source : NULL;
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
    /* A loaded game keeps all its other scripts, which must not be taken for a helper of the same name. */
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
    scripts_set_title(slot);
    return true;
}

bool match_reload_scripts(Match *match, TextFiles sources, TextFiles library, Diag *diag) {
    bool reloaded = true;
    match->scripts.library = library;
    for (RunningScript *slot = match->scripts.slots; slot < match->scripts.slots + MAX_RUNNING_SCRIPTS; slot++)
        reloaded = (!slot->script || reload(slot, sources, library, diag)) && reloaded;
    scripts_list_helpers(match);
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
    match_profile_write(match, writer);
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
        desc.player >= PLAYER_NUMBERS || !scripts_load(match, slot, desc, diag))
        return false;
    match->scripts.slots[slot].number = number;
    Bytes state = archive_section(entries, "state");
    return script_restore(match->scripts.slots[slot].script, state.at, state.size, diag);
}

bool scripts_read(Match *match, Bytes section, Diag *diag) {
    Scripts *scripts = &match->scripts;
    SCOPED Arena scratch = {0};
    uint8_t decides_victory = 0;
    bool whole = archive_is_whole(section) && match_profile_read(match, section) &&
                 archive_get(section, "helpers_started", COLUMN_OF(&scripts->helpers_started, 1)) &&
                 scripts->helpers_started >= 0 && scripts->helpers_started < INT32_MAX / 2 &&
                 archive_get(section, "judging", COLUMN_OF(&decides_victory, 1));
    for (int slot = 0; whole && slot < MAX_RUNNING_SCRIPTS; slot++) {
        Bytes entries = archive_section(section, archive_name("script%d", slot).text);
        whole = !entries.size || read_script(match, slot, entries, &scratch, diag);
    }
    scripts->decides_victory = decides_victory;
    scripts_list_helpers(match);
    return whole;
}
