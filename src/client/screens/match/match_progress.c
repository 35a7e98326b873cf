/* What a match takes from the player's profile as it begins, and gives back when it is over. */
#include "client/screens/match/match_screen.h"
#include "match/match_profile.h"
#include "project/profile_file.h"

#include <string.h>

MatchProfile match_screen_first_profile(MatchScreen *screen, App *app) {
    MatchProfile profile = screen->plan.profile;
    const char *save_folder = app->desc.save_folder;
    bool scripted = screen->level.script.path || screen->script_sources.game.file;
    if (profile.name && !strcmp(profile.name, GAME_PROFILE_NAME) && save_folder && scripted)
        profile_file_read(&screen->arena, player_profile_path(&screen->arena, save_folder, GAME_PROFILE_NAME),
                          &profile.text, &app->errors);
    return profile;
}

void match_screen_open_progress(MatchScreen *screen, App *app) {
    Match *match = screen->session.match;
    if (screen->plan.driven.match) return;
    /* A take-over of a replay is a game of what-if, and so are its saves. */
    if (screen->plan.save.size) match_disown_profile(match);
    MatchProfile profile = match_profile(match);
    screen->progress.mission = campaign_place_named(&app->catalogue.campaigns, profile.name);
    screen->progress.first = (MatchProfile){arena_format(&screen->arena, "%s", profile.name),
                                            arena_format(&screen->arena, "%s", profile.text)};
    screen->progress.is_due = screen->progress.mission.campaign || !strcmp(profile.name, GAME_PROFILE_NAME);
}

static void store(MatchScreen *screen, App *app, ProfileUpdate update) {
    MatchProgress *progress = &screen->progress;
    ProfileOutcome outcome;
    update.path = player_profile_path(&screen->arena, app->desc.save_folder, progress->first.name);
    progress->has_failed = !profile_file_update(&screen->arena, &update, &outcome, &app->errors);
    progress->result = outcome.text;
    progress->is_stored = outcome.is_stored;
}

void match_screen_store_progress(MatchScreen *screen, App *app) {
    MatchProgress *progress = &screen->progress;
    bool in_campaign = progress->mission.campaign;
    if (!progress->is_due || !app->desc.save_folder || !match_screen_is_over(screen)) return;
    progress->is_due = false;
    if (in_campaign && match_screen_outcome(screen) != OUTCOME_VICTORY) return;
    Match *match = runner_borrow(screen->runner);
    const char *changes = match_profile_changes(match, &screen->arena, &app->errors);
    runner_give_back(screen->runner, match);
    if (changes[0] || in_campaign)
        store(
            screen, app,
            (ProfileUpdate){.base = in_campaign ? progress->first.text : NULL, changes, .keeps_earlier = in_campaign});
}

void match_screen_keep_result(MatchScreen *screen, App *app) {
    store(screen, app, (ProfileUpdate){.base = screen->progress.result, .changes = ""});
}
