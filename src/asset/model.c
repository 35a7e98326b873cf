#include "asset/clips.h"

#include <assimp/cimport.h>
#include <assimp/postprocess.h>
#include <float.h>
#include <string.h>

typedef struct aiMesh SourceMesh;

/* What the scene's nodes place, taken together. */
typedef struct Extent {
    int64_t vertex_count, triangle_count;
    vec3s low, high;
    bool finite;
} Extent;

/* NULL for points and lines, which are not drawn. */
static const SourceMesh *mesh_of(const NodeTree *tree, const Node *node, unsigned index) {
    const SourceMesh *mesh = tree->scene->mMeshes[node->source->mMeshes[index]];
    return mesh->mPrimitiveTypes & aiPrimitiveType_TRIANGLE && mesh->mNormals ? mesh : NULL;
}

static vec3s place_of(const Node *node, const SourceMesh *mesh, unsigned vertex) {
    return glms_mat4_mulv3(node->rest, vector_imported(mesh->mVertices[vertex]), 1);
}

/* It stops once there are too many triangles. */
static Extent measure(const NodeTree *tree) {
    Extent extent = {.low = glms_vec3_broadcast(FLT_MAX), .high = glms_vec3_broadcast(-FLT_MAX), .finite = true};
    for (const Node *node = tree->nodes; node < tree->nodes + tree->count; node++)
        for (unsigned i = 0; i < node->source->mNumMeshes && extent.triangle_count <= MODEL_MAX_TRIANGLES; i++) {
            const SourceMesh *mesh = mesh_of(tree, node, i);
            if (!mesh) continue;
            extent.vertex_count += mesh->mNumVertices;
            extent.triangle_count += mesh->mNumFaces;
            for (unsigned vertex = 0; vertex < mesh->mNumVertices; vertex++) {
                vec3s at = place_of(node, mesh, vertex);
                extent.finite &= glms_vec3_isvalid(at);
                extent.low = glms_vec3_minv(extent.low, at);
                extent.high = glms_vec3_maxv(extent.high, at);
            }
        }
    return extent;
}

static vec3s origin_of(const Node *node) {
    return glms_vec3(node->rest.col[3]);
}

/* Scales and moves the tree as Model says, and returns its height then; 0 if it has no size. */
static float fit(NodeTree *tree, Extent extent) {
    vec3s foot = glms_vec3_center(extent.low, extent.high);
    foot.y = extent.low.y;
    float radius = glm_max(extent.high.x - foot.x, extent.high.z - foot.z);
    const Node *edge = node_tree_find(tree, "edge");
    if (edge) {
        foot = glms_vec3_zero();
        radius = hypotf(origin_of(edge).x, origin_of(edge).z);
    }
    if (!isnormal(radius)) return 0;
    node_tree_transform(tree, glms_translate(glms_scale_make(glms_vec3_broadcast(1 / radius)), glms_vec3_negate(foot)));
    return glm_max((extent.high.y - foot.y) / radius, 0.1F);
}

/* Files hold linear light. */
static float displayed(float linear) {
    return linear > 0.0031308F ? 1.055F * powf(fminf(linear, 1), 1 / 2.4F) - 0.055F : 12.92F * fmaxf(linear, 0);
}

static void add_vertices(Model *model, const Node *node, const SourceMesh *mesh, const struct aiMaterial *material) {
    struct aiColor4D base = {1, 1, 1, 1};
    struct aiColor4D emitted = {0};
    struct aiString name = {0};
    aiGetMaterialColor(material, AI_MATKEY_COLOR_DIFFUSE, &base);
    aiGetMaterialColor(material, AI_MATKEY_COLOR_EMISSIVE, &emitted);
    aiGetMaterialString(material, AI_MATKEY_NAME, &name);
    mat4s for_normals = glms_mat4_transpose(glms_mat4_inv(node->rest));
    for (unsigned i = 0; i < mesh->mNumVertices; i++) {
        struct aiColor4D own = mesh->mColors[0] ? mesh->mColors[0][i] : (struct aiColor4D){1, 1, 1, 1};
        vec3s normal = glms_vec3_normalize(glms_mat4_mulv3(for_normals, vector_imported(mesh->mNormals[i]), 0));
        model->vertices[model->vertex_count++] =
            (ModelVertex){.at = place_of(node, mesh, i),
                          .normal = glms_vec3_isvalid(normal) ? normal : (vec3s){{0, 1, 0}},
                          .colour = {{displayed(base.r * own.r), displayed(base.g * own.g), displayed(base.b * own.b)}},
                          .glow = displayed(fmaxf(emitted.r, fmaxf(emitted.g, emitted.b))),
                          .team = name_is(&name, "team"),
                          .joint = node->joint};
    }
}

