#include "client/picking.h"

#include "render/looks.h"

/* A click may miss by this share of the screen's height. */
#define CLICK_SLACK 0.008F

typedef struct Disc {
    vec2s centre;
    float radius; /* 0 behind the eye */
} Disc;

static Disc disc_of(const Picker *picker, int32_t row) {
    const ViewUnits *units = &picker->view->units;
    Figure figure = {.radius = fixed_to_float(picker->rules->types[units->type[row]].radius), .height = 1};
    vec3s feet = surface_between(picker->surface, units->was_at[row], units->at[row], picker->blend);
    ScreenPoint point = eye_project(&picker->eye, vector_raised(feet, figure.height / 2));
    return (Disc){{{point.x, point.y}}, glm_max(figure.radius, figure.height / 2) * point.scale};
}

bool pick_matches(const View *view, int32_t row, Allegiance allegiance) {
    int owner = view->units.player[row];
    if (allegiance == ANYONE) return true;
    if (allegiance == OWN) return owner == view->player;
    return view->player != SPECTATOR && view->teams[owner] != view->teams[view->player];
}

int32_t pick_unit(const Picker *picker, vec2s pixel, Allegiance allegiance) {
    int32_t best = NO_ROW;
    float best_miss = 1;
    for (int32_t row = 0; row < picker->view->units.count; row++) {
        if (!pick_matches(picker->view, row, allegiance)) continue;
        Disc disc = disc_of(picker, row);
        float miss = glms_vec2_distance(disc.centre, pixel) / (disc.radius + CLICK_SLACK * picker->eye.height);
        if (disc.radius <= 0 || miss >= best_miss) continue;
        best = row;
        best_miss = miss;
    }
    return best;
}

bool pick_touches(const Picker *picker, int32_t row, Rect box) {
    Disc disc = disc_of(picker, row);
    vec2s nearest = {
        {glm_clamp(disc.centre.x, box.x, box.x + box.width), glm_clamp(disc.centre.y, box.y, box.y + box.height)}};
    return glms_vec2_distance(nearest, disc.centre) < disc.radius;
}

Point pick_ground(const Picker *picker, vec2s pixel) {
    const Terrain *terrain = picker->surface->terrain;
    /* A drag may end far above the window, where a ray would miss the ground. */
    vec3s ray = eye_ray(&picker->eye, pixel.x, glm_max(pixel.y, 0));
    vec3s hit = surface_cast(picker->surface, picker->eye.position, ray);
    return (Point){(Fixed)(glm_clamp(hit.x, 0.5F, (float)terrain->width - 0.5F) * FIXED_ONE),
                   (Fixed)(glm_clamp(hit.z, 0.5F, (float)terrain->depth - 0.5F) * FIXED_ONE)};
}
