/* A command as bytes, for saves, replays and the network: a word with a bit for each field that is not zero, a word for
 * each of those fields, any name and text with a zero after each, and then the units' ids. All are little-endian. */
#pragma once

#include "base/bytes.h"
#include "view/command.h"

void command_encode(const Command *command, ByteWriter *writer);
/* Takes one command from the front of `bytes`, with its units in `arena`. False when it is cut short or has a field
 * that is not known or a text that could not be shown. Whether it makes sense is for the sim to judge. */
bool command_decode(Bytes *bytes, Arena *arena, Command *command);
