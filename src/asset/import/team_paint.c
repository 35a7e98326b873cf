#include "asset/import/importer.h"

static vec3s colour_of(Rgba texel) {
    return glms_vec3_divs((vec3s){{texel.channels[0], texel.channels[1], texel.channels[2]}},
                          glm_max(texel.channels[3], 1));
}

TeamPaint team_paint_load(Arena *arena, const ModelImport *import, Diag *diag) {
    const ModelOptions *options = import->options;
    TeamPaint team = {options, .mask = {0}};
    PlacedName mask = options->team_mask;
    if (!mask.text || !image_load(arena, import->game, mask.text, mask.where, TEXTURE_MAX_SIDE, &team.mask, diag))
        return team;
    for (Rgba *texel = team.mask.texels; texel < team.mask.texels + team.mask.width * team.mask.height; texel++) {
        const uint8_t *channels = texel->channels;
        int share = int_max(channels[0], int_max(channels[1], channels[2])) * channels[3] / UINT8_MAX;
        *texel = (Rgba){{0, 0, 0, (uint8_t)share}};
    }
    while (int_max(team.mask.width, team.mask.height) > TEXTURE_KEPT_SIDE) image_halve(&team.mask);
    team.mask_hash = texture_hash((uint64_t)team.mask.width, team.mask.texels,
                                  (size_t)(team.mask.width * team.mask.height) * sizeof(Rgba));
    return team;
}

static bool is_selective(const TeamPaint *team) {
    return team->options->team_mask.text || team->options->team_key;
}

bool team_paint_may_touch(const TeamPaint *team, bool is_chosen) {
    return team->options->team.count ? is_chosen : is_selective(team);
}

uint64_t team_paint_hash(const TeamPaint *team, bool is_chosen) {
    const ModelOptions *options = team->options;
    const int32_t key[] = {(int32_t)options->team_key, options->team_tolerance_percent, is_selective(team)};
    return team_paint_may_touch(team, is_chosen) ? texture_hash(team->mask_hash, key, sizeof key) : 0;
}

static vec3s key_of(const TeamPaint *team) {
    uint32_t key = team->options->team_key;
    return glms_vec3_divs((vec3s){{(float)(key >> 16 & 0xff), (float)(key >> 8 & 0xff), (float)(key & 0xff)}},
                          UINT8_MAX);
}

/* Colours are compared at full brightness, so that the key matches in painted light and shade. */
static float share_by_key(const TeamPaint *team, vec3s colour) {
    const float darkest = 0.08F;
    const float soft_edge = 0.2F;
    vec3s key = key_of(team);
    if (!team->options->team_key || glms_vec3_max(colour) < darkest) return 0;
    vec3s apart = glms_vec3_sub(glms_vec3_divs(colour, glms_vec3_max(colour)),
                                glms_vec3_divs(key, glm_max(glms_vec3_max(key), darkest)));
    float tolerance = glm_max((float)team->options->team_tolerance_percent, 1) / 100;
    return glm_clamp_zo(0.5F + (1 - glms_vec3_max(glms_vec3_abs(apart)) / tolerance) / soft_edge);
}

/* What the team's colour multiplies in place of `colour`. The key itself becomes the team's colour in full. */
static float grey_of(const TeamPaint *team, vec3s colour) {
    float full = team->options->team_key ? glms_vec3_max(key_of(team)) : 1;
    return glm_min(glms_vec3_max(colour) / glm_max(full, 0.01F), 1);
}

void team_paint_vertex(TeamPaint *team, bool is_chosen, ModelVertex *vertex) {
    if (!team_paint_may_touch(team, is_chosen)) return;
    if (is_selective(team) && share_by_key(team, vertex->colour) < 0.5F) return;
    vertex->colour = glms_vec3_broadcast(grey_of(team, vertex->colour));
    vertex->team = true;
    team->painted_a_vertex = true;
}

static float share_by_mask(const Image *mask, const Image *image, int32_t at) {
    if (!mask->texels) return 0;
    int32_t x = (2 * (at % image->width) + 1) * mask->width / (2 * image->width);
    int32_t y = (2 * (at / image->width) + 1) * mask->height / (2 * image->height);
    return (float)mask->texels[y * mask->width + x].channels[3] / UINT8_MAX;
}

Image team_paint_layer(Arena *arena, const TeamPaint *team, bool is_chosen, const Image *image) {
    if (!team_paint_may_touch(team, is_chosen)) return (Image){0};
    Image layer = {ARENA_RAW_ARRAY(arena, Rgba, image->width * image->height), image->width, image->height};
    bool any = false;
    for (int32_t i = 0; i < image->width * image->height; i++) {
        vec3s colour = colour_of(image->texels[i]);
        float share =
            is_selective(team) ? glm_max(share_by_key(team, colour), share_by_mask(&team->mask, image, i)) : 1;
        uint8_t grey = (uint8_t)roundf(grey_of(team, colour) * share * UINT8_MAX);
        layer.texels[i] = (Rgba){{grey, grey, grey, (uint8_t)roundf(share * UINT8_MAX)}};
        any |= layer.texels[i].channels[3] > 0;
    }
    return any ? layer : (Image){0};
}

void team_paint_report(const TeamPaint *team, const Model *model, Diag *diag) {
    const ModelOptions *options = team->options;
    bool any = team->painted_a_vertex;
    for (int32_t i = 1; i <= model->patch_count; i++) any |= model->patches[i].texture->team.texels != NULL;
    if (!any && team->mask.texels)
        diag_error(diag, options->team_mask.where, "team_mask colours nothing, since %s",
                   model->patch_count ? "it is all black, or the materials of `team` have no texture"
                                      : "the model has no texture for it to lie over");
    else if (!any && options->team_key)
        diag_error(diag, options->file.where,
                   "no colour of the model is near the team_key #%06x; pick one from its texture, or raise "
                   "team_tolerance",
                   (unsigned)(options->team_key & ~(uint32_t)TEAM_KEY_GIVEN));
}
