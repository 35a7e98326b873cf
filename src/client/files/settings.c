#include "client/files/settings.h"

#include "base/bytes.h"
#include "base/decimal.h"
#include "client/controls/key_names.h"
#include "map/generator/generate.h"
#include "os/file.h"

#include <string.h>

#define FORMAT_NAME "MYRIAD_SETTINGS"
enum { FORMAT_VERSION = 1 };

typedef enum SettingKind {
    FIELD_SWITCH,
    FIELD_NUMBER,
    FIELD_CHOICE,
    FIELD_TEXT,
    FIELD_FACTIONS,
    FIELD_OPTIONS
} SettingKind;

typedef struct SettingField {
    const char *name;
    SettingKind kind;
    size_t offset;
    int low, high;
    const char *const *choices; /* from 0 to `high` */
} SettingField;

static const char *const QUALITIES[] = {
    [QUALITY_LOW] = "low", [QUALITY_MEDIUM] = "medium", [QUALITY_HIGH] = "high", [QUALITY_AUTO] = "auto"};

static const SettingField FIELDS[] = {
    {"volume", FIELD_NUMBER, offsetof(Settings, volume_percent), 0, .high = 100},
    {"music_volume", FIELD_NUMBER, offsetof(Settings, part_volume_percents[VOLUME_MUSIC]), 0, .high = 100},
    {"ambience_volume", FIELD_NUMBER, offsetof(Settings, part_volume_percents[VOLUME_AMBIENCE]), 0, .high = 100},
    {"effects_volume", FIELD_NUMBER, offsetof(Settings, part_volume_percents[VOLUME_EFFECTS]), 0, .high = 100},
    {"voices_volume", FIELD_NUMBER, offsetof(Settings, part_volume_percents[VOLUME_VOICES]), 0, .high = 100},
    {"speech_volume", FIELD_NUMBER, offsetof(Settings, part_volume_percents[VOLUME_SPEECH]), 0, .high = 100},
    {"ui_scale", FIELD_NUMBER, offsetof(Settings, ui_scale_percent), UI_SCALE_MIN, .high = UI_SCALE_MAX},
    {"full_screen", FIELD_SWITCH, .offset = offsetof(Settings, full_screen)},
    {"edge_pan", FIELD_SWITCH, .offset = offsetof(Settings, edge_pan)},
    {"pan_speed", FIELD_NUMBER, offsetof(Settings, pan_speed_percent), PAN_SPEED_MIN, .high = PAN_SPEED_MAX},
    {"hints", FIELD_SWITCH, .offset = offsetof(Settings, hints)},
    {"hints_learnt", FIELD_NUMBER, offsetof(Settings, hints_learnt), 0, .high = UINT16_MAX},
    {"side_colours", FIELD_SWITCH, .offset = offsetof(Settings, side_colours)},
    {"language", FIELD_TEXT, .offset = offsetof(Settings, language)},
    {"name", FIELD_TEXT, .offset = offsetof(Settings, name)},
    {"quality", FIELD_CHOICE, offsetof(Settings, quality), .high = QUALITY_AUTO, QUALITIES},
    {"adapter", FIELD_TEXT, .offset = offsetof(Settings, adapter)},
    {"frame_times", FIELD_SWITCH, .offset = offsetof(Settings, frame_times)},
    {"sun_bearing", FIELD_NUMBER, offsetof(Settings, lighting.sun_bearing), 0, .high = 360},
    {"sun_height", FIELD_NUMBER, offsetof(Settings, lighting.sun_height), SUN_LOWEST, .high = SUN_HIGHEST},
    {"sun_strength", FIELD_NUMBER, offsetof(Settings, lighting.sun_strength), 0, .high = LIGHTING_MAX_PERCENT},
    {"sun_warmth", FIELD_NUMBER, offsetof(Settings, lighting.sun_warmth), 0, .high = LIGHTING_MAX_PERCENT},
    {"sky_strength", FIELD_NUMBER, offsetof(Settings, lighting.sky_strength), 0, .high = LIGHTING_MAX_PERCENT},
    {"water_clarity", FIELD_NUMBER, offsetof(Settings, lighting.water_clarity), 0, .high = LIGHTING_MAX_PERCENT},
    {"wave_height", FIELD_NUMBER, offsetof(Settings, lighting.wave_height), 0, .high = LIGHTING_MAX_PERCENT},
    {"glint", FIELD_NUMBER, offsetof(Settings, lighting.glint), 0, .high = LIGHTING_MAX_PERCENT},
    {"caustics", FIELD_NUMBER, offsetof(Settings, lighting.caustics), 0, .high = LIGHTING_MAX_PERCENT},
    {"map", FIELD_TEXT, .offset = offsetof(Settings, setup.map)},
    {"random_map", FIELD_SWITCH, .offset = offsetof(Settings, setup.random)},
    {"random_seed", FIELD_NUMBER, offsetof(Settings, setup.seed), 0, .high = SETUP_MAX_SEED},
    {"random_starts", FIELD_NUMBER, offsetof(Settings, setup.starts), GENERATE_MIN_STARTS, .high = GENERATE_MAX_STARTS},
    {"random_land", FIELD_CHOICE, offsetof(Settings, setup.land), .high = LAND_COUNT - 1, LAND_NAMES},
    {"factions", FIELD_FACTIONS, .offset = offsetof(Settings, setup.choices)},
    {"options", FIELD_OPTIONS, .offset = offsetof(Settings, setup.choices)},
};

