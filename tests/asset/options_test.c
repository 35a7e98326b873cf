/* What the options of a `[model]` section do to an import. */
#include "asset/gltf.h"
#include "asset/voxels.h"

#include <string.h>

#define NAMES(...) \
    ((PlacedNames){(PlacedName[]){__VA_ARGS__}, (int32_t)(sizeof((PlacedName[]){__VA_ARGS__}) / sizeof(PlacedName))})
#define NAME(text)    \
    {                 \
        text, {       \
            "f", 7, 1 \
        }             \
    }

static const GameFolder HERE = {.own = "."};
static const float WEDGE[3][3] = {{-1, 0, 0}, {1, 0, 0}, {0, 1, 2}};

static const Model *import(Arena *arena, const char *path, ModelOptions options, Diag *diag) {
    Diag unexpected = {0};
    ModelImport given = {path, ".", &options, &HERE, .events = NAMES(NAME("chain-lightning"), NAME("rifle"))};
    const Model *model = model_import_with(arena, &given, diag ? diag : &unexpected);
    assert_string_equal(unexpected.text, "");
    return model;
}

static void assert_reported(Arena *arena, const char *path, ModelOptions options, const char *cause) {
    Diag diag = {0};
    import(arena, path, options, &diag);
    assert_error(&diag, "f:7:1", cause);
}

static void assert_at(vec3s at, float x, float y, float z) {
    if (glms_vec3_distance(at, (vec3s){{x, y, z}}) > 0.02F)
        fail_msg("at %g, %g, %g", (double)at.x, (double)at.y, (double)at.z);
}

/* The tip of the first wedge, some way through a clip. */
static vec3s tip_in(const Model *model, const Clip *clip, float share) {
    const ModelVertex *tip = &model->vertices[model->indices[2]];
    int32_t frame = clip->frames.first + int_min((int32_t)(share * (float)clip->frames.count), clip->frames.count - 1);
    return glms_mat4_mulv3(model_skinning(model, tip, frame), tip->bound_at, 1);
}

/* A rig of `hips` and a `spine` that is `size` above them, with a wedge on the spine if it is `dressed`. Each of the
 * animations takes the hips `size` times its own number, from 1, along x. */
static void write_rig(Arena *arena, const char *path, const char *prefix, float size, bool dressed, const char *names) {
    enum { MOST = 8, FIRST_PATH = 3 };
    static const float TIMES[] = {0, 1};
    const float still[2][3] = {{0, size, 0}, {0, size, 0}};
    float paths[MOST][2][3] = {0};
    Column columns[FIRST_PATH + MOST] = {{WEDGE, 3, 3, false}, {TIMES, 2, 1, false}, {still, 2, 3, false}};
    const char *animations = "";
    int count = 0;
    for (Span rest = span_of(names); rest.size; count++) {
        Span name = span_take_word(&rest);
        paths[count][1][0] = size * (float)(count + 1);
        columns[FIRST_PATH + count] = (Column){paths[count], 2, 3, false};
        animations = arena_format(arena,
                                  "%s%s{'name':'%.*s','samplers':[{'input':1,'output':%d},{'input':1,'output':2}],"
                                  "'channels':[{'sampler':0,'target':{'node':1,'path':'translation'}},"
                                  "{'sampler':1,'target':{'node':2,'path':'translation'}}]}",
                                  animations, count ? "," : "", name.size, name.bytes, FIRST_PATH + count);
    }
    gltf_write(arena, path, columns, FIRST_PATH + count,
               arena_format(arena,
                            "'nodes':[{'children':[1]},{'name':'%sHips','children':[2]},"
                            "{'name':'%sSpine','translation':[0,%g,0]%s}],"
                            "'meshes':[{'primitives':[{'attributes':{'POSITION':0}}]}],'animations':[%s]",
                            prefix, prefix, (double)size, dressed ? ",'mesh':0" : "", animations));
}

static void a_model_is_turned_and_tilted_before_it_is_fitted_and_scaled_after(void **state) {
    write_rig(*state, "a.gltf", "", 1, true, "Walk");
    const Model *plain = import(*state, "a.gltf", (ModelOptions){0}, NULL);
    assert_at(tip_in(plain, &plain->clips[CLIP_WALK], 0.5F), 0.5F, 1, 1);
    const Model *turned = import(*state, "a.gltf", (ModelOptions){.turn_degrees = 90}, NULL);
    assert_at(tip_in(turned, &turned->clips[CLIP_WALK], 0.5F), 1, 1, -0.5F);
    const Model *tilted = import(*state, "a.gltf", (ModelOptions){.tilt_degrees = -90}, NULL);
    assert_at(tip_in(tilted, &tilted->clips[CLIP_IDLE], 0), 0, 2, -0.5F);
    const Model *grown = import(*state, "a.gltf", (ModelOptions){.scale = 2 * FIXED_ONE, .lift = FIXED_ONE}, NULL);
    assert_at(tip_in(grown, &grown->clips[CLIP_WALK], 0.5F), 1, 3, 2);
    assert_float_equal(grown->height, 3, 0.01F);
}

