/* The steps from a file to a Model, and the fitting of it to the engine's units. */
#include "asset/import/importer.h"

#include <assimp/cimport.h>
#include <float.h>

/* What becomes the origin, and what becomes one unit of length. */
typedef struct Fit {
    vec3s foot;
    float radius, height;
} Fit;

/* False if a vertex is not a finite number. */
static bool pose_at_rest(const Model *model) {
    for (ModelVertex *vertex = model->vertices; vertex < model->vertices + model->vertex_count; vertex++) {
        mat4s skinning = model->skinned ? model_skinning(model, vertex, 0) : glms_mat4_identity();
        vertex->at = glms_mat4_mulv3(skinning, vertex->bound_at, 1);
        vertex->normal = direction_of(glms_mat4_mulv3(skinning, vertex->bound_normal, 0));
        if (!glms_vec3_isvalid(vertex->at)) return false;
    }
    return true;
}

static vec3s origin_of(const Node *node) {
    return glms_vec3(node->posed.col[3]);
}

static Fit find_fit(const Model *model, const NodeTree *tree) {
    vec3s low = glms_vec3_broadcast(FLT_MAX);
    vec3s high = glms_vec3_broadcast(-FLT_MAX);
    for (int32_t i = 0; i < model->vertex_count; i++) {
        low = glms_vec3_minv(low, model->vertices[i].at);
        high = glms_vec3_maxv(high, model->vertices[i].at);
    }
    const Node *edge = tree->leaders[ROLE_EDGE];
    if (edge) return (Fit){.radius = hypotf(origin_of(edge).x, origin_of(edge).z), .height = high.y};
    vec3s size = glms_vec3_sub(high, low);
    Fit fit = {{{low.x + size.x / 2, low.y, low.z + size.z / 2}}, glm_max(size.x, size.z) / 2, size.y};
    /* A character is rigged to turn about the origin, however far its sword or its tail reaches. */
    if (model->skinned && low.x < 0 && high.x > 0 && low.z < 0 && high.z > 0) fit.foot.x = fit.foot.z = 0;
    return fit;
}

static vec3s fitted(Fit fit, vec3s at) {
    return glms_vec3_divs(glms_vec3_sub(at, fit.foot), fit.radius);
}

/* False if the model has no width to speak of. */
static bool apply_fit(Model *model, Fit fit) {
    const float furthest = 1e6F;
    if (!isnormal(fit.radius)) return false;
    for (ModelVertex *vertex = model->vertices; vertex < model->vertices + model->vertex_count; vertex++) {
        vertex->at = fitted(fit, vertex->at);
        vertex->bound_at = fitted(fit, vertex->bound_at);
        if (!(glms_vec3_norm(vertex->at) < furthest)) return false;
    }
    /* The fit turns nothing, so of a pose only the shift changes. */
    for (JointPose *pose = model->poses; pose < model->poses + model->frame_count * model->joint_count; pose++) {
        vec3s shift = fitted(fit, glms_mat4_mulv3(joint_pose_matrix(pose), fit.foot, 1));
        for (int axis = 0; axis < 3; axis++) pose->rows[axis][3] = shift.raw[axis];
    }
    model->height = glm_max(fit.height / fit.radius, 0.1F);
    return true;
}

/* The options' scale and lift, as a change to the fit. */
static Fit adjusted(Fit fit, const ModelOptions *options) {
    fit.radius /= (float)model_options_scale(options) / FIXED_ONE;
    float lift = (float)options->lift / FIXED_ONE * fit.radius;
    fit.foot.y -= lift;
    fit.height += lift;
    return fit;
}

static bool fit_to_disc(Model *model, const NodeTree *tree, const ModelOptions *options, const ModelFiles *files) {
    Where file = {.file = files->path};
    if (!pose_at_rest(model))
        return diag_error(files->diag, file, "the model has a vertex that is not a finite number");
    Fit fit = adjusted(find_fit(model, tree), options);
    if (!apply_fit(model, fit))
        return diag_error(files->diag, file, "the model has no width, or its node `edge` is over the origin");
    const Node *muzzle = tree->leaders[ROLE_MUZZLE];
    const Node *turret = tree->leaders[ROLE_TURRET];
    float front = (float)model_options_scale(options) / FIXED_ONE;
    model->muzzle = muzzle ? fitted(fit, origin_of(muzzle)) : (vec3s){{0, 0.6F * model->height, front}};
    if (turret) model->pivot = fitted(fit, origin_of(turret));
    return true;
}

