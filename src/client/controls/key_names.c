#include "client/controls/key_names.h"

#include <stdio.h>
#include <string.h>

static const char TYPED[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-=[]\\;'`,./";

static const char *const NAMES[KEY_COUNT] = {
    [KEY_NONE] = "none",
    [KEY_SPACE] = "space",
    [KEY_ESCAPE] = "escape",
    [KEY_ENTER] = "enter",
    [KEY_TAB] = "tab",
    [KEY_BACKSPACE] = "backspace",
    [KEY_CAPS_LOCK] = "caps_lock",
    [KEY_PAUSE] = "pause",
    [KEY_INSERT] = "insert",
    [KEY_DELETE] = "delete",
    [KEY_HOME] = "home",
    [KEY_END] = "end",
    [KEY_PAGE_UP] = "page_up",
    [KEY_PAGE_DOWN] = "page_down",
    [KEY_LEFT] = "left",
    [KEY_RIGHT] = "right",
    [KEY_UP] = "up",
    [KEY_DOWN] = "down",
    [KEY_ISO] = "iso",
    [KEY_PAD_DIVIDE] = "pad_divide",
    [KEY_PAD_MULTIPLY] = "pad_multiply",
    [KEY_PAD_MINUS] = "pad_minus",
    [KEY_PAD_PLUS] = "pad_plus",
    [KEY_PAD_PERIOD] = "pad_period",
    [KEY_PAD_ENTER] = "pad_enter",
    [KEY_MOUSE_4] = "mouse_4",
    [KEY_MOUSE_5] = "mouse_5",
};

Phrase key_name(Key key) {
    Phrase name = {0};
    if (NAMES[key])
        (void)snprintf(name.text, sizeof name.text, "%s", NAMES[key]);
    else if (key >= KEY_F1 && key <= KEY_F12)
        (void)snprintf(name.text, sizeof name.text, "F%d", (int)key - KEY_F1 + 1);
    else if (key >= KEY_PAD_0 && key <= KEY_PAD_9)
        (void)snprintf(name.text, sizeof name.text, "pad_%d", (int)key - KEY_PAD_0);
    else if (strchr(TYPED, (int)key))
        name.text[0] = (char)key;
    return name;
}

bool key_read(Span word, Key *key, Diag *diag) {
    Suggestion suggestion = {.word = word};
    for (Key candidate = KEY_NONE; candidate < KEY_COUNT; candidate++) {
        if (word.size && span_is(word, key_name(candidate).text)) {
            *key = candidate;
            return true;
        }
        if (NAMES[candidate]) suggestion_offer(&suggestion, NAMES[candidate]);
    }
    return diag_error(diag, word.where, "expected a key, as `Q`, `F1`, `space` or `none`, but found %s%s",
                      span_quote(word).text, suggestion.best ? suggestion_phrase(&suggestion).text : "");
}
