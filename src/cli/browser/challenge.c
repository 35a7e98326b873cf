/* Runs what is written in the page's text box as a challenge's bot. */
#include "cli/browser/browser.h"

#include "client/screens/match/match_screen.h"
#include "client/screens/screens.h"
#include "script/check/syntax.h"
#include "ui/words.h"

#include <emscripten.h>

/* A match reads its bots' files again as it opens. */
static const char BOT_PATH[] = "my.lua";

static struct {
    App *app;
    const ListedLevel *level;
} chosen;

/* Fills the element of that name in the page's panel. */
EM_JS(void, page_challenge_label, (const char *name, const char *text),
      { Module.page.challenge.label(UTF8ToString(name), UTF8ToString(text)); })
EM_JS(void, page_challenge_open, (const char *name, const char *starter),
      { Module.page.challenge.open(UTF8ToString(name), UTF8ToString(starter)); })
EM_JS(void, page_challenge_tell, (const char *state, const char *text),
      { Module.page.challenge.tell(UTF8ToString(state), UTF8ToString(text)); })
EM_JS(void, page_challenge_run, (void), { Module.page.challenge.run(); })
EM_JS(void, page_challenge_close, (void), { Module.page.challenge.close(); })

void challenge_open(App *app, const ListedLevel *challenge) {
    Ui *ui = &app->ui;
    SCOPED Arena scratch = {0};
    GameFile file;
    FileContents starter;
    if (game_folder_find(&scratch, app->desc.game, challenge->starter, NOWHERE, &file, &app->errors) &&
        file_read(&scratch, file.path, SCRIPT_MAX_SIZE, &starter, &app->errors)) {
        chosen.app = app;
        chosen.level = challenge;
        page_challenge_label("title", words_translate(ui, challenge->level.title).utf8);
        page_challenge_label("about", words_translate(ui, challenge->level.about).utf8);
        page_challenge_label("prompt", TR(ui, "Your bot, in Lua. Ctrl+Enter runs it.").utf8);
        page_challenge_label("run", TR(ui, "Run").utf8);
        page_challenge_label("reset", TR(ui, "Start again from the example").utf8);
        page_challenge_label("reference", TR(ui, "Lua reference").utf8);
        page_challenge_label("seek", TR(ui, "Search").utf8);
        page_challenge_label("close", TR(ui, "Close").utf8);
        page_challenge_open(arena_format(&scratch, "%s/%s", app->desc.rules->game.label.title, challenge->file),
                            starter.bytes);
    }
}

EMSCRIPTEN_KEEPALIVE void challenge_run(const char *source, size_t size) {
    const TextFile bot = {BOT_PATH, source, size};
    Diag errors = {0};
    if (!script_check(&bot, &errors) || !file_replace(BOT_PATH, source, size, &errors)) {
        page_challenge_tell("failed", errors.text);
        return;
    }
    MatchPlan plan = {.level = &chosen.level->level};
    plan.seats[HERO] = (Seat){CONTROLLER_BOT, .bot = &bot};
    seats_follow_level(plan.seats, HERO, plan.level);
    match_screen_enter(chosen.app, &plan);
    page_challenge_tell("running", TR(&chosen.app->ui, "Running…").utf8);
}

static bool is_of_challenge(const MatchScreen *screen) {
    return screen && chosen.level && screen->plan.level == &chosen.level->level;
}

bool challenge_repeat(App *app) {
    if (!is_of_challenge(match_screen_present(app))) return false;
    page_challenge_run();
    return true;
}

void challenge_follow(App *app) {
    const MatchScreen *screen = match_screen_present(app);
    if (!chosen.level || app->coming.screen) return;
    /* Until its first run, a challenge is open over the list of missions. */
    if (!is_of_challenge(screen) && (screen || app->stack[1].screen != &MISSIONS_SCREEN)) {
        chosen.level = NULL;
        page_challenge_close();
    } else if (screen && app->console.errors[TOPIC_STOPPED_SCRIPTS].count) {
        page_challenge_tell("failed", app->console.errors[TOPIC_STOPPED_SCRIPTS].text);
    } else if (screen && match_screen_is_over(screen)) {
        Ui *ui = &app->ui;
        Words verdict =
            words_figures(ui, "%s. %s", match_screen_verdict(screen, ui).utf8, match_screen_reason(screen, ui).utf8);
        page_challenge_tell(match_screen_outcome(screen) == OUTCOME_VICTORY ? "passed" : "failed", verdict.utf8);
    }
}
