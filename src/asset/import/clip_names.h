/* Which of a file's animations serves as which clip, judged by the words of their names. */
#pragma once

#include "asset/model.h"

enum { CLIP_MISFIT = INT32_MAX };

/* The lower, the better the name suits the clip. */
int32_t clip_name_misfit(const char *name, ClipKind kind);
