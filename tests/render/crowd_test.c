/* What makes a mass of units readable: motion, tones, contact shadows and selection, at each level of detail. */
#include "render/easel.h"

#include <stdlib.h>

enum { CROWD = 32 };
/* From these distances a trooper is a mesh, a billboard and an icon. */
enum { NEAR = 30, FAR = 110, STRATEGIC = 400 };

static void look_from(Easel *easel, float distance) {
    easel->stage->eye = eye_look(vector(32, 0.8F * distance, 24 + 0.6F * distance), vector(32, 0, 24), 1280, 720);
}

static void set_walking(ViewUnits *units) {
    for (int32_t row = 0; row < units->count; row++) units->was_at[row].x = units->at[row].x - FIXED_ONE / 10;
}

/* The frame of the trooper's model that a billboard shows. */
static int32_t billboard_frame(const Easel *easel, int32_t index) {
    const Army *army = &easel->frame_builder->army;
    const Billboard *billboard = &army->billboards[index];
    SheetStrip strip = army->plan->strips[(billboard->block << sheet_block_bits(army->plan)) + billboard->row];
    assert_int_equal(strip.row, army->plan->row_of[TROOPER]);
    return strip.frame;
}

static void assert_of_clip(const Easel *easel, int32_t frame, ClipKind kind) {
    Range frames = easel->visuals->visuals[TROOPER].model->clips[kind].frames;
    assert_in_range(frame, frames.first, frames.first + frames.count - 1);
}

static void billboards_idle_shoot_and_walk_out_of_step(void **state) {
    Easel *easel = *state;
    View *view = &easel->stage->view;
    for (int i = 0; i < CROWD; i++) stage_add(easel->stage, 1, TROOPER, (float)(14 + i), 24);
    look_from(easel, FAR);
    easel->scene.events = &(TimedEvent){
        {EVENT_SHOT, .type = TROOPER, .unit = view->units.id[1], .at = point_at(15, 24), .to = point_at(15, 20)},
        view->tick};
    easel->scene.event_count = 1;
    easel_collect(easel, 0);
    assert_int_equal(easel->frame_builder->army.billboard_count, CROWD);
    assert_of_clip(easel, billboard_frame(easel, 0), CLIP_IDLE);
    assert_of_clip(easel, billboard_frame(easel, 1), CLIP_ATTACK);

    set_walking(&view->units);
    easel_collect(easel, 30);
    int32_t before[CROWD];
    int in_step = 0;
    for (int i = 0; i < CROWD; i++) {
        before[i] = billboard_frame(easel, i);
        assert_of_clip(easel, before[i], CLIP_WALK);
        in_step += before[i] == before[0];
    }
    assert_in_range(in_step, 1, CROWD / 2);
    easel_collect(easel, 5);
    for (int i = 0; i < CROWD; i++) assert_int_not_equal(billboard_frame(easel, i), before[i]);
}

static void coarse_models_walk_out_of_step(void **state) {
    Easel *easel = *state;
    const UnitVisual *visual = &easel->visuals->visuals[TROOPER];
    const Model *model = visual->model;
    for (int z = 0; z < 20; z++)
        for (int x = 0; x < 30; x++) stage_add(easel->stage, 1, TROOPER, 25 + 0.5F * (float)x, 19 + 0.5F * (float)z);
    set_walking(&easel->stage->view.units);
    look_from(easel, NEAR);
    easel_collect(easel, 1);
    const Batches *batches = &easel->frame_builder->canvas.batches;
    Range run = batches_run(batches, BUCKET_COARSE, visual->model_index, SECTION_BODY);
    assert_true(run.count > CROWD);
    int in_step = 0;
    for (const ModelInstance *unit = &batches->sorted[run.first]; unit < &batches->sorted[run.first + CROWD]; unit++) {
        assert_of_clip(easel, (int32_t)unit->pose / model->joint_count, CLIP_WALK);
        in_step += unit->pose == batches->sorted[run.first].pose;
    }
    assert_in_range(in_step, 1, CROWD / 4);

    /* The coarse level has legs of its own for those poses to move. */
    Range walk = model->clips[CLIP_WALK].frames;
    Range indices = model->sections[DETAIL_COARSE][SECTION_BODY];
    float stride = 0;
    for (int32_t i = indices.first; i < indices.first + indices.count; i++) {
        const ModelVertex *vertex = &model->vertices[model->indices[i]];
        vec3s at = glms_mat4_mulv3(model_skinning(model, vertex, walk.first + walk.count / 4), vertex->bound_at, 1);
        stride = glm_max(stride, at.z - vertex->at.z);
    }
    assert_true(stride > 0.4F);
}

