/* A context with no display, through EGL. */
#include "gpu/gles/gles.h"

#include <EGL/egl.h>
#include <EGL/eglext.h>

static void release(void *display) {
    eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglTerminate(display);
}

bool gles_open_offscreen(GpuGlesContext *context, Diag *diag) {
    static const EGLint VERSION[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE};
    EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, NULL);
    if (display && eglInitialize(display, NULL, NULL)) {
        EGLContext made = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, VERSION);
        *context = (GpuGlesContext){.self = display, .release = release};
        if (made && eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, made)) return true;
        release(display);
    }
    return diag_error(diag, NOWHERE,
                      "no driver here offers OpenGL ES 3.0 without a display; install your graphics card's (Debian: "
                      "libegl-mesa0 and libgl1-mesa-dri)");
}
