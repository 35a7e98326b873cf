#include "glb.h"

#include "base/arena.h"
#include "os/file.h"

#include <float.h>
#include <stdarg.h>
#include <stdint.h>
#include <string.h>

enum {
    KEY_SPANS = 24,
    COMPACT_KEY_SPANS = 12,
    MAX_PAINTS = 128,
    LIST_SIZE = 1 << 18,
    MAX_FLOATS = 18 * KIT_MAX_TRIANGLES + 5 * (KEY_SPANS + 1) * ACT_COUNT * KIT_MAX_MOVES
};

/* The engine multiplies a material called "team", whatever follows a dot, by the player's colour. */
typedef struct Material {
    const char *name;
    int colour;
    float glow;
} Material;

static const Material PAINTS[PAINT_COUNT] = {
    [TEAM] = {"team", 0xffffff, 0},
    [TEAM_DARK] = {"team.dark", 0xb0b0b8, 0},
    [TEAM_GLOW] = {"team.glow", 0xffffff, 0.2F},
    [SHELL] = {"shell", 0xebe4d6, 0},
    [ARMOUR] = {"armour", 0xc9bda2, 0},
    [STEEL] = {"steel", 0x9aa1ad, 0},
    [SLATE] = {"slate", 0x626c7e, 0},
    [CRATE] = {"crate", 0xb58d5c, 0},
    [DARK] = {"dark", 0x40434e, 0},
    [HAZARD] = {"hazard", 0xf6c244, 0},
    [LAMP] = {"lamp", 0xffd880, 1},
    [GLASS] = {"glass", 0x7cd2e2, 0.15F},
    [REMEDY] = {"remedy", 0x3cd890, 0.6F},
    [PAVING] = {"paving", 0xb4ad9f, 0},
    [STONE] = {"stone", 0x8a817c, 0},
    [IRON] = {"iron", 0x2b2c33, 0},
    [SAND] = {"sand", 0xd8bf88, 0},
    [OLIVE] = {"olive", 0x7b7a45, 0},
};

/* The inside of a JSON array. */
typedef struct List {
    char text[LIST_SIZE];
    int size, count;
} List;

typedef struct Document {
    List nodes, meshes, materials, animations, accessors;
    List inner[2]; /* of the item that is being written */
    List whole;
    float floats[MAX_FLOATS];
    int float_count;
    Paint paints[MAX_PAINTS]; /* of each material */
    int keys_from;            /* where the vertices end and the animations begin; 0 until then */
    bool overflowed;
} Document;

/* Returns the item's index. */
__attribute__((format(printf, 3, 4))) static int list_add(Document *document, List *list, const char *format, ...) {
    if (list->count) list->text[list->size++] = ',';
    va_list arguments;
    va_start(arguments, format);
    int room = LIST_SIZE - 1 - list->size;
    int size = vsnprintf(list->text + list->size, (size_t)room, format, arguments);
    va_end(arguments);
    document->overflowed |= size >= room;
    list->size = size < room ? list->size + size : 0;
    return list->count++;
}

static List *emptied(List *list) {
    list->size = list->count = 0;
    list->text[0] = 0;
    return list;
}

/* Rounded, so that the files do not hang on the last bit of a sine. */
static void put(Document *document, const float *values, int count) {
    for (int i = 0; i < count; i++)
        document->floats[document->float_count++] = roundf(values[i] * 16384) / 16384 + 0.0F;
}

/* Adds an accessor for the floats from `first` on, in groups of `width`. */
static int add_accessor(Document *document, int first, int width) {
    static const char *const TYPES[] = {[1] = "SCALAR", [3] = "VEC3", [4] = "VEC4"};
    char bounds[2][128] = {""};
    int sizes[2] = {0};
    for (int column = 0; column < width; column++) {
        float ends[2] = {FLT_MAX, -FLT_MAX};
        for (int i = first + column; i < document->float_count; i += width) {
            ends[0] = fminf(ends[0], document->floats[i]);
            ends[1] = fmaxf(ends[1], document->floats[i]);
        }
        for (int end = 0; end < 2; end++)
            sizes[end] += snprintf(bounds[end] + sizes[end], sizeof bounds[end] - (size_t)sizes[end], "%s%.9g",
                                   column ? "," : "", (double)ends[end]);
    }
    return list_add(document, &document->accessors,
                    "{\"bufferView\":%d,\"byteOffset\":%d,\"componentType\":5126,\"count\":%d,\"type\":\"%s\",\"min\":["
                    "%s],\"max\":[%s]}",
                    document->keys_from > 0, 4 * (first - document->keys_from), (document->float_count - first) / width,
                    TYPES[width], bounds[0], bounds[1]);
}

