#include "view/mission_log_codec.h"

#include "view/command_codec.h"

static void put_entry(ByteWriter *writer, int32_t tick, Command command) {
    command.player = MISSION_ISSUER;
    bytes_put_word(writer, (uint32_t)tick);
    command_encode(&command, writer);
}

static void put_panel_entry(void *writer, const Command *command) {
    put_entry(writer, 0, *command);
}

void mission_log_encode(const MissionLog *mission_log, ByteWriter *writer) {
    int32_t forgotten = int_max(mission_log->line_count - MISSION_LOG_KEPT_LINES, 0);
    bytes_put_word(writer, (uint32_t)forgotten);
    for (const Objective *item = mission_log->objectives; item < mission_log->objectives + mission_log->objective_count;
         item++)
        put_entry(writer, item->tick,
                  (Command){COMMAND_OBJECTIVE, .objective_state = item->state, .name = item->name, .text = item->text});
    for (int32_t number = forgotten; number < mission_log->line_count; number++) {
        const SpokenLine *line = &mission_log->lines[number % MISSION_LOG_KEPT_LINES];
        put_entry(writer, line->tick, (Command){COMMAND_SAY, .name = line->speaker, .text = line->text});
        if (line->speech[0]) put_entry(writer, 0, (Command){COMMAND_SPEECH, .name = line->speech});
    }
    for (const PlaceMark *mark = mission_log->marks; mark < mission_log->marks + mission_log->mark_count; mark++)
        put_entry(writer, 0, (Command){COMMAND_MARK, .goal = mark->at, .name = mark->name, .text = mark->label});
    panels_list_commands(&mission_log->panels, (CommandSink){writer, put_panel_entry});
    if (mission_log->music[0]) put_entry(writer, 0, (Command){COMMAND_MUSIC, .name = mission_log->music});
    if (mission_log->ambience[0]) put_entry(writer, 0, (Command){COMMAND_AMBIENCE, .name = mission_log->ambience});
    if (mission_log->ending)
        put_entry(writer, 0,
                  (Command){mission_log->ending == ENDING_WON ? COMMAND_WIN : COMMAND_LOSE,
                            .owner = mission_log->ending_player, .text = mission_log->reason});
}

bool mission_log_decode(MissionLog *mission_log, Bytes bytes, int32_t now, Arena *scratch) {
    if (bytes.size && !bytes_take(&bytes, &mission_log->line_count, sizeof mission_log->line_count)) return false;
    if (mission_log->line_count < 0 || mission_log->line_count > INT32_MAX / 2) return false;
    while (bytes.size) {
        int32_t tick;
        Command command;
        if (!bytes_take(&bytes, &tick, sizeof tick) || tick < 0 || tick > now ||
            !command_decode(&bytes, scratch, &command))
            return false;
        if (command.unit_count) return false;
        mission_log_note(mission_log, &command, tick);
    }
    return true;
}