static void more_models_get_fewer_frames_and_keep_walking_while_they_fit(void **state) {
    static const struct {
        int models, walk_frames;
        bool halved;
    } CASES[] = {{10, 4, false}, {20, 4, false}, {42, 2, false}, {64, 4, true}, {150, 2, true}, {600, 0, true}};
    Easel *easel = *state;
    Arena *arena = &easel->stage->arena;
    Visuals *many = ARENA_NEW(arena, Visuals);
    Model *models = ARENA_ARRAY(arena, Model, RULES_MAX_TYPES);
    for (int type = 0; type < RULES_MAX_TYPES; type++) {
        many->visuals[type] = easel->visuals->visuals[TROOPER];
        models[type] = *many->visuals[type].model;
        many->visuals[type].model = &models[type];
    }
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        many->rules = &(Rules){.type_count = CASES[i].models};
        const SheetPlan *plan = sheet_plan_units(arena, many);
        int cells = GPU_MAX_TEXTURE_SIDE / sheet_cell_pixels(plan);
        assert_in_range(plan->strip_count * STRIP_CELLS, 1, cells * cells);
        assert_int_equal(plan->halved, CASES[i].halved);
        assert_int_equal(plan->rows[plan->row_count - 1].clips[SHEET_WALK].strips.count, CASES[i].walk_frames);
        assert_int_equal(plan->row_of[CASES[i].models - 1] == NO_ROW, CASES[i].models > SHEET_MAX_ROWS);
    }
}

static void units_on_the_ground_have_contact_shadows_above_the_low_tier(void **state) {
    Easel *easel = *state;
    const Army *army = &easel->frame_builder->army;
    stage_add(easel->stage, 1, TROOPER, 32, 24);
    stage_add(easel->stage, 1, GUNSHIP, 34, 24);
    for (Quality quality = QUALITY_LOW; quality < QUALITY_COUNT; quality++)
        for (int far = 0; far < 2; far++) {
            easel->scene.quality = quality;
            look_from(easel, far ? FAR : NEAR);
            easel_collect(easel, 1);
            assert_int_equal(army->contact_shadow_count, quality != QUALITY_LOW);
        }
    assert_float_equal(army->contact_shadows[0].at.x, 32, 0.001F);
}

static int difference(Colour a, Colour b) {
    return abs(a.r - b.r) + abs(a.g - b.g) + abs(a.b - b.b);
}

static void icons_differ_by_type_and_more_by_side(void **state) {
    Easel *easel = *state;
    /* Ids that are four apart have the same shade. */
    for (int i = 0; i < 12; i++) stage_add(easel->stage, i < 8 ? 1 : 2, i < 4 ? TROOPER : TANK, (float)(20 + i), 24);
    look_from(easel, STRATEGIC);
    easel_collect(easel, 1);
    const Dot *dots = easel->frame_builder->canvas.sprites.dots[DOTS_GROUND];
    int by_type = difference(dots[0].colour, dots[4].colour);
    assert_true(by_type > 50 && difference(dots[4].colour, dots[8].colour) > 2 * by_type);
}

static void a_selected_unit_stands_out_at_every_zoom(void **state) {
    Easel *easel = *state;
    const FrameBuilder *builder = easel->frame_builder;
    UnitId selected[5] = {0};
    for (int i = 0; i < COUNT_OF(selected); i++) stage_add(easel->stage, 1, TROOPER, (float)(30 + i), 24);
    selected[4] = easel->stage->view.units.id[4];
    easel->scene.selected = selected;
    look_from(easel, NEAR);
    easel_collect(easel, 1);
    const Batches *batches = &builder->canvas.batches;
    Range run = batches_run(batches, BUCKET_POSED, easel->visuals->visuals[TROOPER].model_index, SECTION_BODY);
    assert_true(batches->sorted[run.first].tint.a == 0 && batches->sorted[run.first + 4].tint.a > 30);
    assert_int_equal(easel_count_sprites(easel, SPRITES_GROUND, SPRITE_RING), 1);

    look_from(easel, FAR);
    easel_collect(easel, 1);
    assert_true(builder->army.billboards[0].colour.a == 0 && builder->army.billboards[4].colour.a > 120);

    look_from(easel, STRATEGIC);
    easel_collect(easel, 1);
    const Dot *dots = builder->canvas.sprites.dots[DOTS_GROUND];
    assert_true(difference(dots[0].colour, dots[4].colour) > 80 && difference(dots[0].rim, dots[4].rim) > 500);
}