static double linear(int channel) {
    double value = (channel & 255) / 255.0;
    return value > 0.04045 ? pow((value + 0.055) / 1.055, 2.4) : value / 12.92;
}

static Material material_of(Arena *arena, Paint paint) {
    if (!(paint & PAINT_IS_RGB)) return PAINTS[paint];
    return (Material){arena_format(arena, "%s.%d", paint & PAINT_IS_TEAM ? "team" : "paint", paint), paint & 0xffffff,
                      paint & PAINT_GLOWS ? 1.0F : 0.0F};
}

/* Does nothing if the paint has a material already. */
static void add_material(Document *document, Arena *arena, Paint paint) {
    for (int i = 0; i < document->materials.count; i++)
        if (document->paints[i] == paint) return;
    if (document->materials.count == MAX_PAINTS) {
        document->overflowed = true;
        return;
    }
    document->paints[document->materials.count] = paint;
    Material material = material_of(arena, paint);
    double red = linear(material.colour >> 16);
    double green = linear(material.colour >> 8);
    double blue = linear(material.colour);
    double glow = material.glow;
    list_add(document, &document->materials,
             "{\"name\":\"%s\",\"pbrMetallicRoughness\":{\"baseColorFactor\":[%.4f,%.4f,%.4f,1],\"metallicFactor\":"
             "0},\"emissiveFactor\":[%.4f,%.4f,%.4f]}",
             material.name, red, green, blue, red * glow, green * glow, blue * glow);
}

/* -1 if the part has nothing in that paint. */
static int add_corners(Document *document, const Kit *kit, int part, Paint paint, bool normals) {
    int first = document->float_count;
    for (const Triangle *triangle = kit->triangles; triangle < kit->triangles + kit->triangle_count; triangle++) {
        if (triangle->part != part || triangle->paint != paint) continue;
        const vec3s *at = triangle->corners;
        vec3s normal = glms_vec3_crossn(glms_vec3_sub(at[1], at[0]), glms_vec3_sub(at[2], at[0]));
        for (int corner = 0; corner < 3; corner++) put(document, normals ? normal.raw : at[corner].raw, 3);
    }
    return document->float_count > first ? add_accessor(document, first, 3) : -1;
}

static vec3s offset_of(const Kit *kit, int part) {
    const Part *own = &kit->parts[part];
    return own->parent < 0 ? own->pivot : glms_vec3_sub(own->pivot, kit->parts[own->parent].pivot);
}

static void add_node(Document *document, Arena *arena, const Kit *kit, int part) {
    List *primitives = emptied(&document->inner[0]);
    for (int material = 0; material < document->materials.count; material++) {
        Paint paint = document->paints[material];
        int places = add_corners(document, kit, part, paint, false);
        if (places < 0) continue;
        const char *normals =
            kit->compact ? "" : arena_format(arena, ",\"NORMAL\":%d", add_corners(document, kit, part, paint, true));
        list_add(document, primitives, "{\"attributes\":{\"POSITION\":%d%s},\"material\":%d}", places, normals,
                 material);
    }
    List *children = emptied(&document->inner[1]);
    for (int child = 0; child < kit->part_count; child++)
        if (kit->parts[child].parent == part) list_add(document, children, "%d", child);

    const char *mesh =
        primitives->count
            ? arena_format(arena, ",\"mesh\":%d",
                           list_add(document, &document->meshes, "{\"primitives\":[%s]}", primitives->text))
            : "";
    vec3s offset = offset_of(kit, part);
    /* The number makes each name unique, which some importers need. */
    list_add(document, &document->nodes, "{\"name\":\"%s.%03d\",\"translation\":[%.4f,%.4f,%.4f]%s%s}",
             kit->parts[part].name, part, (double)offset.x, (double)offset.y, (double)offset.z, mesh,
             children->count ? arena_format(arena, ",\"children\":[%s]", children->text) : "");
}

