/* Copies a ClientState out of a match ui, and back in. */
#include "client/match_ui.h"

#include <string.h>

static void copy_units(const Controls *controls, int32_t capacity, Arena *arena, ClientState *state) {
    state->selected = ARENA_RAW_ARRAY(arena, UnitId, capacity);
    state->members = ARENA_RAW_ARRAY(arena, Membership, capacity);
    for (int32_t slot = 0; slot < capacity; slot++) {
        UnitId id = controls->selection.by_slot[slot];
        if (id && !state->inspected) state->selected[state->selected_count++] = id;
        if (controls->control_groups.members[slot].groups)
            state->members[state->member_count++] = controls->control_groups.members[slot];
    }
}

ClientState match_ui_state(const MatchUi *match_ui, Arena *arena) {
    const Hud *hud = &match_ui->hud;
    const Controls *controls = match_ui->controls;
    const Selection *selection = &controls->selection;
    ClientState state = {.camera =
                             match_ui->started ? camera_camera_place(&match_ui->camera) : match_ui->desc.camera_place,
                         .pace = hud->pace,
                         .overlay = hud->overlay,
                         .hints = hud->hints,
                         .mission_feed = hud->mission_feed,
                         .has_alert = hud->alerts.has_place,
                         .alert_place = hud->alerts.place,
                         .inspected = selection->inspected.id,
                         .last_idle = controls->control_groups.last_idle,
                         .match_speed = controls->dispatch.match_speed};
    if (selection->focus != NO_TYPE) memcpy(state.focus, controls->rules->types[selection->focus].name, NAME_SIZE);
    copy_units(controls, match_ui->desc.capacity, arena, &state);
    return state;
}

static void restore_units(Controls *controls, int32_t capacity, const ClientState *state) {
    Selection *selection = &controls->selection;
    selection_clear(selection);
    memset(selection->by_slot, 0, (size_t)capacity * sizeof(UnitId));
    memset(controls->control_groups.members, 0, (size_t)capacity * sizeof(Membership));
    for (const UnitId *id = state->selected; id < state->selected + state->selected_count; id++)
        if (unit_slot(*id) < capacity) selection->by_slot[unit_slot(*id)] = *id;
    if (!state->selected_count && unit_slot(state->inspected) < capacity) selection->inspected.id = state->inspected;
    for (const Membership *member = state->members; member < state->members + state->member_count; member++)
        if (unit_slot(member->id) < capacity) controls->control_groups.members[unit_slot(member->id)] = *member;
    if (state->selected_count) selection->focus = rules_find_type(controls->rules, state->focus);
}

void match_ui_restore(MatchUi *match_ui, const ClientState *state) {
    Hud *hud = &match_ui->hud;
    Controls *controls = match_ui->controls;
    match_ui->desc.camera_place = state->camera;
    match_ui->started = false;
    match_ui->restored = true;
    hud->pace = state->pace;
    hud->overlay = state->overlay;
    hud->hints = state->hints;
    hud->mission_feed = state->mission_feed;
    hud->alerts = (Alerts){.has_place = state->has_alert, .place = state->alert_place};
    controls->control_groups.last_idle = state->last_idle;
    controls->dispatch.match_speed = state->match_speed;
    restore_units(controls, match_ui->desc.capacity, state);
    match_ui->choices_heard = controls->selection.choices;
}

void match_ui_inherit(MatchUi *match_ui, const MatchUi *old) {
    Arena scratch = {0};
    ClientState state = match_ui_state(old, &scratch);
    match_ui_restore(match_ui, &state);
    arena_free(&scratch);
    /* A drag of the camera goes on. A restored match counts its notes from 0 again. */
    match_ui->camera_controls = old->camera_controls;
    if (match_ui->desc.match == old->desc.match) match_ui->notes_heard = old->notes_heard;
}
