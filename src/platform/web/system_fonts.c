/* A page cannot read the system's fonts, but can draw with them. */
#include "platform/system_fonts.h"

#include <emscripten.h>

EM_JS(float, page_paint_text,
      (const char *text, const char *language, float em, uint8_t *pixels, int width, int height, int x, int y), {
          const into = pixels ? HEAPU8.subarray(pixels, pixels + width * height) : null;
          return Module.page.paintText(UTF8ToString(text), UTF8ToString(language), em, into, width, x, y);
      })

float system_font_paint(const char *text, const char *language, float em, uint8_t *pixels, int width, int height, int x,
                        int y) {
    return page_paint_text(text, language, em, pixels, width, height, x, y);
}
