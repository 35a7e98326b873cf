#include "render/units/portraits.h"

#include "render/mesh.h"
#include "render/palette.h"

#include <float.h>

/* A portrait of full size is the mean of this many samples across each pixel. */
enum { OVERSAMPLING = 3, RASTER_SIDE = PORTRAIT_SIDE * OVERSAMPLING };
enum {
    ATLAS_SIDE = GPU_MAX_TEXTURE_SIDE / PORTRAIT_SIDE * PORTRAIT_SIDE,
    FULL_SQUARES_ACROSS = ATLAS_SIDE / PORTRAIT_SIDE
};
_Static_assert(2 * RULES_MAX_TYPES <= 4 * FULL_SQUARES_ACROSS * FULL_SQUARES_ACROSS, "half-size portraits all fit");

typedef struct Sample {
    vec3s colour;
    float nearness;
    bool covered, team;
} Sample;

/* Looks down on a model's front from its left, with no perspective. */
typedef struct Raster {
    mat3s turn;
    vec3s centre;
    float scale;
    Sample samples[RASTER_SIDE][RASTER_SIDE];
} Raster;

static void fit_model(Raster *raster, const Model *model) {
    vec3s low = glms_vec3_broadcast(FLT_MAX);
    vec3s high = glms_vec3_broadcast(-FLT_MAX);
    Range range = model_figure_indices(model);
    for (int32_t i = range.first; i < range.first + range.count; i++) {
        vec3s at = glms_mat3_mulv(raster->turn, model->vertices[model->indices[i]].at);
        low = glms_vec3_minv(low, at);
        high = glms_vec3_maxv(high, at);
    }
    raster->centre = glms_vec3_center(low, high);
    raster->scale = 0.94F * RASTER_SIDE / glm_max(glm_max(high.x - low.x, high.y - low.y), 0.01F);
}

/* In samples from the raster's top left; z is toward the viewer. */
static vec3s project(const Raster *raster, vec3s at) {
    vec3s offset = glms_vec3_sub(glms_mat3_mulv(raster->turn, at), raster->centre);
    return vector(RASTER_SIDE / 2.0F + offset.x * raster->scale, RASTER_SIDE / 2.0F - offset.y * raster->scale,
                  offset.z);
}

/* `side` is -1 where a triangle's back is seen. */
static vec3s light_at(const Raster *raster, const ModelVertex *vertex, float side) {
    float facing = side * glms_vec3_dot(glms_mat3_mulv(raster->turn, vertex->normal), vector(-0.45F, 0.7F, 0.55F));
    vec3s light = vector_step(vector(0.62F, 0.64F, 0.7F), vector(0.52F, 0.48F, 0.38F), glm_max(facing, -0.15F));
    return glms_vec3_lerp(light, glms_vec3_one(), vertex->glow);
}

/* Twice the area, which is positive if the corners run counter-clockwise on the raster. */
static float winding(vec3s a, vec3s b, vec3s c) {
    return (c.x - a.x) * (b.y - a.y) - (b.x - a.x) * (c.y - a.y);
}

static void rasterise_triangle(Raster *raster, const Model *model, const uint32_t indices[3]) {
    vec3s at[3];
    for (int i = 0; i < 3; i++) at[i] = project(raster, model->vertices[indices[i]].at);
    const ModelVertex *first = &model->vertices[indices[0]];
    float area = winding(at[0], at[1], at[2]);
    if (!isnormal(area) || (area < 0 && !first->two_sided)) return;
    mat3s lights;
    for (int i = 0; i < 3; i++) lights.col[i] = light_at(raster, &model->vertices[indices[i]], copysignf(1, area));
    vec3s low = glms_vec3_clamp(glms_vec3_minv(at[0], glms_vec3_minv(at[1], at[2])), 0, RASTER_SIDE - 1);
    vec3s high = glms_vec3_clamp(glms_vec3_maxv(at[0], glms_vec3_maxv(at[1], at[2])), 0, RASTER_SIDE - 1);
    for (int y = (int)low.y; y <= (int)high.y; y++)
        for (int x = (int)low.x; x <= (int)high.x; x++) {
            vec3s place = vector((float)x + 0.5F, (float)y + 0.5F, 0);
            vec3s shares = glms_vec3_divs(
                vector(winding(place, at[1], at[2]), winding(at[0], place, at[2]), winding(at[0], at[1], place)), area);
            float nearness = glms_vec3_dot(shares, vector(at[0].z, at[1].z, at[2].z));
            Sample *sample = &raster->samples[y][x];
            if (glms_vec3_min(shares) < 0 || (sample->covered && sample->nearness > nearness)) continue;
            vec4s paint = model_paint_at(model, indices, shares);
            if (paint.w < MODEL_MASK_CUTOFF) continue;
            *sample = (Sample){glms_vec3_mul(glms_vec3(paint), glms_mat3_mulv(lights, shares)), nearness, true,
                               model_team_at(model, indices, shares)};
        }
}

