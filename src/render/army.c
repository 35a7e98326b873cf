#include "render/army.h"

#include "render/badges.h"
#include "render/mesh.h"
#include "render/palette.h"
#include "render/sites.h"

/* Units are ranked by their radius on the screen, in steps of a quarter of a pixel. */
enum { RANKS_PER_PIXEL = 4, RANK_COUNT = 64 * RANKS_PER_PIXEL };

/* For the units of one frame. */
static const int32_t TRIANGLE_BUDGETS[QUALITY_COUNT] = {50000, 500000, 2000000};

Army army_make(Arena *arena, int32_t capacity) {
    return (Army){.motions = ARENA_ARRAY(arena, Motion, capacity),
                  .sightings = ARENA_RAW_ARRAY(arena, Sighting, capacity)};
}

static int32_t sight_units(const Army *army, const Canvas *canvas) {
    const ViewUnits *units = &canvas->scene->view->units;
    int32_t count = 0;
    for (int32_t row = 0; row < units->count; row++) {
        const Figure *figure = &canvas->looks->figures[units->type[row]];
        army->sightings[count] = (Sighting){
            .figure = figure,
            .at = figure_feet(figure, canvas->surface, units->was_at[row], units->at[row], canvas->scene->blend),
            .id = units->id[row],
            .row = row,
            .health = units->health[row],
            .player = units->player[row]};
        count += canvas_sight(canvas, &army->sightings[count]);
    }
    return count;
}

static int32_t rank_of(const Sighting *unit) {
    return int_min((int32_t)(unit->figure->radius * unit->scale * RANKS_PER_PIXEL), RANK_COUNT - 1);
}

/* Each grade in turn goes to the biggest units, for as long as the budget lasts. */
static Grading grade_units(const Army *army, int32_t count, int32_t budget) {
    /* Under these radii in pixels, a grade is not worth its cost. */
    static const int32_t LEAST_PIXELS[GRADE_COUNT] = {[GRADE_COARSE] = 1, [GRADE_SHADED] = 3, [GRADE_FULL] = 5};
    int64_t costs[DETAIL_COUNT][RANK_COUNT] = {0};
    for (const Sighting *unit = army->sightings; unit < army->sightings + count; unit++)
        for (Detail detail = 0; detail < DETAIL_COUNT; detail++)
            costs[detail][rank_of(unit)] += unit->figure->triangles[detail];

    Grading grading = {0};
    int64_t left = budget;
    for (Grade grade = GRADE_COARSE; grade < GRADE_COUNT; grade++) {
        int32_t lowest = int_max(LEAST_PIXELS[grade] * RANKS_PER_PIXEL, grading.least[grade - 1]);
        int32_t rank = RANK_COUNT;
        for (; rank > lowest; rank--) {
            int64_t cost = costs[DETAIL_COARSE][rank - 1];
            if (grade == GRADE_FULL) cost = costs[DETAIL_FULL][rank - 1] - cost;
            /* A rank needs room to spare to win a grade back, or it would flicker as units come and go. */
            int32_t spare = rank <= army->grading.least[grade] ? budget / 8 : 0;
            /* What fills much of the screen is never cut down, however heavy its model. */
            if (cost && cost + spare > left && rank < RANK_COUNT) break;
            left -= cost;
        }
        grading.least[grade] = rank;
    }
    return grading;
}

/* Wheels and tracks follow a slope, legs keep a body upright, and a flyer leans into its flight. */
static void lean(const Motion *motion, const Sighting *unit, vec2s ground, ModelInstance *instance) {
    const Figure *figure = unit->figure;
    vec3s ahead = heading_vector(motion->heading);
    vec2s slope = figure->height < 2 * figure->radius ? ground : glms_vec2_zero();
    if (figure->altitude > 0) slope = glms_vec2_scale((vec2s){{ahead.x, ahead.z}}, -0.25F * motion->pace);
    instance->slope_x = snorm8(slope.x);
    instance->slope_z = snorm8(slope.y);
}

static void add_sections(Canvas *canvas, Coat coat, const Figure *figure, ModelInstance instance, float aim) {
    batches_add(&canvas->batches, coat, figure, SECTION_BODY, &instance);
    vec3s pivot = glms_vec3_scale(figure->model->pivot, figure->radius);
    instance.at =
        glms_vec3_add(instance.at, glms_vec3_sub(vector_turned(pivot, instance.heading), vector_turned(pivot, aim)));
    instance.heading = aim;
    batches_add(&canvas->batches, coat, figure, SECTION_TURRET, &instance);
}

