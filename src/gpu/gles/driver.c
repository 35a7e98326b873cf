/* Loads a context's functions, and finds out what kind of OpenGL it is and what draws for it. */
#include "base/fixed.h"
#include "gpu/gles/state.h"

#include <stdio.h>
#include <string.h>

#ifdef __EMSCRIPTEN__
#include <emscripten/html5.h>

#define LOAD(name, NAME) gl->name = name;

/* Chromium's GL_RENDERER is "WebKit WebGL" whatever the driver. */
static GLenum renderer_query(void) {
    enum { UNMASKED_RENDERER_WEBGL = 0x9246 };
    return emscripten_webgl_enable_extension(emscripten_webgl_get_current_context(), "WEBGL_debug_renderer_info")
               ? UNMASKED_RENDERER_WEBGL
               : GL_RENDERER;
}
#else
#define LOAD(name, NAME) gl->name = (PFN##NAME##PROC)gl->context.find_function(#name);

static GLenum renderer_query(void) {
    return GL_RENDERER;
}
#endif

#define NOTE_IF_MISSING(name, NAME) missing = gl->name ? missing : #name;

/* OpenGL has no way to ask but by name. */
static bool names_software(const char *renderer) {
    static const char *const NAMES[] = {"llvmpipe", "softpipe", "SwiftShader", "Basic Render Driver",
                                        "Software Renderer"};
    for (int i = 0; i < COUNT_OF(NAMES); i++)
        if (strstr(renderer, NAMES[i])) return true;
    return false;
}

bool gles_load_driver(Gles *gl, Diag *diag) {
    static const char *const DIALECTS[] = {
        [GLES_EMBEDDED] = "OpenGL ES", [GLES_DESKTOP] = "OpenGL", [GLES_WEB] = "WebGL"};
    const char *missing = NULL;
    GLES_FUNCTIONS(LOAD)
    GLES_FUNCTIONS(NOTE_IF_MISSING)
    if (missing) return diag_error(diag, NOWHERE, "the OpenGL driver is too old: it has no %s", missing);
    const char *version = (const char *)gl->glGetString(GL_VERSION);
    const char *renderer = (const char *)gl->glGetString(renderer_query());
    if (!version || !renderer) return diag_error(diag, NOWHERE, "the OpenGL driver does not answer");
    gl->dialect = strstr(version, "WebGL") ? GLES_WEB : strstr(version, "OpenGL ES") ? GLES_EMBEDDED : GLES_DESKTOP;
    (void)snprintf(gl->gpu.name, sizeof gl->gpu.name, "%s: %.100s", DIALECTS[gl->dialect], renderer);
#ifdef __EMSCRIPTEN__
    emscripten_webgl_enable_extension(emscripten_webgl_get_current_context(), "EXT_color_buffer_float");
#endif
    gl->gpu.software = names_software(renderer);
    return true;
}
