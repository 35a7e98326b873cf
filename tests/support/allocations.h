/* Counts the heap allocations of our own code, in a program that links with test_allocations. */
#pragma once

extern int allocations;
