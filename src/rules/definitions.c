/* The list of one kind's sections, with a hash table that finds them by name. */
#include "rules/parser.h"

#include <stdlib.h>
#include <string.h>

enum { BUCKETS = 2 * RULES_MAX_TYPES };

/* The bucket that holds the name, or else the empty one where it belongs. The hash ignores case, as span_is does. */
static int16_t *bucket_of(const DefinitionList *definitions, Span name) {
    uint32_t hash = 0;
    for (int at = 0; at < name.size; at++) hash = (hash ^ (uint8_t)(name.bytes[at] | 0x20)) * 0x9e3779b1U;
    for (uint32_t index = (hash >> 16) % BUCKETS;; index = (index + 1) % BUCKETS) {
        int16_t *bucket = &definitions->buckets[index];
        if (!*bucket || span_is(name, definitions->definitions[*bucket - 1]->name)) return bucket;
    }
}

static void index_names(const DefinitionList *definitions) {
    memset(definitions->buckets, 0, BUCKETS * sizeof *definitions->buckets);
    for (int32_t index = 0; index < definitions->count; index++)
        *bucket_of(definitions, span_of(definitions->definitions[index]->name)) = (int16_t)(index + 1);
}

int32_t definitions_find(const DefinitionList *definitions, Span name) {
    return definitions->count ? *bucket_of(definitions, name) - 1 : -1;
}

void definitions_add(DefinitionList *definitions, Arena *scratch, Definition *definition) {
    if (!definitions->definitions) {
        definitions->definitions = ARENA_ARRAY(scratch, Definition *, RULES_MAX_TYPES);
        definitions->buckets = ARENA_ARRAY(scratch, int16_t, BUCKETS);
    }
    definitions->definitions[definitions->count++] = definition;
    *bucket_of(definitions, span_of(definition->name)) = (int16_t)definitions->count;
}

void definitions_drop_built_in(DefinitionList *definitions, const char *name) {
    int32_t earlier = definitions_find(definitions, span_of(name));
    if (earlier < 0 || !definitions->definitions[earlier]->built_in) return;
    definitions->definitions[earlier] = definitions->definitions[--definitions->count];
    index_names(definitions);
}

/* Only resources have an order, and only once they are resolved. */
static int compare_definitions(const void *first, const void *second) {
    const Definition *a = *(const Definition *const *)first;
    const Definition *b = *(const Definition *const *)second;
    return a->values.order != b->values.order ? a->values.order - b->values.order : strcmp(a->name, b->name);
}

void definitions_sort(DefinitionList *definitions) {
    if (!definitions->count) return;
    qsort(definitions->definitions, (size_t)definitions->count, sizeof(Definition *), compare_definitions);
    index_names(definitions);
}
