/* Keys as a settings file spells them: by what the US layout prints at their place. */
#pragma once

#include "base/text.h"
#include "platform/input.h"

/* Empty for a number that is no key's. */
Phrase key_name(Key key);
/* "none" is KEY_NONE. */
bool key_read(Span word, Key *key, Diag *diag);
