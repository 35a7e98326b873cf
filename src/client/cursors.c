#include "client/cursors.h"

#include "asset/image.h"

Cursors cursors_load(Arena *arena, const GameFolder *game, const InterfaceRules *rules, uint32_t revision, Diag *diag) {
    Cursors cursors = {0};
    for (uint32_t role = 0; role < CURSOR_ROLE_COUNT; role++) {
        const CursorRule *rule = &rules->cursors[role];
        Image image;
        if (rule->picture.path[0] &&
            image_load(arena, game, rule->picture.path, rule->picture.where, CURSOR_MAX_SIDE, &image, diag))
            cursors.pictures[role] = (CursorPicture){.rgba = image.texels,
                                                     .width = image.width,
                                                     .height = image.height,
                                                     .hot_x = int_min(rule->hot_x, image.width - 1),
                                                     .hot_y = int_min(rule->hot_y, image.height - 1),
                                                     .id = revision * CURSOR_ROLE_COUNT + role + 1};
    }
    return cursors;
}

CursorPicture cursors_choose(const Cursors *cursors, Cursor shape, const Verb *verb) {
    static const CursorRole OF_SHAPE[CURSOR_COUNT] = {[CURSOR_ARROW] = CURSOR_ROLE_NORMAL,
                                                      [CURSOR_HAND] = CURSOR_ROLE_BUTTON,
                                                      [CURSOR_TEXT] = CURSOR_ROLE_TEXT,
                                                      [CURSOR_CROSSHAIR] = CURSOR_ROLE_AIM,
                                                      [CURSOR_NO] = CURSOR_ROLE_FORBIDDEN};
    static const CursorRole OF_VERB[COMMAND_KINDS] = {
        [COMMAND_MOVE] = CURSOR_ROLE_MOVE,          [COMMAND_ATTACK] = CURSOR_ROLE_ATTACK,
        [COMMAND_ATTACK_MOVE] = CURSOR_ROLE_ATTACK, [COMMAND_FORCE_ATTACK] = CURSOR_ROLE_ATTACK,
        [COMMAND_PATROL] = CURSOR_ROLE_PATROL,      [COMMAND_GUARD] = CURSOR_ROLE_GUARD,
        [COMMAND_FOLLOW] = CURSOR_ROLE_GUARD,       [COMMAND_GATHER] = CURSOR_ROLE_GATHER,
        [COMMAND_BUILD] = CURSOR_ROLE_BUILD,        [COMMAND_REPAIR] = CURSOR_ROLE_REPAIR,
        [COMMAND_ENTER] = CURSOR_ROLE_ENTER,        [COMMAND_UNLOAD] = CURSOR_ROLE_ENTER,
        [COMMAND_CAST] = CURSOR_ROLE_CAST};
    const CursorPicture *pictures = cursors->pictures;
    CursorRole order = verb && shape != CURSOR_NO ? OF_VERB[verb_kind(verb)] : CURSOR_ROLE_NORMAL;
    if (order != CURSOR_ROLE_NORMAL && pictures[order].rgba) return pictures[order];
    /* A system's hand beside a game's arrow would look out of place, but its other shapes say something. */
    if (shape == CURSOR_HAND && !pictures[CURSOR_ROLE_BUTTON].rgba) return pictures[CURSOR_ROLE_NORMAL];
    return pictures[OF_SHAPE[shape]];
}
