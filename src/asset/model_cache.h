/* Models by path, each read once and kept in an arena of its own. */
#pragma once

#include "asset/model.h"

typedef struct CachedModel CachedModel;

/* Zeroed, it is empty. */
typedef struct ModelCache {
    const char *fence; /* the folder that no model may read outside, or NULL */
    CachedModel *newest;
} ModelCache;

/* Never NULL: a file that cannot be read gives a placeholder, and its reason the first time. So does a NULL path, but
 * with no reason. */
const Model *model_cache_get(ModelCache *cache, const char *path, Diag *diag);
void model_cache_free(ModelCache *cache);
