#include "view/mission_log.h"

#include <stdio.h>

#define COPY_TEXT(array, text) (void)snprintf((array), sizeof(array), "%s", (text) ? (text) : "")
#define DROP_ITEM(array, count, index) \
    memmove((array) + (index), (array) + (index) + 1, (size_t)(--(count) - (index)) * sizeof *(array))

void mission_log_copy(MissionLog *into, const MissionLog *mission_log) {
    memcpy(into, mission_log, offsetof(MissionLog, panels));
    panels_copy(&into->panels, &mission_log->panels);
}

int32_t mission_log_find_objective(const MissionLog *mission_log, const char *name) {
    for (int32_t index = 0; index < mission_log->objective_count; index++)
        if (!strcmp(mission_log->objectives[index].name, name)) return index;
    return -1;
}

int32_t mission_log_find_mark(const MissionLog *mission_log, const char *name) {
    for (int32_t index = 0; index < mission_log->mark_count; index++)
        if (!strcmp(mission_log->marks[index].name, name)) return index;
    return -1;
}

static void set_objective(MissionLog *mission_log, const Command *command, int32_t tick) {
    if (!command->name || command->objective_state < OBJECTIVE_OPEN || command->objective_state > OBJECTIVE_DROPPED)
        return;
    int32_t index = mission_log_find_objective(mission_log, command->name);
    if (command->objective_state == OBJECTIVE_DROPPED) {
        if (index >= 0) DROP_ITEM(mission_log->objectives, mission_log->objective_count, index);
        return;
    }
    if (index < 0) {
        if (mission_log->objective_count == MISSION_LOG_MAX_OBJECTIVES) return;
        index = mission_log->objective_count++;
        mission_log->objectives[index] = (Objective){.tick = tick};
        COPY_TEXT(mission_log->objectives[index].name, command->name);
    }
    Objective *objective = &mission_log->objectives[index];
    if (objective->state != command->objective_state) objective->tick = tick;
    objective->state = command->objective_state;
    if (command->text) COPY_TEXT(objective->text, command->text);
}

static void add_line(MissionLog *mission_log, const Command *command, int32_t tick) {
    SpokenLine *line = &mission_log->lines[mission_log->line_count++ % MISSION_LOG_KEPT_LINES];
    line->tick = tick;
    COPY_TEXT(line->speaker, command->name);
    COPY_TEXT(line->text, command->text);
    line->speech[0] = '\0';
}

static void add_sound(MissionLog *mission_log, const Command *command) {
    ScriptSound *sound = &mission_log->sounds[mission_log->sound_count++ % MISSION_LOG_KEPT_SOUNDS];
    *sound = (ScriptSound){.player = command->owner, .has_place = command->at_goal, .at = command->goal};
    COPY_TEXT(sound->name, command->name);
}

static void set_mark(MissionLog *mission_log, const Command *command) {
    if (!command->name || (command->text && strlen(command->text) >= NAME_SIZE)) return;
    int32_t index = mission_log_find_mark(mission_log, command->name);
    if (index >= 0) DROP_ITEM(mission_log->marks, mission_log->mark_count, index);
    if (!command->text || mission_log->mark_count == MISSION_LOG_MAX_MARKS) return;
    PlaceMark *mark = &mission_log->marks[mission_log->mark_count++];
    mark->at = command->goal;
    COPY_TEXT(mark->name, command->name);
    COPY_TEXT(mark->label, command->text);
}

static void set_ending(MissionLog *mission_log, const Command *command) {
    if (mission_log->ending || command->owner <= NEUTRAL || command->owner >= PLAYER_NUMBERS) return;
    mission_log->ending = command->kind == COMMAND_WIN ? ENDING_WON : ENDING_LOST;
    mission_log->ending_player = command->owner;
    COPY_TEXT(mission_log->reason, command->text);
}

void mission_log_note(MissionLog *mission_log, const Command *command, int32_t tick) {
    if (command->player != MISSION_ISSUER) return;
    switch (command->kind) {
    case COMMAND_OBJECTIVE: set_objective(mission_log, command, tick); break;
    case COMMAND_SAY: add_line(mission_log, command, tick); break;
    case COMMAND_MARK: set_mark(mission_log, command); break;
    case COMMAND_PANEL:
    case COMMAND_WIDGET: panels_note(&mission_log->panels, command); break;
    case COMMAND_SOUND: add_sound(mission_log, command); break;
    case COMMAND_MUSIC: COPY_TEXT(mission_log->music, command->name); break;
    case COMMAND_AMBIENCE: COPY_TEXT(mission_log->ambience, command->name); break;
    case COMMAND_SPEECH:
        if (mission_log->line_count)
            COPY_TEXT(mission_log->lines[(mission_log->line_count - 1) % MISSION_LOG_KEPT_LINES].speech, command->name);
        break;
    case COMMAND_WIN:
    case COMMAND_LOSE: set_ending(mission_log, command); break;
    case COMMAND_LOOK:
        mission_log->look_at = command->goal;
        mission_log->look_count++;
        break;
    default: return;
    }
    mission_log->revision++;
}

const char *objective_state_name(ObjectiveState state) {
    static const char *const NAMES[] = {"open", "done", "failed", "dropped"};
    return NAMES[state];
}
