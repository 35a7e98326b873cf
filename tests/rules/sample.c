#include "rules/sample.h"

#include <string.h>

const char SAMPLE_RULES[] =
    "# Both kinds of comment.\n"
    "[game] ; the whole\n"
    "title = Siege\nabout = Hold out.\nstart = keep, 3 walker\nsupply_cap = 90\nunit_limit = 700\n"
    "vital = building\ngoal = 5000 gold\ntime_limit = 1200\n\n"
    "[resource wood]\ntitle = Timber\nabout = Burns.\nstart = 40\ncolour = #80a0fF\norder = 1\n"
    "[resource gold]\n"
    "[unit Walker]\n"
    "title = Tall walker\nabout = On legs.\nmodel = art\\legs.glb\nhealth = 120\narmour=2\nradius = 0.75\n"
    "speed = 2.5\nflies = yes\nsight = 3\nleash = 4.5\ntags = heavy, metal\nweapon = Mortar\nabilities = hatch, burst\n"
    "cost = 50 wood, 25 gold\nrequires = keep, steel\ntime = 6\nsupply = 4\nbuilds = keep\nrepairs = 9\n"
    "gathers = gold\ndeath_effect = Topple\n"
    "[unit keep]\nhealth = 900\nfootprint = 4\ngives_supply = 30\nmakes = walker\naccepts = wood, gold\n"
    "[unit mine]\nhealth = 1\nfootprint = 2\nholds = 1500 gold\nload = 8\nload_time = 2\ncrew = 3\nmade_by = walker\n"
    "[ weapon mortar ]\n"
    "damage = 30\nrange = 20 # past its sight\nreload = 2.5\nprojectile_speed = 14\nsplash = 1.25\nhits = ground\n"
    "bonus = 7\nbonus_against = metal, building\napplies = dazed\nsound = sounds/thud.ogg\n"
    "muzzle_effect = bang\ntracer_effect = ball\ntrail_effect = none\nimpact_effect = crater\n"
    "[ability hatch]\n"
    "title = Lay eggs\nabout = Two more.\ncost = 10 gold\nrequires = steel\ncooldown = 20\nrange = 6\narea = 1.5\n"
    "whom = enemies\naffects = heavy\nheal = 11\ndamage = 12\napplies = dazed\nspawns = 2 walker\neffect = shells\n"
    "[movement skimmer]\n"
    "grass = 90%\ndirt = 150%\nsand = 80%\nrock = 70%\nshallow_water = 60%\ndeep_water = 50%\nforest = 40%\n"
    "crags = 30%\ncrosses_cliffs = yes\nflies = yes\n"
    "[unit wharf]\nhealth = 1\nfootprint = 1\nbuilt_on = skimmer\nbuilt_beside = ground\nwalkable = yes\n"
    "[unit wisp]\nhealth = 1\nmovement = skimmer\n"
    "[unit yett]\nhealth = 1\nfootprint = 1\ngate = yes\n"
    "[ability burst]\ntrigger = death\n"
    "[modifier dazed]\n"
    "title = Stunned\nabout = Slow.\nlasts = 3\nhealth_per_second = -2\ndamage = -10%\nfire_rate = +20 %\n"
    "speed = -50%\narmour = -1\neffect = birds\n"
    "[upgrade steel]\n"
    "title = Hard steel\nabout = Better.\ncost = 200 wood\nrequires = keep\ntime = 40\naffects = metal\ndamage = 15%\n"
    "fire_rate = 5%\nspeed = 25%\narmour = +3\nrange = +0.5\nmade_by = keep\n";

bool sample_try(Arena *arena, const char *text, Rules *rules, Diag *diag) {
    return rules_parse(arena, &(TextFile){"f", text, strlen(text)}, 1, rules, diag);
}

Rules sample_parse(Arena *arena, const char *text) {
    Rules rules;
    Diag diag = {0};
    if (!sample_try(arena, text, &rules, &diag)) fail_msg("%s", diag.text);
    return rules;
}

const UnitType *sample_type(const Rules *rules, const char *name) {
    int32_t index = rules_find_type(rules, name);
    assert_true(index >= 0);
    return &rules->types[index];
}