/* An angle in radians, or a distance, at `share` of the way through a clip. */
static float amount_at(const Move *move, float seconds, float share) {
    float cycles = share * (float)(1 + move->repeats);
    float wave = sinf(2 * GLM_PIf * share * (float)(1 + move->repeats) + 2 * GLM_PIf * move->phase);
    float within = cycles - floorf(cycles);
    float fallen = glm_min(2.25F * share * share, 1);
    switch (move->kind) {
    case SWING: return glm_rad(move->amount) * wave;
    case HOLD: return glm_rad(move->amount);
    case STRIKE:
        return glm_rad(move->amount) * glm_smoothstep(0, 0.25F, within) * (1 - glm_smoothstep(0.35F, 1, within));
    case TOPPLE: return glm_rad(move->amount) * fallen;
    case SLIDE: return move->amount * wave;
    case KICK: return move->amount * glm_min(8 * share, 1) * (1 - share) * (1 - share);
    case DROP: return move->amount * fallen;
    default: return 2 * GLM_PIf * share * copysignf(glm_max(roundf(fabsf(move->amount) * seconds), 1), move->amount);
    }
}

static int key_spans(const Kit *kit) {
    return kit->compact ? COMPACT_KEY_SPANS : KEY_SPANS;
}

static bool is_turn(const Move *move) {
    return move->kind < SLIDE;
}

/* Whether `other` adds to the same channel of a clip as `move`. */
static bool shares_channel(const Move *move, const Move *other, ReplaySegment act) {
    return other->acts >> act & 1 && other->part == move->part && is_turn(other) == is_turn(move);
}

static bool opens_channel(const Kit *kit, const Move *move, ReplaySegment act) {
    for (const Move *other = kit->moves; other < move; other++)
        if (shares_channel(move, other, act)) return false;
    return move->acts >> act & 1;
}

/* The keys of the channel that `move` opens. */
static int add_keys(Document *document, const Kit *kit, const Move *move, ReplaySegment act) {
    int first = document->float_count;
    int width = is_turn(move) ? 4 : 3;
    for (int key = 0; key <= key_spans(kit); key++) {
        versors turn = glms_quat_identity();
        vec3s place = offset_of(kit, move->part);
        for (const Move *other = move; other < kit->moves + kit->move_count; other++) {
            if (!shares_channel(move, other, act)) continue;
            vec3s axis = {0};
            axis.raw[other->axis] = 1;
            float amount = amount_at(other, kit->seconds[act], (float)key / (float)key_spans(kit));
            turn = glms_quat_mul(turn, glms_quatv(amount, axis));
            place = glms_vec3_add(place, glms_vec3_scale(axis, amount));
        }
        put(document, is_turn(move) ? turn.raw : place.raw, width);
    }
    return add_accessor(document, first, width);
}

static void add_animation(Document *document, const Kit *kit, ReplaySegment act) {
    static const char *const NAMES[ACT_COUNT] = {
        [IDLE] = "idle", [WALK] = "walk", [ATTACK] = "attack", [WORK] = "work", [DEATH] = "death"};
    int first = document->float_count;
    for (int key = 0; key <= key_spans(kit); key++)
        put(document, &(float){kit->seconds[act] * (float)key / (float)key_spans(kit)}, 1);
    int times = add_accessor(document, first, 1);
    List *samplers = emptied(&document->inner[0]);
    List *channels = emptied(&document->inner[1]);
    for (const Move *move = kit->moves; move < kit->moves + kit->move_count; move++) {
        if (!opens_channel(kit, move, act)) continue;
        int sampler =
            list_add(document, samplers, "{\"input\":%d,\"output\":%d}", times, add_keys(document, kit, move, act));
        int nodes[] = {move->part, kit->parts[move->part].coarse_twin};
        for (int i = 0; i < (nodes[1] ? 2 : 1); i++)
            list_add(document, channels, "{\"sampler\":%d,\"target\":{\"node\":%d,\"path\":\"%s\"}}", sampler, nodes[i],
                     is_turn(move) ? "rotation" : "translation");
    }
    list_add(document, &document->animations, "{\"name\":\"%s\",\"samplers\":[%s],\"channels\":[%s]}", NAMES[act],
             samplers->text, channels->text);
}