static const char *const SWITCHES[] = {[false] = "off", [true] = "on"};
static const char *const CONTROLLERS[] = {
    [CONTROLLER_NONE] = "you",  [CONTROLLER_EASY] = "easy",     [CONTROLLER_NORMAL] = "normal",
    [CONTROLLER_HARD] = "hard", [CONTROLLER_CLOSED] = "closed", [CONTROLLER_BOT] = "bot"};

Settings settings_default(void) {
    Settings settings = {.ui_scale_percent = 100,
                         .volume_percent = 70,
                         .edge_pan = true,
                         .pan_speed_percent = 100,
                         .hints = true,
                         .quality = QUALITY_AUTO,
                         .lighting = LIGHTING_DEFAULT,
                         .setup = {.seed = 1, .starts = GENERATE_MIN_STARTS},
                         .bindings = bindings_default()};
    for (int part = 0; part < VOLUME_COUNT; part++)
        settings.part_volume_percents[part] = part == VOLUME_MUSIC ? 75 : 100;
    for (int seat = 1; seat < SETUP_SEATS; seat++) settings.setup.seats[seat].controller = CONTROLLER_EASY;
    return settings;
}

static bool read_number(Span *line, const char *what, int low, int high, int *into, Diag *diag) {
    return decimal_read(span_take_word(line), (Quantity){what, 1, low, high}, into, diag);
}

static bool read_text(Span line, char into[FILE_NAME_SIZE], Diag *diag) {
    Span name = span_slice(line, 0, line.size);
    if (name.size >= FILE_NAME_SIZE)
        return diag_error(diag, name.where, "a name must be shorter than %d bytes", FILE_NAME_SIZE);
    memcpy(memset(into, 0, FILE_NAME_SIZE), name.bytes, (size_t)name.size);
    return span_expect_prose(name, diag);
}

static bool read_field(const SettingField *field, Span line, Settings *settings, Diag *diag) {
    void *into = (char *)settings + field->offset;
    if (field->kind == FIELD_NUMBER)
        return read_number(&line, field->name, field->low, field->high, into, diag) && span_expect_end(line, diag);
    if (field->kind == FIELD_SWITCH) {
        int state = keywords_read(KEYWORDS(SWITCHES), span_take_word(&line), "a switch's state", diag);
        *(bool *)into = state > 0;
        return state >= 0 && span_expect_end(line, diag);
    }
    if (field->kind == FIELD_CHOICE) {
        Keywords choices = {field->choices, sizeof *field->choices, field->high + 1};
        *(int *)into = keywords_read(choices, span_take_word(&line), field->name, diag);
        return *(int *)into >= 0 && span_expect_end(line, diag);
    }
    if (field->kind == FIELD_FACTIONS) return choices_parse_factions(into, line, diag);
    if (field->kind == FIELD_OPTIONS) return choices_parse_options(into, line, diag);
    return read_text(line, into, diag);
}

static bool read_seat(Span line, Setup *setup, Diag *diag) {
    int player;
    int team;
    if (!read_number(&line, "the seat's number", 1, SETUP_SEATS, &player, diag)) return false;
    int controller = keywords_read(KEYWORDS(CONTROLLERS), span_take_word(&line), "a seat's holder", diag);
    if (controller < 0 || !read_number(&line, "the team", 0, SETUP_TEAMS, &team, diag)) return false;
    setup->seats[player - 1] = (Seat){(Controller)controller, .team = (uint8_t)team};
    return controller == CONTROLLER_BOT ? read_text(line, setup->bots[player - 1], diag) : span_expect_end(line, diag);
}

static bool read_binding(Span line, Bindings *bindings, Diag *diag) {
    const char *names[HOTKEY_COUNT - 1];
    for (int i = 0; i < COUNT_OF(names); i++) names[i] = hotkey_name((Hotkey)(i + 1));
    int index = keywords_read(KEYWORDS(names), span_take_word(&line), "a hotkey", diag);
    Key key;
    if (index < 0 || !key_read(span_take_word(&line), &key, diag)) return false;
    bindings->keys[index + 1] = (uint8_t)key;
    return span_expect_end(line, diag);
}

