/* Makes the compiler check a function's printf format against its arguments, both given by position. */
#pragma once

/* To MinGW, `printf` means the dialect of Microsoft's old library, which has no %zu. Ours is MinGW's own. */
#ifdef __MINGW32__
#define PRINTF_LIKE(place, first) __attribute__((format(gnu_printf, place, first)))
#else
#define PRINTF_LIKE(place, first) __attribute__((format(printf, place, first)))
#endif
