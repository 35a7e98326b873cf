/* The smaller text formats. The first byte picks one. */
#include "client/files/settings.h"
#include "fuzz/fuzz.h"
#include "net/invitation.h"
#include "project/game.h"
#include "rules/effects.h"
#include "ui/language.h"

#include <string.h>

static bool take_settings(Arena *arena, const TextFile *file, Diag *diag) {
    Settings settings = settings_default();
    bool sound = settings_parse(file->file, file->text, file->size, &settings, diag);
    /* The game writes out whatever it kept, and must be able to read that. */
    const char *text = settings_format(arena, &settings);
    Diag errors = {0};
    REQUIRE_SOUND(settings_parse("again", text, strlen(text), &settings, &errors), &errors);
    return sound;
}

static bool take_language(Arena *arena, const TextFile *file, Diag *diag) {
    Language language;
    if (!language_parse(arena, file->file, file->text, file->size, &language, diag)) return false;
    for (int i = 0; i < language.count; i++) REQUIRE(language_find(&language, language.entries[i].english));
    return true;
}

static bool take_manifest(Arena *arena, const TextFile *file, Diag *diag) {
    return manifest_parse(arena, file, MYRIAD_SOURCE_DIR "/game", &(GameFolder){0}, diag);
}

static bool take_effects(Arena *arena, const TextFile *file, Diag *diag) {
    return effects_parse(arena, &EFFECTS_BUILT_IN, file, 1, &(EffectBook){0}, diag);
}

static bool take_invitation(Arena *arena, const TextFile *file, Diag *diag) {
    Invitation first;
    Invitation again;
    if (!invitation_parse(text_file_copy(arena, file).text, &first, diag)) return false;
    REQUIRE_SOUND(invitation_parse(invitation_format(arena, &first), &again, diag), diag);
    REQUIRE(!strcmp(first.host, again.host) && first.port == again.port && keys_equal(first.seat, again.seat));
    return true;
}

enum { SETTINGS, LANGUAGE, MANIFEST, EFFECTS, INVITATION };
static bool (*const PARSERS[])(Arena *arena, const TextFile *file, Diag *diag) = {
    take_settings, take_language, take_manifest, take_effects, take_invitation};

static bool take(Arena *arena, Bytes input) {
    int kind = input_byte(&input) % COUNT_OF(PARSERS);
    Diag diag = {0};
    return fuzz_verdict(PARSERS[kind](arena, &(TextFile){"text", (const char *)input.at, input.size}, &diag), &diag);
}

static void sow(Arena *arena, SeedSink sink) {
    Settings settings = settings_default();
    Invitation invitation = {.host = "::1", .port = 7000};
    memset(invitation.token, 'a', KEY_SIZE - 1);
    memset(invitation.seat, '5', KEY_SIZE - 1);
    seed_sow_kind(arena, sink, SETTINGS, bytes_of_text(settings_format(arena, &settings)));
    seed_sow_kind(arena, sink, LANGUAGE,
                  bytes_of_text("# Note\nmsgid \"\"\nmsgstr \"\"\n\"Language: de\\n\"\n\nmsgid \"{1} of {2}\"\n"
                                "msgstr \"{1} \\\"von\\\" \"\n\"{2}\"\n\n#, fuzzy\nmsgid \"Go\"\nmsgstr \"Los\"\n"));
    seed_sow_kind(arena, sink, MANIFEST,
                  bytes_of_text("MYRIAD_GAME 1\nbase default\nwithout levels/\nwithout rules\\tank.ini\n"));
    seed_sow_kind(arena, sink, EFFECTS, bytes_of_source(arena, "game/effects/shells.ini"));
    seed_sow_kind(arena, sink, INVITATION, bytes_of_text(invitation_format(arena, &invitation)));
}

const FuzzTarget FUZZ_TEXTS = {"texts", take, .sow = sow, .is_text = true};