static Colour mean_colour(vec3s sum, float count, float alpha) {
    vec3s mean = glms_vec3_divs(sum, glm_max(count, 1));
    return (Colour){unorm8(mean.x), unorm8(mean.y), unorm8(mean.z), unorm8(alpha)};
}

static Rect square_of(const Portraits *portraits, int32_t index) {
    int side = portraits->side;
    int32_t row = index / (ATLAS_SIDE / side);
    return (Rect){(float)(index % (ATLAS_SIDE / side) * side), (float)(row * side), (float)side, (float)side};
}

/* `own`, unless it is NULL, is the colour of the team's parts whoever has it. */
static void downsample(const Raster *raster, int side, const Colour *own, Colour *const squares[2]) {
    int across = RASTER_SIDE / side;
    const float samples = (float)(across * across);
    for (int pixel = 0; pixel < side * side; pixel++) {
        int x = pixel % side;
        int y = pixel / side;
        vec3s sums[2] = {0};
        float counts[2] = {0};
        for (int i = 0; i < across * across; i++) {
            Sample sample = raster->samples[y * across + i / across][x * across + i % across];
            if (own && sample.team)
                sample.colour = glms_vec3_mul(sample.colour, glms_vec3_divs(vector(own->r, own->g, own->b), UINT8_MAX));
            int square = sample.team && !own;
            sums[square] = glms_vec3_add(sums[square], sample.colour);
            counts[square] += (float)sample.covered;
        }
        /* The first square shows only through what the second leaves. */
        float alphas[2] = {counts[0] / glm_max(samples - counts[1], 1), counts[1] / samples};
        for (int square = 0; square < 2; square++) {
            int from = counts[square] > 0 ? square : !square;
            squares[square][y * ATLAS_SIDE + x] = mean_colour(sums[from], counts[from], alphas[square]);
        }
        if (counts[1] == samples) squares[0][y * ATLAS_SIDE + x] = (Colour){40, 44, 52, UINT8_MAX};
    }
}

const Portraits *portraits_paint(Arena *arena, const Visuals *visuals) {
    const Rules *rules = visuals->rules;
    Portraits *portraits = ARENA_NEW(arena, Portraits);
    int32_t count = rules->type_count;
    portraits->side = 2 * count < FULL_SQUARES_ACROSS * FULL_SQUARES_ACROSS ? PORTRAIT_SIDE : PORTRAIT_SIDE / 2;
    int height = (int)square_of(portraits, 2 * count).y + portraits->side;
    Colour *pixels = ARENA_ARRAY(arena, Colour, ATLAS_SIDE * height);
    portraits->atlas = (UiPicture){pixels, ATLAS_SIDE, height, (uint32_t)rules->fingerprint};

    for (int32_t type = 0; type < count; type++) {
        const UnitVisual *visual = &visuals->visuals[type];
        ArenaMark mark = arena_mark(arena);
        Raster *raster = ARENA_NEW(arena, Raster);
        raster->turn = glms_mat4_pick3(
            glms_rotate_y(glms_rotate_x(glms_mat4_identity(), visual->type->flies ? 0.65F : 0.45F), 0.65F));
        fit_model(raster, visual->model);
        Range range = model_figure_indices(visual->model);
        for (int32_t i = 0; i < range.count; i += 3)
            rasterise_triangle(raster, visual->model, &visual->model->indices[range.first + i]);

        Colour *squares[2];
        for (int i = 0; i < 2; i++) {
            Rect square = square_of(portraits, 2 * type + i);
            squares[i] = &pixels[(int)square.y * ATLAS_SIDE + (int)square.x];
        }
        bool is_for_all = type_is_inert(visual->type);
        Colour resource = is_for_all ? palette_resource(rules, visual->type->deposit.resource) : (Colour){0};
        downsample(raster, portraits->side, is_for_all ? &resource : NULL, squares);
        arena_rewind(arena, mark);
    }
    return portraits;
}

static uint8_t multiplied(uint8_t a, uint8_t b) {
    return (uint8_t)(a * b / UINT8_MAX);
}

void portrait_draw(DrawList *list, const Portraits *portraits, int32_t type, Rect rect, Colour team, Colour tint) {
    float side = glm_min(rect.width, rect.height);
    Rect square = {rect.x + (rect.width - side) / 2, rect.y + (rect.height - side) / 2, side, side};
    const Colour tints[] = {
        tint, {multiplied(team.r, tint.r), multiplied(team.g, tint.g), multiplied(team.b, tint.b), tint.a}};
    list->pictures[UI_IMAGE_ICONS] = portraits->atlas;
    for (int i = 0; i < COUNT_OF(tints); i++)
        draw_list_add(list, (UiQuad){.rect = square,
                                     .source = square_of(portraits, 2 * type + i),
                                     .colour = tints[i],
                                     .bottom_colour = tints[i],
                                     .image = UI_IMAGE_ICONS});
}
