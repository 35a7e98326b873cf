/* Gives a Windows program a game's name and icon. */
#pragma once

#include "asset/image.h"
#include "base/bytes.h"

/* `title` as a name that Windows, and so every system, takes for a file. */
const char *windows_file_name(Arena *arena, const char *title);

/* Replaces the resources of a stripped 64-bit `program` by its manifest, `icon` if that has texels, and `title`. False
 * if it is no such program. */
bool windows_program_brand(Arena *arena, Bytes *program, const char *title, const Image *icon);
