#include "match/serialize.h"

#include "match/lockstep.h"
#include "match/state.h"
#include "sim/persist/snapshot.h"
#include "view/command_codec.h"
#include "view/mission_log_codec.h"

#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

static const Format SAVE = {"MYRIAD_MATCH", "saved match", 2};

static void write_history(const Match *match, ByteWriter *writer) {
    history_write(&match->history, writer);
}

static bool read_history(Match *match, Bytes section, const RulesMapping *mapping, Diag *diag) {
    (void)mapping, (void)diag;
    return history_read(&match->history, section, match_ticks(match));
}

static void write_mission_log(const Match *match, ByteWriter *writer) {
    mission_log_encode(&match->mission_log, writer);
}

static bool read_mission_log(Match *match, Bytes section, const RulesMapping *mapping, Diag *diag) {
    (void)mapping, (void)diag;
    SCOPED Arena scratch = {0};
    bool whole = mission_log_decode(&match->mission_log, section, match_ticks(match), &scratch);
    for (int32_t i = 0; i < match->mission_log.mark_count; i++)
        whole &= match_contains(match, match->mission_log.marks[i].at);
    return whole && match_contains(match, match->mission_log.look_at);
}

static void write_opponents(const Match *match, ByteWriter *writer) {
    opponents_write(&match->opponents, writer);
}

static bool read_opponents(Match *match, Bytes section, const RulesMapping *mapping, Diag *diag) {
    (void)diag;
    return opponents_read(&match->opponents, section, match_ticks(match), mapping->changed);
}

static void write_commands(const Match *match, ByteWriter *writer) {
    turn_encode((Turn){match->submitted.commands, match->submitted.count}, writer);
}

/* A command that names what the rules no longer have is left for the sim to refuse. */
static void renumber_command(const RulesMapping *mapping, Command *command) {
    command->product = renumber_product(mapping, command->product);
    command->ability = renumber(&mapping->abilities, command->ability);
    command->modifier = renumber(&mapping->modifiers, command->modifier);
    command->resource = renumber(&mapping->resources, command->resource);
}

static bool read_commands(Match *match, Bytes section, const RulesMapping *mapping, Diag *diag) {
    (void)diag;
    SCOPED Arena scratch = {0};
    Turn turn = {0};
    bool whole = !section.size || (turn_decode(&section, &scratch, TURN_MAX_UNITS, &turn) && !section.size);
    for (int32_t i = 0; whole && i < turn.count; i++) {
        Command command = turn.commands[i];
        if (mapping->changed) renumber_command(mapping, &command);
        match_submit(match, &command);
    }
    return whole;
}

static bool read_scripts(Match *match, Bytes section, const RulesMapping *mapping, Diag *diag) {
    (void)mapping;
    return scripts_read(match, section, diag);
}

static bool read_aliases(Match *match, Bytes section, const RulesMapping *mapping, Diag *diag) {
    (void)mapping, (void)diag;
    return aliases_read(match, section);
}

static bool read_unaliased(Match *match, Bytes section, const RulesMapping *mapping, Diag *diag) {
    (void)mapping, (void)diag;
    return aliases_read_unaliased(match, section);
}

/* What a match has besides its seats and its world. `read` fills in a match fresh from match_wrap_world, and is given
 * no bytes when the save lacks the section. If it fails with no message of its own, the section is called damaged. */
static const struct Section {
    const char *name;
    void (*write)(const Match *match, ByteWriter *writer);
    bool (*read)(Match *match, Bytes section, const RulesMapping *mapping, Diag *diag);
    bool for_replica;
} SECTIONS[] = {
    {"history", write_history, read_history, true},        {"bulletin", write_mission_log, read_mission_log, true},
    {"opponents", write_opponents, read_opponents, false}, {"commands", write_commands, read_commands, false},
    {"aliases", aliases_write, read_aliases, false},       {"unaliased", aliases_write_unaliased, read_unaliased, true},
    {"scripts", scripts_write, read_scripts, false},
};

