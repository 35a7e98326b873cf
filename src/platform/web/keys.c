#include "platform/web/keys.h"

#include "base/fixed.h"
#include "platform/input.h"

#include <string.h>

/* A code with a `last` is a prefix: one more character follows, from `first` on. */
static const struct {
    const char *code;
    int key;
    char first, last;
} CODES[] = {
    {"Key", 'A', 'A', 'Z'},
    {"Digit", '0', '0', '9'},
    {"Numpad", KEY_PAD_0, '0', '9'},
    {"F", KEY_F1, '1', '9'},
    {"F1", KEY_F10, '0', '2'},
    {"Minus", .key = '-'},
    {"Equal", .key = '='},
    {"BracketLeft", .key = '['},
    {"BracketRight", .key = ']'},
    {"Backslash", .key = '\\'},
    {"Semicolon", .key = ';'},
    {"Quote", .key = '\''},
    {"Backquote", .key = '`'},
    {"Comma", .key = ','},
    {"Period", .key = '.'},
    {"Slash", .key = '/'},
    {"IntlBackslash", .key = KEY_ISO},
    {"Space", .key = KEY_SPACE},
    {"Escape", .key = KEY_ESCAPE},
    {"Enter", .key = KEY_ENTER},
    {"Tab", .key = KEY_TAB},
    {"Backspace", .key = KEY_BACKSPACE},
    {"CapsLock", .key = KEY_CAPS_LOCK},
    {"Pause", .key = KEY_PAUSE},
    {"Insert", .key = KEY_INSERT},
    {"Delete", .key = KEY_DELETE},
    {"Home", .key = KEY_HOME},
    {"End", .key = KEY_END},
    {"PageUp", .key = KEY_PAGE_UP},
    {"PageDown", .key = KEY_PAGE_DOWN},
    {"ArrowLeft", .key = KEY_LEFT},
    {"ArrowRight", .key = KEY_RIGHT},
    {"ArrowUp", .key = KEY_UP},
    {"ArrowDown", .key = KEY_DOWN},
    {"NumpadDivide", .key = KEY_PAD_DIVIDE},
    {"NumpadMultiply", .key = KEY_PAD_MULTIPLY},
    {"NumpadSubtract", .key = KEY_PAD_MINUS},
    {"NumpadAdd", .key = KEY_PAD_PLUS},
    {"NumpadDecimal", .key = KEY_PAD_PERIOD},
    {"NumpadEnter", .key = KEY_PAD_ENTER},
};

int key_of_code(const char *code) {
    for (int i = 0; i < COUNT_OF(CODES); i++) {
        size_t size = strlen(CODES[i].code);
        if (strncmp(code, CODES[i].code, size) != 0) continue;
        char next = code[size];
        if (next >= CODES[i].first && next <= CODES[i].last && (!next || !code[size + 1]))
            return CODES[i].key + next - CODES[i].first;
    }
    return KEY_NONE;
}
