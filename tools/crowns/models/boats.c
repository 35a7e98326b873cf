/* The boats. The waterline is at the origin. */
#include "shapes.h"

enum { STATIONS = 6 };

typedef struct Hull {
    float half_length, half_beam, height;
    float fullness; /* below 1, the ends are blunter */
    Paint planks;
} Hull;

/* `level` runs from the waterline at 0 to the gunwale at 1, which rises toward both ends. */
static vec3s hull_point(const Hull *hull, int station, float level, float across) {
    float along = 2 * (float)station / STATIONS - 1;
    float flare = 0.72F + 0.28F * level;
    return AT(across * flare * hull->half_beam * powf(1 - along * along, hull->fullness),
              level * hull->height * (1 + 0.6F * along * along) - 0.04F, along * hull->half_length * flare);
}

/* A strip of the hull from stem to stern, between two lines that are each a level and a share of the beam. */
static void add_strake(Kit *kit, const Hull *hull, Paint paint, vec2s low, vec2s high, Shown shown) {
    for (int station = 0; station < STATIONS; station++)
        for (int side = 0; side < 2; side++) {
            float sign = side ? -1 : 1;
            vec3s a = hull_point(hull, station + 1 - side, low.x, sign * low.y);
            vec3s b = hull_point(hull, station + side, low.x, sign * low.y);
            vec3s c = hull_point(hull, station + side, high.x, sign * high.y);
            kit_triangle(kit, paint, shown, a, b, c);
            kit_triangle(kit, paint, shown, a, c, hull_point(hull, station + 1 - side, high.x, sign * high.y));
        }
}

static void open_hull(Kit *kit, Hull hull) {
    begin_model(kit, 1);
    kit->seconds[IDLE] = 3;
    kit->seconds[WALK] = 1.2F;
    kit->seconds[DEATH] = 2.5F;
    kit_open(kit, "hull", 0, 0, 0);
    MOVE(kit, WHENEVER, SWING, AXIS_Z, 3);
    MOVE(kit, WHEN_DYING, TOPPLE, AXIS_Z, 55);
    MOVE(kit, WHEN_DYING, TOPPLE, AXIS_X, -20);
    MOVE(kit, WHEN_DYING, DROP, AXIS_Y, -0.5F);
    add_strake(kit, &hull, shaded(hull.planks, 0.75F), (vec2s){{0, 1}}, (vec2s){{0.7F, 1}}, ALWAYS);
    add_strake(kit, &hull, TEAM, (vec2s){{0.7F, 1}}, (vec2s){{1, 1}}, ALWAYS);
    add_strake(kit, &hull, hull.planks, (vec2s){{1, 1}}, (vec2s){{1, 0.82F}}, NEAR);
    add_strake(kit, &hull, TIMBER, (vec2s){{1, 0.82F}}, (vec2s){{0.65F, 0.85F}}, NEAR);
    add_strake(kit, &hull, PALE_WOOD, (vec2s){{0.65F, 0.85F}}, (vec2s){{0.65F, 0}}, NEAR);
    add_strake(kit, &hull, PALE_WOOD, (vec2s){{1, 1}}, (vec2s){{1, 0}}, FAR);
    for (int end = 0; end <= STATIONS; end += STATIONS) {
        vec3s head = hull_point(&hull, end, 1, 0);
        add_rod(kit, TIMBER, hull_point(&hull, end, 0, 0), AT(0, 1.4F * head.y, 1.1F * head.z), 0.09F, NEAR);
    }
}

/* A square sail that bellies forward, in stripes of linen and the player's colour. */
static void add_sail(Kit *kit, float z, float width, float top, int stripes) {
    static const float BELLY[] = {0.06F, 0.2F, 0.22F, 0.08F};
    add_rod(kit, TIMBER, AT(0, 0.1F, z), AT(0, top + 0.25F, z), 0.08F, NEAR);
    add_rod(kit, TIMBER, AT(-0.55F * width, top, z + 0.06F), AT(0.55F * width, top, z + 0.06F), 0.06F, NEAR);
    for (int stripe = 0; stripe < stripes; stripe++) {
        float left = width * ((float)stripe / (float)stripes - 0.5F);
        float right = left + width / (float)stripes;
        for (int row = 0; row < 3; row++) {
            float high = top * (1 - 0.19F * (float)row);
            float low = high - 0.19F * top;
            add_sheet(kit, stripe % 2 ? TEAM : LINEN, NEAR, AT(left, high, z + BELLY[row]),
                      AT(right, high, z + BELLY[row]), AT(right, low, z + BELLY[row + 1]),
                      AT(left, low, z + BELLY[row + 1]));
        }
    }
    add_sheet(kit, TEAM, FAR, AT(-width / 2, top, z), AT(width / 2, top, z), AT(width / 2, 0.43F * top, z + 0.1F),
              AT(-width / 2, 0.43F * top, z + 0.1F));
}

