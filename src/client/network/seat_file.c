#include "client/network/seat_file.h"

#include "base/archive.h"
#include "os/clock.h"
#include "os/file.h"

#include <stdlib.h>
#include <string.h>

#define EXTENSION ".seat"
enum { LARGEST_FILE = 1 << 28, LONGEST_LINK = 1024, KEPT_SECONDS = 7 * 24 * 60 * 60 };

static const Format FORMAT = {"MYRIAD_SEAT", "seat", 1};

static bool read_seat(Arena *arena, const char *path, SeatFile *seat) {
    FileContents file;
    Bytes entries;
    if (!file_read(arena, path, LARGEST_FILE, &file, &(Diag){0}) ||
        !archive_open((Bytes){(const uint8_t *)file.bytes, file.size}, &FORMAT, &entries, &(Diag){0}))
        return false;
    *seat = (SeatFile){.changed_ns = file_changed_ns(path),
                       .client = archive_section(entries, "client"),
                       .helpers = archive_section(entries, "helpers")};
    Bytes link = archive_section(entries, "link");
    return link.size && invitation_parse(arena_format(arena, "%.*s", (int)link.size, (const char *)link.at),
                                         &seat->rejoin_link, &(Diag){0});
}

static Bytes encode_seat(Arena *arena, const SeatFile *seat) {
    const char *link = invitation_format(arena, &seat->rejoin_link);
    ByteWriter writer = {.arena = arena};
    size_t mark = archive_begin_file(&writer, &FORMAT);
    archive_put(&writer, "link", COLUMN_OF(link, strlen(link)));
    if (seat->client.size) archive_put(&writer, "client", COLUMN_OF(seat->client.at, seat->client.size));
    if (seat->helpers.size) archive_put(&writer, "helpers", COLUMN_OF(seat->helpers.at, seat->helpers.size));
    archive_end(&writer, mark);
    return (Bytes){writer.bytes, writer.size};
}

static int newest_first(const void *left, const void *right) {
    int64_t a = ((const SeatFile *)left)->changed_ns;
    int64_t b = ((const SeatFile *)right)->changed_ns;
    return (a < b) - (a > b);
}

SeatFiles seat_files_list(Arena *arena, const char *folder) {
    FolderList list = {0};
    /* There is no folder until the first seat. */
    if (folder) (void)folder_list(arena, folder, &list, &(Diag){0});
    SeatFiles seats = {ARENA_ARRAY(arena, SeatFile, list.count + 1), 0};
    for (int32_t i = 0; i < list.count; i++) {
        const char *path = path_join(arena, folder, list.names[i]);
        SeatFile *seat = &seats.items[seats.count];
        if (strcmp(path_extension(path), EXTENSION) != 0 || !read_seat(arena, path, seat)) continue;
        if (clock_calendar_ns() - seat->changed_ns < (int64_t)KEPT_SECONDS * NS_PER_SECOND)
            seats.count++;
        else
            file_remove(path, &(Diag){0});
    }
    qsort(seats.items, (size_t)seats.count, sizeof *seats.items, newest_first);
    return seats;
}

SeatKeys seat_files_keys(const char *folder, const char token[KEY_SIZE]) {
    SCOPED Arena scratch = {0};
    SeatFiles seats = seat_files_list(&scratch, folder);
    SeatKeys kept = {0};
    for (const SeatFile *seat = seats.items; seat < seats.items + seats.count && kept.count < MAX_PLAYERS; seat++)
        if (keys_equal(seat->rejoin_link.token, token))
            memcpy(kept.keys[kept.count++], seat->rejoin_link.seat, KEY_SIZE);
    return kept;
}

/* A path shows in messages, so it holds too little of the key to be of use. */
static const char *seat_path(Arena *arena, const char *folder, const Invitation *rejoin_link) {
    return arena_format(arena, "%s/%.8s" EXTENSION, folder, rejoin_link->seat);
}

static bool write_file(const char *path, Bytes bytes, Diag *diag) {
    return folder_make_for(path, diag) && file_replace_private(path, bytes.at, bytes.size, diag);
}

void seat_files_migrate(const char *folder, const char *old_path, Diag *diag) {
    SCOPED Arena scratch = {0};
    FileContents link;
    SeatFile seat = {0};
    if (file_read(&scratch, old_path, LONGEST_LINK, &link, &(Diag){0}) &&
        invitation_parse(link.bytes, &seat.rejoin_link, &(Diag){0}) &&
        write_file(seat_path(&scratch, folder, &seat.rejoin_link), encode_seat(&scratch, &seat), diag))
        file_remove(old_path, diag);
}

void seat_writer_open(SeatWriter *writer, const char *folder, const Invitation *rejoin_link) {
    writer->path = seat_path(&writer->arena, folder, rejoin_link);
    SeatFile *found = &writer->found;
    if (!read_seat(&writer->arena, writer->path, found)) *found = (SeatFile){0};
    found->rejoin_link = *rejoin_link;
    seat_writer_set(writer, found->client, found->helpers);
}

void seat_writer_set(SeatWriter *writer, Bytes client, Bytes helpers) {
    if (!writer->path) return;
    Arena arena = {0};
    Bytes bytes = encode_seat(&arena, &(SeatFile){writer->found.rejoin_link, .client = client, .helpers = helpers});
    writer->changed |= bytes.size != writer->wanted.size || memcmp(bytes.at, writer->wanted.at, bytes.size) != 0;
    arena_free(&writer->wanted_arena);
    writer->wanted_arena = arena;
    writer->wanted = bytes;
}

static void write_in_background(void *context) {
    SeatWriter *writer = context;
    write_file(writer->path, writer->writing, &writer->errors);
    arena_free(&writer->writing_arena);
}

void seat_writer_poll(SeatWriter *writer, Diag *errors) {
    if (background_task_is_busy(&writer->task)) return;
    background_task_wait(&writer->task);
    if (!writer->error_reported) diag_append(errors, &writer->errors);
    writer->error_reported = writer->errors.count > 0;
    if (!writer->changed) return;
    writer->changed = false;
    writer->writing = bytes_copy(&writer->writing_arena, writer->wanted);
    background_task_start(&writer->task, write_in_background, writer);
}

void seat_writer_close(SeatWriter *writer, bool gone) {
    if (!writer->path) return;
    background_task_wait(&writer->task);
    if (gone)
        file_remove(writer->path, &(Diag){0});
    else if (writer->changed)
        write_file(writer->path, writer->wanted, &(Diag){0});
    arena_free(&writer->wanted_arena);
    arena_free(&writer->arena);
    *writer = (SeatWriter){0};
}
