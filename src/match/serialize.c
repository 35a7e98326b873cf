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

static bool read_mission_log(Match *match, Bytes section) {
    SCOPED Arena scratch = {0};
    bool whole = mission_log_decode(&match->mission_log, section, match_ticks(match), &scratch);
    for (int32_t i = 0; i < match->mission_log.mark_count; i++)
        whole &= match_contains(match, match->mission_log.marks[i].at);
    return whole && match_contains(match, match->mission_log.look_at);
}

/* A command that names what the rules no longer have is left for the sim to refuse. */
static void renumber_command(const RulesMapping *mapping, Command *command) {
    command->product = renumber_product(mapping, command->product);
    command->ability = renumber(&mapping->abilities, command->ability);
    command->modifier = renumber(&mapping->modifiers, command->modifier);
    command->resource = renumber(&mapping->resources, command->resource);
    command->pool = renumber(&mapping->pools, command->pool);
}

static bool read_commands(Match *match, Bytes section, const RulesMapping *mapping) {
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

/* What a match has besides its seats and its world, in the order in which it is stored. */
typedef enum SaveSection { HISTORY, MISSION_LOG, OPPONENTS, COMMANDS, ALIASES, UNALIASED, SCRIPTS } SaveSection;
static const struct {
    const char *name;
    bool for_replica;
} SECTIONS[] = {
    [HISTORY] = {"history", true},    [MISSION_LOG] = {"bulletin", true}, [OPPONENTS] = {"opponents", false},
    [COMMANDS] = {"commands", false}, [ALIASES] = {"aliases", false},     [UNALIASED] = {"unaliased", true},
    [SCRIPTS] = {"scripts", false}};

static void write_section(const Match *match, SaveSection section, ByteWriter *writer) {
    switch (section) {
    case HISTORY: history_write(&match->history, writer); break;
    case MISSION_LOG: mission_log_encode(&match->mission_log, writer); break;
    case OPPONENTS: opponents_write(&match->opponents, writer); break;
    case COMMANDS: turn_encode((Turn){match->submitted.commands, match->submitted.count}, writer); break;
    case ALIASES: aliases_write(match, writer); break;
    case UNALIASED: aliases_write_unaliased(match, writer); break;
    case SCRIPTS: scripts_write(match, writer); break;
    }
}

/* Fills in a match fresh from match_wrap_world, and is given no bytes when the save lacks the section. If it fails with
 * no message of its own, the section is called damaged. */
static bool read_section(Match *match, SaveSection section, Bytes bytes, const RulesMapping *mapping, Diag *diag) {
    switch (section) {
    case HISTORY: return history_read(&match->history, bytes, match_ticks(match));
    case MISSION_LOG: return read_mission_log(match, bytes);
    case OPPONENTS: return opponents_read(&match->opponents, bytes, match_ticks(match), mapping->changed);
    case COMMANDS: return read_commands(match, bytes, mapping);
    case ALIASES: return aliases_read(match, bytes);
    case UNALIASED: return aliases_read_unaliased(match, bytes);
    case SCRIPTS: return scripts_read(match, bytes, diag);
    }
    return false;
}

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
    if (match->scripts.has_game_script) archive_put(writer, "game_script", COLUMN_OF(&(uint8_t){1}, 1));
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
    for (SaveSection section = 0; (int)section < COUNT_OF(SECTIONS); section++) {
        if (for_replica && !SECTIONS[section].for_replica) continue;
        mark = archive_begin_section(writer, SECTIONS[section].name);
        write_section(match, section, writer);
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
        if (slot != MISSION_INDEX && slot != GAME_SCRIPT_INDEX) copy->scripts.slots[slot].script = NULL;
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
    for (SaveSection section = 0; (int)section < COUNT_OF(SECTIONS); section++)
        if ((SECTIONS[section].for_replica || !match->is_replica) &&
            !read_section(match, section, archive_section(entries, SECTIONS[section].name), mapping, diag))
            return diag->count == errors &&
                   diag_error(diag, NOWHERE, "the saved match is damaged in its %s", SECTIONS[section].name);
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

/* The snapshot has its own factions and options, and the rules may no longer have those that were first asked for. */
static bool plan_restored_world(MatchDesc desc, WorldDesc *plan, Diag *diag) {
    const Level *level = desc.level;
    Level open = *level;
    desc.choices = open.choices = (Choices){0};
    desc.level = &open;
    bool planned = match_plan_world(&desc, plan, diag);
    plan->terrain = &level->terrain;
    return planned;
}

static Match *restore(const MatchDesc *desc, bool is_replica, const uint8_t *bytes, size_t size, Diag *diag) {
    MatchDesc saved = *desc;
    Bytes entries;
    WorldDesc plan;
    if (!open_save((Bytes){bytes, size}, &entries, &saved, diag) || !plan_restored_world(saved, &plan, diag))
        return NULL;
    SCOPED Arena scratch = {0};
    RulesMapping *mapping = ARENA_NEW(&scratch, RulesMapping);
    World *world = world_read(&plan, archive_section(entries, "world"), mapping, diag);
    if (!world) return NULL;
    Match *match = match_wrap_world(&saved, world);
    match->is_replica = is_replica;
    match->scripts.has_game_script = archive_count(entries, "game_script") > 0;
    match_seat_opponents(match, is_replica ? desc->seats : match->seats);
    if (read_sections(match, entries, mapping, diag) && restore_seats(match, entries, diag) &&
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

bool match_stop_sharing(Match *replica, Diag *diag) {
    SCOPED Arena scratch = {0};
    size_t size;
    const uint8_t *bytes = match_save_for_replica(replica, &scratch, &size);
    Match *copy = match_restore_replica(&(MatchDesc){replica->level, replica->rules, .machine = replica->machine},
                                        bytes, size, diag);
    if (!copy) return false;
    replica->world = copy->world;
    replica->leader = NULL;
    copy->world = NULL;
    match_destroy(copy);
    return true;
}

uint64_t match_seed(const Match *match) {
    return world_seed(match->world);
}
