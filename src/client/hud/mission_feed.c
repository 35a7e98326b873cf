#include "client/hud/mission_feed.h"

#include <string.h>

#define GLANCE_SECONDS 2.0F
#define BYTES_PER_SECOND 16.0F
/* Extra time on screen for a line with no other waiting behind it. */
#define LINGER_SECONDS 5.0F

MissionFeed mission_feed_join(const MissionLog *mission_log, int32_t tick) {
    return (MissionFeed){int_max(mission_log->line_count - 1, 0), .looks_followed = mission_log->look_count,
                         .noticed_tick = tick};
}

const SpokenLine *mission_feed_line(const MissionFeed *mission_feed, const MissionLog *mission_log) {
    return mission_feed->line < mission_log->line_count
               ? &mission_log->lines[mission_feed->line % MISSION_LOG_KEPT_LINES]
               : NULL;
}

void mission_feed_skip(MissionFeed *mission_feed) {
    mission_feed->line++;
    mission_feed->read_seconds = 0;
}

static void read_on(MissionFeed *mission_feed, const MissionLog *mission_log, float seconds) {
    mission_feed->line =
        int_clamp(mission_feed->line, mission_log->line_count - MISSION_LOG_KEPT_LINES, mission_log->line_count);
    const SpokenLine *line = mission_feed_line(mission_feed, mission_log);
    if (!line || mission_feed->recalling) return;
    mission_feed->read_seconds += seconds;
    bool last = mission_feed->line == mission_log->line_count - 1;
    if (mission_feed->read_seconds >
        GLANCE_SECONDS + (float)strlen(line->text) / BYTES_PER_SECOND + (last ? LINGER_SECONDS : 0))
        mission_feed_skip(mission_feed);
}

MissionFeedNews mission_feed_follow(MissionFeed *mission_feed, const MissionLog *mission_log, float seconds) {
    MissionFeedNews news = {.turns_camera = mission_log->look_count > mission_feed->looks_followed};
    mission_feed->looks_followed = mission_log->look_count;
    int32_t noticed = mission_feed->noticed_tick;
    for (const Objective *item = mission_log->objectives; item < mission_log->objectives + mission_log->objective_count;
         item++) {
        if (item->tick <= noticed) continue;
        news.objective_done |= item->state == OBJECTIVE_DONE;
        news.objective_failed |= item->state == OBJECTIVE_FAILED;
        mission_feed->noticed_tick = int_max(mission_feed->noticed_tick, item->tick);
    }
    read_on(mission_feed, mission_log, seconds);
    return news;
}
