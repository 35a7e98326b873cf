#include "save/saved_game.h"

#include "match/lockstep.h"
#include "match/serialize.h"
#include "os/file.h"
#include "save/compression.h"

const Format SAVED_GAME_FORMAT = {"MYRIAD_SAVE", "saved game", 1};

/* The scenario and the match are packed apart, so that the match need not be copied first. */
static void put_packed(ByteWriter *writer, Bytes plain) {
    bytes_put_word(writer, 0);
    size_t mark = writer->size;
    compress_put(writer, plain);
    archive_end(writer, mark);
}

static bool take_packed(Arena *arena, Bytes *bytes, Bytes *plain, Diag *diag) {
    uint32_t size;
    Bytes packed;
    if (!bytes_take(bytes, &size, sizeof size) || !bytes_split(bytes, size, &packed))
        return diag_error(diag, NOWHERE, "the saved game is cut short");
    return decompress(arena, packed, STORED_MAX_BYTES, plain) ||
           diag_error(diag, NOWHERE, "the saved game is damaged: its contents do not match their checksum");
}

Bytes saved_game_pack(const SavedGame *saved, Arena *arena) {
    SCOPED Arena scratch = {0};
    ByteWriter scenario = {.arena = &scratch};
    scenario_write(&saved->scenario.rules, &saved->scenario.level, &scenario);
    if (saved->client.size) archive_put(&scenario, "client", COLUMN_OF(saved->client.at, saved->client.size));
    ByteWriter writer = {.arena = arena};
    save_header_write(&saved->header, &SAVED_GAME_FORMAT, &writer);
    put_packed(&writer, (Bytes){scenario.bytes, scenario.size});
    put_packed(&writer, saved->match);
    return (Bytes){writer.bytes, writer.size};
}

Bytes saved_game_with_header(const Match *match, const SaveHeader *header, Bytes client, Arena *arena) {
    SCOPED Arena scratch = {0};
    SavedGame saved = {save_header_of(match, header->player), .scenario = {*match_rules(match), *match_level(match)},
                       .client = client};
    save_header_set_text(saved.header.title, header->title);
    saved.match.at = match_save(match, &scratch, &saved.match.size);
    return saved_game_pack(&saved, arena);
}

Bytes saved_game_of(const Match *match, int player, Arena *arena) {
    SaveHeader header = save_header_of(match, player);
    return saved_game_with_header(match, &header, (Bytes){0}, arena);
}

bool saved_game_unpack(Arena *arena, Bytes bytes, SavedGame *saved, Diag *diag) {
    Bytes scenario = {0};
    bool whole = save_header_take(&bytes, &SAVED_GAME_FORMAT, &saved->header, diag) &&
                 take_packed(arena, &bytes, &scenario, diag) && take_packed(arena, &bytes, &saved->match, diag) &&
                 (!bytes.size || diag_error(diag, NOWHERE, "the saved game has bytes past its end")) &&
                 scenario_read(arena, scenario, &saved->scenario, diag);
    if (whole) saved->client = archive_section(scenario, "client");
    return whole;
}

Match *saved_game_resume(const SavedGame *saved, Machine machine, TextFiles library, Diag *diag) {
    const MatchDesc desc = {&saved->scenario.level, &saved->scenario.rules, .machine = machine, .library = library};
    return match_restore(&desc, saved->match.at, saved->match.size, diag);
}

bool saved_game_write_file(const Match *match, const SaveHeader *header, Bytes client, const char *path, Diag *diag) {
    SCOPED Arena arena = {0};
    Bytes bytes = saved_game_with_header(match, header, client, &arena);
    return file_replace(path, bytes.at, bytes.size, diag);
}

bool saved_game_read_file(Arena *arena, const char *path, SavedGame *saved, Diag *diag) {
    SCOPED Arena scratch = {0};
    FileContents file;
    Diag errors = {0};
    return file_read(&scratch, path, STORED_MAX_BYTES, &file, diag) &&
           (saved_game_unpack(arena, (Bytes){(const uint8_t *)file.bytes, file.size}, saved, &errors) ||
            diag_append_at(diag, path, &errors));
}

void take_over_absent_people(Match *match, int player) {
    for (int other = NEUTRAL + 1; other < PLAYER_NUMBERS; other++)
        if (other != player && match_seat_is_networked(match, other) &&
            match_seat(match, other).controller == CONTROLLER_NONE)
            match_set_controller(match, other, CONTROLLER_NORMAL);
}

static void pack_and_write(void *context) {
    SaveWriter *writer = context;
    Bytes bytes = saved_game_pack(&writer->game, &writer->arena);
    if (folder_make_for(writer->path, &writer->errors))
        file_replace(writer->path, bytes.at, bytes.size, &writer->errors);
    arena_free(&writer->arena);
}

void save_writer_start(SaveWriter *writer, const Match *match, const SaveHeader *header, Bytes client,
                       const char *path) {
    save_writer_wait(writer);
    writer->path = arena_format(&writer->arena, "%s", path);
    SavedGame *game = &writer->game;
    *game =
        (SavedGame){*header, {*match_rules(match), *match_level(match)}, .client = bytes_copy(&writer->arena, client)};
    game->match.at = match_save(match, &writer->arena, &game->match.size);
    writer->result_pending = true;
    background_task_start(&writer->task, pack_and_write, writer);
}

bool save_writer_poll(SaveWriter *writer, Diag *errors) {
    if (!writer->result_pending || background_task_is_busy(&writer->task)) return false;
    save_writer_wait(writer);
    diag_append(errors, &writer->errors);
    writer->errors = (Diag){0};
    writer->result_pending = false;
    return true;
}

void save_writer_wait(SaveWriter *writer) {
    background_task_wait(&writer->task);
}
