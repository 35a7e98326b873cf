/* Serializes commands, for saves, replays and the network. A command is a mask of the fields that are not zero, a
 * number for each of those, any name and text with a zero after each, and its units as runs of ids. Numbers are
 * varints, so an order to a whole army is small. The units come back sorted. */
#pragma once

#include "base/bytes.h"
#include "view/command.h"

void command_encode(const Command *command, ByteWriter *writer);
/* Takes one command from the front of `bytes`, with its units in `arena`. False when it is cut short or has a field
 * that is not known or a text that could not be shown. Whether it makes sense is for the sim to judge. */
bool command_decode(Bytes *bytes, Arena *arena, Command *command);

/* A few bytes can name many units, so a reader says how many it will take in all. */
enum { TURN_MAX_COMMANDS = 1 << 18, TURN_MAX_UNITS = 32 * MAX_UNITS };
void turn_encode(Turn turn, ByteWriter *writer);
bool turn_decode(Bytes *bytes, Arena *arena, int32_t max_units, Turn *turn);
