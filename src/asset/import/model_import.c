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
    const Node *edge = node_tree_find(tree, "edge");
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

/* Assimp stands the other formats up itself, but leaves Blender's own with +z up and its front toward -y. */
static mat4s upright_of(const char *path) {
    return path_has_extension(path, BLENDER_EXTENSION) ? glms_rotate_make(-GLM_PI_2f, GLMS_XUP) : glms_mat4_identity();
}

static bool convert(Arena *arena, ModelFiles *files, const struct aiScene *scene, Model *model) {
    Diag *diag = files->diag;
    Where file = {.file = files->path};
    NodeTree tree;
    if (!node_tree_make(files->scratch, scene, upright_of(files->path), &tree))
        return diag_error(diag, file, "the model has more than %d nodes", MODEL_MAX_NODES);
    int64_t triangles = meshes_count_triangles(&tree);
    if (!triangles) return diag_error(diag, file, "the model has no triangles");
    if (triangles > MODEL_MAX_TRIANGLES)
        return diag_error(diag, file, "the model has more than %d triangles", MODEL_MAX_TRIANGLES);

    Skeleton *skeleton = skeleton_make(files->scratch, &tree);
    const Node *ambiguous = node_tree_ambiguous(&tree);
    if (ambiguous)
        diag_error(diag, file, "several nodes are called \"%s\", so the wrong one may move; give each its own name",
                   ambiguous->source->mName.data);
    meshes_collect(arena, skeleton, materials_read(scene, files, arena, &model->atlas), model);
    if (skeleton->overflowed)
        return diag_error(diag, file, "the model has more than %d bones and moving parts", MODEL_MAX_JOINTS - 1);
    clips_bake(arena, skeleton, model);
    model->animation_count = (int32_t)scene->mNumAnimations;

    if (!pose_at_rest(model)) return diag_error(diag, file, "the model has a vertex that is not a finite number");
    Fit fit = find_fit(model, &tree);
    if (!apply_fit(model, fit))
        return diag_error(diag, file, "the model has no width, or its node `edge` is over the origin");
    const Node *muzzle = node_tree_find(&tree, "muzzle");
    const Node *turret = node_tree_find(&tree, "turret");
    model->muzzle = muzzle ? fitted(fit, origin_of(muzzle)) : (vec3s){{0, 0.6F * model->height, 1}};
    if (turret) model->pivot = fitted(fit, origin_of(turret));
    return true;
}

const Model *model_import(Arena *arena, const char *path, const char *root, Diag *diag) {
    SCOPED Arena scratch = {0};
    ModelFiles files = {&scratch, path, root, .diag = diag};
    const struct aiScene *scene = model_files_import(&files);
    Model *model = ARENA_NEW(arena, Model);
    bool ok = scene && convert(arena, &files, scene, model);
    aiReleaseImport(scene);
    return ok ? model : NULL;
}
