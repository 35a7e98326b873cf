/* The model that stands in for one that cannot be read: a block in the side's colour, under a magenta roof. */
#include "asset/model.h"

enum { SIDES = 4, CORNERS = 2 * SIDES * 3 + SIDES * 3 };

#define WALL_HEIGHT 1.1F
#define PEAK_HEIGHT 1.6F

static void add_triangle(Model *model, const vec3s corners[3], bool team) {
    vec3s normal = glms_vec3_crossn(glms_vec3_sub(corners[1], corners[0]), glms_vec3_sub(corners[2], corners[0]));
    vec3s colour = {{1, team ? 1 : 0, 1}};
    for (int i = 0; i < 3; i++) {
        model->indices[model->index_count++] = (uint32_t)model->vertex_count;
        model->vertices[model->vertex_count++] = (ModelVertex){corners[i], normal, colour, .team = team};
    }
}

static vec3s corner(int side, float half, float height) {
    return (vec3s){{side % SIDES < 2 ? half : -half, height, (side + 1) % SIDES < 2 ? half : -half}};
}

const Model *model_placeholder(Arena *arena) {
    Model *model = ARENA_NEW(arena, Model);
    *model = (Model){.vertices = ARENA_ARRAY(arena, ModelVertex, CORNERS),
                     .indices = ARENA_ARRAY(arena, uint32_t, CORNERS),
                     .sections = {{{0, CORNERS}}, {{0, CORNERS}}},
                     .height = PEAK_HEIGHT,
                     .muzzle = {{0, WALL_HEIGHT, 1}},
                     .poses = ARENA_NEW(arena, JointPose),
                     .frame_count = 1,
                     .joint_count = 1};
    for (int row = 0; row < 3; row++) model->poses->rows[row][row] = 1;
    for (ClipKind kind = 0; kind < CLIP_COUNT; kind++) model->clips[kind].frames.count = 1;
    for (int side = 0; side < SIDES; side++) {
        vec3s eaves[] = {corner(side, 0.45F, WALL_HEIGHT), corner(side + 1, 0.45F, WALL_HEIGHT)};
        vec3s feet[] = {corner(side, 0.9F, 0), corner(side + 1, 0.9F, 0)};
        add_triangle(model, (vec3s[]){feet[0], feet[1], eaves[1]}, true);
        add_triangle(model, (vec3s[]){feet[0], eaves[1], eaves[0]}, true);
        add_triangle(model, (vec3s[]){eaves[0], eaves[1], corner(0, 0, PEAK_HEIGHT)}, false);
    }
    return model;
}
