/* The commands that move an army and make it fight. */
#pragma once

#include "sim/commands.h"

CommandHandler travel_command, attack_command, hold_command, stop_command, stance_command;
