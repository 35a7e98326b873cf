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
    "speed = 2.5\nflies = yes\nsight = 3\nleash = 4.5\nmax_detour = 9\n"
    "tags = heavy, metal\nweapon = Mortar\nabilities = hatch, burst\n"
    "cost = 50 wood, 25 gold\nrequires = keep, steel\ntime = 6\nsupply = 4\nbuilds = keep\nrepairs = 9\n"
    "gathers = gold\ndeath_effect = Topple\nvoice = serf\nmove_effect = Stomp\n"
    "[unit keep]\nhealth = 900\nfootprint = 4\ngives_supply = 30\nmakes = walker\naccepts = wood, gold\n"
    "arm_model = art/rampart.glb\n"
    "[unit mine]\nhealth = 1\nfootprint = 2\nholds = 1500 gold\nload = 8\nload_time = 2\ncrew = 3\nmade_by = walker\n"
    "generated_as = 2 start\n"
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

const char SAMPLE_MECHANICS[] =
    "[game]\ndamage_types = fire, frost\n"
    "[resource gold]\n"
    "[pool mana]\ntitle = Magic\nabout = For spells.\nstart = 25%\nrate = 0.5\ndelay = 2\nabsorbs = 50%\n"
    "shown = pips\npublic = yes\ncolour = #102030\n"
    "[pool zeal]\norder = 1\n"
    "[option weather]\ntitle = Sky\nabout = Wet or dry.\nchoices = dry, wet\n"
    "[option wind]\nchoices = calm, gale\norder = 1\n"
    "[faction north]\ntitle = Northmen\nabout = Hardy.\nstart = 2 mage\nhealth = +10%\n"
    "[unit mage]\nhealth = 50\nspeed = 2\nweapon = wand, staff\nabilities = bolt\npools = 100 mana\n"
    "modifiers = wise\nflags = detecting\nresists = 2 fire, 50% frost\nsize = 2\nbatch = 3\n"
    "[unit tower]\nhealth = 500\nfootprint = 2\ncapacity = 4\ncarries = mage\ncargo_fires = yes\n"
    "cargo_survives = no\nsite = near 6 own\n"
    "[unit farm]\nhealth = 50\nfootprint = 2\nholds = 100 gold\nprivate = yes\n"
    "[weapon staff]\ndamage = 1\nrange = 1\n"
    "[weapon wand]\ntitle = Oak wand\nabout = Sparks.\ndamage = 5\ndamage_type = fire\nrange = 6\nmin_range = 1\n"
    "windup = 0.5\nburst = 3\nburst_gap = 0.2\nfires_moving = yes\ncost = 1 mana\nwhile = health > 10\n"
    "accuracy = 80%\nspread = 0.5\nsplash = 1\nfalloff = 50%\nfriendly_fire = yes\nprefers = mage\n"
    "prefers = building\nagainst = building: +50%\nagainst = wise: -1\non_hit = self: heal 50% of damage\n"
    "on_impact = reveal 2 for 1\n"
    "[ability bolt]\nrange = 5\ndo = damage 10 frost\ndo = chain 2 within 3 enemy: damage 5\nwhen = not moving\n"
    "targets = enemy\nautocast = enemy and damaged\nwindup = 1\n"
    "[ability chant]\nrepeats = yes\n"
    "[modifier wise]\nwhile = mana >= 50%\nstacks = 3\nflags = cloaked\ntags = sage\nweapon = staff\n"
    "abilities = chant\non_pulse = add 1 to gold\nperiod = 2\non_end = take 5 from mana\n"
    "on_death = killer: drain 5\nrank = yes\n"
    "[upgrade levy]\nautomatic = yes\nrequires = weather is wet\nraises_supply_cap = 5\nraises_unit_limit = 7\n"
    "raises_time_limit = 60\n"
    "[upgrade lore]\nautomatic = yes\nrequires = north, weather is wet or count mage >= 3\nprice = -10%, -5 gold\n"
    "build_time = -1\nbatch = +1\nsupply = +1\ngives_supply = +5\nonly = wand, bolt\nhealth = +5, +10%\n"
    "resists = +1 fire\ndamage_taken = -10%\nsight = +1\nmin_range = -0.5\nsplash = +0.5\naccuracy = +10\n"
    "burst = +1\npower = +20%\ncooldown = -25%\ncast_range = +1\npool_max = +50 mana\npool_rate = +0.25 mana\n"
    "gather_rate = +20% gold\nload = +2\nwork_rate = +15%\ncapacity = +2\n";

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
