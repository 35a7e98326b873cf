/* Rules that set every key of every section, and the way to read a text in a test. */
#pragma once

#include "rules/rules.h"
#include "support/scratch.h"
#include "support/texts.h"

/* The first has the short keys, and the second all the rest. */
extern const char SAMPLE_RULES[], SAMPLE_MECHANICS[];

/* The least that each section needs. */
#define UNIT "[unit a]\nhealth = 1\n"
#define WEAPON "[weapon w]\ndamage = 1\nrange = 1\n"

/* The text is called "f". */
bool sample_try(Arena *arena, const char *text, Rules *rules, Diag *diag);
/* Fails the test on an error. */
Rules sample_parse(Arena *arena, const char *text);
const UnitType *sample_type(const Rules *rules, const char *name);