static void write_seats(const Match *match, ByteWriter *writer) {
    uint64_t seed = world_seed(match->world);
    uint8_t controllers[PLAYER_NUMBERS];
    for (int player = 0; player < PLAYER_NUMBERS; player++)
        controllers[player] = (uint8_t)match->seats[player].controller;
    archive_put(writer, "seed", COLUMN_OF(&seed, 1));
    archive_put(writer, "seat.controller", COLUMN_OF(controllers, PLAYER_NUMBERS));
    archive_put(writer, "seat.team", COLUMN_OF_MEMBER(match->seats, team, PLAYER_NUMBERS));
    if (match->opponents.networked_seats)
        archive_put(writer, "networked_seats", COLUMN_OF(&match->opponents.networked_seats, 1));
}

static bool read_seats(Bytes entries, MatchDesc *desc) {
    uint8_t controllers[PLAYER_NUMBERS] = {0};
    if (!archive_get(entries, "seed", COLUMN_OF(&desc->seed, 1)) ||
        !archive_get(entries, "seat.controller", COLUMN_OF(controllers, PLAYER_NUMBERS)) ||
        !archive_get(entries, "seat.team", COLUMN_OF_MEMBER(desc->seats, team, PLAYER_NUMBERS)))
        return false;
    for (int player = 0; player < PLAYER_NUMBERS; player++) {
        if (controllers[player] > CONTROLLER_BOT || desc->seats[player].team > MAX_PLAYERS) return false;
        desc->seats[player].controller = (Controller)controllers[player];
    }
    return true;
}

/* The hash of a whole save but its last bytes, where the hash is stored. */
static uint64_t hash_of(const uint8_t *bytes, size_t size) {
    return XXH3_64bits(bytes, size - sizeof(uint64_t));
}

void match_save_over(const Match *match, bool for_replica, ByteWriter *writer) {
    writer->size = 0;
    size_t file = archive_begin_file(writer, &SAVE);
    write_seats(match, writer);
    size_t mark = archive_begin_section(writer, "world");
    world_write(match->world, writer);
    archive_end(writer, mark);
    for (const struct Section *section = SECTIONS; section < SECTIONS + COUNT_OF(SECTIONS); section++) {
        if (for_replica && !section->for_replica) continue;
        mark = archive_begin_section(writer, section->name);
        section->write(match, writer);
        archive_end(writer, mark);
    }
    uint64_t hash = 0;
    archive_put(writer, "hash", COLUMN_OF(&hash, 1));
    archive_end(writer, file);
    hash = hash_of(writer->bytes, writer->size);
    memcpy(writer->bytes + writer->size - sizeof hash, &hash, sizeof hash);
}

static const uint8_t *save(const Match *match, bool for_replica, Arena *arena, size_t *size) {
    ByteWriter writer = {.arena = arena};
    match_save_over(match, for_replica, &writer);
    *size = writer.size;
    return writer.bytes;
}

const uint8_t *match_save(const Match *match, Arena *arena, size_t *size) {
    return save(match, false, arena, size);
}

const uint8_t *match_save_for_replica(const Match *match, Arena *arena, size_t *size) {
    return save(match, true, arena, size);
}

const Match *match_filter(const Match *match, SaveFilter filter, Arena *arena) {
    Match *copy = ARENA_NEW(arena, Match);
    *copy = *match;
    copy->opponents.networked_seats = filter.people;
    for (int player = 1; player < PLAYER_NUMBERS; player++) {
        if (!(filter.people >> player & 1)) continue;
        copy->seats[player].controller = CONTROLLER_NONE;
        copy->opponents.ais[player] = NULL;
    }
    for (int slot = 0; filter.hides_bots && slot < MAX_RUNNING_SCRIPTS; slot++)
        if (slot != MISSION_INDEX) copy->scripts.slots[slot].script = NULL;
    return copy;
}

