/* The icons and the cursors, each a few motifs laid over each other. */
#include "base/fixed.h"
#include "motifs.h"

enum { ICON_SIDE = 96, CURSOR_SIDE = 32, MAX_LAYERS = 3 };

typedef struct Icon {
    const char *name;
    Layer layers[MAX_LAYERS];
} Icon;

// clang-format off
#define WHOLE(motif) {motif, .scale = 1}
#define CHARGE(motif) {motif, 0.56F, .y = -5}
#define TURNED(motif, angle) {motif, 1, .degrees = (angle)}

static const Icon ICONS[] = {
    {"wood", {WHOLE(LOGS)}},
    {"food", {WHOLE(HAM)}},
    {"gold", {WHOLE(COINS)}},
    {"stone", {WHOLE(BLOCKS)}},
    {"town-age", {WHOLE(BLUE_SHIELD), CHARGE(TOWN_HOUSE)}},
    {"castle-age", {WHOLE(RED_SHIELD), CHARGE(KEEP)}},
    {"highlands", {WHOLE(GREEN_SHIELD), CHARGE(PEAKS)}},
    {"steppe", {WHOLE(RED_SHIELD), CHARGE(HORSE_HEAD)}},
    {"tempered-steel", {TURNED(SWORD, -42), TURNED(SWORD, 42)}},
    {"bodkin-points", {{ARROW, 0.84F, 45, -10, -12}, {ARROW, 0.84F, 45, 12, 10}}},
    {"chain-mail", {WHOLE(MAIL_SHIRT)}},
    {"masonry", {{BLOCKS, 0.9F, .y = 10}, {HAMMER, 0.7F, -50, 14, -14}}},
    {"wheelbarrow", {WHOLE(BARROW)}},
    {"heavy-plough", {{WHEAT, 0.65F, 12, 20, -15}, WHOLE(PLOUGH)}},
    {"two-man-saw", {{LOGS, 0.7F, .y = 16}, {SAW, 0.95F, -10, 0, -10}}},
    {"deep-shafts", {{COINS, 0.6F, 0, -16, 20}, {PICK, 0.9F, -30, 8, 0}}},
    {"banner", {WHOLE(BANNER)}},
    {"level", {WHOLE(STAR)}},
    {"war-cry", {WHOLE(HORN)}},
    {"heal", {WHOLE(HEART)}},
    {"convert", {WHOLE(CROSS)}},
};

static const Icon CURSORS[] = {
    {"pointer", {WHOLE(POINTER)}},
    {"attack", {{SWORD, 1.2F, .degrees = -45}}},
    {"gather", {{POINTER, 0.5F, 0, -24, -24}, {AXE, 0.85F, 20, 18, 6}}},
    {"build", {{POINTER, 0.5F, 0, -24, -24}, {HAMMER, 0.8F, 35, 10, 12}}},
    {"enter", {{POINTER, 0.5F, 0, -24, -24}, {KEEP, 0.7F, 0, 16, 14}}},
    {"cast", {{POINTER, 0.5F, 0, -24, -24}, {CROSS, 0.75F, 0, 16, 10}}},
    {"forbidden", {WHOLE(BAN)}},
};
// clang-format on

static void write_icon(Job *job, const char *folder, const Icon *icon, int side) {
    Picture picture = picture_new(job, side, side);
    for (int i = 0; i < MAX_LAYERS; i++) paint_layer(picture, icon->layers[i]);
    picture_write(job, picture, arena_format(&job->arena, "%s%s.png", folder, icon->name));
}

void write_icons(Job *job) {
    for (int i = 0; i < COUNT_OF(ICONS); i++) write_icon(job, "icons/", &ICONS[i], ICON_SIDE);
    for (int i = 0; i < COUNT_OF(CURSORS); i++) write_icon(job, "theme/cursors/", &CURSORS[i], CURSOR_SIDE);
    write_icon(job, "", &(Icon){"icon", {WHOLE(RED_SHIELD), {CROWN, 0.62F, .y = -8}}}, 256);
}
