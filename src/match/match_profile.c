#include "match/match_profile.h"

#include "base/archive.h"
#include "match/state.h"
#include "script/profile.h"

static const char *copy_text(Match *match, const char *text) {
    return arena_format(&match->arena, "%s", text ? text : "");
}

void match_profile_set(Match *match, MatchProfile profile) {
    match->scripts.profile = (MatchProfile){copy_text(match, profile.name), copy_text(match, profile.text)};
}

MatchProfile match_profile(const Match *match) {
    return match->scripts.profile;
}

void match_disown_profile(Match *match) {
    match->scripts.profile.name = "";
}

const char *match_profile_changes(const Match *match, Arena *arena, Diag *diag) {
    static const int WRITERS[] = {GAME_SCRIPT_INDEX, MISSION_INDEX};
    const char *changes = "";
    for (int i = 0; i < COUNT_OF(WRITERS); i++) {
        Script *script = match->scripts.slots[WRITERS[i]].script;
        const char *more = script ? script_profile_changes(script, arena, diag) : NULL;
        if (more) changes = arena_format(arena, "%s%s", changes, more);
    }
    return changes;
}

void match_profile_write(const Match *match, ByteWriter *writer) {
    const MatchProfile *profile = &match->scripts.profile;
    if (profile->name[0]) archive_put(writer, "profile.name", COLUMN_OF(profile->name, strlen(profile->name)));
    if (profile->text[0]) archive_put(writer, "profile.text", COLUMN_OF(profile->text, strlen(profile->text)));
}

static const char *read_text(Arena *arena, Bytes entries, const char *name) {
    Bytes text = archive_section(entries, name);
    if (text.size > PROFILE_MAX_SIZE) return NULL;
    return text.size ? arena_format(arena, "%.*s", (int)text.size, (const char *)text.at) : "";
}

bool match_profile_read(Match *match, Bytes entries) {
    MatchProfile *profile = &match->scripts.profile;
    const char *name = read_text(&match->arena, entries, "profile.name");
    if (name && name[0] && !strcmp(name, profile->name)) return true;
    profile->name = name;
    profile->text = read_text(&match->arena, entries, "profile.text");
    return profile->name && profile->text;
}
