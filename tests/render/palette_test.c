#include "render/palette.h"
#include "render/vector.h"
#include "test.h"

/* The share of red, beside green, in what each kind of dichromat sees of both (Viénot, Brettel and Mollon, 1999). */
static const float RED_SHARES[] = {0.11238F, 0.29275F};

static vec3s as_seen(Colour colour, float red_share) {
    const float gamma = 2.2F;
    float red = powf((float)colour.r / UINT8_MAX, gamma);
    float yellow = UINT8_MAX * powf(glm_lerp(powf((float)colour.g / UINT8_MAX, gamma), red, red_share), 1 / gamma);
    return vector(yellow, yellow, colour.b);
}

static void eight_players_differ_to_those_who_confuse_red_and_green(void **state) {
    (void)state;
    for (int kind = 0; kind < COUNT_OF(RED_SHARES); kind++)
        for (int a = 1; a <= 8; a++)
            for (int b = 1; b < a; b++) {
                float apart = glms_vec3_distance(as_seen(palette_player(a), RED_SHARES[kind]),
                                                 as_seen(palette_player(b), RED_SHARES[kind]));
                if (apart < 40) fail_msg("players %d and %d are %.0f apart", a, b, (double)apart);
            }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(eight_players_differ_to_those_who_confuse_red_and_green)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
