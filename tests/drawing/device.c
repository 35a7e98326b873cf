#include "drawing/device.h"

#include "test.h"

Gpu *open_device(int api) {
    Diag diag = {0};
    Gpu *gpu = drawing_open_offscreen(NULL, (Graphics){api, .validate = true}, &diag);
    if (!gpu) fail_msg("%s", diag.text);
    return gpu;
}

void close_device(Gpu *gpu) {
    Diag diag = {0};
    if (!gpu_destroy(gpu, &diag)) fail_msg("%s", diag.text);
}
