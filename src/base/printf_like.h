/* Makes the compiler check a function's printf format against its arguments, both given by position. */
#pragma once

/* To MinGW's gcc, `printf` means the dialect of Microsoft's old library, which has no %zu. Ours is MinGW's own. */
#if defined(__MINGW32__) && !defined(__clang__)
#define PRINTF_LIKE(place, first) __attribute__((format(gnu_printf, place, first)))
#else
#define PRINTF_LIKE(place, first) __attribute__((format(printf, place, first)))
#endif
