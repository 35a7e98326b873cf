/* The new resources go in a section at the end of the file, so no address in the program moves. Microsoft's "PE Format"
 * and "Version Information Structures" have the layouts. */
#include "cli/commands/pack_windows.h"

#include "base/fixed.h"
#include "base/text.h"
#include "ui/utf8.h"

#include <string.h>

/* Offsets in the file's header, from the signature on; in a section's header; and in a folder of resources. */
enum { SIGNATURE_POINTER = 0x3c, SECTION_COUNT = 6, OPTIONAL_SIZE = 20, OPTIONAL_HEADER = 24 };
enum { SECTION_ALIGNMENT = 56, FILE_ALIGNMENT = 60, IMAGE_SIZE = 80, HEADERS_SIZE = 84, CHECKSUM = 88 };
enum { RESOURCE_ADDRESS = 152, RESOURCE_SIZE = 156 };
enum { SECTION_ADDRESS = 12, SECTION_IN_FILE = 20, SECTION_BYTES = 40 };
enum { FOLDER_NAMED = 12, FOLDER_NUMBERED = 14, FOLDER_BYTES = 16, ENTRY_BYTES = 8, LEAF_BYTES = 16 };

enum { TYPE_ICON = 3, TYPE_ICON_GROUP = 14, TYPE_VERSION = 16, TYPE_MANIFEST = 24 };
enum { PE_SIGNATURE = 0x4550, PE32_PLUS = 0x20b, READ_ONLY_DATA = 0x40000040, ENGLISH = 0x409, UNICODE_PAGE = 1200 };
static const uint32_t IS_FOLDER = 1U << 31;

static const int32_t ICON_SIDES[] = {16, 24, 32, 48, 64, 256};

typedef struct Resource {
    uint32_t type, id;
    Bytes data;
} Resource;

const char *windows_file_name(Arena *arena, const char *title) {
    static const char *const DEVICES[] = {"con", "prn", "aux", "nul"};
    enum { MAX_BYTES = 100 };
    char *name = arena_format(arena, "%s", title);
    size_t size = 0;
    for (const char *at = title; *at; at++) {
        bool is_blank = (uint8_t)*at <= ' ' || strchr("<>:\"/\\|?*", *at);
        if (is_blank ? size && name[size - 1] != ' ' : size || *at != '.') name[size++] = is_blank ? ' ' : *at;
    }
    if (size > MAX_BYTES) size = utf8_start(name, MAX_BYTES);
    while (size && strchr(" .", name[size - 1])) size--;
    name[size] = 0;

    Span stem = {name, .size = (int)strcspn(name, ".")};
    Span letters = {name, .size = 3};
    bool is_port =
        stem.size == 4 && strchr("123456789", name[3]) && (span_is(letters, "com") || span_is(letters, "lpt"));
    if (is_port || keywords_find(KEYWORDS(DEVICES), stem) >= 0) return arena_format(arena, "_%s", name);
    return size ? name : "Game";
}

/* A little-endian number of `size` bytes, or 0 past the end. */
static uint32_t number_at(Bytes bytes, size_t at, size_t size) {
    uint32_t number = 0;
    if (at <= bytes.size && size <= bytes.size - at) memcpy(&number, bytes.at + at, size);
    return number;
}

static void set_number(ByteWriter *writer, size_t at, size_t number, size_t size) {
    memcpy(writer->bytes + at, &(uint32_t){(uint32_t)number}, size);
}

static void put_halves(ByteWriter *writer, uint32_t first, uint32_t second) {
    bytes_put_word(writer, first | second << 16);
}

static void pad(ByteWriter *writer, size_t alignment) {
    while (writer->size % alignment) bytes_put(writer, "", 1);
}

static Bytes written(const ByteWriter *writer) {
    return (Bytes){writer->bytes, writer->size};
}

/* With its terminator. */
static void put_utf16(ByteWriter *writer, const char *text) {
    while (*text) {
        uint32_t code = utf8_next(&text);
        if (code > UINT16_MAX)
            put_halves(writer, 0xd7c0 + (code >> 10), 0xdc00 + (code & 0x3ff));
        else
            bytes_put(writer, &(uint16_t){(uint16_t)code}, 2);
    }
    bytes_put(writer, &(uint16_t){0}, 2);
}

/* A block of version information has a key, a value, and then blocks of its own until end_block. */
static size_t begin_block(ByteWriter *writer, const char *key, Bytes value, bool is_text) {
    pad(writer, 4);
    size_t start = writer->size;
    put_halves(writer, 0, (uint32_t)value.size >> is_text);
    bytes_put(writer, &(uint16_t){is_text}, 2);
    put_utf16(writer, key);
    pad(writer, 4);
    if (value.size) bytes_put(writer, value.at, value.size);
    return start;
}