static void compose(Document *document, Arena *arena, const Kit *kit) {
    for (Paint paint = TEAM; paint < PAINT_COUNT && !kit->compact; paint++) add_material(document, arena, paint);
    for (int i = 0; i < kit->triangle_count; i++) add_material(document, arena, kit->triangles[i].paint);
    for (int part = 0; part < kit->part_count; part++) add_node(document, arena, kit, part);
    document->keys_from = document->float_count;
    for (ReplaySegment act = IDLE; act < ACT_COUNT; act++)
        if (kit->seconds[act] > 0) add_animation(document, kit, act);

    List *whole = &document->whole;
    List *views = emptied(&document->inner[0]);
    list_add(document, views, "{\"buffer\":0,\"byteLength\":%d,\"byteStride\":12,\"target\":34962}",
             4 * document->keys_from);
    list_add(document, whole,
             "\"asset\":{\"version\":\"2.0\",\"generator\":\"Myriad\"},\"scene\":0,\"scenes\":[{\"nodes\":[0]}]");
    if (document->animations.count) {
        list_add(document, views, "{\"buffer\":0,\"byteOffset\":%d,\"byteLength\":%d}", 4 * document->keys_from,
                 4 * (document->float_count - document->keys_from));
        list_add(document, whole, "\"animations\":[%s]", document->animations.text);
    }
    list_add(document, whole, "\"nodes\":[%s],\"meshes\":[%s],\"materials\":[%s],\"accessors\":[%s]",
             document->nodes.text, document->meshes.text, document->materials.text, document->accessors.text);
    list_add(document, whole, "\"bufferViews\":[%s],\"buffers\":[{\"byteLength\":%d}]", views->text,
             4 * document->float_count);
}

/* Little-endian, whatever the machine. */
static void write_word(FILE *stream, uint32_t word) {
    for (int byte = 0; byte < 4; byte++) (void)fputc((int)(word >> 8 * byte & 255), stream);
}

static void write_chunks(FILE *stream, const Document *document) {
    enum { HEADERS_SIZE = 12 + 8 + 8, BRACES_SIZE = 2 };
    int json_size = (document->whole.size + BRACES_SIZE + 3) / 4 * 4;
    (void)fputs("glTF", stream);
    write_word(stream, 2);
    write_word(stream, (uint32_t)(HEADERS_SIZE + json_size + 4 * document->float_count));
    write_word(stream, (uint32_t)json_size);
    (void)fprintf(stream, "JSON{%-*s}", json_size - BRACES_SIZE, document->whole.text);
    write_word(stream, (uint32_t)(4 * document->float_count));
    (void)fwrite("BIN", 1, 4, stream);
    for (int i = 0; i < document->float_count; i++) {
        uint32_t bits;
        memcpy(&bits, &document->floats[i], sizeof bits);
        write_word(stream, bits);
    }
}

bool glb_write(const Kit *kit, const char *path, Diag *diag) {
    Arena arena = {0};
    Document *document = ARENA_NEW(&arena, Document);
    compose(document, &arena, kit);
    FileWriter file = {0};
    bool begun = document->overflowed
                     ? diag_error(diag, (Where){.file = path}, "the model outgrew LIST_SIZE or MAX_PAINTS")
                     : file_begin(&file, path, diag);
    if (begun) write_chunks(file.stream, document);
    arena_free(&arena);
    return begun && file_commit(&file, diag);
}
