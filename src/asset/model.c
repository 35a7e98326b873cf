#include "asset/model.h"

#include <string.h>

Model *model_make_still(Arena *arena, int32_t triangle_count) {
    Model *model = ARENA_NEW(arena, Model);
    *model = (Model){.vertices = ARENA_RAW_ARRAY(arena, ModelVertex, 3 * triangle_count),
                     .indices = ARENA_RAW_ARRAY(arena, uint32_t, 3 * triangle_count),
                     .poses = ARENA_NEW(arena, JointPose),
                     .frame_count = 1,
                     .joint_count = 1};
    model->poses[0] = joint_pose_of(glms_mat4_identity());
    for (ClipKind kind = 0; kind < CLIP_COUNT; kind++) model->clips[kind].frames.count = 1;
    return model;
}

void model_add_triangle(Model *model, const vec3s corners[3], vec3s colour, bool team) {
    vec3s normal = glms_vec3_crossn(glms_vec3_sub(corners[1], corners[0]), glms_vec3_sub(corners[2], corners[0]));
    for (int i = 0; i < 3; i++) {
        model->indices[model->index_count++] = (uint32_t)model->vertex_count;
        model->vertices[model->vertex_count++] =
            (ModelVertex){corners[i], normal, corners[i], normal, colour, .weights = {UINT8_MAX}, .team = team};
        model->height = glm_max(model->height, corners[i].y);
    }
    for (Detail detail = 0; detail < DETAIL_COUNT; detail++)
        model->sections[detail][SECTION_BODY].count = model->index_count;
}

const Clip *model_clip_for(const Model *model, const char *event, ClipKind otherwise) {
    for (int32_t i = CLIP_COUNT; i < model_clip_count(model); i++)
        if (strcmp(model->clips[i].event, event) == 0) return &model->clips[i];
    return &model->clips[otherwise];
}

Range model_figure_indices(const Model *model) {
    const Range *sections = model->sections[DETAIL_FULL];
    Range figure = {sections[SECTION_BODY].first, sections[SECTION_BODY].count + sections[SECTION_TURRET].count};
    return figure.count ? figure : sections[SECTION_LOAD];
}

static vec4s texel_at(const Model *model, const uint32_t corners[3], vec3s shares, bool *team) {
    const ModelPatch *patch = &model->patches[model->vertices[corners[0]].patch];
    vec2s place = {0};
    for (int i = 0; i < 3; i++) place = glms_vec2_muladds(model->vertices[corners[i]].place, shares.raw[i], place);
    return patch->texture ? texture_sample(patch->texture, patch->wraps, place, team) : glms_vec4_one();
}

vec4s model_paint_at(const Model *model, const uint32_t corners[3], vec3s shares) {
    vec3s colour = {0};
    for (int i = 0; i < 3; i++) colour = glms_vec3_muladds(model->vertices[corners[i]].colour, shares.raw[i], colour);
    return glms_vec4_mul(glms_vec4(colour, 1), texel_at(model, corners, shares, &(bool){0}));
}

bool model_team_at(const Model *model, const uint32_t corners[3], vec3s shares) {
    bool team = false;
    texel_at(model, corners, shares, &team);
    return team || model->vertices[corners[0]].team;
}

bool model_shows_team(const Model *model) {
    for (int32_t i = 1; i <= model->patch_count; i++)
        if (model->patches[i].texture->team.texels) return true;
    for (int32_t i = 0; i < model->vertex_count; i++)
        if (model->vertices[i].team) return true;
    return false;
}

mat4s model_skinning(const Model *model, const ModelVertex *vertex, int32_t frame) {
    const JointPose *poses = &model->poses[frame * model->joint_count];
    JointPose blend = {0};
    for (int i = 0; i < VERTEX_JOINTS && vertex->weights[i]; i++)
        for (int cell = 0; cell < 12; cell++)
            blend.rows[cell / 4][cell % 4] +=
                poses[vertex->joints[i]].rows[cell / 4][cell % 4] * ((float)vertex->weights[i] / UINT8_MAX);
    return joint_pose_matrix(&blend);
}

mat4s joint_pose_matrix(const JointPose *pose) {
    mat4s rows = glms_mat4_identity();
    memcpy(rows.raw, pose->rows, sizeof pose->rows);
    return glms_mat4_transpose(rows);
}

JointPose joint_pose_of(mat4s matrix) {
    JointPose pose;
    mat4s rows = glms_mat4_transpose(matrix);
    memcpy(pose.rows, rows.raw, sizeof pose.rows);
    return pose;
}

enum { PLACEHOLDER_SIDES = 4 };

#define WALL_HEIGHT 1.1F
#define PEAK_HEIGHT 1.6F

static vec3s corner(int side, float half, float height) {
    return (vec3s){
        {side % PLACEHOLDER_SIDES < 2 ? half : -half, height, (side + 1) % PLACEHOLDER_SIDES < 2 ? half : -half}};
}

const Model *model_placeholder(Arena *arena, bool at_error) {
    vec3s roof = at_error ? (vec3s){{1, 0, 1}} : (vec3s){{0.6F, 0.6F, 0.6F}};
    Model *model = model_make_still(arena, 3 * PLACEHOLDER_SIDES);
    model->muzzle = (vec3s){{0, WALL_HEIGHT, 1}};
    for (int side = 0; side < PLACEHOLDER_SIDES; side++) {
        vec3s eaves[] = {corner(side, 0.45F, WALL_HEIGHT), corner(side + 1, 0.45F, WALL_HEIGHT)};
        vec3s feet[] = {corner(side, 0.9F, 0), corner(side + 1, 0.9F, 0)};
        model_add_triangle(model, (vec3s[]){feet[0], feet[1], eaves[1]}, glms_vec3_one(), true);
        model_add_triangle(model, (vec3s[]){feet[0], eaves[1], eaves[0]}, glms_vec3_one(), true);
        model_add_triangle(model, (vec3s[]){eaves[0], eaves[1], corner(0, 0, PEAK_HEIGHT)}, roof, false);
    }
    return model;
}
