#pragma once

#include "replay/replay.h"
#include "save/saved_game.h"
