#include "render/units/buildings.h"

#include "render/effects/particles.h"
#include "render/noise.h"
#include "render/palette.h"
#include "render/units/indicators.h"
#include "view/site.h"

static const Colour FREE = COLOUR(0x8cf08a);
static const Colour BLOCKED = COLOUR(0xff3c30);
static const Colour UNAFFORDABLE = COLOUR(0xffc040);
static const Colour BLUEPRINT = COLOUR(0xd4ecff);

void site_note_progress(const Canvas *canvas, const ViewDetail *detail) {
    /* The slowest buildings grow by a step only every second or so. */
    enum { BUSY_TICKS = 3 * TICKS_PER_SECOND / 2 };
    UnfinishedSite *noted = &canvas->unfinished[unit_slot(detail->id)];
    if (!detail->unbuilt && noted->id != detail->id) return;
    int32_t tick = canvas->scene->view->tick;
    float unbuilt = site_unbuilt_share(detail->unbuilt);
    bool watched = noted->id == detail->id && tick - noted->seen_tick < BUSY_TICKS;
    int32_t busy_until = !watched ? 0 : unbuilt < noted->unbuilt ? tick + BUSY_TICKS : noted->busy_until_tick;
    *noted = (UnfinishedSite){detail->id, unbuilt, tick, busy_until};
}

/* A square building that needs a neighbour, as a dock needs water, faces the side that has most of it. */
static float heading_of(const Canvas *canvas, const ScreenUnit *site) {
    const UnitType *type = site->visual->type;
    if (!type->built_beside || type_can_turn(type)) return site_heading(site->turned);
    float best = 0;
    int most = 0;
    float half = (float)type->footprint / 2;
    for (int quarter = 0; quarter < 4; quarter++) {
        float heading = GLM_PI_2f * (float)quarter;
        int count = 0;
        for (int i = 0; i < 2 * type->footprint; i++) {
            int row = i / type->footprint;
            vec3s out = vector((float)(i % type->footprint) + 0.5F - half, 0, half + 0.5F + (float)row);
            vec3s at = glms_vec3_add(site->at, vector_turned(out, heading));
            count += terrain_is_of(canvas->surface->terrain, type->built_beside->passability.open,
                                   (int32_t)floorf(at.x), (int32_t)floorf(at.z));
        }
        if (count <= most) continue;
        most = count;
        best = heading;
    }
    return best;
}

void site_shape(const Canvas *canvas, const ScreenUnit *site, const ViewDetail *detail, ModelInstance *instance) {
    instance->unbuilt = site_unbuilt_share(detail->unbuilt);
    instance->heading = heading_of(canvas, site);
    if (site->visual->role != ICON_DEPOSIT) return;
    float left = glm_clamp_zo((float)detail->amount / (float)site->visual->type->deposit.amount);
    instance->upright *= glm_lerp(0.3F, 1, left);
    /* A player's own deposit, such as a farm, fills its footprint as any building does. */
    if (site->visual->type->deposit.is_private) return;
    instance->radius *= glm_lerp(0.75F, 1, left);
    if (!type_can_turn(site->visual->type))
        instance->heading = 2 * GLM_PIf * noise_white((int32_t)site->at.x, (int32_t)site->at.z, 0);
}

static void add_see_through_model(Canvas *canvas, const UnitVisual *visual, ModelInstance instance, Colour tint,
                                  float opacity) {
    /* A little small, so that what has been built hides it. */
    const float shrink = 0.985F;
    instance.radius *= shrink;
    instance.upright *= shrink;
    instance.colour.a = (uint8_t)((1 - opacity) * UINT8_MAX);
    instance.tint = tint;
    batches_add_whole(&canvas->batches, BUCKET_GHOST, visual, &instance);
}

static ModelInstance instance_of(const Canvas *canvas, const ScreenUnit *site) {
    ModelInstance instance = visual_instance(site->visual, site->at, palette_player(site->player));
    instance.heading = heading_of(canvas, site);
    return instance;
}

static void add_see_through(Canvas *canvas, const ScreenUnit *site, Colour tint, float opacity) {
    add_see_through_model(canvas, site->visual, instance_of(canvas, site), tint, opacity);
}

void site_add_blueprint(Canvas *canvas, const UnitVisual *visual, ModelInstance instance) {
    add_see_through_model(canvas, visual, instance, colour_faded(BLUEPRINT, 0.45F), 0.4F);
}

static void add_outline(Canvas *canvas, const ScreenUnit *site, Colour colour) {
    Sprite frame =
        sprite_frame(site->at, visual_halves(site->visual, site->turned), glm_max(0.05F, 1.3F / site->scale), colour);
    sprites_add(&canvas->sprites, SPRITES_GROUND, frame);
}