static bool read_line(Span line, Settings *settings, Diag *diag) {
    Span keyword = span_take_word(&line);
    if (span_is(keyword, "seat")) return read_seat(line, &settings->setup, diag);
    if (span_is(keyword, "key")) return read_binding(line, &settings->bindings, diag);
    int field = keywords_read(KEYWORDS(FIELDS), keyword, "a setting", diag);
    return field >= 0 && read_field(&FIELDS[field], line, settings, diag);
}

/* Only a whole line can be a comment, since a file's name may hold a `#`. */
static bool next_record(TextReader *reader, Span *line) {
    while (text_next_line(reader, line))
        if (line->bytes[0] != '#') return true;
    return false;
}

static bool read_header(Span line, Diag *diag) {
    Span name = span_take_word(&line);
    if (!span_is(name, FORMAT_NAME))
        return diag_error(diag, name.where, "settings must start with `" FORMAT_NAME " %d`, but this starts with %s",
                          FORMAT_VERSION, span_quote(name).text);
    int version;
    if (!read_number(&line, "the version", 1, INT32_MAX, &version, diag)) return false;
    if (version > FORMAT_VERSION)
        return diag_error(diag, name.where, "these settings are of version %d, and this Myriad reads only up to %d",
                          version, FORMAT_VERSION);
    return span_expect_end(line, diag);
}

bool settings_parse(const char *file, const char *text, size_t size, Settings *settings, Diag *diag) {
    int errors = diag->count;
    TextReader reader;
    Span line;
    if (!text_open(&reader, file, text, size, "", diag)) return false;
    if (!next_record(&reader, &line)) return true;
    if (!read_header(line, diag)) return false;
    while (!diag_is_full(diag) && next_record(&reader, &line)) {
        Settings changed = *settings;
        if (read_line(line, &changed, diag)) *settings = changed;
    }
    return diag->count == errors;
}

static const char *field_value(Arena *arena, const SettingField *field, const Settings *settings) {
    const void *value = (const char *)settings + field->offset;
    switch (field->kind) {
    case FIELD_SWITCH: return SWITCHES[*(const bool *)value];
    case FIELD_NUMBER: return arena_format(arena, "%d", *(const int *)value);
    case FIELD_CHOICE: return field->choices[*(const int *)value];
    case FIELD_FACTIONS: return choices_format_factions(arena, value);
    case FIELD_OPTIONS: return choices_format_options(arena, value);
    default: return value;
    }
}

/* Records are numbered: the fields, then the seats, then the keys. */
enum {
    FIRST_SEAT_RECORD = COUNT_OF(FIELDS),
    FIRST_KEY_RECORD = FIRST_SEAT_RECORD + SETUP_SEATS,
    RECORD_COUNT = FIRST_KEY_RECORD + HOTKEY_COUNT - 1
};

/* A record's line, or an empty text for one that needs no line. */
static const char *format_record(Arena *arena, const Settings *settings, int record) {
    if (record < FIRST_SEAT_RECORD) {
        const char *value = field_value(arena, &FIELDS[record], settings);
        return value[0] ? arena_format(arena, "%s %s", FIELDS[record].name, value) : "";
    }
    if (record < FIRST_KEY_RECORD) {
        int i = record - FIRST_SEAT_RECORD;
        Seat seat = settings->setup.seats[i];
        const char *bot = seat.controller == CONTROLLER_BOT ? arena_format(arena, " %s", settings->setup.bots[i]) : "";
        return arena_format(arena, "seat %d %s %d%s", i + 1, CONTROLLERS[seat.controller], seat.team, bot);
    }
    Hotkey hotkey = (Hotkey)(record - FIRST_KEY_RECORD + 1);
    Key key = settings->bindings.keys[hotkey];
    /* Only changed bindings are written, so that the rest follow a later version's defaults. */
    return key == bindings_default().keys[hotkey]
               ? ""
               : arena_format(arena, "key %s %s", hotkey_name(hotkey), key_name(key).text);
}

char *settings_format(Arena *arena, const Settings *settings) {
    char *text = arena_format(arena, FORMAT_NAME " %d\n", FORMAT_VERSION);
    for (int record = 0; record < RECORD_COUNT; record++) {
        const char *line = format_record(arena, settings, record);
        if (line[0]) text = arena_format(arena, "%s%s\n", text, line);
    }
    return text;
}

