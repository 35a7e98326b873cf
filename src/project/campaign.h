/* A campaign: missions in order, each with its briefing, from a file `campaigns/NAME.campaign` of the game. See
 * docs/campaigns.md. */
#pragma once

#include "os/game_folder.h"

#define CAMPAIGN_FOLDER "campaigns"
#define CAMPAIGN_EXTENSION ".campaign"

enum { CAMPAIGN_MAX_MISSIONS = 200, BRIEFING_MAX_PARAGRAPHS = 20, BRIEFING_MAX_PARAGRAPH_SIZE = 2000 };

/* A file of the game, and the line that names it. */
typedef struct CampaignAsset {
    const char *path; /* NULL with none */
    Where where;
} CampaignAsset;

typedef struct CampaignMission {
    const char *name; /* of its level */
    CampaignAsset level, picture;
    const char *speech; /* its name, as in audio_files.h; NULL with none */
    const char *paragraphs[BRIEFING_MAX_PARAGRAPHS];
    int32_t paragraph_count;
} CampaignMission;

typedef struct Campaign {
    const char *name; /* its file's stem */
    const char *title, *about;
    CampaignMission *missions;
    int32_t mission_count;
} Campaign;

typedef struct Campaigns {
    Campaign *items; /* by name */
    int32_t count;
} Campaigns;

/* Reads a campaign, and checks that the game has each file that it names. After an error `campaign` still holds what
 * could be read. */
bool campaign_load(Arena *arena, const GameFolder *game, const GameFile *file, Campaign *campaign, Diag *diag);
/* All the game's campaigns. One with an error is reported and left out. */
Campaigns campaigns_load(Arena *arena, const GameFolder *game, Diag *diag);
/* Whether any campaign has the level of that file name, such as "rescue.level". */
bool campaigns_have_level(const Campaigns *campaigns, const char *file_name);
