#include "asset/import/importer.h"

#include <assert.h>
#include <string.h>

typedef struct aiMesh SourceMesh;

typedef struct SkinWeights {
    float weights[VERTEX_JOINTS]; /* the heaviest first */
    uint8_t joints[VERTEX_JOINTS];
} SkinWeights;

typedef struct Welder {
    Model *model;
    Skeleton *skeleton;
    const ImportedMaterial *materials;
    TeamPaint *team;
    Arena scratch;
    int32_t *slots; /* a hash table of one more than each vertex's index */
    uint32_t slot_count;
} Welder;

/* One mesh, as one node places it. */
typedef struct MeshPlacement {
    const Node *node;
    const SourceMesh *mesh;
    const ImportedMaterial *material;
    const SkinWeights *skin_weights; /* by vertex; NULL with no skin */
    mat4s for_normals;
    uint8_t joint; /* of the vertices that no bone holds */
} MeshPlacement;

int64_t meshes_count_triangles(const NodeTree *tree) {
    int64_t count = 0;
    for (const Node *node = tree->nodes; node < tree->nodes + tree->count; node++)
        for (unsigned i = 0; i < node->source->mNumMeshes && count <= MODEL_MAX_TRIANGLES; i++) {
            const SourceMesh *mesh = node_tree_mesh(tree, node, i);
            for (unsigned face = 0; mesh && face < mesh->mNumFaces; face++)
                count += mesh->mFaces[face].mNumIndices == 3;
        }
    return count;
}

/* The lightest weight drops out. */
static void skin_add_weight(SkinWeights *skin, uint8_t joint, float weight) {
    for (int i = VERTEX_JOINTS - 1; i >= 0 && weight > skin->weights[i]; i--) {
        if (i + 1 < VERTEX_JOINTS) {
            skin->weights[i + 1] = skin->weights[i];
            skin->joints[i + 1] = skin->joints[i];
        }
        skin->weights[i] = weight;
        skin->joints[i] = joint;
    }
}

static const SkinWeights *read_skin_weights(Welder *welder, const Node *node, const SourceMesh *mesh) {
    if (!mesh->mNumBones) return NULL;
    welder->model->skinned = true;
    SkinWeights *skin_weights = ARENA_ARRAY(&welder->scratch, SkinWeights, mesh->mNumVertices);
    for (unsigned i = 0; i < mesh->mNumBones; i++) {
        const struct aiBone *bone = mesh->mBones[i];
        uint8_t joint = 0;
        for (unsigned held = 0; held < bone->mNumWeights; held++) {
            struct aiVertexWeight hold = bone->mWeights[held];
            if (!isnormal(hold.mWeight) || hold.mWeight < 0 || hold.mVertexId >= mesh->mNumVertices) continue;
            if (!joint) joint = skeleton_joint_of_bone(welder->skeleton, bone, node);
            skin_add_weight(&skin_weights[hold.mVertexId], joint, hold.mWeight);
        }
    }
    return skin_weights;
}

static void bind_to_bones(ModelVertex *vertex, const SkinWeights *skin) {
    float sum = 0;
    for (int i = 0; i < VERTEX_JOINTS; i++) sum += skin->weights[i];
    memcpy(vertex->joints, skin->joints, sizeof vertex->joints);
    for (int i = 1; i < VERTEX_JOINTS; i++) {
        vertex->weights[i] = (uint8_t)(skin->weights[i] / sum * UINT8_MAX);
        vertex->weights[0] -= vertex->weights[i];
    }
}

/* Files hold linear light. */
static float linear_to_srgb(float linear) {
    return linear > 0.0031308F ? 1.055F * powf(fminf(linear, 1), 1 / 2.4F) - 0.055F : 12.92F * fmaxf(linear, 0);
}

static void paint_vertex(ModelVertex *vertex, const MeshPlacement *placed, unsigned index) {
    const SourceMesh *mesh = placed->mesh;
    const ImportedMaterial *material = placed->material;
    struct aiColor4D own = mesh->mColors[0] ? mesh->mColors[0][index] : (struct aiColor4D){1, 1, 1, 1};
    vec3s colour = glms_vec3_mul(material->colour, (vec3s){{own.r, own.g, own.b}});
    vertex->colour = (vec3s){{linear_to_srgb(colour.r), linear_to_srgb(colour.g), linear_to_srgb(colour.b)}};
    vertex->glow = linear_to_srgb(material->glow);
    vertex->team = material->team;
    vertex->two_sided = material->two_sided;
    vertex->patch = material->patch;
    const struct aiVector3D *places =
        mesh->mTextureCoords[material->channel < AI_MAX_NUMBER_OF_TEXTURECOORDS ? material->channel : 0];
    if (!material->patch || !places) return;
    vec3s place = glms_mat3_mulv(material->to_place, (vec3s){{places[index].x, places[index].y, 1}});
    if (glms_vec3_isvalid(place)) vertex->place = glms_vec2(place);
}

/* `facing` is its triangle's normal, for a mesh that has none. */
static ModelVertex vertex_of(const MeshPlacement *placed, unsigned index, vec3s facing) {
    /* Normals that only rounding tells apart would keep vertices from being shared. */
    const float steps = 1024;
    const SourceMesh *mesh = placed->mesh;
    ModelVertex vertex = {
        .bound_at = vector_imported(mesh->mVertices[index]), .joints = {placed->joint}, .weights = {UINT8_MAX}};
    vec3s normal = mesh->mNormals ? vector_imported(mesh->mNormals[index]) : facing;
    if (placed->skin_weights && placed->skin_weights[index].weights[0] > 0) {
        bind_to_bones(&vertex, &placed->skin_weights[index]);
    } else {
        vertex.bound_at = glms_mat4_mulv3(placed->node->rest, vertex.bound_at, 1);
        normal = glms_mat4_mulv3(placed->for_normals, normal, 0);
    }
    normal = direction_of(normal);
    for (int axis = 0; axis < 3; axis++)
        vertex.bound_normal.raw[axis] = roundf(normal.raw[axis] * steps) / steps + 0.0F;
    paint_vertex(&vertex, placed, index);
    return vertex;
}

