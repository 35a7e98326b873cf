/* What baked models and baked sounds share: a file is known by its first bytes, whatever its name. */
#pragma once

#include "base/archive.h"

bool baked_file_is(const char *path, const Format *format);
/* As archive_open, with the error put at `name`. */
bool baked_open(Bytes file, const Format *format, const char *name, Bytes *entries, Diag *diag);
