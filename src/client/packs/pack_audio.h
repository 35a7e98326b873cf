/* Puts a game's audio into a pack file, baked. */
#pragma once

#include "client/packs/pack_file.h"
#include "rules/rules.h"

/* What a guest needs: the weapons' sounds, the voices that the rules name, and all of `sounds`, since a script may ask
 * for any of those. */
void pack_put_match_audio(PackFile *pack, const Rules *rules);
/* Music, ambience and speech, which are too large to send before a match. They are marked as deferred. */
void pack_put_streamed_audio(PackFile *pack);