static void a_large_selection_is_outlined_in_place_of_its_rings(void **state) {
    Easel *easel = *state;
    for (int z = 0; z < 20; z++)
        for (int x = 0; x < 30; x++) stage_add(easel->stage, 1, TROOPER, 25 + 0.5F * (float)x, 19 + 0.5F * (float)z);
    easel->scene.selected = easel->stage->view.units.id;
    int32_t rows[600];
    for (int32_t row = 0; row < COUNT_OF(rows); row++) rows[row] = row;
    easel->scene.selected_rows = rows;
    easel->scene.selected_count = COUNT_OF(rows);
    look_from(easel, STRATEGIC);
    easel_collect(easel, 1);
    const Sprites *sprites = &easel->frame_builder->canvas.sprites;
    assert_in_range(sprites->counts[SPRITES_TOP], 8, 60);
    for (int32_t i = 0; i < sprites->counts[SPRITES_TOP]; i++) {
        vec3s at = sprites->layers[SPRITES_TOP][i].at;
        assert_true(at.x < 25 || at.x > 39.5F || at.z < 19 || at.z > 28.5F);
    }
    assert_true(difference(sprites->dots[DOTS_GROUND][0].rim, (Colour)COLOUR(0xffffff)) > 500);

    look_from(easel, NEAR);
    easel_collect(easel, 1);
    assert_int_equal(easel_count_sprites(easel, SPRITES_GROUND, SPRITE_RING), 0);
    const Batches *batches = &easel->frame_builder->canvas.batches;
    Range run = batches_run(batches, BUCKET_COARSE, easel->visuals->visuals[TROOPER].model_index, SECTION_BODY);
    assert_true(run.count > 0);
    assert_in_range(batches->sorted[run.first].tint.a, 20, 60);
}

/* A gun may reach over the edge, but not as far as the middle of a neighbour. */
static void the_default_games_units_fill_their_discs_and_keep_to_them(void **state) {
    static const char *const NAMES[] = {"artillery", "brawler", "drone", "flak",    "gunship",
                                        "medic",     "scout",   "tank",  "trooper", "worker"};
    Arena *arena = &((Easel *)*state)->stage->arena;
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        const char *path = arena_format(arena, MYRIAD_SOURCE_DIR "/game/models/%s.glb", NAMES[i]);
        const Model *model = model_import(arena, path, NULL, &(Diag){0});
        float reach = 0;
        int32_t within = 0;
        for (const ModelVertex *vertex = model->vertices; vertex < model->vertices + model->vertex_count; vertex++) {
            reach = glm_max(reach, hypotf(vertex->at.x, vertex->at.z));
            within += hypotf(vertex->at.x, vertex->at.z) < 1.1F;
        }
        if (reach < 0.9F || reach > 1.3F || 100 * within < 85 * model->vertex_count)
            fail_msg("%s reaches %.2f radii, with %d%% inside", NAMES[i], (double)reach,
                     100 * within / model->vertex_count);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        EASEL_TEST(billboards_idle_shoot_and_walk_out_of_step),
        EASEL_TEST(coarse_models_walk_out_of_step),
        EASEL_TEST(more_models_get_fewer_frames_and_keep_walking_while_they_fit),
        EASEL_TEST(units_on_the_ground_have_contact_shadows_above_the_low_tier),
        EASEL_TEST(icons_differ_by_type_and_more_by_side),
        EASEL_TEST(a_selected_unit_stands_out_at_every_zoom),
        EASEL_TEST(a_large_selection_is_outlined_in_place_of_its_rings),
        EASEL_TEST(the_default_games_units_fill_their_discs_and_keep_to_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
