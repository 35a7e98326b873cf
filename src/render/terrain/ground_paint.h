/* The terrain's textures. The detailed tiers blend its materials at each pixel, from the splat maps. The low tier bakes
 * them once into a picture, shadows and all, and then takes one read of that. */
#pragma once

#include "render/painter.h"
#include "render/scene.h"
#include "render/terrain/ground_light.h"

/* The picture is painted again once the light has stayed the same for this long. */
#define PAINT_REST_SECONDS 0.25

typedef struct GroundPaint {
    const GroundLooks *looks;
    GpuTexture fields[3]; /* two of GroundFields, and one of OwnKinds if the ground is styled */
    int field_count;
    GpuTexture looks_table, looks_atlas, light_texture, picture;
    GroundLight light;
    Grid water; /* FIELD_WATER */
    Lighting painted, wanted;
    double wanted_since;
    bool has_light, has_picture; /* on the GPU */
    bool due;

    /* Only for ground that can change. */
    uint8_t *field_texels[3];
    bool fields_changed;
    GpuTexture last_picture; /* a pass clears its picture, so what stays the same is copied from this one */
    DirtyTiles dirty;        /* of the picture */
} GroundPaint;

GroundPaint ground_paint_make(Arena *arena, Gpu *gpu, const Surface *surface, const Scenery *scenery,
                              const GroundLooks *looks, bool editable);
void ground_paint_destroy(const GroundPaint *paint, Gpu *gpu);
void ground_paint_reshape(GroundPaint *paint, const Surface *surface, const Scenery *scenery, const DirtyTiles *dirty);

/* Call it among a frame's texture updates. It sets `due` if all of the picture must be painted in this frame; if not,
 * only `dirty` must. */
void ground_paint_update(GroundPaint *paint, Gpu *gpu, const Scene *scene);
/* A pass on the picture that looks straight down on the map, with the last one as TEXTURE_GROUND if there is
 * one. End it with gpu_pass_end. */
Pass ground_paint_begin(GroundPaint *paint, Painter *painter, FrameUniforms uniforms);
/* As in shaders/terrain.glsl, materials.glsl, styled_splat.glsl and looks.glsl. */
void ground_paint_bind(const GroundPaint *paint, Pass *pass);