static void add_sparks(Canvas *canvas, const Sighting *unit, float heading) {
    enum { SPARKS = 3 };
    static const Colour SPARK = COLOUR(0xffa830);
    vec3s tip = figure_muzzle(unit->figure, unit->at, heading);
    for (int spark = 0; spark < SPARKS; spark++) {
        float age = canvas_cycle(canvas, 2.5F, unit->id * SPARKS + spark);
        vec3s flown = vector_step(tip, heading_vector(heading + 2 + 1.1F * (float)spark), 0.4F * age);
        canvas_add_glow(canvas, unit->scale, vector_raised(flown, 1.5F * age * (1 - age)), 0.1F * (1 - 0.7F * age),
                        SPARK);
    }
}

static void add_figure(Motion *motion, Canvas *canvas, const Sighting *unit, Grade grade) {
    const Figure *figure = unit->figure;
    const ViewDetail *detail = view_detail(canvas->scene->view, unit->id);
    bool site = figure->type->footprint > 0;
    motion_advance(motion, canvas, unit);
    ModelInstance instance = figure_instance(figure, unit->at, canvas_colour_of(canvas, unit));
    instance.heading = motion->heading;
    instance.tint = colour_faded((Colour)COLOUR(0xffffff), (site ? 0.2F : 0.55F) * motion_flinch(motion));
    if (site) site_shape(unit, detail, &instance);
    if (site) site_add_state(canvas, unit, detail);

    vec3s below = unit->at;
    if (figure->altitude > 0) below.y = surface_height(canvas->surface, below.x, below.z);
    vec2s ground =
        site || grade < GRADE_SHADED ? glms_vec2_zero() : surface_slope(canvas->surface, below, 0.8F * figure->radius);
    if (grade >= GRADE_SHADED && canvas->scene->quality == QUALITY_LOW) {
        ModelInstance shadow = instance;
        shadow.at = below;
        shadow.slope_x = snorm8(ground.x);
        shadow.slope_z = snorm8(ground.y);
        add_sections(canvas, COAT_SHADOW, figure, shadow, motion->aim);
    }

    lean(motion, unit, ground, &instance);
    Coat coat = grade == GRADE_FULL ? COAT_POSED : COAT_COARSE;
    if (coat == COAT_POSED && !detail->unbuilt) {
        bool busy = detail->working || (detail->queue_count && !detail->stalled.refusal);
        instance.pose += (float)(motion_frame(motion, canvas, figure, busy) * figure->model->joint_count);
    }
    add_sections(canvas, coat, figure, instance, motion->aim);
    if (detail->amount && !site) {
        instance.colour = colour_faded(palette_resource(canvas->looks->rules, detail->resource), 0);
        batches_add(&canvas->batches, coat, figure, SECTION_LOAD, &instance);
    }
    if (detail->working) add_sparks(canvas, unit, motion->heading);
    badges_add(canvas, unit, detail, grade < GRADE_SHADED);
}

/* Big enough to tell a role by, unless that would blot out the map. */
static float icon_pixels_for(const Eye *eye, int32_t count) {
    const float screen_share = 0.1F;
    return glm_clamp(sqrtf(screen_share * eye->width * eye->height / (float)int_max(count, 1)), 2,
                     glm_max(eye->height / 80, 4));
}

void army_gather(Army *army, Canvas *canvas) {
    const Scene *scene = canvas->scene;
    for (int32_t i = 0; i < scene->event_count; i++) {
        const TimedEvent *timed = &scene->events[i];
        if (timed->event.kind == EVENT_SHOT && timed->event.unit != NO_UNIT)
            motion_note_shot(&army->motions[unit_slot(timed->event.unit)], timed);
    }

    int32_t count = sight_units(army, canvas);
    if (!canvas->afar) army->grading = grade_units(army, count, TRIANGLE_BUDGETS[scene->quality]);
    army->icon_pixels = icon_pixels_for(scene->eye, count);
    for (const Sighting *unit = army->sightings; unit < army->sightings + count; unit++) {
        Grade grade = canvas->afar ? GRADE_ICON : GRADE_FULL;
        while (rank_of(unit) < army->grading.least[grade]) grade--;
        if (grade == GRADE_ICON)
            badges_add_icon(canvas, unit, army->icon_pixels, false);
        else
            add_figure(&army->motions[unit_slot(unit->id)], canvas, unit, grade);
    }
}
