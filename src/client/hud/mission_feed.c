#include "client/hud/mission_feed.h"

#include <string.h>

#define GLANCE_SECONDS 2.0F
#define BYTES_PER_SECOND 16.0F
/* Extra time on screen for a line with no other waiting behind it. */
#define LINGER_SECONDS 5.0F

MissionFeed mission_feed_join(const MissionLog *mission_log, int32_t tick) {
    return (MissionFeed){int_max(mission_log->line_count - 1, 0), .looks_followed = mission_log->look_count,
                         .noticed_tick = tick, .sounds_heard = mission_log->sound_count};
}

const SpokenLine *mission_feed_line(const MissionFeed *feed, const MissionLog *mission_log) {
    return feed->line < mission_log->line_count ? &mission_log->lines[feed->line % MISSION_LOG_KEPT_LINES] : NULL;
}

void mission_feed_skip(MissionFeed *feed) {
    feed->line++;
    feed->read_seconds = 0;
}

static void read_on(MissionFeed *feed, const MissionLog *mission_log, float seconds, bool speaking) {
    feed->line = int_clamp(feed->line, mission_log->line_count - MISSION_LOG_KEPT_LINES, mission_log->line_count);
    const SpokenLine *line = mission_feed_line(feed, mission_log);
    if (!line || feed->recalling) return;
    feed->read_seconds += seconds;
    bool last = feed->line == mission_log->line_count - 1;
    if (!speaking && feed->read_seconds >
                         GLANCE_SECONDS + (float)strlen(line->text) / BYTES_PER_SECOND + (last ? LINGER_SECONDS : 0))
        mission_feed_skip(feed);
}

MissionFeedNews mission_feed_follow(MissionFeed *feed, const MissionLog *mission_log, float seconds, bool speaking) {
    MissionFeedNews news = {.turns_camera = mission_log->look_count > feed->looks_followed};
    feed->looks_followed = mission_log->look_count;
    int32_t noticed = feed->noticed_tick;
    for (const Objective *item = mission_log->objectives; item < mission_log->objectives + mission_log->objective_count;
         item++) {
        if (item->tick <= noticed) continue;
        news.objective_done |= item->state == OBJECTIVE_DONE;
        news.objective_failed |= item->state == OBJECTIVE_FAILED;
        feed->noticed_tick = int_max(feed->noticed_tick, item->tick);
    }
    read_on(feed, mission_log, seconds, speaking);
    const SpokenLine *line = mission_feed_line(feed, mission_log);
    int32_t voiced = line && line->speech[0] ? feed->line + 1 : 0;
    if (voiced != feed->lines_voiced) news.speech = voiced ? line->speech : "";
    feed->lines_voiced = voiced;
    return news;
}

const ScriptSound *mission_feed_next_sound(MissionFeed *feed, const MissionLog *mission_log, int player) {
    int32_t count = mission_log->sound_count;
    for (feed->sounds_heard = int_clamp(feed->sounds_heard, count - MISSION_LOG_KEPT_SOUNDS, count);
         feed->sounds_heard < count;) {
        const ScriptSound *sound = &mission_log->sounds[feed->sounds_heard++ % MISSION_LOG_KEPT_SOUNDS];
        if (sound->player == EVERY_PLAYER || sound->player == player) return sound;
    }
    return NULL;
}
