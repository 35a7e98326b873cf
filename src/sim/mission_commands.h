/* The commands that only the host may give, with which a mission changes the world. */
#pragma once

#include "sim/commands.h"

/* Its units may be anyone's. */
CommandHandler mission_command;
