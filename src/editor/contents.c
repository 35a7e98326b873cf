#include "editor/contents.h"

static bool tidy(char *prose) {
    Span kept = span_slice(span_of(prose), 0, (int)strlen(prose));
    memmove(prose, kept.bytes, (size_t)kept.size);
    prose[kept.size] = '\0';
    for (Span rest = span_of(prose); rest.size;)
        if (span_is(span_take_word(&rest), "#")) return false;
    return true;
}

bool details_tidy(Details *details) {
    return tidy(details->title) && tidy(details->about) && tidy(details->script);
}