static void fishing_boat(Kit *kit) {
    open_hull(kit, (Hull){1.2F, 0.52F, 0.32F, 0.7F, PLANK});
    kit->seconds[WORK] = 2;
    add_rod(kit, TIMBER, AT(0, 0.1F, 0.35F), AT(0, 1.75F, 0.35F), 0.07F, NEAR);
    add_sheet(kit, LINEN, ALWAYS, AT(0, 1.7F, 0.35F), AT(0, 0.6F, 0.35F), AT(0.55F, 0.65F, -0.8F),
              AT(0.4F, 1.3F, -0.3F));
    add_sheet(kit, TEAM, NEAR, AT(0, 1.7F, 0.38F), AT(0, 0.7F, 0.42F), AT(-0.15F, 0.62F, 1.2F),
              AT(-0.15F, 0.62F, 1.2F));
    kit_open(kit, "load", 0, 0.3F, -0.4F);
    add_lump(kit, PLATE, AT(-0.05F, 0.3F, -0.4F), AT(0.3F, 0.2F, 0.35F), NEAR);
    kit_close(kit);
    kit_open(kit, "net", -0.4F, 0.35F, 0);
    MOVE(kit, WHEN_WORKING, SWING, AXIS_Z, 25);
    add_rod(kit, PALE_WOOD, AT(-0.2F, 0.3F, 0), AT(-0.95F, 0.85F, 0), 0.05F, NEAR);
    ADD(kit, EARTH, {-0.92F, 0.2F, 0}, {0.4F, 0.62F, 0.5F}, .sides = 5, .taper = 1);
}

static void galley(Kit *kit) {
    open_hull(kit, (Hull){1.5F, 0.48F, 0.34F, 0.6F, SHINGLE});
    kit->seconds[ATTACK] = 0.6F;
    add_sail(kit, -0.1F, 1.35F, 1.75F, 5);
    add_spike(kit, GOLD, AT(0, 0.1F, 0.95F), AT(0, 0.1F, 1.7F), 0.2F, NEAR);
    ADD(kit, TIMBER, {0, 0.4F, -1}, {0.56F, 0.26F, 0.45F}, .cap = PLANK);
    ADD(kit, BLACK, {0, 0.52F, 0.95F}, {0.6F, 0.06F, 0.08F});
    ADD(kit, TIMBER, {0, 0.3F, 0.85F}, {0.1F, 0.26F, 0.5F});
    kit_muzzle(kit, 0, 0.6F, 1.1F);
    for (int side = -1; side <= 1; side += 2) {
        float x = 0.45F * (float)side;
        for (int shield = -2; shield < 2; shield++)
            ADD(kit, shield % 2 ? GOLD : TEAM, {x, 0.33F, 0.3F * (float)shield + 0.15F}, {0.24F, 0.05F, 0.24F},
                .sides = 6, .roll = 65 * (float)side);
        kit_open(kit, "oars", x, 0.25F, 0);
        MOVE(kit, WHEN_WALKING, SWING, AXIS_Z, 14 * (float)side);
        MOVE(kit, WHEN_WALKING, SLIDE, AXIS_Z, 0.1F, .phase = 0.25F);
        for (int oar = -2; oar <= 2; oar++)
            add_spike(kit, PALE_WOOD, AT(2.2F * x, 0.04F, 0.3F * (float)oar - 0.15F),
                      AT(0.5F * x, 0.32F, 0.3F * (float)oar), 0.08F, NEAR);
        kit_close(kit);
    }
}

static void transport(Kit *kit) {
    open_hull(kit, (Hull){1.25F, 0.7F, 0.45F, 0.4F, PLANK});
    add_sail(kit, 0.1F, 1.2F, 1.8F, 3);
    ADD(kit, PLANK, {0, 0.3F, -0.72F}, {0.85F, 0.5F, 0.6F}, ALWAYS, .taper = -0.1F, .cap = SHINGLE);
    ADD(kit, TEAM, {0, 0.8F, -0.72F}, {1, 0.24F, 0.7F}, .wedge = 1);
    ADD(kit, TIMBER, {0, 0.28F, 0.55F}, {0.6F, 0.1F, 0.5F}, .cap = HIDE);
    ADD(kit, LEATHER, {0.32F, 0.25F, -0.15F}, {0.25F, 0.3F, 0.25F}, .sides = 6, .cap = PLANK, .twin = true);
}

const Design BOATS[] = {{"fishing-boat", fishing_boat}, {"galley", galley}, {"transport", transport}, {0}};
