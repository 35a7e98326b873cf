#include "client/files/catalogue.h"

#include "base/text.h"
#include "match/seat.h"
#include "project/game.h"
#include "ui/words.h"

#include <stdlib.h>
#include <string.h>

int level_start_count(const Level *level) {
    int count = 0;
    for (int player = 1; player < PLAYER_NUMBERS; player++) count += level->starts[player].given;
    return count;
}

int level_offered_seats(const Level *level) {
    int count = 0;
    for (int player = 1; player < PLAYER_NUMBERS; player++) count += match_level_offers(level, player);
    return count;
}

static bool has_army(const Level *level) {
    for (int32_t i = 0; i < level->spawn_count; i++)
        if (level->spawns[i].player != NEUTRAL) return true;
    return false;
}

static int compare_maps(const void *first, const void *second) {
    const ListedLevel *a = first;
    const ListedLevel *b = second;
    if (a->own != b->own) return b->own - a->own;
    int more = level_start_count(&a->level) - level_start_count(&b->level);
    return more ? more : strcmp(a->file, b->file);
}

const char *catalogue_find_starter(Arena *arena, const GameFolder *game, const char *level_file) {
    static const char PREFIX[] = "challenge-";
    if (strncmp(level_file, PREFIX, strlen(PREFIX)) != 0) return NULL;
    const char *path =
        arena_format(arena, "scripts/challenges/%s-starter.lua", path_stem(arena, level_file + strlen(PREFIX)));
    return game_folder_has(game, path) ? path : NULL;
}

static void list_levels(GameCatalogue *catalogue, Arena *arena, const GameFolder *game, Diag *errors) {
    GameFiles files = game_folder_list(arena, game, "levels", ".level", errors);
    catalogue->levels.items = ARENA_ARRAY(arena, ListedLevel, files.count + 1);
    catalogue->maps.items = ARENA_ARRAY(arena, ListedLevel, files.count + 1);
    catalogue->battles.items = ARENA_ARRAY(arena, ListedLevel, files.count + 1);
    catalogue->missions.items = ARENA_ARRAY(arena, ListedLevel, files.count + 1);
    catalogue->hosted_missions.items = ARENA_ARRAY(arena, ListedLevel, files.count + 1);
    for (const GameFile *file = files.items; file < files.items + files.count; file++) {
        ListedLevel listed = {file->name, file->path, catalogue_find_starter(arena, game, file->name),
                              .own = file->root == game->own};
        Level *level = &listed.level;
        if (!game_load_level(arena, file->path, level, errors)) continue;
        if (!level->title) level->title = path_stem(arena, file->name);
        if (!level->about) level->about = "";
        catalogue->levels.items[catalogue->levels.count++] = listed;
        bool in_campaign = campaigns_have_level(&catalogue->campaigns, file->name);
        bool reserved = in_campaign || menu_plan_has_level(&catalogue->menu, path_stem(arena, file->name));
        if (level->script.path && !in_campaign && (!reserved || level_offered_seats(level) > 1))
            catalogue->hosted_missions.items[catalogue->hosted_missions.count++] = listed;
        if (reserved && (level->script.path || !level_start_count(level))) continue;
        if (level->script.path)
            catalogue->missions.items[catalogue->missions.count++] = listed;
        else if (level_start_count(level))
            catalogue->maps.items[catalogue->maps.count++] = listed;
        else if (has_army(level))
            catalogue->battles.items[catalogue->battles.count++] = listed;
    }
    qsort(catalogue->maps.items, (size_t)catalogue->maps.count, sizeof(ListedLevel), compare_maps);
}

const ListedLevel *catalogue_level(const GameCatalogue *catalogue, const char *file) {
    for (int i = 0; i < catalogue->levels.count; i++)
        if (!strcmp(catalogue->levels.items[i].file, file)) return &catalogue->levels.items[i];
    return NULL;
}

const Level *catalogue_campaign_level(const GameCatalogue *catalogue, CampaignPlace place) {
    const ListedLevel *listed = catalogue_level(catalogue, path_name(place.campaign->missions[place.index].level.path));
    return listed ? &listed->level : NULL;
}

/* A level's error has been reported already. */
static void drop_broken_campaigns(GameCatalogue *catalogue) {
    Campaigns *campaigns = &catalogue->campaigns;
    int32_t kept = 0;
    for (const Campaign *campaign = campaigns->items; campaign < campaigns->items + campaigns->count; campaign++) {
        CampaignPlace place = {campaign, 0};
        while (place.index < campaign->mission_count && catalogue_campaign_level(catalogue, place)) place.index++;
        if (place.index == campaign->mission_count) campaigns->items[kept++] = *campaign;
    }
    campaigns->count = kept;
}

static void list_languages(GameCatalogue *catalogue, Arena *arena, const GameFolder *game, Diag *errors) {
    TextFiles texts;
    game_folder_read_texts(arena, game, "languages", ".po", TEXT_MAX_SIZE, &texts, errors);
    catalogue->languages = ARENA_ARRAY(arena, ListedLanguage, texts.count + 1);
    for (const TextFile *text = texts.items; text < texts.items + texts.count; text++) {
        ListedLanguage listed = {.code = path_stem(arena, text->file)};
        if (!language_parse(arena, text->file, text->text, text->size, &listed.language, errors)) continue;
        /* TRANSLATORS: give your language's own name for itself. */
        listed.title = language_find(&listed.language, TR_LATER("English"));
        if (!listed.title) listed.title = listed.code;
        catalogue->languages[catalogue->language_count++] = listed;
    }
}

GameCatalogue catalogue_load(Arena *arena, const GameFolder *game, Diag *errors) {
    GameCatalogue catalogue = {.campaigns = campaigns_load(arena, game, errors)};
    catalogue.menu = menu_plan_load(arena, game, errors);
    list_levels(&catalogue, arena, game, errors);
    drop_broken_campaigns(&catalogue);
    list_languages(&catalogue, arena, game, errors);
    return catalogue;
}

const ListedLanguage *catalogue_language(const GameCatalogue *catalogue, const char *code) {
    for (int i = 0; i < catalogue->language_count; i++)
        if (span_is(span_of(code), catalogue->languages[i].code)) return &catalogue->languages[i];
    return NULL;
}
