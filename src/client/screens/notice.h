/* A panel that tells the player of faults. */
#pragma once

#include "client/app.h"

void notice_enter(App *app, const Diag *faults);