static void write_tank(Arena *arena) {
    gltf_write(arena, "tank.gltf", (Column[]){{WEDGE, 3, 3, false}}, 1,
               "'nodes':[{'children':[1,2,4]},{'name':'Hull','mesh':0},{'name':'Top.001','mesh':1,'children':[3]},"
               "{'name':'Gun','mesh':0,'translation':[0,1,0]},{'name':'Far_Flag','mesh':0,'translation':[8,0,0]}],"
               "'meshes':[{'primitives':[{'attributes':{'POSITION':0},'material':0}]},"
               "{'primitives':[{'attributes':{'POSITION':0},'material':1}]}],'materials':["
               "{'name':'Steel','pbrMetallicRoughness':{'baseColorFactor':[0.2,0.2,0.2,1]}},"
               "{'name':'Paint','pbrMetallicRoughness':{'baseColorFactor':[0,0,1,1]}}]");
}

static void parts_are_hidden_and_given_roles_by_their_names(void **state) {
    write_tank(*state);
    ModelOptions options = {
        .hidden = NAMES(NAME("*flag")), .turret = NAMES(NAME("Gun"), NAME("top.001")), .muzzle = NAMES(NAME("Gun"))};
    const Model *tank = import(*state, "tank.gltf", options, NULL);
    assert_int_equal(tank->sections[DETAIL_FULL][SECTION_BODY].count, 3);
    assert_int_equal(tank->sections[DETAIL_FULL][SECTION_TURRET].count, 6);
    assert_at(tank->muzzle, 0, 1, -1);
    assert_at(tank->pivot, 0, 1, -1);
    assert_int_equal(import(*state, "tank.gltf", (ModelOptions){.hidden = NAMES(NAME("Top*"))}, NULL)->index_count, 6);
    assert_int_equal(import(*state, "tank.gltf", (ModelOptions){.hidden = NAMES(NAME("steel"))}, NULL)->index_count, 3);

    assert_reported(*state, "tank.gltf", (ModelOptions){.hidden = NAMES(NAME("Hul"))},
                    "no part or material called `Hul`; did you mean `Hull`?");
    assert_reported(*state, "tank.gltf", (ModelOptions){.hidden = NAMES(NAME("*"))}, "hides all");
    assert_reported(*state, "tank.gltf", (ModelOptions){.team = NAMES(NAME("Gun"))}, "no material called `Gun`");
}

static int count_team_corners(const Model *model) {
    int count = 0;
    for (int32_t i = 0; i < model->index_count; i++) {
        const ModelVertex *vertex = &model->vertices[model->indices[i]];
        if (vertex->team) assert_true(vertex->colour.r == vertex->colour.b);
        count += vertex->team;
    }
    return count;
}

static void a_plain_colour_goes_to_the_team_by_its_material_or_by_the_key(void **state) {
    write_tank(*state);
    assert_false(model_shows_team(import(*state, "tank.gltf", (ModelOptions){0}, NULL)));
    assert_int_equal(
        count_team_corners(import(*state, "tank.gltf", (ModelOptions){.team = NAMES(NAME("Steel"))}, NULL)), 9);
    ModelOptions keyed = {
        .file = NAME("tank.gltf"), .team_key = TEAM_KEY_GIVEN | 0x1010c0, .team_tolerance_percent = 25};
    assert_int_equal(count_team_corners(import(*state, "tank.gltf", keyed, NULL)), 3);
    keyed.team_tolerance_percent = 5;
    assert_reported(*state, "tank.gltf", keyed, "near the team_key #1010c0");
}

static void assert_quarters(const Model *card, const char *team, int second_colour) {
    for (int i = 0; i < 4; i++) {
        vec2s place = {{i % 2 ? 0.75F : 0.25F, i / 2 ? 0.75F : 0.25F}};
        vec3s shares = {{1 - place.x - place.y, place.y, place.x}};
        assert_int_equal(model_team_at(card, card->indices, shares), team[i] == 'T');
    }
    assert_int_equal(card_colour(card, 0, 0.75F, 0.25F), second_colour);
}

