#include "base/model_options.h"

const char *const CLIP_EVENTS[CLIP_COUNT] = {"idle", "walk", "attack", "work", "death", "cast", "hit", "birth"};

const ModelOptions *model_book_find(const ModelBook *book, const char *name) {
    for (int32_t i = 0; book && i < book->count; i++)
        if (span_is(span_of(name), book->sections[i].name)) return &book->sections[i];
    return NULL;
}

const char *model_baked_path(Arena *arena, const ModelBook *book, const char *name) {
    const ModelOptions *section = model_book_find(book, name);
    return section ? arena_format(arena, "models/%s.baked", section->name) : name;
}