static bool convert(Arena *arena, const ModelImport *import, ModelFiles *files, const NodeTree *tree,
                    const Animations *animations, Model *model) {
    Diag *diag = files->diag;
    Where file = {.file = files->path};
    const ModelOptions *options = import->options;
    int64_t triangles = meshes_count_triangles(tree);
    if (!triangles && options->hidden.count)
        return diag_error(diag, options->hidden.items->where, "this hides all of the model");
    if (!triangles)
        return diag_error(diag, file, "the model has no triangles%s",
                          animations->count ? "; list a file of animations alone in the `animations` of a `[model]`"
                                            : "");
    if (triangles > MODEL_MAX_TRIANGLES)
        return diag_error(diag, file, "the model has more than %d triangles", MODEL_MAX_TRIANGLES);

    PickedClips clips = clips_pick(animations, import, diag);
    Skeleton *skeleton = skeleton_make(files->scratch, tree, &clips);
    const Node *ambiguous = node_tree_ambiguous(tree);
    if (ambiguous)
        diag_error(diag, file, "several nodes are called \"%s\", so the wrong one may move; give each its own name",
                   ambiguous->source->mName.data);
    TeamPaint team = team_paint_load(files->scratch, import, diag);
    meshes_collect(arena, skeleton, materials_read(tree, files, &team, import->textures, model), &team, model);
    team_paint_report(&team, model, diag);
    if (skeleton->overflowed)
        return diag_error(diag, file, "the model has more than %d bones and moving parts", MODEL_MAX_JOINTS - 1);
    clips_bake(arena, skeleton, model);
    model->animation_count = (int32_t)tree->scene->mNumAnimations;
    return fit_to_disc(model, tree, options, files);
}

static void list_names(const NodeTree *tree, const Animations *animations, const ModelNameListener *listener) {
    SCOPED Arena scratch = {0};
    for (const Node *node = tree->nodes; node < tree->nodes + tree->count; node++)
        if (node->name[0])
            listener->hear(listener->self, node->source->mNumMeshes ? NAME_OF_PART : NAME_OF_NODE, node->name);
    for (unsigned i = 0; i < tree->scene->mNumMaterials; i++) {
        const char *name = material_name(&scratch, tree->scene->mMaterials[i]);
        if (name[0]) listener->hear(listener->self, NAME_OF_MATERIAL, name);
    }
    for (int32_t i = 0; i < animations->count; i++)
        listener->hear(listener->self, NAME_OF_ANIMATION, animation_title(&animations->items[i]));
}

const Model *model_import_with(Arena *arena, const ModelImport *import, Diag *diag) {
    static const ModelOptions NO_OPTIONS = {0};
    SCOPED Arena scratch = {0};
    TextureStore unshared = {.home = arena};
    ModelImport filled = *import;
    if (!filled.options) filled.options = &NO_OPTIONS;
    if (!filled.textures) filled.textures = &unshared;

    ModelFiles files = {&scratch, filled.path, filled.root, diag,
                        .for_retargeting = filled.options->libraries.count > 0};
    const struct aiScene *scene = model_files_import(&files);
    Model *model = ARENA_NEW(arena, Model);
    NodeTree tree;
    bool ok = scene && node_tree_make(&files, scene, &tree);
    if (ok) {
        node_tree_apply(&tree, &files, filled.options);
        Animations animations = animations_collect(&files, &filled, &tree);
        if (filled.names) list_names(&tree, &animations, filled.names);
        ok = convert(arena, &filled, &files, &tree, &animations, model);
        animations_release(&animations);
    }
    aiReleaseImport(scene);
    return ok ? model : NULL;
}
