/* Commands as words, such as "build depot turned" or "autocast heal no", for the C API and for level text. */
#pragma once

#include "view/verbs.h"

/* Takes off `rest` the words that follow the verb of the command's kind, if it has any. */
bool command_take_subject(const Rules *rules, Span *rest, Command *command, Diag *diag);