static void add_node(Model *model, const NodeTree *tree, const Node *node) {
    bool mirrored = glms_mat4_det(node->rest) < 0;
    for (unsigned i = 0; i < node->source->mNumMeshes; i++) {
        const SourceMesh *mesh = mesh_of(tree, node, i);
        if (!mesh) continue;
        for (const struct aiFace *face = mesh->mFaces; face < mesh->mFaces + mesh->mNumFaces; face++)
            for (int corner = 0; corner < 3 && face->mNumIndices == 3; corner++)
                model->indices[model->index_count++] =
                    (uint32_t)model->vertex_count + face->mIndices[mirrored ? 2 - corner : corner];
        add_vertices(model, node, mesh, tree->scene->mMaterials[mesh->mMaterialIndex]);
    }
}

static void add_sections(Model *model, const NodeTree *tree) {
    int32_t counts[DETAIL_COUNT] = {0};
    for (Detail detail = 0; detail < DETAIL_COUNT; detail++)
        for (Section section = 0; section < SECTION_COUNT; section++) {
            int32_t first = model->index_count;
            for (const Node *node = tree->nodes; node < tree->nodes + tree->count; node++)
                if (node->detail == detail && node->section == section) add_node(model, tree, node);
            model->sections[detail][section] = (Range){first, model->index_count - first};
            counts[detail] += model->index_count - first;
        }
    for (Detail detail = 0; detail < DETAIL_COUNT; detail++)
        if (!counts[detail]) memcpy(model->sections[detail], model->sections[!detail], sizeof model->sections[0]);
}

static bool convert(Arena *arena, NodeTree *tree, Model *model, Where file, Diag *diag) {
    Extent extent = measure(tree);
    if (!extent.triangle_count) return diag_error(diag, file, "the model has no triangles");
    if (extent.triangle_count > MODEL_MAX_TRIANGLES)
        return diag_error(diag, file, "the model has more than %d triangles", MODEL_MAX_TRIANGLES);
    if (!extent.finite) return diag_error(diag, file, "the model has a vertex that is not a finite number");
    model->height = fit(tree, extent);
    if (!isnormal(model->height))
        return diag_error(diag, file, "the model has no width, or its node `edge` is over the origin");
    if (!clips_bake(arena, tree, model))
        return diag_error(diag, file, "the model's clips move more than %d nodes", MODEL_MAX_JOINTS - 1);

    model->vertices = ARENA_RAW_ARRAY(arena, ModelVertex, extent.vertex_count);
    model->indices = ARENA_RAW_ARRAY(arena, uint32_t, 3 * extent.triangle_count);
    add_sections(model, tree);
    const Node *muzzle = node_tree_find(tree, "muzzle");
    const Node *turret = node_tree_find(tree, "turret");
    model->muzzle = muzzle ? origin_of(muzzle) : (vec3s){{0, 0.6F * model->height, 1}};
    if (turret) model->pivot = origin_of(turret);
    return true;
}

const Model *model_import(Arena *arena, const char *path, Diag *diag) {
    Where file = {.file = path};
    const struct aiScene *scene =
        aiImportFile(path, aiProcess_ValidateDataStructure | aiProcess_Triangulate | aiProcess_SortByPType |
                               aiProcess_GenNormals | aiProcess_JoinIdenticalVertices);
    if (!scene) {
        diag_error(diag, file, "cannot read the model: %s", aiGetErrorString());
        return NULL;
    }
    Arena scratch = {0};
    Model *model = ARENA_NEW(arena, Model);
    NodeTree tree;
    bool sound = node_tree_make(&scratch, scene, &tree)
                     ? convert(arena, &tree, model, file, diag)
                     : diag_error(diag, file, "the model has more than %d nodes", MODEL_MAX_NODES);
    arena_free(&scratch);
    aiReleaseImport(scene);
    return sound ? model : NULL;
}

Range model_figure_indices(const Model *model) {
    const Range *sections = model->sections[DETAIL_FULL];
    Range figure = {sections[SECTION_BODY].first, sections[SECTION_BODY].count + sections[SECTION_TURRET].count};
    return figure.count ? figure : sections[SECTION_LOAD];
}

vec4s model_paint_at(const Model *model, const uint32_t corners[3], vec3s shares) {
    vec3s colour = {0};
    for (int i = 0; i < 3; i++) colour = glms_vec3_muladds(model->vertices[corners[i]].colour, shares.raw[i], colour);
    return glms_vec4(colour, 1);
}
