#include "match/saved_game.h"

#include "match/packing.h"
#include "match/save.h"
#include "os/file.h"

const Format SAVED_GAME_FORMAT = {"MYRIAD_SAVE", "saved game", 1};

/* The kit and the match are packed apart, so that the match need not be copied first. */
static void put_packed(ByteWriter *writer, Bytes plain) {
    bytes_put_word(writer, 0);
    size_t mark = writer->size;
    packing_put(writer, plain);
    archive_end(writer, mark);
}

static bool take_packed(Arena *arena, Bytes *bytes, Bytes *plain, Diag *diag) {
    uint32_t size;
    Bytes packed;
    if (!bytes_take(bytes, &size, sizeof size) || !bytes_split(bytes, size, &packed))
        return diag_error(diag, NOWHERE, "the saved game is cut short");
    return packing_take(arena, packed, STORED_MAX_BYTES, plain) ||
           diag_error(diag, NOWHERE, "the saved game is damaged: its contents do not match their checksum");
}

Bytes saved_game_pack(const SavedGame *saved, Arena *arena) {
    Arena scratch = {0};
    ByteWriter kit = {.arena = &scratch};
    kit_write(&saved->kit.rules, &saved->kit.level, &kit);
    if (saved->client.size) archive_put(&kit, "client", STRIP_OF(saved->client.at, saved->client.size));
    ByteWriter writer = {.arena = arena};
    caption_write(&saved->caption, &SAVED_GAME_FORMAT, &writer);
    put_packed(&writer, (Bytes){kit.bytes, kit.size});
    put_packed(&writer, saved->match);
    arena_free(&scratch);
    return (Bytes){writer.bytes, writer.size};
}

static Bytes pack_match(const Match *match, const Caption *caption, Bytes client, Arena *arena) {
    Arena scratch = {0};
    SavedGame saved = {caption_of(match, caption->player), .kit = {*match_rules(match), *match_level(match)},
                       .client = client};
    caption_set_text(saved.caption.title, caption->title);
    saved.match.at = match_save(match, &scratch, &saved.match.size);
    Bytes bytes = saved_game_pack(&saved, arena);
    arena_free(&scratch);
    return bytes;
}

Bytes saved_game_captioned(const Match *match, const Caption *caption, Arena *arena) {
    return pack_match(match, caption, (Bytes){0}, arena);
}

Bytes saved_game_of(const Match *match, int player, Arena *arena) {
    Caption caption = caption_of(match, player);
    return saved_game_captioned(match, &caption, arena);
}

bool saved_game_unpack(Arena *arena, Bytes bytes, SavedGame *saved, Diag *diag) {
    Bytes kit = {0};
    bool whole = caption_take(&bytes, &SAVED_GAME_FORMAT, &saved->caption, diag) &&
                 take_packed(arena, &bytes, &kit, diag) && take_packed(arena, &bytes, &saved->match, diag) &&
                 (!bytes.size || diag_error(diag, NOWHERE, "the saved game has bytes past its end")) &&
                 kit_read(arena, kit, &saved->kit, diag);
    if (whole) saved->client = archive_section(kit, "client");
    return whole;
}

Match *saved_game_resume(const SavedGame *saved, Machine machine, TextFiles library, Diag *diag) {
    const MatchDesc desc = {&saved->kit.level, &saved->kit.rules, .machine = machine, .library = library};
    return match_restore(&desc, saved->match.at, saved->match.size, diag);
}

bool saved_game_write_file(const Match *match, const Caption *caption, Bytes client, const char *path, Diag *diag) {
    Arena arena = {0};
    Bytes bytes = pack_match(match, caption, client, &arena);
    bool written = file_replace(path, bytes.at, bytes.size, diag);
    arena_free(&arena);
    return written;
}

bool saved_game_read_file(Arena *arena, const char *path, SavedGame *saved, Diag *diag) {
    Arena scratch = {0};
    FileContents file;
    Diag faults = {0};
    bool read = file_read(&scratch, path, STORED_MAX_BYTES, &file, diag) &&
                (saved_game_unpack(arena, (Bytes){(const uint8_t *)file.bytes, file.size}, saved, &faults) ||
                 caption_blame_file(path, &faults, diag));
    arena_free(&scratch);
    return read;
}
