/* The player's profile, in the folder `profile` beside the saved games. Each mission of a campaign that has been won
 * has a file CAMPAIGN/MISSION.profile, with the profile as the win left it. All other matches share `game.profile`.
 * Nothing is cached, so two running copies see each other's progress. A NULL save folder keeps nothing. */
#pragma once

#include "match/seat.h"
#include "project/campaign.h"

/* The MatchProfile.name of a match outside the campaigns. */
#define GAME_PROFILE_NAME "game"

/* A mission by its campaign and its index there. With a NULL campaign, it is none. */
typedef struct CampaignPlace {
    const Campaign *campaign;
    int32_t index;
} CampaignPlace;

/* The MatchProfile.name of a mission, and the mission of such a name. */
const char *campaign_profile_name(Arena *arena, CampaignPlace place);
CampaignPlace campaign_place_named(const Campaigns *campaigns, const char *profile_name);

/* `name` must be one of the two kinds above, and not straight from a saved game. */
const char *player_profile_path(Arena *arena, const char *save_folder, const char *name);

typedef enum MissionState { MISSION_LOCKED, MISSION_OPEN, MISSION_WON } MissionState;

/* All missions are open up to the one after the last that has a file, so neither a damaged file nor a mission that an
 * update has put in locks a later one. Files that cannot be read are reported. */
void campaign_progress_read(const char *save_folder, const Campaign *campaign,
                            MissionState states[CAMPAIGN_MAX_MISSIONS], Diag *diag);
/* The profile that a mission begins with: that of the nearest earlier one with a file. NULL if it cannot be read. */
const char *campaign_first_profile(Arena *arena, const char *save_folder, CampaignPlace place, Diag *diag);
