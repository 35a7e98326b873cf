#include "view/bulletin.h"

#include <stdio.h>

#define COPY_TEXT(array, text) (void)snprintf((array), sizeof(array), "%s", (text) ? (text) : "")
#define DROP_ITEM(array, count, index) \
    memmove((array) + (index), (array) + (index) + 1, (size_t)(--(count) - (index)) * sizeof *(array))

int32_t bulletin_find_objective(const Bulletin *bulletin, const char *name) {
    for (int32_t index = 0; index < bulletin->objective_count; index++)
        if (!strcmp(bulletin->objectives[index].name, name)) return index;
    return -1;
}

int32_t bulletin_find_mark(const Bulletin *bulletin, const char *name) {
    for (int32_t index = 0; index < bulletin->mark_count; index++)
        if (!strcmp(bulletin->marks[index].name, name)) return index;
    return -1;
}

static void note_objective(Bulletin *bulletin, const Command *command, int32_t tick) {
    if (!command->name || command->count < OBJECTIVE_OPEN || command->count > OBJECTIVE_DROPPED) return;
    int32_t index = bulletin_find_objective(bulletin, command->name);
    if (command->count == OBJECTIVE_DROPPED) {
        if (index >= 0) DROP_ITEM(bulletin->objectives, bulletin->objective_count, index);
        return;
    }
    if (index < 0) {
        if (bulletin->objective_count == BULLETIN_MAX_OBJECTIVES) return;
        index = bulletin->objective_count++;
        bulletin->objectives[index] = (Objective){.tick = tick};
        COPY_TEXT(bulletin->objectives[index].name, command->name);
    }
    Objective *objective = &bulletin->objectives[index];
    if (objective->state != command->count) objective->tick = tick;
    objective->state = command->count;
    if (command->text) COPY_TEXT(objective->text, command->text);
}

static void note_line(Bulletin *bulletin, const Command *command, int32_t tick) {
    SpokenLine *line = &bulletin->lines[bulletin->line_count++ % BULLETIN_KEPT_LINES];
    line->tick = tick;
    COPY_TEXT(line->speaker, command->name);
    COPY_TEXT(line->text, command->text);
}

static void note_mark(Bulletin *bulletin, const Command *command) {
    if (!command->name || (command->text && strlen(command->text) >= NAME_SIZE)) return;
    int32_t index = bulletin_find_mark(bulletin, command->name);
    if (index >= 0) DROP_ITEM(bulletin->marks, bulletin->mark_count, index);
    if (!command->text || bulletin->mark_count == BULLETIN_MAX_MARKS) return;
    PlaceMark *mark = &bulletin->marks[bulletin->mark_count++];
    mark->at = command->goal;
    COPY_TEXT(mark->name, command->name);
    COPY_TEXT(mark->label, command->text);
}

static void note_ending(Bulletin *bulletin, const Command *command) {
    if (bulletin->ending || command->owner <= NEUTRAL || command->owner >= PLAYER_SLOTS) return;
    bulletin->ending = command->kind == COMMAND_WIN ? ENDING_WON : ENDING_LOST;
    bulletin->ending_player = command->owner;
    COPY_TEXT(bulletin->reason, command->text);
}

void bulletin_note(Bulletin *bulletin, const Command *command, int32_t tick) {
    if (command->player != HOST) return;
    switch (command->kind) {
    case COMMAND_OBJECTIVE: note_objective(bulletin, command, tick); break;
    case COMMAND_SAY: note_line(bulletin, command, tick); break;
    case COMMAND_MARK: note_mark(bulletin, command); break;
    case COMMAND_WIN:
    case COMMAND_LOSE: note_ending(bulletin, command); break;
    case COMMAND_LOOK:
        bulletin->look_at = command->goal;
        bulletin->look_count++;
        break;
    default: return;
    }
    bulletin->revision++;
}

const char *objective_state_name(ObjectiveState state) {
    static const char *const NAMES[] = {"open", "done", "failed", "dropped"};
    return NAMES[state];
}
