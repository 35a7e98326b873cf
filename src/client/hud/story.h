/* How far the player has followed a mission: which line of its dialogue is being read, and what has been noticed. */
#pragma once

#include "view/bulletin.h"

/* Zeroed, nothing has been told. */
typedef struct Story {
    int32_t line;         /* the number of the one that shows; the bulletin's `line_count` while none does */
    float read_seconds;   /* for which it has shown */
    bool recalling;       /* the last lines show instead */
    int32_t looks_heeded; /* of the bulletin's `look_count` */
    int32_t noticed_tick; /* of the objectives' last change */
} Story;

typedef struct StoryNews {
    bool turns_camera;
    bool objective_done, objective_failed;
} StoryNews;

/* Once a frame. `seconds` is how long the player has had for reading since the last. */
StoryNews story_follow(Story *story, const Bulletin *bulletin, float seconds);
/* NULL while nobody speaks. */
const SpokenLine *story_line(const Story *story, const Bulletin *bulletin);
void story_skip(Story *story);
