#include "render/easel.h"
#include "render/effects/effect_bindings.h"

static int allocations;

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's --wrap needs these names
void *__real_calloc(size_t count, size_t size);
void *__wrap_calloc(size_t count, size_t size);
void *__real_malloc(size_t size);
void *__wrap_malloc(size_t size);

void *__wrap_calloc(size_t count, size_t size) {
    allocations++;
    return __real_calloc(count, size);
}

void *__wrap_malloc(size_t size) {
    allocations++;
    return __real_malloc(size);
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

/* The effect `a` of `text` becomes the tank's death and the trooper's trail. */
static void use_effect(Easel *easel, const char *text) {
    Arena *arena = &easel->stage->arena;
    EffectBindings *effect_bindings = ARENA_NEW(arena, EffectBindings);
    Diag diag = {0};
    *effect_bindings = *easel->visuals->effect_bindings;
    if (!effects_parse(arena, &(TextFile){"f", text, (size_t)span_of(text).size}, NULL, 0, &effect_bindings->book,
                       &diag))
        fail_msg("%s", diag.text);
    effect_bindings->deaths[TANK] = effect_bindings->weapons[0].trail = effect_bindings->book.effects;
    easel->visuals->effect_bindings = effect_bindings;
}

static void look_from(Easel *easel, float distance) {
    easel->stage->eye =
        eye_look(vector(32, 0.8F * distance, 24 + 0.6F * distance), vector(32, 0, 24), SCREEN_WIDTH, SCREEN_HEIGHT);
}

/* In the next tick, in rows of twenty from the middle of the screen. */
static void slay(Easel *easel, int type, int count) {
    static TimedEvent deaths[400];
    for (int i = 0; i < count; i++) {
        int row = i / 20;
        deaths[i] = (TimedEvent){{EVENT_DEATH, .type = (uint16_t)type, .unit = 1 << UNIT_SLOT_BITS | i,
                                  .at = point_at(32 + 0.2F * (float)(i % 20), 24 + 0.2F * (float)row)},
                                 easel->stage->view.tick + 1};
    }
    easel->scene.events = deaths;
    easel->scene.event_count = count;
    easel_collect(easel, 1);
}

static int32_t voxels_shown(const Easel *easel) {
    const Debris *debris = &easel->frame_builder->live_effects.debris;
    int32_t count = 0;
    for (int32_t i = 0; i < debris->chunk_count; i++) count += int_min((int32_t)debris->chunks[i].count, RUBBLE_CHUNK);
    return count;
}

static void assert_shapes(const Easel *easel, int stars, int puffs, int glows) {
    assert_int_equal(easel_count_sprites(easel, SPRITES_AIR, SPRITE_STAR), stars);
    assert_int_equal(easel_count_sprites(easel, SPRITES_AIR, SPRITE_PUFF), puffs);
    assert_int_equal(easel_count_sprites(easel, SPRITES_AIR, SPRITE_GLOW), glows);
}

static void one_effect_starts_others_with_it_and_where_its_particles_end(void **state) {
    Easel *easel = *state;
    use_effect(easel, "[effect a]\nshape = star\ncount = 3\nlasts = 1\nspread = 2\nwith = b\nthen = c\n"
                      "[effect b]\nshape = puff\ndelay = 0.5\nlasts = 0.25\n"
                      "[effect c]\nshape = glow\ncount = 2\nlasts = 1\n");
    look_from(easel, 20);
    slay(easel, TANK, 1);
    assert_shapes(easel, 3, 0, 0);
    easel_collect(easel, 17);
    assert_shapes(easel, 3, 1, 0);
    easel_collect(easel, 9);
    assert_shapes(easel, 3, 0, 0);
    easel_collect(easel, 6);
    assert_shapes(easel, 0, 0, 6);
    for (int i = 0; i < 6; i++) {
        vec3s at = easel->frame_builder->canvas.sprites.layers[SPRITES_AIR][i].at;
        assert_float_equal(hypotf(at.x - 32, at.z - 24), 2, 0.01F);
    }
    easel_collect(easel, TICKS_PER_SECOND);
    assert_shapes(easel, 0, 0, 0);
    assert_int_equal(easel->frame_builder->live_effects.count + easel->frame_builder->live_effects.load, 0);
}

static void a_particle_follows_its_curves(void **state) {
    Easel *easel = *state;
    use_effect(easel, "[effect a]\nshape = puff\nlasts = 2\nrelative = yes\nsize = 0 to 2 to 0\n"
                      "colour = #000000 to #c80000\nopacity = 100% to 20%\nrise = 4\nfall = 4\n");
    slay(easel, TANK, 1);
    float start = easel->frame_builder->live_effects.brief[0].source.at.y;
    easel_collect(easel, TICKS_PER_SECOND - 1);
    Sprite puff = easel->frame_builder->canvas.sprites.layers[SPRITES_AIR][0];
    assert_float_equal(glms_vec3_norm(puff.u), 1.5F, 0.01F);
    assert_float_equal(puff.at.y - start, 0.75F, 0.01F);
    assert_in_range(puff.colour.r, 99, 101);
    assert_in_range(puff.colour.a, 151, 154);
}

static void debris_is_coarser_from_further_off_and_is_gone_in_the_end(void **state) {
    static const float DISTANCES[] = {8, 45, 400};
    Easel *easel = *state;
    int32_t counts[COUNT_OF(DISTANCES)];
    easel->scene.quality = QUALITY_HIGH;
    for (int i = 0; i < COUNT_OF(DISTANCES); i++) {
        look_from(easel, DISTANCES[i]);
        slay(easel, TANK, 1);
        counts[i] = voxels_shown(easel);
        easel_collect(easel, 3 * TICKS_PER_SECOND);
        assert_int_equal(voxels_shown(easel) + easel->frame_builder->live_effects.debris.load, 0);
    }
    assert_int_equal(counts[0], easel->visuals->visuals[TANK].rubble.grains[0].count);
    assert_in_range(counts[1], 1, counts[0] / 2);
    assert_int_equal(counts[2], 0);
}

static void a_massacre_keeps_to_the_budgets_and_allocates_nothing(void **state) {
    Easel *easel = *state;
    const Sprites *sprites = &easel->frame_builder->canvas.sprites;
    look_from(easel, 16);
    assert_true(allocations > 0);
    allocations = 0;
    for (Quality quality = 0; quality < QUALITY_COUNT; quality++) {
        easel->scene.quality = quality;
        for (int tick = 0; tick < 20; tick++) {
            slay(easel, tick % 2 ? BARRACKS : TANK, 400);
            assert_in_range(voxels_shown(easel), DEBRIS_BUDGETS[quality] / 2, DEBRIS_BUDGETS[quality]);
            assert_in_range(sprites->counts[SPRITES_AIR], 50, LIVE_EFFECTS_BUDGETS[quality]);
            assert_in_range(sprites->counts[SPRITES_GROUND], 1, LIVE_EFFECTS_BUDGETS[quality]);
        }
        easel_collect(easel, 60 * TICKS_PER_SECOND);
    }
    assert_int_equal(allocations, 0);
}

static void stars_land_on_what_is_built_and_only_that_falls(void **state) {
    Easel *easel = *state;
    const Sprites *sprites = &easel->frame_builder->canvas.sprites;
    const UnitVisual *barracks = &easel->visuals->visuals[BARRACKS];
    ViewDetail *detail = easel_detail(easel, stage_add(easel->stage, 1, BARRACKS, 32, 24));
    look_from(easel, 16);
    detail->unbuilt = FIXED_ONE;
    easel_collect(easel, 0);
    detail->unbuilt = FIXED_ONE * 9 / 10;
    easel_collect(easel, 1);
    int landed = 0;
    int falling = 0;
    for (const Sprite *star = sprites->layers[SPRITES_TOP];
         star < sprites->layers[SPRITES_TOP] + sprites->counts[SPRITES_TOP]; star++) {
        if (star->shape != SPRITE_STAR) continue;
        assert_true(fabsf(star->at.x - 32) < 1.2F * barracks->radius &&
                    fabsf(star->at.z - 24) < 1.2F * barracks->radius);
        assert_true(star->at.y > 0);
        landed += star->at.y < 0.15F * barracks->height;
        falling += star->at.y > 1;
    }
    assert_true(landed >= 4 && falling >= 4);

    easel->stage->view.units.count = 0;
    slay(easel, BARRACKS, 1);
    assert_float_equal(easel->frame_builder->live_effects.debris.chunks[0].built, 0.145F * barracks->height, 0.01F);
}

static void a_trail_does_not_reach_back_into_the_fog(void **state) {
    Easel *easel = *state;
    View *view = &easel->stage->view;
    use_effect(easel, "[effect a]\nshape = puff\nlasts = 5\n");
    look_from(easel, 20);
    for (int32_t x = 29; x < STAGE_WIDTH; x++) bit_grid_put(&view->visible, x, 24, true);
    view->projectiles[view->projectile_count++] =
        (ViewProjectile){point_at(33.5F, 24.5F), point_at(32.5F, 24.5F), FIXED_HALF, 0, TROOPER, 2, .flight_ticks = 20};
    easel_collect(easel, 1);
    assert_shapes(easel, 0, 4, 0);
    easel_collect(easel, 0);
    assert_shapes(easel, 0, 4, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        EASEL_TEST(one_effect_starts_others_with_it_and_where_its_particles_end),
        EASEL_TEST(a_particle_follows_its_curves),
        EASEL_TEST(debris_is_coarser_from_further_off_and_is_gone_in_the_end),
        EASEL_TEST(a_massacre_keeps_to_the_budgets_and_allocates_nothing),
        EASEL_TEST(stars_land_on_what_is_built_and_only_that_falls),
        EASEL_TEST(a_trail_does_not_reach_back_into_the_fog),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
