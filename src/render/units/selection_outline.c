/* Each unit spreads its weight over the four nodes round it, and marching squares traces one level of that density.
 * The density changes smoothly as units walk, and so does the line. */
#include "render/units/selection_outline.h"

#include <string.h>

/* A lone unit gives its nearest node at least a quarter. The cap keeps the line near the edge of a dense crowd. */
#define TRACED_DENSITY 0.22F
#define MOST_DENSITY 0.45F

static const Colour LINE = COLOUR(0xf0ffe8);

/* The grid lies on multiples of its spacing, so that the line holds still while the camera pans. */
typedef struct OutlineGrid {
    int32_t spacing; /* in tiles */
    int32_t x0, z0;  /* the first node, in spacings */
    int32_t columns, rows;
} OutlineGrid;

static OutlineGrid grid_over(TileBox ground, const Eye *eye) {
    enum { LEAST_PIXELS = 4, BORDER = 5 };
    int32_t width = ground.x1 - ground.x0;
    int32_t depth = ground.z1 - ground.z0;
    int32_t spacing = 2;
    while (int_max(width, depth) / spacing + BORDER > OUTLINE_SIDE ||
           ((float)spacing * eye->focus_scale < LEAST_PIXELS && spacing < width))
        spacing *= 2;
    return (OutlineGrid){spacing, ground.x0 / spacing - 1, ground.z0 / spacing - 1, width / spacing + BORDER,
                         depth / spacing + BORDER};
}

/* Returns how many units it has spread. */
static int32_t spread_units(SelectionOutline *outline, const Scene *scene, OutlineGrid grid, TileBox ground) {
    const ViewUnits *units = &scene->view->units;
    int32_t count = 0;
    memset(outline->density, 0, (size_t)grid.rows * sizeof outline->density[0]);
    for (const int32_t *row = scene->selected_rows; row < scene->selected_rows + scene->selected_count; row++) {
        vec3s at = vector_interpolate(units->was_at[*row], units->at[*row], scene->interpolation);
        if (!box_contains(ground, (Tile){(int32_t)at.x, (int32_t)at.z})) continue;
        float x = at.x / (float)grid.spacing - (float)grid.x0;
        float z = at.z / (float)grid.spacing - (float)grid.z0;
        float *north = &outline->density[(int)z][(int)x];
        float *south = &outline->density[(int)z + 1][(int)x];
        x -= (float)(int)x;
        z -= (float)(int)z;
        north[0] += (1 - x) * (1 - z);
        north[1] += x * (1 - z);
        south[0] += (1 - x) * z;
        south[1] += x * z;
        count++;
    }
    return count;
}

static void trace_cell(const SelectionOutline *outline, Canvas *canvas, OutlineGrid grid, int32_t x, int32_t z) {
    static const Tile CORNERS[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    vec3s crossings[COUNT_OF(CORNERS)];
    int count = 0;
    for (int side = 0; side < COUNT_OF(CORNERS); side++) {
        Tile from = CORNERS[side];
        Tile to = CORNERS[(side + 1) % COUNT_OF(CORNERS)];
        float first = glm_min(outline->density[z + from.z][x + from.x], MOST_DENSITY);
        float second = glm_min(outline->density[z + to.z][x + to.x], MOST_DENSITY);
        if ((first < TRACED_DENSITY) == (second < TRACED_DENSITY)) continue;
        float share = (TRACED_DENSITY - first) / (second - first);
        vec3s *at = &crossings[count++];
        at->x = ((float)(grid.x0 + x + from.x) + share * (float)(to.x - from.x)) * (float)grid.spacing;
        at->z = ((float)(grid.z0 + z + from.z) + share * (float)(to.z - from.z)) * (float)grid.spacing;
        at->y = surface_height(canvas->surface, at->x, at->z);
    }
    float pixels = glm_max(canvas->scene->eye->height / 450, 1.2F);
    for (int i = 0; i + 1 < count; i += 2)
        canvas_add_stroke(canvas, crossings[i], crossings[i + 1], pixels, -1, LINE, SPRITES_TOP);
}

bool selection_outline_add(SelectionOutline *outline, Canvas *canvas, TileBox ground) {
    const Scene *scene = canvas->scene;
    if (scene->selected_count <= MOST_SELECTION_RINGS || ground.x1 <= ground.x0 || ground.z1 <= ground.z0) return false;
    OutlineGrid grid = grid_over(ground, scene->eye);
    if (spread_units(outline, scene, grid, ground) <= MOST_SELECTION_RINGS) return false;
    for (int32_t z = 0; z + 1 < grid.rows; z++)
        for (int32_t x = 0; x + 1 < grid.columns; x++) trace_cell(outline, canvas, grid, x, z);
    return true;
}
