#include "view/bulletin_codec.h"

#include "view/command_codec.h"

static void put_news(ByteWriter *writer, int32_t tick, Command command) {
    command.player = HOST;
    bytes_put_word(writer, (uint32_t)tick);
    command_encode(&command, writer);
}

void bulletin_encode(const Bulletin *bulletin, ByteWriter *writer) {
    int32_t forgotten = int_max(bulletin->line_count - BULLETIN_KEPT_LINES, 0);
    bytes_put_word(writer, (uint32_t)forgotten);
    for (const Objective *item = bulletin->objectives; item < bulletin->objectives + bulletin->objective_count; item++)
        put_news(writer, item->tick,
                 (Command){COMMAND_OBJECTIVE, .count = item->state, .name = item->name, .text = item->text});
    for (int32_t number = forgotten; number < bulletin->line_count; number++) {
        const SpokenLine *line = &bulletin->lines[number % BULLETIN_KEPT_LINES];
        put_news(writer, line->tick, (Command){COMMAND_SAY, .name = line->speaker, .text = line->text});
    }
    for (const PlaceMark *mark = bulletin->marks; mark < bulletin->marks + bulletin->mark_count; mark++)
        put_news(writer, 0, (Command){COMMAND_MARK, .goal = mark->at, .name = mark->name, .text = mark->label});
    if (bulletin->ending)
        put_news(writer, 0,
                 (Command){bulletin->ending == ENDING_WON ? COMMAND_WIN : COMMAND_LOSE,
                           .owner = bulletin->ending_player, .text = bulletin->reason});
}

bool bulletin_decode(Bulletin *bulletin, Bytes bytes, int32_t now, Arena *scratch) {
    if (bytes.size && !bytes_take(&bytes, &bulletin->line_count, sizeof bulletin->line_count)) return false;
    if (bulletin->line_count < 0 || bulletin->line_count > INT32_MAX / 2) return false;
    while (bytes.size) {
        int32_t tick;
        Command command;
        if (!bytes_take(&bytes, &tick, sizeof tick) || tick < 0 || tick > now ||
            !command_decode(&bytes, scratch, &command))
            return false;
        if (command.unit_count) return false;
        bulletin_note(bulletin, &command, tick);
    }
    return true;
}
