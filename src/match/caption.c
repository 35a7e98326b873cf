#include "match/caption.h"

#include "match/turns.h"
#include "os/file.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

/* An archive's header is a name, a version and then the size of its entries. */
enum { SIZE_AT = sizeof(Format){0}.magic + sizeof(uint32_t), HEADER_SIZE = SIZE_AT + sizeof(uint32_t) };

void caption_set_text(char field[CAPTION_TEXT_SIZE], const char *text) {
    size_t size = text ? strlen(text) : 0;
    if (size >= CAPTION_TEXT_SIZE)
        for (size = CAPTION_TEXT_SIZE - 1; (text[size] & 0xc0) == 0x80;) size--;
    if (size) memcpy(field, text, size);
    field[size] = '\0';
    if (!span_expect_prose(span_of(field), &(Diag){0})) field[0] = '\0';
}

Caption caption_of(const Match *match, int player) {
    Caption caption = {.tick = match_ticks(match), .player = player, .revision = SIM_REVISION};
    caption_set_text(caption.title, match_level(match)->title);
    caption_set_text(caption.game, match_rules(match)->game.label.title);
    return caption;
}

void caption_write(const Caption *caption, const Format *format, ByteWriter *writer) {
    size_t start = writer->size;
    size_t mark = archive_begin_file(writer, format);
    archive_put(writer, "title", STRIP_OF(caption->title, strlen(caption->title)));
    archive_put(writer, "game", STRIP_OF(caption->game, strlen(caption->game)));
    archive_put(writer, "tick", STRIP_OF(&caption->tick, 1));
    archive_put(writer, "player", STRIP_OF(&caption->player, 1));
    archive_put(writer, "revision", STRIP_OF(&caption->revision, 1));
    if (caption->match_id) archive_put(writer, "match_id", STRIP_OF(&caption->match_id, 1));
    uint64_t hash = 0;
    archive_put(writer, "hash", STRIP_OF(&hash, 1));
    archive_end(writer, mark);
    hash = XXH3_64bits(writer->bytes + start, writer->size - start - sizeof hash);
    memcpy(writer->bytes + writer->size - sizeof hash, &hash, sizeof hash);
}

static bool read_text(Bytes entries, const char *name, char field[CAPTION_TEXT_SIZE]) {
    Bytes text = archive_section(entries, name);
    return text.size < CAPTION_TEXT_SIZE && archive_get(entries, name, STRIP_OF(field, text.size)) &&
           span_expect_prose(span_of(field), &(Diag){0});
}

bool caption_take(Bytes *file, const Format *format, Caption *caption, Diag *diag) {
    uint32_t size = 0;
    if (file->size >= HEADER_SIZE) memcpy(&size, file->at + SIZE_AT, sizeof size);
    Bytes front = *file;
    (void)bytes_split(file, (size_t)HEADER_SIZE + size, &front);
    Bytes entries;
    if (!archive_open(front, format, &entries, diag)) return false;
    *caption = (Caption){0};
    uint64_t hash = 0;
    return (archive_get(entries, "hash", STRIP_OF(&hash, 1)) &&
            hash == XXH3_64bits(front.at, front.size - sizeof hash) && read_text(entries, "title", caption->title) &&
            read_text(entries, "game", caption->game) && archive_get(entries, "tick", STRIP_OF(&caption->tick, 1)) &&
            archive_get(entries, "player", STRIP_OF(&caption->player, 1)) &&
            archive_get(entries, "revision", STRIP_OF(&caption->revision, 1)) &&
            archive_get(entries, "camera", STRIP_OF(caption->camera, COUNT_OF(caption->camera))) &&
            archive_get(entries, "match_id", STRIP_OF(&caption->match_id, 1)) && caption->tick >= 0 &&
            (caption->player == SPECTATOR || (caption->player > NEUTRAL && caption->player < PLAYER_SLOTS))) ||
           diag_error(diag, NOWHERE, "the %s is damaged at its start", format->noun);
}

bool caption_read_file(const char *path, const Format *format, Caption *caption, Diag *diag) {
    uint8_t room[CAPTION_MAX_BYTES];
    Bytes front = {room, sizeof room};
    Diag faults = {0};
    return file_read_part(path, 0, room, &front.size, diag) &&
           (caption_take(&front, format, caption, &faults) || caption_blame_file(path, &faults, diag));
}

bool caption_starts_file(const char *path, const Format *format) {
    char magic[sizeof format->magic];
    size_t size = sizeof magic;
    /* To look into a pipe would use it up. */
    return file_size(path, &(size_t){0}) && file_read_part(path, 0, magic, &size, &(Diag){0}) && size == sizeof magic &&
           !memcmp(magic, format->magic, size);
}

bool caption_blame_file(const char *path, const Diag *faults, Diag *diag) {
    static const char UNPLACED[] = "error: ";
    for (const char *line = faults->text; *line; line = strchr(line, '\n') + 1) {
        if (!strncmp(line, UNPLACED, strlen(UNPLACED))) line += strlen(UNPLACED);
        diag_error(diag, (Where){.file = path}, "%.*s", (int)strcspn(line, "\n"), line);
    }
    return false;
}
