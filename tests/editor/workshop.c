#include "editor/workshop.h"

const char ANNOTATED_LEVEL[] = "# Before all.\n"
                               "myriad_level 1\n"
                               "title  Map #2   # a name\n"
                               "script waves.lua\n"
                               "\n"
                               "size 24 6 # small\n"
                               "HEIGHT # of the plateau\n"
                               "000000000000000000001111\n"
                               "000000000000000000001111 # the second row\n"
                               "# between rows\n"
                               "  00000000000000000000AAAA\n"
                               "000000000000000000001111\n"
                               "000000000000000000000000\n"
                               "000000000000000000000000\n"
                               "spawn 1 trooper 2.50 2.50 2 1   # the guard\n"
                               "\tSpawn 2 TANK 12 3.0\n"
                               "region Gate 14 5 10 1\n"
                               "team 2 1\n"
                               "player 3 ai:hard # the waves\n"
                               "order 1.50 2 move 11 2 from 0 0 24 6\n"
                               "start 1 17 3\n"
                               "scenery oak 7 4 1.50\n"
                               "# The end.\n";

static const char RULES[] = "[unit wall]\nhealth = 1\nfootprint = 4 1\n"
                            "[game]\nstart = core\n[resource ore]\n"
                            "[unit trooper]\nhealth = 1\nradius = 0.375\nspeed = 3\n"
                            "[unit tank]\nhealth = 1\nradius = 0.75\nspeed = 2\n"
                            "[unit core]\nhealth = 1\nfootprint = 4\n"
                            "[unit vein]\nhealth = 1\nfootprint = 2\nholds = 100 ore\n";

Document *workshop_parse(const char *text) {
    Diag diag = {0};
    Document *document = document_parse("f", text, strlen(text), &diag);
    assert_string_equal(diag.text, "");
    return document;
}

const char *workshop_text(Arena *arena, const Document *document) {
    size_t size;
    const char *text = document_text(arena, document, &size);
    assert_int_equal(size, strlen(text));
    return text;
}

Level workshop_level(Arena *arena, const Document *document) {
    const char *text = workshop_text(arena, document);
    Level level;
    Diag diag = {0};
    if (!level_parse(arena, "f", text, strlen(text), &level, &diag)) fail_msg("%s%s", diag.text, text);
    return level;
}

ToolState workshop_tools(Arena *arena, Document *document) {
    Rules *rules = ARENA_NEW(arena, Rules);
    Diag diag = {0};
    if (!rules_parse(arena, &(TextFile){"rules", RULES, sizeof RULES - 1}, 1, rules, &diag)) fail_msg("%s", diag.text);
    ToolState tool_state = tool_state_make(document, rules);
    tool_state.choices[TOOL_UNIT] = rules_find_type(rules, "trooper");
    return tool_state;
}

Point at(double x, double z) {
    return (Point){(Fixed)(x * FIXED_ONE), (Fixed)(z * FIXED_ONE)};
}

void workshop_drag(ToolState *tool_state, Tool tool, Point from, Point to) {
    tool_state->tool = tool;
    tool_press(tool_state, from, false, false);
    tool_drag(tool_state, to);
    tool_release(tool_state);
}

void workshop_click(ToolState *tool_state, Tool tool, Point place) {
    workshop_drag(tool_state, tool, place, place);
}

static int count_lines(const char *from, const char *to) {
    int count = from < to && to[-1] != '\n';
    for (; from < to; from++) count += *from == '\n';
    return count;
}

/* All between the first difference and the last, so it never counts too few. */
int lines_changed(const char *before, const char *after) {
    const char *before_end = before + strlen(before);
    const char *after_end = after + strlen(after);
    for (; *before && *before == *after; after++) before++;
    for (; before_end > before && after_end > after && before_end[-1] == after_end[-1]; after_end--) before_end--;
    return int_max(count_lines(before, before_end), count_lines(after, after_end));
}
