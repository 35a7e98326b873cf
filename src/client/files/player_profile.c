#include "client/files/player_profile.h"

#include "project/profile_file.h"

#include <string.h>

const char *campaign_profile_name(Arena *arena, CampaignPlace place) {
    return arena_format(arena, "%s/%s", place.campaign->name, place.campaign->missions[place.index].name);
}

CampaignPlace campaign_place_named(const Campaigns *campaigns, const char *profile_name) {
    SCOPED Arena scratch = {0};
    for (const Campaign *campaign = campaigns->items; campaign < campaigns->items + campaigns->count; campaign++)
        for (CampaignPlace place = {campaign, 0}; place.index < campaign->mission_count; place.index++)
            if (!strcmp(campaign_profile_name(&scratch, place), profile_name)) return place;
    return (CampaignPlace){0};
}

const char *player_profile_path(Arena *arena, const char *save_folder, const char *name) {
    return arena_format(arena, "%s/profile/%s" PROFILE_EXTENSION, save_folder, name);
}

static ProfileStatus read_mission(Arena *arena, const char *save_folder, CampaignPlace place, const char **text,
                                  Diag *diag) {
    *text = "";
    if (!save_folder) return PROFILE_MISSING;
    return profile_file_read(arena, player_profile_path(arena, save_folder, campaign_profile_name(arena, place)), text,
                             diag);
}

void campaign_progress_read(const char *save_folder, const Campaign *campaign,
                            MissionState states[CAMPAIGN_MAX_MISSIONS], Diag *diag) {
    int32_t last_open = 0;
    for (CampaignPlace place = {campaign, 0}; place.index < campaign->mission_count; place.index++) {
        SCOPED Arena scratch = {0};
        ProfileStatus status = read_mission(&scratch, save_folder, place, &(const char *){0}, diag);
        states[place.index] = status == PROFILE_GOOD ? MISSION_WON : MISSION_OPEN;
        if (status != PROFILE_MISSING) last_open = place.index + 1;
    }
    for (int32_t index = last_open + 1; index < campaign->mission_count; index++) states[index] = MISSION_LOCKED;
}

const char *campaign_first_profile(Arena *arena, const char *save_folder, CampaignPlace place, Diag *diag) {
    const char *text = "";
    ProfileStatus status = PROFILE_MISSING;
    while (status == PROFILE_MISSING && place.index-- > 0)
        status = read_mission(arena, save_folder, place, &text, diag);
    return status == PROFILE_MISSING || status == PROFILE_GOOD ? text : NULL;
}
