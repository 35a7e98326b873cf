/* How far the player has followed a mission: which line of its dialogue is being read, and what has been noticed. */
#pragma once

#include "view/mission_log.h"

/* Zeroed, nothing has been told. */
typedef struct MissionFeed {
    int32_t line;           /* the number of the line that shows; the mission log's `line_count` while none does */
    float read_seconds;     /* how long that line has shown */
    bool recalling;         /* the history of recent lines shows instead */
    int32_t looks_followed; /* how many of the mission's camera moves have been followed */
    int32_t noticed_tick;   /* of the objectives' last change */
    int32_t sounds_heard;
    int32_t lines_voiced; /* one more than the number of the line whose speech is on, or 0 */
} MissionFeed;

typedef struct MissionFeedNews {
    bool turns_camera;
    bool objective_done, objective_failed;
    const char *speech; /* to begin now, or empty to end the last; NULL for no change */
} MissionFeedNews;

/* For a player who arrives at that tick: of what the mission has told so far, only the latest line is shown. */
MissionFeed mission_feed_join(const MissionLog *mission_log, int32_t tick);
/* Call once a frame. `seconds` is how long the player has had for reading since the last. A line stays while it
 * is being spoken. */
MissionFeedNews mission_feed_follow(MissionFeed *feed, const MissionLog *mission_log, float seconds, bool speaking);
/* The next of the script's sounds that `player` has yet to hear, or NULL. */
const ScriptSound *mission_feed_next_sound(MissionFeed *feed, const MissionLog *mission_log, int player);
/* NULL while nobody speaks. */
const SpokenLine *mission_feed_line(const MissionFeed *feed, const MissionLog *mission_log);
void mission_feed_skip(MissionFeed *feed);
