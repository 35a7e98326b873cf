/* A folder for one test to work in. */
#pragma once

#include "base/arena.h"
#include "test.h"

/* A test that runs in a new, empty working directory, and whose state is an Arena. */
#define SCRATCH_TEST(test) cmocka_unit_test_setup_teardown(test, scratch_enter, scratch_leave)

int scratch_enter(void **state);
int scratch_leave(void **state);

/* Makes the folders on the way too. */
void scratch_write(const char *path, const char *text);
char *scratch_read(Arena *arena, const char *path);
/* How many files and folders the working directory holds. */
int scratch_count(void);
