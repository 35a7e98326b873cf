/* Copies a ClientState out of a cockpit, and back in. */
#include "client/cockpit.h"

#include <string.h>

static void copy_units(const Controls *controls, int32_t capacity, Arena *arena, ClientState *state) {
    state->selected = ARENA_RAW_ARRAY(arena, UnitId, capacity);
    state->members = ARENA_RAW_ARRAY(arena, Membership, capacity);
    for (int32_t slot = 0; slot < capacity; slot++) {
        UnitId id = controls->selection.by_slot[slot];
        if (id && !state->inspected) state->selected[state->selected_count++] = id;
        if (controls->roster.members[slot].groups)
            state->members[state->member_count++] = controls->roster.members[slot];
    }
}

ClientState cockpit_state(const Cockpit *cockpit, Arena *arena) {
    const Hud *hud = &cockpit->hud;
    const Controls *controls = cockpit->controls;
    const Selection *selection = &controls->selection;
    ClientState state = {.camera = cockpit->started ? camera_vantage(&cockpit->camera) : cockpit->desc.vantage,
                         .pace = hud->pace,
                         .overlay = hud->overlay,
                         .coach = hud->coach,
                         .story = hud->story,
                         .has_alert = hud->alerts.has_place,
                         .alert_place = hud->alerts.place,
                         .inspected = selection->inspected.id,
                         .last_idle = controls->roster.last_idle,
                         .match_speed = controls->dispatch.match_speed};
    if (selection->focus != NO_TYPE) memcpy(state.focus, controls->rules->types[selection->focus].name, NAME_SIZE);
    copy_units(controls, cockpit->desc.capacity, arena, &state);
    return state;
}

static void restore_units(Controls *controls, int32_t capacity, const ClientState *state) {
    Selection *selection = &controls->selection;
    selection_clear(selection);
    memset(selection->by_slot, 0, (size_t)capacity * sizeof(UnitId));
    memset(controls->roster.members, 0, (size_t)capacity * sizeof(Membership));
    for (const UnitId *id = state->selected; id < state->selected + state->selected_count; id++)
        if (unit_slot(*id) < capacity) selection->by_slot[unit_slot(*id)] = *id;
    if (!state->selected_count && unit_slot(state->inspected) < capacity) selection->inspected.id = state->inspected;
    for (const Membership *member = state->members; member < state->members + state->member_count; member++)
        if (unit_slot(member->id) < capacity) controls->roster.members[unit_slot(member->id)] = *member;
    if (state->selected_count) selection->focus = rules_find_type(controls->rules, state->focus);
}

void cockpit_restore(Cockpit *cockpit, const ClientState *state) {
    Hud *hud = &cockpit->hud;
    Controls *controls = cockpit->controls;
    cockpit->desc.vantage = state->camera;
    cockpit->started = false;
    cockpit->restored = true;
    hud->pace = state->pace;
    hud->overlay = state->overlay;
    hud->coach = state->coach;
    hud->story = state->story;
    hud->alerts = (Alerts){.has_place = state->has_alert, .place = state->alert_place};
    controls->roster.last_idle = state->last_idle;
    controls->dispatch.match_speed = state->match_speed;
    restore_units(controls, cockpit->desc.capacity, state);
    cockpit->choices_heard = controls->selection.choices;
}

void cockpit_inherit(Cockpit *cockpit, const Cockpit *old) {
    Arena scratch = {0};
    ClientState state = cockpit_state(old, &scratch);
    cockpit_restore(cockpit, &state);
    arena_free(&scratch);
    /* A drag of the camera goes on. A restored match counts its notes from 0 again. */
    cockpit->steering = old->steering;
    if (cockpit->desc.match == old->desc.match) cockpit->notes_heard = old->notes_heard;
}