void site_add_state(Canvas *canvas, const ScreenUnit *site, const ViewDetail *detail) {
    const UnitVisual *visual = site->visual;
    const EffectBindings *effect_bindings = canvas->visuals->effect_bindings;
    EffectSource source = source_of_unit(canvas, site);
    source.unbuilt = site_unbuilt_share(detail->unbuilt);
    site_note_progress(canvas, detail);
    if (detail->unbuilt) {
        add_see_through(canvas, site, colour_faded(BLUEPRINT, 0.6F), 0.28F);
        add_outline(canvas, site, palette_player(site->player));
        if (canvas->scene->view->tick < canvas->unfinished[unit_slot(site->id)].busy_until_tick)
            particles_repeat(canvas, effect_bindings->construction, &source, site->scale);
    } else if (visual->role == ICON_BUILDING && 5 * site->health < 2 * view_max_health(detail, visual->type)) {
        Voxels roof = visual->rubble.roof;
        /* The fire burns on the higher half of the roof, where it shows. */
        float choice = 0.5F + 0.49F * noise_white(site->id, 0, 0);
        if (roof.count)
            source.at = vector_step(site->at,
                                    vector_turned(roof.list[(int32_t)(choice * (float)roof.count)].at, source.heading),
                                    visual->radius);
        particles_repeat(canvas, effect_bindings->damaged, &source, site->scale);
    }
}

static ScreenUnit screen_unit_of(const Canvas *canvas, int32_t type, Point at, bool turned, int player) {
    return (ScreenUnit){.visual = &canvas->visuals->visuals[type],
                        .at = surface_at(canvas->surface, at),
                        .player = (uint8_t)player,
                        .turned = turned};
}

/* A remembered building is not animated, since nobody is there to see it move. */
static void add_remembered(Canvas *canvas, const ViewSite *memory, float icon_pixels) {
    ScreenUnit site = screen_unit_of(canvas, memory->type, memory->at, memory->turned, memory->player);
    site.id = memory->id;
    site.health = memory->health;
    if (!canvas_project_unit(canvas, &site)) return;
    if (canvas->strategic_zoom) {
        icons_add_faded(canvas, &site, icon_pixels);
        return;
    }
    ViewDetail detail = {.unbuilt = memory->unbuilt, .amount = memory->amount};
    ModelInstance instance = visual_instance(site.visual, site.at, canvas_colour_of(canvas, &site));
    site_shape(canvas, &site, &detail, &instance);
    batches_add_whole(&canvas->batches, BUCKET_STILL, site.visual, &instance);
    batches_add_whole(&canvas->batches, BUCKET_SHADOW, site.visual, &instance);
    if (site.selected || site.hovered) indicators_add(canvas, &site, &detail, false);
}

static void add_planned(Canvas *canvas, const ViewSite *plan) {
    ScreenUnit site = screen_unit_of(canvas, plan->type, plan->at, plan->turned, plan->player);
    if (!canvas_project_unit(canvas, &site)) return;
    site_add_blueprint(canvas, site.visual, instance_of(canvas, &site));
    add_outline(canvas, &site, colour_faded(BLUEPRINT, 0.8F));
}

static void add_ghost(Canvas *canvas, const Ghost *ghost) {
    ScreenUnit site =
        screen_unit_of(canvas, ghost->type, ghost->at, ghost->turned, int_max(canvas->scene->view->player, NEUTRAL));
    if (!canvas_project_unit(canvas, &site)) return;
    Colour verdict = ghost->blocked ? BLOCKED : ghost->refused ? UNAFFORDABLE : FREE;
    add_see_through(canvas, &site, colour_faded(verdict, ghost->blocked || ghost->refused ? 0.4F : 0.12F), 0.65F);

    /* Over all, since what blocks a tile would hide it. A cross tells a blocked one by more than its colour. */
    TileBox box = site_box(site.visual->type, ghost->at, ghost->turned);
    int32_t width = box.x1 - box.x0;
    for (int32_t tile = 0; tile < width * (box.z1 - box.z0); tile++) {
        int32_t row = tile / width;
        float x = (float)(box.x0 + tile % width) + 0.5F;
        float z = (float)(box.z0 + row) + 0.5F;
        vec3s at = vector(x, glm_max(surface_height(canvas->surface, x, z), 0), z);
        bool blocked = ghost->crossed[row] >> tile % width & 1;
        Colour colour =
            blocked ? colour_faded(BLOCKED, 0.85F) : colour_faded(ghost->refused ? UNAFFORDABLE : FREE, 0.5F);
        sprites_add(&canvas->sprites, blocked ? SPRITES_TOP : SPRITES_GROUND,
                    sprite_decal(blocked ? SPRITE_CROSS : SPRITE_SOLID, at, glms_vec2_zero(), 0.46F, colour));
    }
    add_outline(canvas, &site, verdict);
}

void sites_collect(Canvas *canvas, float icon_pixels) {
    const Scene *scene = canvas->scene;
    const View *view = scene->view;
    for (int i = 0; i < int_min(scene->ghost_count, SCENE_MAX_GHOSTS); i++) add_ghost(canvas, &scene->ghosts[i]);
    for (int32_t i = 0; i < view->remembered_count; i++) add_remembered(canvas, &view->remembered[i], icon_pixels);
    for (int32_t i = 0; i < view->planned_count; i++) add_planned(canvas, &view->planned[i]);
}
