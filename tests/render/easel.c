#include "render/easel.h"

static const char RULES[] =
    "[resource ore]\ncolour = #f0a040\n"
    "[modifier burning]\nlasts = 4\nhealth_per_second = -3\n"
    "[modifier veteran]\nrank = yes\nstacks = 9\n"
    "[pool ammo]\nshown = pips\ncolour = #ffd060\n[pool fame]\nshown = number\n[pool secret]\nshown = hidden\n"
    "[pool shields]\nabsorbs = 100%\n"
    "[weapon laser]\ndamage = 1\nrange = 5\n"
    "[weapon gun]\ndamage = 1\nrange = 5\nreload = 1\nprojectile_speed = 24\n"
    "[unit trooper]\nhealth = 100\nradius = 0.375\nspeed = 3\nsight = 8\nweapon = gun\n"
    "[unit tank]\nhealth = 100\nradius = 0.75\nspeed = 2\nsight = 8\nweapon = gun\n"
    "[unit gunship]\nhealth = 100\nradius = 0.6\nspeed = 4\nsight = 8\nweapon = gun\nflies = yes\n"
    "[unit worker]\nhealth = 100\nradius = 0.3\nspeed = 3\nsight = 8\ngathers = ore\n"
    "[unit barracks]\nhealth = 100\nfootprint = 3\nsight = 8\naccepts = ore\n"
    "[unit ore-vein]\nhealth = 100\nfootprint = 2\nsight = 1\nholds = 1000 ore\nload = 10\nload_time = 3\n";

int easel_enter(void **state) {
    stage_enter(state);
    Stage *stage = *state;
    Diag diag = {0};
    if (!rules_parse(&stage->arena, &(TextFile){"easel", RULES, sizeof RULES - 1}, 1, &stage->rules, &diag))
        fail_msg("%s", diag.text);
    Visuals *visuals = visuals_load(&stage->rules, &(GameFolder){.own = MYRIAD_SOURCE_DIR "/game"}, &diag);
    assert_string_equal(diag.text, "");
    Easel *easel = ARENA_NEW(&stage->arena, Easel);
    *easel = (Easel){stage,
                     visuals,
                     frame_builder_create(&stage->arena, &stage->surface, visuals, STAGE_CAPACITY),
                     {.eye = &stage->eye, .view = &stage->view, .lighting = &LIGHTING_DEFAULT, .interpolation = 1}};
    *state = easel;
    return 0;
}

int easel_leave(void **state) {
    Easel *easel = *state;
    visuals_free(easel->visuals);
    *state = easel->stage;
    return stage_leave(state);
}

ViewDetail *easel_detail(Easel *easel, int32_t row) {
    View *view = &easel->stage->view;
    view->detail_of[unit_slot(view->units.id[row])] = view->detail_count;
    view->details[view->detail_count] = (ViewDetail){.id = view->units.id[row]};
    return &view->details[view->detail_count++];
}

void easel_collect(Easel *easel, int32_t ticks) {
    easel->stage->view.tick += ticks;
    frame_builder_run(easel->frame_builder, &easel->scene);
    easel->scene.event_count = 0;
}

static Range run_of(const Easel *easel, DrawBucket bucket, int type, Section section) {
    return batches_run(&easel->frame_builder->canvas.batches, bucket, easel->visuals->visuals[type].model_index,
                       section);
}

int32_t easel_count(const Easel *easel, DrawBucket bucket, int type, Section section) {
    return run_of(easel, bucket, type, section).count;
}

ModelInstance easel_instance(const Easel *easel, DrawBucket bucket, int type, Section section) {
    assert_int_equal(easel_count(easel, bucket, type, section), 1);
    return easel->frame_builder->canvas.batches.sorted[run_of(easel, bucket, type, section).first];
}

int32_t easel_count_sprites(const Easel *easel, SpriteLayer layer, SpriteShape shape) {
    const Sprites *sprites = &easel->frame_builder->canvas.sprites;
    int32_t count = 0;
    for (int32_t i = 0; i < sprites->counts[layer]; i++) count += sprites->layers[layer][i].shape == (float)shape;
    return count;
}
