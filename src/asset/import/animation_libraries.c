/* Lists a model's own animations and those of other files, and fits the latter to the model's bones by name. */
#include "asset/import/importer.h"
#include "base/bytes.h"

#include <assimp/cimport.h>
#include <ctype.h>
#include <string.h>

/* Without the prefixes that differ between exports of one rig: "mixamorig1:Hips" and "mixamorigHips" are "Hips". */
static const char *bone_name(const char *name) {
    static const char MIXAMO[] = "mixamorig";
    for (const char *at = name; *at; at++)
        if (*at == ':' || *at == '|') name = at + 1;
    if (strncmp(name, MIXAMO, strlen(MIXAMO)) == 0)
        name += strlen(MIXAMO) + strspn(name + strlen(MIXAMO), "0123456789_");
    return name;
}

static Node *find_twin(const NodeTree *tree, const Node *foreign) {
    Node *twin = NULL;
    for (Node *node = tree->nodes; foreign && foreign->name[0] && node < tree->nodes + tree->count; node++) {
        if (strcmp(node->name, foreign->name) == 0) return node;
        if (!twin && span_is(span_of(bone_name(node->name)), bone_name(foreign->name))) twin = node;
    }
    return twin;
}

static vec3s offset_of(const Node *node) {
    return glms_vec3(node->local.col[3]);
}

/* Whether a bone stays at its own length from its parent, as all but the hips mostly do. */
static bool only_turns(const struct aiNodeAnim *channel, const Node *node) {
    float slack = 0.001F * glms_vec3_norm(offset_of(node));
    for (unsigned i = 0; i < channel->mNumPositionKeys; i++)
        if (!(glms_vec3_distance(vector_imported(channel->mPositionKeys[i].mValue), offset_of(node)) <= slack))
            return false;
    return true;
}

/* How much larger the model's skeleton is than the animation's. */
static float size_ratio(const Animation *animation, const NodeTree *tree) {
    float own = 0;
    float foreign = 0;
    for (unsigned i = 0; i < animation->source->mNumChannels; i++) {
        const struct aiNodeAnim *channel = animation->source->mChannels[i];
        const Node *node = node_tree_named(animation->tree, &channel->mNodeName);
        const Node *twin = find_twin(tree, node);
        if (!twin || !only_turns(channel, node)) continue;
        own += glms_vec3_norm(offset_of(twin));
        foreign += glms_vec3_norm(offset_of(node));
    }
    return foreign > 0 && isnormal(own / foreign) ? own / foreign : 1;
}

/* A bone that only turns keeps the model's length, and one that travels goes further on a larger model. */
static const struct aiNodeAnim *retarget(Arena *arena, const struct aiNodeAnim *channel, const Node *node,
                                         const Node *twin, float ratio) {
    bool turns = only_turns(channel, node);
    struct aiNodeAnim *fitted = ARENA_NEW(arena, struct aiNodeAnim);
    *fitted = *channel;
    if (turns) fitted->mNumPositionKeys = 1;
    fitted->mPositionKeys = ARENA_ARRAY(arena, struct aiVectorKey, fitted->mNumPositionKeys);
    for (unsigned i = 0; i < fitted->mNumPositionKeys; i++) {
        vec3s at = turns ? offset_of(twin) : glms_vec3_scale(vector_imported(channel->mPositionKeys[i].mValue), ratio);
        fitted->mPositionKeys[i].mTime = turns ? 0 : channel->mPositionKeys[i].mTime;
        fitted->mPositionKeys[i].mValue = (struct aiVector3D){at.x, at.y, at.z};
    }
    return fitted;
}

void animation_bind(Arena *arena, const Animation *animation, const NodeTree *tree, int32_t clip) {
    bool is_own = animation->tree == tree;
    float ratio = is_own ? 1 : size_ratio(animation, tree);
    for (unsigned i = 0; i < animation->source->mNumChannels; i++) {
        const struct aiNodeAnim *channel = animation->source->mChannels[i];
        Node *node = node_tree_named(animation->tree, &channel->mNodeName);
        Node *twin = is_own ? node : find_twin(tree, node);
        if (twin) twin->channels[clip] = is_own ? channel : retarget(arena, channel, node, twin, ratio);
    }
}

static bool is_playable(const struct aiAnimation *animation) {
    return animation->mNumChannels && isnormal(animation->mDuration) && animation->mDuration > 0;
}

static int32_t list_playable(ByteWriter *list, const NodeTree *tree) {
    int32_t count = 0;
    for (unsigned i = 0; i < tree->scene->mNumAnimations; i++) {
        const struct aiAnimation *source = tree->scene->mAnimations[i];
        if (!is_playable(source)) continue;
        bytes_put(list, &(Animation){source->mName.data, source, tree, NULL}, sizeof(Animation));
        count++;
    }
    return count;
}

static void check_bones(const Animation *animation, const NodeTree *tree, PlacedName library, Diag *diag) {
    const char *example = "";
    for (unsigned i = 0; i < animation->source->mNumChannels; i++) {
        const Node *node = node_tree_named(animation->tree, &animation->source->mChannels[i]->mNodeName);
        if (find_twin(tree, node)) return;
        if (node && !example[0]) example = node->name;
    }
    diag_error(diag, library.where,
               "the model has none of the bones that `%s` moves, such as \"%.64s\"; both need the same rig",
               library.text, example);
}

static void add_library(ModelFiles *own, const ModelImport *import, const NodeTree *tree, int32_t index,
                        Animations *animations, ByteWriter *list) {
    Arena *scratch = own->scratch;
    PlacedName library = import->options->libraries.items[index];
    GameFile file;
    if (!game_folder_find(scratch, import->game, library.text, library.where, &file, own->diag)) return;
    ModelFiles files = {scratch, file.path, file.root, own->diag, .for_retargeting = true};
    const struct aiScene *scene = animations->scenes[index] = model_files_import(&files);
    NodeTree *foreign = ARENA_NEW(scratch, NodeTree);
    if (!scene || !node_tree_make(&files, scene, foreign)) return;
    int32_t count = list_playable(list, foreign);
    if (!count) {
        diag_error(own->diag, library.where, "`%s` has no animation", library.text);
        return;
    }
    Animation *last = (Animation *)(void *)(list->bytes + list->size) - 1;
    check_bones(last, tree, library, own->diag);
    /* Mixamo calls every animation "mixamo.com", and its file what it shows. */
    if (count == 1) last->file_name = path_stem(scratch, library.text);
}

Animations animations_collect(ModelFiles *files, const ModelImport *import, const NodeTree *tree) {
    Animations animations = {0};
    ByteWriter list = {.arena = files->scratch};
    list_playable(&list, tree);
    for (int32_t i = 0; i < import->options->libraries.count; i++)
        add_library(files, import, tree, i, &animations, &list);
    animations.items = (const Animation *)(void *)list.bytes;
    animations.count = (int32_t)(list.size / sizeof(Animation));
    return animations;
}

void animations_release(const Animations *animations) {
    for (int i = 0; i < MODEL_MAX_LISTED; i++) aiReleaseImport(animations->scenes[i]);
}