/* The index of an equal vertex, which is added if there is none. */
static uint32_t weld(const Welder *welder, const ModelVertex *vertex) {
    static_assert(offsetof(ModelVertex, two_sided) + 1 == sizeof *vertex, "no padding spoils the comparison");
    Model *model = welder->model;
    uint32_t words[sizeof *vertex / sizeof(uint32_t)];
    memcpy(words, vertex, sizeof words);
    uint64_t hash = 0;
    for (size_t i = 0; i < sizeof words / sizeof *words; i++) hash = (hash + words[i]) * 0x9e3779b97f4a7c15U;
    uint32_t slot = (uint32_t)(hash >> 32) % welder->slot_count;
    for (; welder->slots[slot]; slot = (slot + 1) % welder->slot_count)
        if (memcmp(words, (const char *)&model->vertices[welder->slots[slot] - 1], sizeof words) == 0)
            return (uint32_t)welder->slots[slot] - 1;
    model->vertices[model->vertex_count++] = *vertex;
    welder->slots[slot] = model->vertex_count;
    return (uint32_t)model->vertex_count - 1;
}

static void add_triangle(const Welder *welder, const MeshPlacement *placed, const unsigned corners[3], bool mirrored) {
    Model *model = welder->model;
    vec3s at[3];
    for (int i = 0; i < 3; i++) at[i] = vector_imported(placed->mesh->mVertices[corners[i]]);
    vec3s facing = glms_vec3_cross(glms_vec3_sub(at[1], at[0]), glms_vec3_sub(at[2], at[0]));
    for (int i = 0; i < 3; i++) {
        ModelVertex vertex = vertex_of(placed, corners[mirrored ? 2 - i : i], facing);
        if (!vertex.patch) team_paint_vertex(welder->team, placed->material->is_chosen, &vertex);
        model->indices[model->index_count++] = weld(welder, &vertex);
    }
    model->two_sided |= placed->material->two_sided;
}

/* A skin follows its bones, whatever its own node does. */
static bool is_mirrored(const Skeleton *skeleton, const MeshPlacement *placed) {
    uint8_t bone = placed->skin_weights ? placed->skin_weights[0].joints[0] : 0;
    const Joint *joint = &skeleton->joints[bone];
    return glms_mat4_det(bone ? glms_mat4_mul(joint->node->rest, joint->unbind) : placed->node->rest) < 0;
}

static void add_node(Welder *welder, const Node *node) {
    for (unsigned i = 0; i < node->source->mNumMeshes; i++) {
        const SourceMesh *mesh = node_tree_mesh(welder->skeleton->tree, node, i);
        if (!mesh) continue;
        ArenaMark mark = arena_mark(&welder->scratch);
        MeshPlacement placed = {node,
                                mesh,
                                &welder->materials[mesh->mMaterialIndex],
                                read_skin_weights(welder, node, mesh),
                                glms_mat4_transpose(glms_mat4_inv(node->rest)),
                                skeleton_joint_of_part(welder->skeleton, node)};
        bool mirrored = is_mirrored(welder->skeleton, &placed);
        for (const struct aiFace *face = mesh->mFaces; face < mesh->mFaces + mesh->mNumFaces; face++)
            if (face->mNumIndices == 3) add_triangle(welder, &placed, face->mIndices, mirrored);
        arena_rewind(&welder->scratch, mark);
    }
}

static void add_sections(Welder *welder) {
    Model *model = welder->model;
    const NodeTree *tree = welder->skeleton->tree;
    int32_t counts[DETAIL_COUNT] = {0};
    for (Detail detail = 0; detail < DETAIL_COUNT; detail++)
        for (Section section = 0; section < SECTION_COUNT; section++) {
            int32_t first = model->index_count;
            for (const Node *node = tree->nodes; node < tree->nodes + tree->count; node++)
                if (node->detail == detail && node->section == section) add_node(welder, node);
            model->sections[detail][section] = (Range){first, model->index_count - first};
            counts[detail] += model->index_count - first;
        }
    for (Detail detail = 0; detail < DETAIL_COUNT; detail++)
        if (!counts[detail]) memcpy(model->sections[detail], model->sections[!detail], sizeof model->sections[0]);
}

void meshes_collect(Arena *arena, Skeleton *skeleton, const ImportedMaterial *materials, TeamPaint *team,
                    Model *model) {
    uint32_t corners = 3 * (uint32_t)meshes_count_triangles(skeleton->tree);
    Welder welder = {model, skeleton, materials, team, .slot_count = 2 * corners + 1};
    welder.slots = ARENA_ARRAY(&welder.scratch, int32_t, welder.slot_count);
    model->vertices = ARENA_RAW_ARRAY(&welder.scratch, ModelVertex, corners);
    model->indices = ARENA_RAW_ARRAY(arena, uint32_t, corners);
    add_sections(&welder);
    model->vertices = memcpy(ARENA_RAW_ARRAY(arena, ModelVertex, model->vertex_count), model->vertices,
                             (size_t)model->vertex_count * sizeof(ModelVertex));
    arena_free(&welder.scratch);
}
