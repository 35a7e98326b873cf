#include "ai/contest.h"

#include "base/text.h"
#include "match/match.h"
#include "project/game.h"

#include <string.h>

static bool load_rules(Contest *contest, const ContestDesc *desc, Diag *diag) {
    if (!desc->rules)
        return game_load_rules(&contest->arena,
                               &(GameFolder){.own = desc->game ? desc->game : MYRIAD_SOURCE_DIR "/game"},
                               &contest->rules, diag);
    return rules_parse(&contest->arena, &(TextFile){"rules", desc->rules, strlen(desc->rules)}, 1, &contest->rules,
                       diag);
}

static bool load_level(Contest *contest, const ContestDesc *desc, Diag *diag) {
    if (!desc->records)
        return game_load_level(&contest->arena, MYRIAD_SOURCE_DIR "/game/levels/duel.level", &contest->level, diag);
    const char *text = arena_format(&contest->arena, "MYRIAD_LEVEL 1\n%s", desc->records);
    return level_parse(&contest->arena, "level", text, strlen(text), &contest->level, diag);
}

void contest_open(Contest *contest, const ContestDesc *desc) {
    *contest = (Contest){0};
    MatchDesc match = {.level = &contest->level, .rules = &contest->rules, .seed = desc->seed};
    match.machine = machine_of_one_thread();
    for (int i = 0; i < COUNT_OF(desc->controllers); i++) match.seats[i + 1].controller = desc->controllers[i];
    Diag diag = {0};
    assert_true(!desc->factions || choices_parse_factions(&match.choices, span_of(desc->factions), &diag));
    assert_true(!desc->options || choices_parse_options(&match.choices, span_of(desc->options), &diag));
    if (load_rules(contest, desc, &diag) && load_level(contest, desc, &diag))
        contest->match = match_create(&match, &diag);
    if (!contest->match) fail_msg("%s", diag.text);
    contest->view = match_make_view(contest->match, &contest->arena);
    contest_play(contest, 0);
}

void contest_close(Contest *contest) {
    match_destroy(contest->match);
    arena_free(&contest->arena);
}

void contest_play(Contest *contest, int32_t seconds) {
    for (int32_t tick = 0; tick < seconds * TICKS_PER_SECOND && match_winner(contest->match) == MATCH_UNDECIDED; tick++)
        match_step(contest->match);
    match_view(contest->match, SPECTATOR, &contest->view);
}

void contest_watch(Contest *contest, int32_t seconds) {
    View *view = &contest->view;
    for (int32_t tick = 0; tick < seconds * TICKS_PER_SECOND && match_winner(contest->match) == MATCH_UNDECIDED;
         tick++) {
        match_step(contest->match);
        match_view(contest->match, 1, view);
        for (const Event *event = view->events; event < view->events + view->event_count; event++) {
            if (event->player != 1) continue;
            contest->events[event->kind]++;
            if (event->kind == EVENT_REFUSED) contest->refusal = (Refusal)event->refusal;
        }
    }
    contest_play(contest, 0);
}

void contest_expect_no_refusal(const Contest *contest) {
    if (contest->events[EVENT_REFUSED])
        fail_msg("%d refusals, the last for `%s`", contest->events[EVENT_REFUSED], refusal_name(contest->refusal));
}

int32_t contest_type(const Contest *contest, const char *name) {
    int32_t type = rules_find_type(&contest->rules, name);
    if (type < 0) fail_msg("the rules have no `%s`", name);
    return type;
}

int32_t contest_count(const Contest *contest, int player, const char *type) {
    return match_economy(contest->match, player)->finished[contest_type(contest, type)];
}

int32_t contest_count_near(const Contest *contest, int player, const char *type, int32_t x, int32_t z) {
    const ViewUnits *units = &contest->view.units;
    int32_t count = 0;
    for (int32_t row = 0; row < units->count; row++)
        count += units->player[row] == player && units->type[row] == contest_type(contest, type) &&
                 point_within(units->at[row], (Point){x * FIXED_ONE, z * FIXED_ONE}, 12 * FIXED_ONE);
    return count;
}
