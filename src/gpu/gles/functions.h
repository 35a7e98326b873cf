/* Every OpenGL function that the backend calls, with the middle of its type's name. OpenGL 3.3, OpenGL ES 3.0 and
 * WebGL 2 have them all. They are found at run time, and kept in the Gles struct. */
#pragma once

/* clang-format off */
#define GLES_FUNCTIONS(X) \
    X(glActiveTexture, GLACTIVETEXTURE) \
    X(glAttachShader, GLATTACHSHADER) \
    X(glBindBuffer, GLBINDBUFFER) \
    X(glBindBufferRange, GLBINDBUFFERRANGE) \
    X(glBindFramebuffer, GLBINDFRAMEBUFFER) \
    X(glBindRenderbuffer, GLBINDRENDERBUFFER) \
    X(glBindTexture, GLBINDTEXTURE) \
    X(glBindVertexArray, GLBINDVERTEXARRAY) \
    X(glBlendFunc, GLBLENDFUNC) \
    X(glBlitFramebuffer, GLBLITFRAMEBUFFER) \
    X(glBufferData, GLBUFFERDATA) \
    X(glBufferSubData, GLBUFFERSUBDATA) \
    X(glCheckFramebufferStatus, GLCHECKFRAMEBUFFERSTATUS) \
    X(glClear, GLCLEAR) \
    X(glClearColor, GLCLEARCOLOR) \
    X(glCompileShader, GLCOMPILESHADER) \
    X(glCreateProgram, GLCREATEPROGRAM) \
    X(glCreateShader, GLCREATESHADER) \
    X(glDeleteBuffers, GLDELETEBUFFERS) \
    X(glDeleteFramebuffers, GLDELETEFRAMEBUFFERS) \
    X(glDeleteProgram, GLDELETEPROGRAM) \
    X(glDeleteRenderbuffers, GLDELETERENDERBUFFERS) \
    X(glDeleteShader, GLDELETESHADER) \
    X(glDeleteTextures, GLDELETETEXTURES) \
    X(glDeleteVertexArrays, GLDELETEVERTEXARRAYS) \
    X(glDepthFunc, GLDEPTHFUNC) \
    X(glDepthMask, GLDEPTHMASK) \
    X(glDisable, GLDISABLE) \
    X(glDisableVertexAttribArray, GLDISABLEVERTEXATTRIBARRAY) \
    X(glDrawArraysInstanced, GLDRAWARRAYSINSTANCED) \
    X(glDrawBuffers, GLDRAWBUFFERS) \
    X(glDrawElementsInstanced, GLDRAWELEMENTSINSTANCED) \
    X(glEnable, GLENABLE) \
    X(glEnableVertexAttribArray, GLENABLEVERTEXATTRIBARRAY) \
    X(glFinish, GLFINISH) \
    X(glFlush, GLFLUSH) \
    X(glFramebufferRenderbuffer, GLFRAMEBUFFERRENDERBUFFER) \
    X(glFramebufferTexture2D, GLFRAMEBUFFERTEXTURE2D) \
    X(glGenBuffers, GLGENBUFFERS) \
    X(glGenFramebuffers, GLGENFRAMEBUFFERS) \
    X(glGenRenderbuffers, GLGENRENDERBUFFERS) \
    X(glGenTextures, GLGENTEXTURES) \
    X(glGenVertexArrays, GLGENVERTEXARRAYS) \
    X(glGenerateMipmap, GLGENERATEMIPMAP) \
    X(glGetError, GLGETERROR) \
    X(glGetProgramInfoLog, GLGETPROGRAMINFOLOG) \
    X(glGetProgramiv, GLGETPROGRAMIV) \
    X(glGetShaderInfoLog, GLGETSHADERINFOLOG) \
    X(glGetShaderiv, GLGETSHADERIV) \
    X(glGetString, GLGETSTRING) \
    X(glGetUniformLocation, GLGETUNIFORMLOCATION) \
    X(glLinkProgram, GLLINKPROGRAM) \
    X(glPixelStorei, GLPIXELSTOREI) \
    X(glPolygonOffset, GLPOLYGONOFFSET) \
    X(glReadBuffer, GLREADBUFFER) \
    X(glReadPixels, GLREADPIXELS) \
    X(glRenderbufferStorageMultisample, GLRENDERBUFFERSTORAGEMULTISAMPLE) \
    X(glShaderSource, GLSHADERSOURCE) \
    X(glTexImage2D, GLTEXIMAGE2D) \
    X(glTexParameteri, GLTEXPARAMETERI) \
    X(glTexSubImage2D, GLTEXSUBIMAGE2D) \
    X(glUniform1i, GLUNIFORM1I) \
    X(glUseProgram, GLUSEPROGRAM) \
    X(glVertexAttribDivisor, GLVERTEXATTRIBDIVISOR) \
    X(glVertexAttribPointer, GLVERTEXATTRIBPOINTER) \
    X(glViewport, GLVIEWPORT)
/* clang-format on */

#define GLES_DECLARE(name, NAME) PFN##NAME##PROC name;
