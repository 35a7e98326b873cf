#include "match/aliases.h"

#include "base/archive.h"
#include "base/random.h"
#include "match/state.h"
#include "sim/for_scripts.h"

#include <stdlib.h>

/* An alias is ALIAS_BIT, which no id has; the player who uses it, less one; and a serial number. */
enum { SERIAL_BITS = 26, ALIAS_BIT = 1 << 30, MAX_ALIASES = (1 << SERIAL_BITS) - 1, NOBODY = INT32_MAX };
_Static_assert(MAX_PLAYERS << SERIAL_BITS <= ALIAS_BIT, "an alias has room for its player");

static int32_t *bucket_of(const IdSet *set, UnitId id) {
    uint32_t mask = 2 * (uint32_t)set->capacity - 1;
    uint32_t at = (uint32_t)random_hash((uint32_t)id) & mask;
    while (set->buckets[at] && set->ids[set->buckets[at] - 1] != id) at = (at + 1) & mask;
    return &set->buckets[at];
}

/* The id's index in the set, or -1. */
static int32_t set_find(const IdSet *set, UnitId id) {
    return set->count ? *bucket_of(set, id) - 1 : -1;
}

static void set_grow(IdSet *set, Arena *arena) {
    IdSet old = *set;
    set->capacity = int_max(2 * old.capacity, 256);
    set->ids = ARENA_ARRAY(arena, UnitId, set->capacity);
    set->buckets = ARENA_ARRAY(arena, int32_t, 2 * set->capacity);
    for (int32_t i = 0; i < old.count; i++) {
        set->ids[i] = old.ids[i];
        *bucket_of(set, old.ids[i]) = i + 1;
    }
}

static void set_add(IdSet *set, Arena *arena, UnitId id) {
    if (set_find(set, id) >= 0 || set->count == MAX_ALIASES) return;
    if (set->count == set->capacity) set_grow(set, arena);
    set->ids[set->count] = id;
    *bucket_of(set, id) = set->count + 1;
    set->count++;
}

static bool keeps_id(const Match *match, int player, UnitId id) {
    int owner = world_owner(match->world, id);
    return player == SPECTATOR || owner == NEUTRAL || match->seats[owner].team == match->seats[player].team ||
           set_find(&match->aliases.unaliased, id) >= 0;
}

UnitId alias_from_id(const Match *match, AliasUser user, int player, UnitId id) {
    if (keeps_id(match, player, id)) return id;
    int32_t serial = set_find(&match->aliases.seen[user][player], id);
    return serial < 0 ? NO_UNIT : ALIAS_BIT | (player - 1) << SERIAL_BITS | serial;
}

UnitId alias_to_id(const Match *match, AliasUser user, int player, UnitId alias) {
    /* An enemy's real id is refused, or else a bot could find it by trying them all. */
    if (alias < ALIAS_BIT) return keeps_id(match, player, alias) ? alias : NOBODY;
    int user_player = ((alias - ALIAS_BIT) >> SERIAL_BITS) + 1;
    const IdSet *seen = &match->aliases.seen[user][user_player];
    int32_t serial = alias & MAX_ALIASES;
    return (player == SPECTATOR || player == user_player) && serial < seen->count ? seen->ids[serial] : NOBODY;
}

/* A unit that has no alias yet. Those that appear together are numbered by what can be seen of them. */
typedef struct Newcomer {
    int32_t sort_key[5];
    UnitId id;
} Newcomer;

typedef struct Newcomers {
    const Match *match;
    AliasUser user;
    int player;
    ByteWriter list;
} Newcomers;

static void add_newcomer(Newcomers *newcomers, UnitId id, int owner, int32_t type, Point at, int32_t health) {
    if (!alias_from_id(newcomers->match, newcomers->user, newcomers->player, id))
        bytes_put(&newcomers->list, &(Newcomer){{owner, at.z, at.x, type, health}, id}, sizeof(Newcomer));
}

static int compare_newcomers(const void *left, const void *right) {
    const Newcomer *a = left;
    const Newcomer *b = right;
    for (int i = 0; i < COUNT_OF(a->sort_key); i++)
        if (a->sort_key[i] != b->sort_key[i]) return a->sort_key[i] < b->sort_key[i] ? -1 : 1;
    return (a->id > b->id) - (a->id < b->id);
}