static void a_texture_goes_to_the_team_by_a_key_in_any_shade_or_by_a_mask(void **state) {
    png_write("a.png", 2, 2, (const uint8_t[][4]){{0, 0, 200, 255}, {0, 0, 100, 255}, RED, {200, 200, 200, 255}});
    png_write("mask.png", 1, 2, (const uint8_t[][4]){CLEAR, {255, 255, 255, 255}});
    png_write("black.png", 1, 1, (const uint8_t[][4]){{0, 0, 0, 255}});
    gltf_write_card(*state, "card.gltf", "a.png", ",'name':'Cloth'");
    ModelOptions keyed = {.team_key = TEAM_KEY_GIVEN | 0x0000c8, .team_tolerance_percent = 25};
    assert_quarters(import(*state, "card.gltf", keyed, NULL), "TT..", 0x808080);
    assert_quarters(import(*state, "card.gltf", (ModelOptions){.team = NAMES(NAME("cloth"))}, NULL), "TTTT", 0x646464);
    const Model *masked = import(*state, "card.gltf", (ModelOptions){.team_mask = NAME("mask.png")}, NULL);
    assert_quarters(masked, "..TT", 0x000064);
    assert_true(model_shows_team(masked));
    Voxels voxels = voxels_make(*state, masked, VOXELS_OF_A_UNIT);
    for (int32_t i = 0; i < voxels.count; i++)
        if (fabsf(voxels.list[i].at.y - 1) > voxels.size)
            assert_int_equal(voxels.list[i].team, voxels.list[i].at.y < 1);

    assert_reported(*state, "card.gltf", (ModelOptions){.team_mask = NAME("black.png")}, "colours nothing");
    assert_reported(*state, "card.gltf", (ModelOptions){.team_mask = NAME("../mask.png")}, "../mask.png");
}

static void a_clip_is_found_by_a_weapons_name_or_chosen_by_its_own(void **state) {
    write_rig(*state, "a.gltf", "", 1, true, "Rig|Cast_ChainLightning Rifle_Run Rifle_Reload Rig|Dance Hit_A Death_B");
    const Model *model = import(*state, "a.gltf", (ModelOptions){0}, NULL);
    assert_int_equal(model->named_clip_count, 1);
    const Clip *lightning = model_clip_for(model, "chain-lightning", CLIP_IDLE);
    assert_string_equal(lightning->name, "Rig|Cast_ChainLightning");
    assert_int_equal(lightning->frames.first, model->clips[CLIP_CAST].frames.first);
    assert_ptr_equal(model_clip_for(model, "rifle", CLIP_ATTACK), &model->clips[CLIP_ATTACK]);
    assert_at(tip_in(model, &model->clips[CLIP_DEATH], 1), 6, 1, 1);

    ClipChoice choices[] = {
        {"walk", NAME("dance")}, {"rifle", NAME("*reload")}, {"hit", {0}}, {"chain-lightning", {0}}};
    model = import(*state, "a.gltf", (ModelOptions){.clips = {choices, COUNT_OF(choices)}}, NULL);
    assert_at(tip_in(model, &model->clips[CLIP_WALK], 0.5F), 2, 1, 1);
    assert_at(tip_in(model, model_clip_for(model, "rifle", CLIP_ATTACK), 0.5F), 1.5F, 1, 1);
    assert_true(!model->clips[CLIP_HIT].name && model->named_clip_count == 1);
    choices[0].animation.text = "Hit_B";
    assert_reported(*state, "a.gltf", (ModelOptions){.clips = {choices, 1}}, "`Hit_B`; did you mean `Hit_A`?");
}

static void a_library_lends_its_animations_to_a_rig_of_another_size(void **state) {
    write_rig(*state, "hero.gltf", "mixamorig1:", 1, true, "Idle");
    write_rig(*state, "moves/Dying.gltf", "mixamorig:", 100, false, "mixamo.com");
    write_rig(*state, "moves/many.gltf", "", 1, false, "Cheer Walk");
    ModelOptions options = {.libraries = NAMES(NAME("moves/Dying.gltf"), NAME("moves/many.gltf"))};
    const Model *hero = import(*state, "hero.gltf", options, NULL);
    assert_string_equal(hero->clips[CLIP_DEATH].name, "Dying");
    assert_at(tip_in(hero, &hero->clips[CLIP_DEATH], 1), 1, 1, 1);
    assert_at(tip_in(hero, &hero->clips[CLIP_WALK], 0.25F), 0.5F, 1, 1);

    write_rig(*state, "moves/many.gltf", "Horse_", 1, false, "Walk");
    assert_reported(*state, "hero.gltf", options, "none of the bones that `moves/many.gltf` moves, such as \"Horse_");
    write_tank(*state);
    assert_reported(*state, "hero.gltf", (ModelOptions){.libraries = NAMES(NAME("tank.gltf"))}, "has no animation");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_model_is_turned_and_tilted_before_it_is_fitted_and_scaled_after),
        SCRATCH_TEST(parts_are_hidden_and_given_roles_by_their_names),
        SCRATCH_TEST(a_plain_colour_goes_to_the_team_by_its_material_or_by_the_key),
        SCRATCH_TEST(a_texture_goes_to_the_team_by_a_key_in_any_shade_or_by_a_mask),
        SCRATCH_TEST(a_clip_is_found_by_a_weapons_name_or_chosen_by_its_own),
        SCRATCH_TEST(a_library_lends_its_animations_to_a_rig_of_another_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
