/* A panel that tells the player of errors. */
#pragma once

#include "client/app.h"

void notice_enter(App *app, const Diag *errors);
