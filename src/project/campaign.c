#include "project/campaign.h"

#include "base/decimal.h"
#include "map/level.h"
#include "project/audio_files.h"

#include <string.h>

enum { VERSION = 1, MAX_FILE_SIZE = 1 << 20 };

typedef struct CampaignParser {
    Arena *arena;
    const GameFolder *game;
    TextReader reader;
    Campaign *campaign;
    CampaignMission *mission; /* the last one; NULL before the first */
    AudioFiles audio;         /* listed when a speech is first named */
    Diag *diag;
} CampaignParser;

static bool read_heading(TextReader *reader, Diag *diag) {
    Span line;
    if (!text_next_line(reader, &line)) line = (Span){"", 0, text_end(reader)};
    Span name = span_take_word(&line);
    if (!span_is(name, "MYRIAD_CAMPAIGN"))
        return diag_error(diag, name.where, "expected `MYRIAD_CAMPAIGN %d`, but found %s", VERSION,
                          span_quote(name).text);
    Span number = span_take_word(&line);
    int32_t version;
    if (!decimal_read(number, (Quantity){"the version", 1, 1, INT32_MAX}, &version, diag)) return false;
    if (version > VERSION)
        return diag_error(diag, number.where,
                          "this campaign is of version %d, and needs a newer Myriad; this one reads %d", version,
                          VERSION);
    return span_expect_end(line, diag);
}

/* Takes the rest of the line as free text, into a place that must still be NULL. */
static bool read_prose(CampaignParser *parser, Span keyword, Span rest, int longest, const char **prose) {
    Phrase what = span_quote(keyword);
    rest = text_keep_marks(&parser->reader, rest);
    if (*prose) return diag_error(parser->diag, keyword.where, "%s is given twice", what.text);
    if (!rest.size) return diag_error(parser->diag, rest.where, "%s has nothing after it", what.text);
    if (rest.size > longest)
        return diag_error(parser->diag, rest.where, "%s is longer than %d bytes", what.text, longest);
    if (!span_expect_prose(rest, parser->diag)) return false;
    char *copy = arena_format(parser->arena, "%.*s", rest.size, rest.bytes);
    for (char *tab = copy; (tab = strchr(tab, '\t'));) *tab = ' ';
    *prose = copy;
    return true;
}

static void read_title(CampaignParser *parser, Span keyword, Span rest) {
    read_prose(parser, keyword, rest, LEVEL_MAX_TITLE, &parser->campaign->title);
}

static void read_about(CampaignParser *parser, Span keyword, Span rest) {
    read_prose(parser, keyword, rest, LEVEL_MAX_ABOUT, &parser->campaign->about);
}

/* A file that is not there is forgotten, so that nothing reports it again. */
static void find_asset(CampaignParser *parser, const char *path, Where where, CampaignAsset *asset) {
    bool found = game_folder_find(parser->arena, parser->game, path, where, &(GameFile){0}, parser->diag);
    *asset = (CampaignAsset){found ? path : NULL, where};
}

static void read_mission(CampaignParser *parser, Span keyword, Span rest) {
    Campaign *campaign = parser->campaign;
    /* The briefing of a mission that is refused is still read, for its own errors. */
    parser->mission = ARENA_NEW(parser->arena, CampaignMission);
    if (campaign->mission_count == CAMPAIGN_MAX_MISSIONS) {
        diag_error(parser->diag, keyword.where, "a campaign may have at most %d missions", CAMPAIGN_MAX_MISSIONS);
        return;
    }
    Span word = span_take_word(&rest);
    Span stem;
    Span extension;
    if (span_split(word, '.', &stem, &extension) && span_is(extension, "level")) word = stem;
    if (!span_read_name(word, "the mission's level", (char[NAME_SIZE]){0}, parser->diag) ||
        !span_expect_end(rest, parser->diag))
        return;
    for (const CampaignMission *other = campaign->missions; other < campaign->missions + campaign->mission_count;
         other++) {
        if (!span_is(word, other->name)) continue;
        diag_error(parser->diag, word.where, "the mission `%s` was already given on line %d", other->name,
                   other->level.where.line);
        return;
    }
    CampaignMission *mission = parser->mission = &campaign->missions[campaign->mission_count++];
    mission->name = arena_format(parser->arena, "%.*s", word.size, word.bytes);
    find_asset(parser, arena_format(parser->arena, "levels/%s.level", mission->name), word.where, &mission->level);
}

