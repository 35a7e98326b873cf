#include "client/hud/story.h"

#include <string.h>

#define GLANCE_SECONDS 2.0F
#define BYTES_PER_SECOND 16.0F
/* While no other line waits. */
#define LINGER_SECONDS 5.0F

const SpokenLine *story_line(const Story *story, const Bulletin *bulletin) {
    return story->line < bulletin->line_count ? &bulletin->lines[story->line % BULLETIN_KEPT_LINES] : NULL;
}

void story_skip(Story *story) {
    story->line++;
    story->read_seconds = 0;
}

static void read_on(Story *story, const Bulletin *bulletin, float seconds) {
    story->line = int_clamp(story->line, bulletin->line_count - BULLETIN_KEPT_LINES, bulletin->line_count);
    const SpokenLine *line = story_line(story, bulletin);
    if (!line || story->recalling) return;
    story->read_seconds += seconds;
    bool last = story->line == bulletin->line_count - 1;
    if (story->read_seconds >
        GLANCE_SECONDS + (float)strlen(line->text) / BYTES_PER_SECOND + (last ? LINGER_SECONDS : 0))
        story_skip(story);
}

StoryNews story_follow(Story *story, const Bulletin *bulletin, float seconds) {
    StoryNews news = {.turns_camera = bulletin->look_count > story->looks_heeded};
    story->looks_heeded = bulletin->look_count;
    int32_t noticed = story->noticed_tick;
    for (const Objective *item = bulletin->objectives; item < bulletin->objectives + bulletin->objective_count;
         item++) {
        if (item->tick <= noticed) continue;
        news.objective_done |= item->state == OBJECTIVE_DONE;
        news.objective_failed |= item->state == OBJECTIVE_FAILED;
        story->noticed_tick = int_max(story->noticed_tick, item->tick);
    }
    read_on(story, bulletin, seconds);
    return news;
}