static void end_block(ByteWriter *writer, size_t start) {
    set_number(writer, start, writer->size - start, 2);
}

/* Explorer, the task bar and the firewall's question show these. */
static Bytes version_of(Arena *arena, const char *title) {
    static const uint32_t FIXED_INFO[13] = {0xfeef04bd, 0x10000, [8] = 0x40004 /* Windows NT */, 1 /* a program */};
    static const uint16_t LANGUAGE[2] = {ENGLISH, UNICODE_PAGE};
    ByteWriter name = {.arena = arena};
    put_utf16(&name, arena_format(arena, "%.1000s", title));
    ByteWriter info = {.arena = arena};
    size_t whole =
        begin_block(&info, "VS_VERSION_INFO", (Bytes){(const uint8_t *)FIXED_INFO, sizeof FIXED_INFO}, false);
    size_t strings = begin_block(&info, "StringFileInfo", (Bytes){0}, true);
    size_t table = begin_block(&info, arena_format(arena, "%04X%04X", ENGLISH, UNICODE_PAGE), (Bytes){0}, true);
    end_block(&info, begin_block(&info, "FileDescription", written(&name), true));
    end_block(&info, begin_block(&info, "ProductName", written(&name), true));
    end_block(&info, table);
    end_block(&info, strings);
    size_t values = begin_block(&info, "VarFileInfo", (Bytes){0}, true);
    end_block(&info, begin_block(&info, "Translation", (Bytes){(const uint8_t *)LANGUAGE, sizeof LANGUAGE}, false));
    end_block(&info, values);
    end_block(&info, whole);
    return written(&info);
}

/* Fills in a picture for each size and the group that lists them, and returns how many that is. */
static int icon_resources(Arena *arena, const Image *icon, Resource *resources) {
    enum { PLANES = 1, BITS = 32, SIZES = COUNT_OF(ICON_SIDES) };
    ByteWriter group = {.arena = arena};
    bytes_put(&group, (uint16_t[]){0, 1, SIZES}, 6);
    for (uint32_t i = 0; i < SIZES; i++) {
        Image picture = image_fit(arena, icon, ICON_SIDES[i]);
        resources[i] = (Resource){TYPE_ICON, i + 1, image_encode(arena, &picture)};
        bytes_put(&group, (uint8_t[]){(uint8_t)ICON_SIDES[i], (uint8_t)ICON_SIDES[i], 0, 0}, 4);
        put_halves(&group, PLANES, BITS);
        bytes_put_word(&group, (uint32_t)resources[i].data.size);
        bytes_put(&group, &(uint16_t){(uint16_t)resources[i].id}, 2);
    }
    resources[SIZES] = (Resource){TYPE_ICON_GROUP, 1, written(&group)};
    return SIZES + 1;
}

/* Begins a folder with room for `count` entries, and returns where they start. */
static size_t put_folder(ByteWriter *tree, int count) {
    size_t start = tree->size;
    size_t size = FOLDER_BYTES + (size_t)count * ENTRY_BYTES;
    memset(bytes_extend(tree, size), 0, size);
    set_number(tree, start + FOLDER_NUMBERED, (size_t)count, 2);
    return start + FOLDER_BYTES;
}

/* Makes the entry at `*entry` lead to what is written next, and moves on to the entry after it. */
static void link_entry(ByteWriter *tree, size_t *entry, uint32_t id, uint32_t flag) {
    set_number(tree, *entry, id, 4);
    set_number(tree, *entry + 4, tree->size | flag, 4);
    *entry += ENTRY_BYTES;
}

/* Folders by type, id and language, for a section at `address`. The resources are sorted by type and id. */
static Bytes tree_of(Arena *arena, const Resource *resources, int count, uint32_t address) {
    ByteWriter tree = {.arena = arena};
    size_t *leaves = ARENA_ARRAY(arena, size_t, count);
    int type_count = 0;
    for (int i = 0; i < count; i++) type_count += !i || resources[i].type != resources[i - 1].type;
    size_t types = put_folder(&tree, type_count);
    for (int first = 0, end = 0; first < count; first = end) {
        while (end < count && resources[end].type == resources[first].type) end++;
        link_entry(&tree, &types, resources[first].type, IS_FOLDER);
        size_t ids = put_folder(&tree, end - first);
        for (int i = first; i < end; i++) {
            link_entry(&tree, &ids, resources[i].id, IS_FOLDER);
            leaves[i] = put_folder(&tree, 1);
        }
    }
    for (int i = 0; i < count; i++) {
        link_entry(&tree, &(size_t){leaves[i]}, ENGLISH, 0);
        leaves[i] = tree.size;
        bytes_put(&tree, (uint32_t[]){0, (uint32_t)resources[i].data.size, 0, 0}, LEAF_BYTES);
    }
    for (int i = 0; i < count; i++) {
        pad(&tree, 8);
        set_number(&tree, leaves[i], address + tree.size, 4);
        bytes_put(&tree, resources[i].data.at, resources[i].data.size);
    }
    return written(&tree);
}