static void read_briefing(CampaignParser *parser, Span keyword, Span rest) {
    CampaignMission *mission = parser->mission;
    if (mission->paragraph_count == BRIEFING_MAX_PARAGRAPHS)
        diag_error(parser->diag, keyword.where, "a briefing may have at most %d paragraphs", BRIEFING_MAX_PARAGRAPHS);
    else if (read_prose(parser, keyword, rest, BRIEFING_MAX_PARAGRAPH_SIZE,
                        &mission->paragraphs[mission->paragraph_count]))
        mission->paragraph_count++;
}

static void read_picture(CampaignParser *parser, Span keyword, Span rest) {
    CampaignAsset *asset = &parser->mission->picture;
    if (read_prose(parser, keyword, rest, LEVEL_MAX_PATH, &asset->path))
        find_asset(parser, path_from_windows(parser->arena, asset->path), rest.where, asset);
}

static void read_speech(CampaignParser *parser, Span keyword, Span rest) {
    const char **name = &parser->mission->speech;
    if (!read_prose(parser, keyword, rest, LEVEL_MAX_PATH, name)) return;
    if (!parser->audio.items) parser->audio = audio_files_list(parser->arena, parser->game, &(Diag){0});
    if (!audio_files_named(parser->audio, AUDIO_SPEECH, *name).count)
        audio_files_report_missing(parser->audio, AUDIO_SPEECH, *name, span_slice(rest, 0, rest.size).where,
                                   parser->diag);
}

static const struct {
    const char *keyword;
    void (*read)(CampaignParser *parser, Span keyword, Span rest);
    bool of_mission;
} RECORDS[] = {
    {"title", read_title, false},      {"about", read_about, false},    {"mission", read_mission, false},
    {"briefing", read_briefing, true}, {"picture", read_picture, true}, {"speech", read_speech, true},
};

static void read_records(CampaignParser *parser) {
    for (Span line; !diag_is_full(parser->diag) && text_next_line(&parser->reader, &line);) {
        Span keyword = span_take_word(&line);
        int record = keywords_read(KEYWORDS(RECORDS), keyword, "a record of a campaign", parser->diag);
        if (record < 0) continue;
        if (RECORDS[record].of_mission && !parser->mission)
            diag_error(parser->diag, keyword.where, "`%s` belongs after a line `mission LEVEL`",
                       RECORDS[record].keyword);
        else
            RECORDS[record].read(parser, keyword, line);
    }
}

bool campaign_load(Arena *arena, const GameFolder *game, const GameFile *file, Campaign *campaign, Diag *diag) {
    SCOPED Arena scratch = {0};
    int errors_before = diag->count;
    *campaign = (Campaign){path_stem(arena, file->name),
                           .missions = ARENA_ARRAY(arena, CampaignMission, CAMPAIGN_MAX_MISSIONS)};
    CampaignParser parser = {arena, game, .campaign = campaign, .diag = diag};
    FileContents text;
    if (file_read(&scratch, file->path, MAX_FILE_SIZE, &text, diag) &&
        text_open(&parser.reader, file->path, text.bytes, text.size, "#", diag) && read_heading(&parser.reader, diag))
        read_records(&parser);
    if (!campaign->title) campaign->title = campaign->name;
    if (!campaign->about) campaign->about = "";
    if (diag->count == errors_before && !campaign->mission_count)
        diag_error(diag, text_end(&parser.reader), "a campaign needs at least one line `mission LEVEL`");
    return diag->count == errors_before;
}

Campaigns campaigns_load(Arena *arena, const GameFolder *game, Diag *diag) {
    GameFiles files = game_folder_list(arena, game, CAMPAIGN_FOLDER, CAMPAIGN_EXTENSION, diag);
    Campaigns campaigns = {ARENA_ARRAY(arena, Campaign, files.count + 1), 0};
    for (const GameFile *file = files.items; file < files.items + files.count; file++) {
        Diag errors = {0};
        campaigns.count += campaign_load(arena, game, file, &campaigns.items[campaigns.count], &errors);
        diag_append(diag, &errors);
    }
    return campaigns;
}

bool campaigns_have_level(const Campaigns *campaigns, const char *file_name) {
    for (const Campaign *campaign = campaigns->items; campaign < campaigns->items + campaigns->count; campaign++)
        for (int32_t i = 0; i < campaign->mission_count; i++)
            if (!strcmp(path_name(campaign->missions[i].level.path), file_name)) return true;
    return false;
}
