/* The players' colours. */
#pragma once

#include "ui/colour.h"

Colour palette_player(int player);
