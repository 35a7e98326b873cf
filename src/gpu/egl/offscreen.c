/* An OpenGL context with no display, through EGL. */
#include "gpu/gles/gles.h"

#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <stdlib.h>

/* clang-format off */
#define EGL_FUNCTIONS(X) \
    X(eglBindAPI, EGLBINDAPI) \
    X(eglCreateContext, EGLCREATECONTEXT) \
    X(eglGetPlatformDisplay, EGLGETPLATFORMDISPLAY) \
    X(eglGetProcAddress, EGLGETPROCADDRESS) \
    X(eglInitialize, EGLINITIALIZE) \
    X(eglMakeCurrent, EGLMAKECURRENT) \
    X(eglTerminate, EGLTERMINATE)
/* clang-format on */
#define DECLARE(name, NAME) PFN##NAME##PROC name;
#define LOAD(name, NAME) whole &= (egl->name = (PFN##NAME##PROC)shared_library_function(library, #name)) != NULL;

typedef struct Egl {
    EGL_FUNCTIONS(DECLARE)
    EGLDisplay display;
} Egl;

static bool load(Egl *egl, SharedLibrary *library) {
    bool whole = true;
    EGL_FUNCTIONS(LOAD)
    return whole;
}

static void release(void *self) {
    Egl *egl = self;
    if (egl->display) {
        egl->eglMakeCurrent(egl->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        egl->eglTerminate(egl->display);
    }
    free(egl);
}

static bool make_context(Egl *egl, bool desktop) {
    /* The core profile is the default. */
    const EGLint version[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, desktop ? 3 : 0, EGL_NONE};
    egl->display = egl->eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, NULL);
    if (!egl->display || !egl->eglInitialize(egl->display, NULL, NULL) ||
        !egl->eglBindAPI(desktop ? EGL_OPENGL_API : EGL_OPENGL_ES_API))
        return false;
    EGLContext made = egl->eglCreateContext(egl->display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, version);
    return made && egl->eglMakeCurrent(egl->display, EGL_NO_SURFACE, EGL_NO_SURFACE, made);
}

bool gles_open_offscreen(GpuGlesContext *context, bool desktop, Diag *diag) {
    SharedLibrary *library = shared_library_open("EGL", 1, diag);
    if (!library) return false;
    Egl *egl = calloc(1, sizeof *egl);
    if (!egl) return diag_error(diag, NOWHERE, "out of memory");
    if (load(egl, library) && make_context(egl, desktop)) {
        *context = (GpuGlesContext){egl, egl->eglGetProcAddress, .release = release};
        return true;
    }
    release(egl);
    return diag_error(diag, NOWHERE, "no %s driver was found that needs no display",
                      desktop ? "OpenGL 3.3" : "OpenGL ES 3.0");
}