static bool open_save(Bytes file, Bytes *entries, MatchDesc *desc, Diag *diag) {
    if (!archive_open(file, &SAVE, entries, diag)) return false;
    uint64_t hash = 0;
    if (!archive_get(*entries, "hash", COLUMN_OF(&hash, 1)) || hash != hash_of(file.at, file.size))
        return diag_error(diag, NOWHERE, "the saved match is damaged: its contents do not match their hash");
    return read_seats(*entries, desc) || diag_error(diag, NOWHERE, "the saved match is damaged in its seats");
}

static bool read_sections(Match *match, Bytes entries, const RulesMapping *mapping, Diag *diag) {
    level_orders_resume(&match->schedule, match_ticks(match));
    int errors = diag->count;
    for (const struct Section *section = SECTIONS; section < SECTIONS + COUNT_OF(SECTIONS); section++)
        if ((section->for_replica || !match->is_replica) &&
            !section->read(match, archive_section(entries, section->name), mapping, diag))
            return diag->count == errors &&
                   diag_error(diag, NOWHERE, "the saved match is damaged in its %s", section->name);
    return true;
}

/* Call once the scripts are read: the computer takes over the seat of a bot that the save left out. */
static bool restore_seats(Match *match, Bytes entries, Diag *diag) {
    for (int player = 1; !match->is_replica && player < PLAYER_NUMBERS; player++)
        if (match->seats[player].controller == CONTROLLER_BOT && !match->scripts.slots[player].script)
            match_set_controller(match, player, CONTROLLER_NORMAL);
    return archive_get(entries, "networked_seats", COLUMN_OF(&match->opponents.networked_seats, 1)) ||
           diag_error(diag, NOWHERE, "the saved match is damaged in its seats");
}

bool match_seat_is_networked(const Match *match, int player) {
    return match->opponents.networked_seats >> player & 1 && match->seats[player].controller <= CONTROLLER_HARD;
}

static Match *restore(const MatchDesc *desc, bool is_replica, const uint8_t *bytes, size_t size, Diag *diag) {
    MatchDesc saved = *desc;
    Bytes entries;
    WorldDesc plan;
    if (!open_save((Bytes){bytes, size}, &entries, &saved, diag) || !match_plan_world(&saved, &plan, diag)) return NULL;
    RulesMapping mapping;
    World *world = world_read(&plan, archive_section(entries, "world"), &mapping, diag);
    if (!world) return NULL;
    Match *match = match_wrap_world(&saved, world);
    match->is_replica = is_replica;
    match_seat_opponents(match, is_replica ? desc->seats : match->seats);
    if (read_sections(match, entries, &mapping, diag) && restore_seats(match, entries, diag) &&
        (!is_replica || scripts_start(match, desc, diag)))
        return match;
    match_destroy(match);
    return NULL;
}

Match *match_restore(const MatchDesc *desc, const uint8_t *bytes, size_t size, Diag *diag) {
    return restore(desc, false, bytes, size, diag);
}

Match *match_restore_replica(const MatchDesc *desc, const uint8_t *bytes, size_t size, Diag *diag) {
    return restore(desc, true, bytes, size, diag);
}

bool match_jump(Match *match, const uint8_t *bytes, size_t size, Diag *diag) {
    Match *other =
        match_restore_replica(&(MatchDesc){match->level, match->rules, .machine = match->machine}, bytes, size, diag);
    if (!other) return false;
    /* Views and controllers were made to the old world's size. */
    bool fits = world_capacity(other->world) == world_capacity(match->world);
    if (fits) {
        World *old = match->world;
        match->world = other->world;
        other->world = old;
        match->history = other->history;
        match->ticks_since_decided = 0;
        other->mission_log.revision = match->mission_log.revision + 1;
        other->mission_log.look_count = match->mission_log.look_count;
        match->mission_log = other->mission_log;
    }
    match_destroy(other);
    return fits || diag_error(diag, NOWHERE, "the saved match is not the one that is being followed");
}

uint64_t match_seed(const Match *match) {
    return world_seed(match->world);
}