static bool sets_record(Span line, int record) {
    Span keyword = span_take_word(&line);
    if (record < FIRST_SEAT_RECORD) return span_is(keyword, FIELDS[record].name);
    if (record >= FIRST_KEY_RECORD)
        return span_is(keyword, "key") &&
               span_is(span_take_word(&line), hotkey_name((Hotkey)(record - FIRST_KEY_RECORD + 1)));
    int player = 0;
    return span_is(keyword, "seat") && read_number(&line, "", 1, SETUP_SEATS, &player, &(Diag){0}) &&
           player == record - FIRST_SEAT_RECORD + 1;
}

/* Puts `fresh` in place of each line that sets the record, or else at the end. */
static char *edit_record(Arena *arena, char *text, int record, const char *fresh) {
    TextReader reader;
    ByteWriter edited = {.arena = arena};
    const char *rest = text;
    (void)text_open(&reader, "", text, strlen(text), "", &(Diag){0});
    for (Span line; next_record(&reader, &line);) {
        if (!sets_record(line, record)) continue;
        bytes_put(&edited, rest, (size_t)(line.bytes - rest));
        bytes_put(&edited, fresh, strlen(fresh));
        rest = fresh[0] ? line.bytes + line.size : reader.next;
    }
    if (rest != text) return arena_format(arena, "%.*s%s", (int)edited.size, (const char *)edited.bytes, rest);
    bool ends_line = strchr("\r\n", text[strlen(text) - 1]);
    return fresh[0] ? arena_format(arena, "%s%s%s\n", text, ends_line ? "" : "\n", fresh) : text;
}

char *settings_edit(Arena *arena, const char *text, const Settings *before, const Settings *after) {
    TextReader reader;
    bool has_header = text_open(&reader, "", text, strlen(text), "", &(Diag){0}) && next_record(&reader, &(Span){0});
    char *edited = arena_format(arena, "%s", text);
    if (!has_header) edited = arena_format(arena, "%s\n" FORMAT_NAME " %d\n", text, FORMAT_VERSION);
    for (int record = 0; record < RECORD_COUNT; record++) {
        const char *fresh = format_record(arena, after, record);
        if (strcmp(fresh, format_record(arena, before, record)) != 0)
            edited = edit_record(arena, edited, record, fresh);
    }
    return edited;
}

enum { LARGEST_FILE = 1 << 20 };

static const char *spare_path(Arena *arena, const char *path) {
    const char *spare = arena_format(arena, "%s.old", path);
    for (int number = 2; file_exists(spare); number++) spare = arena_format(arena, "%s.old%d", path, number);
    return spare;
}

/* NULL if there is neither file. */
static const char *source_path(const SettingsFile *file) {
    if (file->path && file_exists(file->path)) return file->path;
    return file->shared && file_exists(file->shared) ? file->shared : NULL;
}

/* The file's text, or NULL if it has an error. */
static const char *read_file(Arena *arena, const char *path, Settings *settings, Diag *diag) {
    FileContents contents;
    bool whole = file_read(arena, path, LARGEST_FILE, &contents, diag) &&
                 settings_parse(path, contents.bytes, contents.size, settings, diag);
    return whole ? contents.bytes : NULL;
}

Settings settings_file_load(SettingsFile *file, Diag *diag) {
    SCOPED Arena scratch = {0};
    const char *source = source_path(file);
    file->kept = settings_default();
    if (source && !read_file(&scratch, source, &file->kept, diag))
        diag_error(diag, NOWHERE,
                   "defaults stand in for the settings that could not be read; if a setting changes, "
                   "the file is kept as %s",
                   source == file->path ? spare_path(&scratch, source) : source);
    return file->kept;
}

static bool write_changes(const SettingsFile *file, const Settings *settings, Arena *scratch, Diag *diag) {
    const char *source = source_path(file);
    Settings stored = settings_default();
    const char *old = source ? read_file(scratch, source, &stored, &(Diag){0}) : NULL;
    if (source == file->path && !old && !file_rename(source, spare_path(scratch, source), diag)) return false;
    const char *text = old ? settings_edit(scratch, old, &file->kept, settings) : settings_format(scratch, settings);
    return folder_make_for(file->path, diag) && file_replace(file->path, text, strlen(text), diag);
}

bool settings_file_save(SettingsFile *file, const Settings *settings, Diag *diag) {
    /* Most frames end here. Bytes that differ only in padding are told apart by their text. */
    if (!file->path || !memcmp((const char *)settings, (const char *)&file->kept, sizeof *settings)) return true;
    SCOPED Arena scratch = {0};
    bool saved = !strcmp(settings_format(&scratch, settings), settings_format(&scratch, &file->kept)) ||
                 write_changes(file, settings, &scratch, diag);
    memcpy(&file->kept, settings, sizeof *settings);
    return saved;
}

const char *settings_file_path(Arena *arena) {
    const char *folder = folder_of_settings(arena);
    return folder ? path_join(arena, folder, "myriad/settings.txt") : NULL;
}
