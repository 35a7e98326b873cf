/* Puts a pack's files in their folder: all of them or none, and over nothing but those of an earlier pack. */
#pragma once

#include "client/packs/pack_file.h"

/* Refuses all but a folder that is missing, empty or an earlier pack. */
bool pack_folder_is_free(const char *folder, Diag *diag);
/* Writes to a folder that pack_folder_is_free accepts. What the earlier pack had and this one lacks is removed, and
 * anything else there is left alone. */
bool pack_folder_write(const char *folder, PackEntries files, Diag *diag);