static void number_newcomers(Match *match, AliasUser user, const View *view, Arena *scratch) {
    Newcomers newcomers = {match, user, view->player, {.arena = scratch}};
    const ViewUnits *units = &view->units;
    for (int32_t row = 0; row < units->count; row++)
        if (view->teams[units->player[row]] != view->teams[view->player])
            add_newcomer(&newcomers, units->id[row], units->player[row], units->type[row], units->at[row],
                         units->health[row]);
    for (const ViewSite *site = view->remembered; site < view->remembered + view->remembered_count; site++)
        add_newcomer(&newcomers, site->id, site->player, site->type, site->at, site->health);
    for (const Event *event = view->events; event < view->events + view->event_count; event++)
        if (event->kind == EVENT_DEATH) add_newcomer(&newcomers, event->unit, event->player, event->type, event->at, 0);
    Newcomer *list = (Newcomer *)newcomers.list.bytes;
    size_t count = newcomers.list.size / sizeof *list;
    if (count) qsort(list, count, sizeof *list, compare_newcomers);
    for (size_t i = 0; i < count; i++) set_add(&match->aliases.seen[user][view->player], &match->arena, list[i].id);
}

typedef struct Death {
    UnitId alias;
    Event event;
} Death;

static int compare_deaths(const void *left, const void *right) {
    UnitId a = ((const Death *)left)->alias;
    UnitId b = ((const Death *)right)->alias;
    return (a > b) - (a < b);
}

/* The sim reports a tick's deaths by slot, which is the order of birth. */
static void sort_deaths(const Match *match, AliasUser user, View *view, Arena *scratch) {
    Death *deaths = ARENA_RAW_ARRAY(scratch, Death, view->event_count);
    size_t count = 0;
    for (const Event *event = view->events; event < view->events + view->event_count; event++)
        if (event->kind == EVENT_DEATH)
            deaths[count++] = (Death){alias_from_id(match, user, view->player, event->unit), *event};
    if (count) qsort(deaths, count, sizeof *deaths, compare_deaths);
    for (Event *event = view->events; event < view->events + view->event_count; event++)
        if (event->kind == EVENT_DEATH) *event = deaths++->event;
}

void aliases_assign(Match *match, AliasUser user, View *view) {
    if (view->player == SPECTATOR) return;
    SCOPED Arena scratch = {0};
    number_newcomers(match, user, view, &scratch);
    if (world_event_kinds(match->world) >> EVENT_DEATH & 1) sort_deaths(match, user, view, &scratch);
}

static ArchiveName name_of(int user, int player) {
    return archive_name("%s%d", user == ALIASES_OF_SCRIPTS ? "scripts" : "program", player);
}

static bool set_read(IdSet *set, Arena *arena, Bytes entries, const char *name) {
    int64_t count = archive_count(entries, name);
    if (count <= 0) return true;
    SCOPED Arena scratch = {0};
    UnitId *ids = ARENA_ARRAY(&scratch, UnitId, count);
    bool valid = archive_get(entries, name, COLUMN_OF(ids, count));
    for (int64_t i = 0; valid && i < count; i++) set_add(set, arena, ids[i]);
    return valid && set->count == count;
}

void aliases_write(const Match *match, ByteWriter *writer) {
    for (int user = 0; user < ALIAS_USERS; user++)
        for (int player = 1; player < PLAYER_NUMBERS; player++) {
            const IdSet *seen = &match->aliases.seen[user][player];
            if (seen->count) archive_put(writer, name_of(user, player).text, COLUMN_OF(seen->ids, seen->count));
        }
}

bool aliases_read(Match *match, Bytes section) {
    bool valid = archive_is_whole(section);
    for (int user = 0; user < ALIAS_USERS; user++)
        for (int player = 1; valid && player < PLAYER_NUMBERS; player++)
            valid = set_read(&match->aliases.seen[user][player], &match->arena, section, name_of(user, player).text);
    return valid;
}

void aliases_write_unaliased(const Match *match, ByteWriter *writer) {
    archive_put(writer, "ids", COLUMN_OF(match->aliases.unaliased.ids, match->aliases.unaliased.count));
}

bool aliases_read_unaliased(Match *match, Bytes section) {
    IdSet *unaliased = &match->aliases.unaliased;
    if (section.size) return archive_is_whole(section) && set_read(unaliased, &match->arena, section, "ids");
    SCOPED Arena scratch = {0};
    View view = match_make_view(match, &scratch);
    /* The players' views add the buildings that are gone but still remembered. */
    for (int player = SPECTATOR; player < PLAYER_NUMBERS; player++) {
        if (player == NEUTRAL || (player != SPECTATOR && match->seats[player].controller == CONTROLLER_CLOSED))
            continue;
        match_view(match, player, &view);
        for (int32_t row = 0; row < view.units.count; row++) set_add(unaliased, &match->arena, view.units.id[row]);
        for (int32_t i = 0; i < view.remembered_count; i++) set_add(unaliased, &match->arena, view.remembered[i].id);
    }
    return true;
}
