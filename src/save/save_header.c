#include "save/save_header.h"

#include "match/lockstep.h"
#include "os/file.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

/* An archive's header is a name, a version and then the size of its entries. */
enum { SIZE_AT = sizeof(Format){0}.magic + sizeof(uint32_t), HEADER_SIZE = SIZE_AT + sizeof(uint32_t) };

void save_header_set_text(char field[SAVE_HEADER_TEXT_SIZE], const char *text) {
    size_t size = text ? strlen(text) : 0;
    if (size >= SAVE_HEADER_TEXT_SIZE)
        for (size = SAVE_HEADER_TEXT_SIZE - 1; (text[size] & 0xc0) == 0x80;) size--;
    if (size) memcpy(field, text, size);
    field[size] = '\0';
    if (!span_expect_prose(span_of(field), &(Diag){0})) field[0] = '\0';
}

SaveHeader save_header_of(const Match *match, int player) {
    SaveHeader header = {.tick = match_ticks(match), .player = player, .revision = SIM_REVISION};
    save_header_set_text(header.title, match_level(match)->title);
    save_header_set_text(header.game, match_rules(match)->game.label.title);
    return header;
}

void save_header_write(const SaveHeader *header, const Format *format, ByteWriter *writer) {
    size_t start = writer->size;
    size_t mark = archive_begin_file(writer, format);
    archive_put(writer, "title", COLUMN_OF(header->title, strlen(header->title)));
    archive_put(writer, "game", COLUMN_OF(header->game, strlen(header->game)));
    archive_put(writer, "tick", COLUMN_OF(&header->tick, 1));
    archive_put(writer, "player", COLUMN_OF(&header->player, 1));
    archive_put(writer, "revision", COLUMN_OF(&header->revision, 1));
    if (header->match_id) archive_put(writer, "match_id", COLUMN_OF(&header->match_id, 1));
    uint64_t hash = 0;
    archive_put(writer, "hash", COLUMN_OF(&hash, 1));
    archive_end(writer, mark);
    hash = XXH3_64bits(writer->bytes + start, writer->size - start - sizeof hash);
    memcpy(writer->bytes + writer->size - sizeof hash, &hash, sizeof hash);
}

static bool read_text(Bytes entries, const char *name, char field[SAVE_HEADER_TEXT_SIZE]) {
    Bytes text = archive_section(entries, name);
    return text.size < SAVE_HEADER_TEXT_SIZE && archive_get(entries, name, COLUMN_OF(field, text.size)) &&
           span_expect_prose(span_of(field), &(Diag){0});
}

bool save_header_take(Bytes *file, const Format *format, SaveHeader *header, Diag *diag) {
    uint32_t size = 0;
    if (file->size >= HEADER_SIZE) memcpy(&size, file->at + SIZE_AT, sizeof size);
    Bytes front = *file;
    (void)bytes_split(file, (size_t)HEADER_SIZE + size, &front);
    Bytes entries;
    if (!archive_open(front, format, &entries, diag)) return false;
    *header = (SaveHeader){0};
    uint64_t hash = 0;
    return (archive_get(entries, "hash", COLUMN_OF(&hash, 1)) &&
            hash == XXH3_64bits(front.at, front.size - sizeof hash) && read_text(entries, "title", header->title) &&
            read_text(entries, "game", header->game) && archive_get(entries, "tick", COLUMN_OF(&header->tick, 1)) &&
            archive_get(entries, "player", COLUMN_OF(&header->player, 1)) &&
            archive_get(entries, "revision", COLUMN_OF(&header->revision, 1)) &&
            archive_get(entries, "camera", COLUMN_OF(header->camera, COUNT_OF(header->camera))) &&
            archive_get(entries, "match_id", COLUMN_OF(&header->match_id, 1)) && header->tick >= 0 &&
            (header->player == SPECTATOR || (header->player > NEUTRAL && header->player < PLAYER_NUMBERS))) ||
           diag_error(diag, NOWHERE, "the %s is damaged at its start", format->noun);
}

bool save_header_read_file(const char *path, const Format *format, SaveHeader *header, Diag *diag) {
    uint8_t room[SAVE_HEADER_MAX_BYTES];
    Bytes front = {room, sizeof room};
    Diag errors = {0};
    return file_read_part(path, 0, room, &front.size, diag) &&
           (save_header_take(&front, format, header, &errors) || diag_append_at(diag, path, &errors));
}