/* The manifest in the resource section whose header is at `section`. Empty if there is none. */
static Bytes find_manifest(Bytes file, size_t section) {
    size_t start = number_at(file, section + SECTION_IN_FILE, 4);
    uint32_t count = number_at(file, start + FOLDER_NAMED, 2) + number_at(file, start + FOLDER_NUMBERED, 2);
    for (size_t entry = start + FOLDER_BYTES; count--; entry += ENTRY_BYTES) {
        if (number_at(file, entry, 4) != TYPE_MANIFEST) continue;
        size_t at = start + (number_at(file, entry + 4, 4) & ~IS_FOLDER);
        for (int level = 0; level < 2; level++) at = start + (number_at(file, at + FOLDER_BYTES + 4, 4) & ~IS_FOLDER);
        size_t data = start + (number_at(file, at, 4) - number_at(file, section + SECTION_ADDRESS, 4));
        size_t size = number_at(file, at + 4, 4);
        if (data + size <= file.size) return (Bytes){file.at + data, size};
    }
    return (Bytes){0};
}

bool windows_program_brand(Arena *arena, Bytes *program, const char *title, const Image *icon) {
    Bytes file = *program;
    size_t header = number_at(file, SIGNATURE_POINTER, 4);
    size_t section_count = number_at(file, header + SECTION_COUNT, 2);
    size_t old = header + OPTIONAL_HEADER + number_at(file, header + OPTIONAL_SIZE, 2);
    size_t added = old + section_count * SECTION_BYTES;
    size_t headers_size = number_at(file, header + HEADERS_SIZE, 4);
    uint32_t in_file = number_at(file, header + FILE_ALIGNMENT, 4);
    uint32_t in_memory = number_at(file, header + SECTION_ALIGNMENT, 4);
    while (old < added && number_at(file, old + SECTION_ADDRESS, 4) != number_at(file, header + RESOURCE_ADDRESS, 4))
        old += SECTION_BYTES;
    Bytes manifest = old < added ? find_manifest(file, old) : (Bytes){0};
    if (number_at(file, header, 4) != PE_SIGNATURE || number_at(file, header + OPTIONAL_HEADER, 2) != PE32_PLUS ||
        added + SECTION_BYTES > headers_size || headers_size > file.size || !in_file || in_file > UINT16_MAX + 1 ||
        !in_memory || !manifest.size)
        return false;

    Resource resources[COUNT_OF(ICON_SIDES) + 3];
    int count = icon->texels ? icon_resources(arena, icon, resources) : 0;
    resources[count++] = (Resource){TYPE_VERSION, 1, version_of(arena, title)};
    resources[count++] = (Resource){TYPE_MANIFEST, 1, manifest};
    uint32_t address = number_at(file, header + IMAGE_SIZE, 4);
    Bytes tree = tree_of(arena, resources, count, address);

    ByteWriter out = {.arena = arena};
    bytes_put(&out, file.at, file.size);
    pad(&out, in_file);
    uint32_t start = (uint32_t)out.size;
    bytes_put(&out, tree.at, tree.size);
    pad(&out, in_file);
    const uint32_t section[] = {(uint32_t)tree.size, address, (uint32_t)out.size - start, start, 0, 0, 0,
                                READ_ONLY_DATA};
    memcpy(out.bytes + old, (char[8]){".unused"}, 8);
    memcpy(out.bytes + added, (char[8]){".rsrc"}, 8);
    memcpy(out.bytes + added + 8, section, sizeof section);
    set_number(&out, header + SECTION_COUNT, section_count + 1, 2);
    set_number(&out, header + IMAGE_SIZE, address + (tree.size + in_memory - 1) / in_memory * in_memory, 4);
    set_number(&out, header + CHECKSUM, 0, 4); /* Windows checks only those of drivers */
    set_number(&out, header + RESOURCE_ADDRESS, address, 4);
    set_number(&out, header + RESOURCE_SIZE, tree.size, 4);
    *program = written(&out);
    return true;
}
