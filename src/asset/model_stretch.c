/* Fits a model to a footprint that is no square. */
#include "asset/model.h"

static vec3s scale_to_fill(const Model *model, float half_width, float half_depth) {
    /* A flat model, such as a fence, has no depth to divide by. */
    const float thinnest = 0.02F;
    vec3s reach = glms_vec3_broadcast(thinnest);
    for (int32_t i = 0; i < model->vertex_count; i++)
        reach = glms_vec3_maxv(reach, glms_vec3_abs(model->vertices[i].at));
    float x = half_width / reach.x;
    float z = half_depth / reach.z;
    return (vec3s){{x, glm_min(glm_min(x, z), 1), z}};
}

const Model *model_stretched(Arena *arena, const Model *model, float half_width, float half_depth) {
    vec3s scale = scale_to_fill(model, half_width, half_depth);
    Model *copy = ARENA_NEW(arena, Model);
    *copy = *model;
    copy->height *= scale.y;
    copy->muzzle = glms_vec3_mul(model->muzzle, scale);
    copy->pivot = glms_vec3_mul(model->pivot, scale);
    copy->cuts = NULL;
    copy->cut_count = 0;

    copy->vertices = ARENA_RAW_ARRAY(arena, ModelVertex, model->vertex_count);
    for (int32_t i = 0; i < model->vertex_count; i++) {
        ModelVertex vertex = model->vertices[i];
        vertex.at = glms_vec3_mul(vertex.at, scale);
        vertex.bound_at = glms_vec3_mul(vertex.bound_at, scale);
        vertex.normal = glms_vec3_normalize(glms_vec3_div(vertex.normal, scale));
        vertex.bound_normal = glms_vec3_normalize(glms_vec3_div(vertex.bound_normal, scale));
        copy->vertices[i] = vertex;
    }

    /* Each pose undoes the stretch, moves the vertex as before, and stretches it again. */
    int32_t pose_count = model->frame_count * model->joint_count;
    mat4s stretch = glms_scale_make(scale);
    mat4s undo = glms_scale_make(glms_vec3_div(glms_vec3_one(), scale));
    copy->poses = ARENA_RAW_ARRAY(arena, JointPose, pose_count);
    for (int32_t i = 0; i < pose_count; i++)
        copy->poses[i] =
            joint_pose_of(glms_mat4_mul(stretch, glms_mat4_mul(joint_pose_matrix(&model->poses[i]), undo)));
    return copy;
}
