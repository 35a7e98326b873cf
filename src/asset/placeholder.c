/* The model that stands in for one that is not there: a block in the side's colour, under a roof. */
#include "asset/model.h"

enum { SIDES = 4 };

#define WALL_HEIGHT 1.1F
#define PEAK_HEIGHT 1.6F

static vec3s corner(int side, float half, float height) {
    return (vec3s){{side % SIDES < 2 ? half : -half, height, (side + 1) % SIDES < 2 ? half : -half}};
}

const Model *model_placeholder(Arena *arena, bool at_error) {
    vec3s roof = at_error ? (vec3s){{1, 0, 1}} : (vec3s){{0.6F, 0.6F, 0.6F}};
    Model *model = model_make_still(arena, 3 * SIDES);
    model->muzzle = (vec3s){{0, WALL_HEIGHT, 1}};
    for (int side = 0; side < SIDES; side++) {
        vec3s eaves[] = {corner(side, 0.45F, WALL_HEIGHT), corner(side + 1, 0.45F, WALL_HEIGHT)};
        vec3s feet[] = {corner(side, 0.9F, 0), corner(side + 1, 0.9F, 0)};
        model_add_triangle(model, (vec3s[]){feet[0], feet[1], eaves[1]}, glms_vec3_one(), true);
        model_add_triangle(model, (vec3s[]){feet[0], eaves[1], eaves[0]}, glms_vec3_one(), true);
        model_add_triangle(model, (vec3s[]){eaves[0], eaves[1], corner(0, 0, PEAK_HEIGHT)}, roof, false);
    }
    return model;
}
