/* Adds the interface's pictures and fonts to a pack file. */
#pragma once

#include "client/packs/pack_file.h"
#include "rules/rules.h"

/* Adds the file as it is. An empty path adds nothing. */
void pack_put_asset(PackFile *pack, AssetPath asked);
/* What a match may show: the icons, portraits and ground textures of `rules`, and the pictures under
 * PANEL_PICTURES_FOLDER, which a script may name. */
void pack_put_match_pictures(PackFile *pack, const Rules *rules);
