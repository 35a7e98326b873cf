#include "view/panels.h"

#include <stdio.h>
#include <string.h>

static const int32_t HIGHEST[WIDGET_NUMBERS] = {
    [WIDGET_KIND] = WIDGET_KINDS - 1,
    [WIDGET_DEPTH] = PANEL_MAX_DEPTH,
    [WIDGET_WIDTH] = PANEL_MAX_SIDE,
    [WIDGET_HEIGHT] = PANEL_MAX_SIDE,
    [WIDGET_SIZE] = WIDGET_SIZES - 1,
    [WIDGET_ALIGN] = 2,
    [WIDGET_INK] = 2 * INK_RGB - 1,
    [WIDGET_SHARE] = WIDGET_FULL_SHARE,
    [WIDGET_DISABLED] = 1,
    [WIDGET_PRIMARY] = 1,
    [WIDGET_TEXT_VALUE] = 1,
    [WIDGET_PLACE] = PANEL_PLACES - 1,
    [WIDGET_OF_GAME_SCRIPT] = 1,
};

const Panel *panels_find(const Panels *panels, const char *name, int player) {
    for (const Panel *panel = panels->items; panel < panels->items + panels->count; panel++)
        if (panel->player == player && !strcmp(panel->name, name)) return panel;
    return NULL;
}

static void clear_text(Panels *panels, uint16_t *place) {
    int32_t start = *place;
    if (!start) return;
    char *text = panels->text + start - 1;
    int32_t size = (int32_t)strlen(text) + 1;
    panels->text_size -= size;
    memmove(text, text + size, (size_t)panels->text_size + 1 - (size_t)start);
    *place = 0;
    for (Widget *widget = panels->widgets; widget < panels->widgets + panels->widget_count; widget++)
        for (int field = 0; field < WIDGET_TEXTS; field++)
            if (widget->texts[field] > start) widget->texts[field] = (uint16_t)(widget->texts[field] - size);
}

static void set_text(Panels *panels, uint16_t *place, const char *text) {
    int32_t size = (int32_t)strlen(text) + 1;
    clear_text(panels, place);
    if (size == 1 || size > PANELS_TEXT_BYTES - panels->text_size) return;
    memcpy(panels->text + panels->text_size, text, (size_t)size);
    *place = (uint16_t)(panels->text_size + 1);
    panels->text_size += size;
}

/* Keeps the panel's first widgets, and adds blank ones. */
static void resize(Panels *panels, Panel *panel, int32_t count) {
    Widget *widgets = panels->widgets + panel->first;
    int32_t growth = count - panel->count;
    for (int32_t i = count; i < panel->count; i++)
        for (int field = 0; field < WIDGET_TEXTS; field++) clear_text(panels, &widgets[i].texts[field]);
    memmove(widgets + count, widgets + panel->count,
            (size_t)(panels->widget_count - panel->first - panel->count) * sizeof *widgets);
    for (int32_t i = panel->count; i < count; i++) widgets[i] = (Widget){0};
    panel->count = count;
    panels->widget_count += growth;
    for (Panel *later = panel + 1; later < panels->items + panels->count; later++) later->first += growth;
    if (!count) memmove(panel, panel + 1, (size_t)(panels->items + --panels->count - panel) * sizeof *panel);
}

static void note_panel(Panels *panels, Panel *panel, const Command *command) {
    int32_t room = PANELS_MAX_WIDGETS - panels->widget_count + (panel ? panel->count : 0);
    if (command->count < 0 || command->count > room) return;
    if (!panel) {
        if (panels->count == PANELS_MAX) return;
        panel = &panels->items[panels->count++];
        *panel = (Panel){.player = command->owner, .first = panels->widget_count};
        (void)snprintf(panel->name, sizeof panel->name, "%s", command->name);
    }
    resize(panels, panel, command->count);
}

void panels_note(Panels *panels, const Command *command) {
    if (!command->name) return;
    Panel *panel = (Panel *)panels_find(panels, command->name, command->owner);
    if (command->kind == COMMAND_PANEL) note_panel(panels, panel, command);
    if (command->kind == COMMAND_PANEL || !panel || command->widget < 0 || command->widget >= panel->count) return;
    Widget *widget = &panels->widgets[panel->first + command->widget];
    unsigned field = (unsigned)command->field;
    if (command->text && field < WIDGET_TEXTS) set_text(panels, &widget->texts[field], command->text);
    if (!command->text && field < WIDGET_NUMBERS && command->amount >= 0 && command->amount <= HIGHEST[field])
        widget->numbers[field] = command->amount;
}

void panels_copy(Panels *into, const Panels *panels) {
    memcpy(into->items, panels->items, (size_t)panels->count * sizeof *panels->items);
    memcpy(into->widgets, panels->widgets, (size_t)panels->widget_count * sizeof *panels->widgets);
    memcpy(into->text, panels->text, (size_t)panels->text_size);
    into->count = panels->count;
    into->widget_count = panels->widget_count;
    into->text_size = panels->text_size;
}

Command panel_set_number(const char *name, int player, int32_t widget, WidgetNumber field, int32_t number) {
    return (Command){COMMAND_WIDGET,   MISSION_ISSUER,          .owner = player, .name = name,
                     .widget = widget, .field = (int32_t)field, .amount = number};
}

Command panel_set_text(const char *name, int player, int32_t widget, WidgetText field, const char *text) {
    return (Command){COMMAND_WIDGET,   MISSION_ISSUER,          .owner = player, .name = name,
                     .widget = widget, .field = (int32_t)field, .text = text};
}

static void give(CommandSink sink, Command command) {
    sink.submit(sink.self, &command);
}

void panels_list_commands(const Panels *panels, CommandSink sink) {
    for (const Panel *panel = panels->items; panel < panels->items + panels->count; panel++) {
        give(sink, (Command){COMMAND_PANEL, MISSION_ISSUER, .owner = panel->player, .name = panel->name,
                             .count = panel->count});
        for (int32_t i = 0; i < panel->count; i++) {
            const Widget *widget = &panels->widgets[panel->first + i];
            for (WidgetNumber field = 0; field < WIDGET_NUMBERS; field++)
                if (widget->numbers[field])
                    give(sink, panel_set_number(panel->name, panel->player, i, field, widget->numbers[field]));
            for (WidgetText field = 0; field < WIDGET_TEXTS; field++)
                if (widget->texts[field])
                    give(sink,
                         panel_set_text(panel->name, panel->player, i, field, widget_text(panels, widget, field)));
        }
    }
}

const Widget *panels_find_button(const Panels *panels, const Command *click, bool of_game_script) {
    if (!click->text || !click->text[0]) return NULL;
    for (const Panel *panel = panels->items; panel < panels->items + panels->count; panel++) {
        const Widget *first = &panels->widgets[panel->first];
        if (!panel_is_for(panel, click->player) || first->numbers[WIDGET_OF_GAME_SCRIPT] != of_game_script) continue;
        for (const Widget *widget = first; widget < first + panel->count; widget++)
            if (!widget->numbers[WIDGET_DISABLED] && !strcmp(widget_text(panels, widget, WIDGET_CLICK), click->text))
                return widget;
    }
    return NULL;
}
