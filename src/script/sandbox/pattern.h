/* A matcher for Lua's patterns that charges the script for the work it really does. Lua's own cannot be stopped. */
#pragma once

#include "script/state.h"

enum { PATTERN_MAX_CAPTURES = 32, CAPTURE_OPEN = -1, CAPTURE_POSITION = -2 };

typedef struct Capture {
    int32_t start;
    int32_t size; /* or CAPTURE_OPEN or CAPTURE_POSITION */
} Capture;

typedef struct Matcher {
    lua_State *lua;
    const char *text, *pattern;
    int32_t text_size, pattern_size;
    int32_t unpaid_work;
    int32_t capture_count;
    Capture captures[PATTERN_MAX_CAPTURES];
} Matcher;

/* The end of a match that begins at `start`, or -1. A `^` is an ordinary byte here. A malformed pattern is an error. */
int32_t pattern_match_at(Matcher *matcher, int32_t start);
/* Charges for looking at so many bytes. */
void pattern_charge(Matcher *matcher, int32_t work);
