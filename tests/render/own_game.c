#include "render/own_game.h"

#include "support/scratch.h"

#include <string.h>

void easel_use_game(Easel *easel, const char *rules, const char *effects) {
    Stage *stage = easel->stage;
    Diag diag = {0};
    void *scratch;
    assert_int_equal(scratch_enter(&scratch), 0);
    scratch_write("effects/mine.ini", effects);
    visuals_free(easel->visuals);
    if (!rules_parse(&stage->arena, &(TextFile){"rules", rules, strlen(rules)}, 1, &stage->rules, &diag))
        fail_msg("%s", diag.text);
    easel->visuals = visuals_load(&stage->rules, &(GameFolder){".", .base = MYRIAD_SOURCE_DIR "/game"}, &diag);
    scratch_leave(&scratch);
    assert_string_equal(diag.text, "");
    easel->frame_builder = frame_builder_create(&stage->arena, &stage->surface, easel->visuals, STAGE_CAPACITY);
    stage->eye = eye_look(vector(32, 20, 39), vector(32, 0, 24), SCREEN_WIDTH, SCREEN_HEIGHT);
    for (int32_t z = 0; z < STAGE_DEPTH; z++)
        for (int32_t x = 0; x < STAGE_WIDTH; x++) bit_grid_put(&stage->view.visible, x, z, true);
}

int easel_type(const Easel *easel, const char *name) {
    return rules_find_type(&easel->stage->rules, name);
}

void easel_happen(Easel *easel, Event event) {
    TimedEvent timed = {event, easel->stage->view.tick + 1};
    easel->scene.events = &timed;
    easel->scene.event_count = 1;
    easel_collect(easel, 1);
    easel->scene.events = NULL;
}

int32_t easel_find(const Easel *easel, const UnitVisual *visual, bool see_through, ModelInstance *found) {
    const Batches *batches = &easel->frame_builder->canvas.batches;
    int32_t count = 0;
    for (DrawBucket bucket = 0; bucket < BUCKET_COUNT; bucket++) {
        if (bucket == BUCKET_SHADOW || (bucket == BUCKET_GHOST) != see_through) continue;
        Range run = batches_run(batches, bucket, visual->model_index, SECTION_BODY);
        for (int32_t i = 0; i < run.count; i++, count++)
            if (found && count < EASEL_MOST_FOUND) found[count] = batches->sorted[run.first + i];
    }
    return count;
}
