#include "client/mechanics.h"

static const char RULES[] =
    "[game]\nstart = camp\n"
    "[resource gold]\nstart = 900\n"
    "[faction order]\n"
    "[faction wild]\n"
    "[pool shields]\nabsorbs = 100%\n"
    "[pool mana]\ncolour = #c080ff\n"
    "[pool bolts]\nshown = pips\ncolour = #ffd060\n"
    "[pool fame]\nshown = number\nstart = 12\n"
    "[pool secret]\nshown = hidden\n"
    "[unit camp]\nhealth = 900\nfootprint = 3\nsight = 20\ngives_supply = 50\nmakes = wolf, militia, guard, drill, "
    "champion\n"
    "[unit wolf]\nhealth = 30\nspeed = 4\nrequires = wild\n"
    "[unit militia]\nhealth = 40\nspeed = 3\ncost = 100 gold\ntime = 10\nsupply = 1\nrequires = order, not drill\n"
    "[unit guard]\nhealth = 50\nspeed = 3\ncost = 100 gold\ntime = 10\nsupply = 1\nrequires = drill\n"
    "[unit champion]\nhealth = 90\nspeed = 3\nrequires = count champion < 1\n"
    "[upgrade drill]\naffects = guard\nhealth = +100%\nprice = -25%\nbuild_time = -3\nbatch = +2\n"
    "[unit serf]\nhealth = 40\nspeed = 4\nbuilds = shrine\n"
    "[unit shrine]\nhealth = 100\nfootprint = 2\nsite = near 4 (own and camp)\n"
    "[unit bunker]\nhealth = 300\nfootprint = 2\ncapacity = 12\ncargo_fires = yes\n"
    "[unit wagon]\nhealth = 100\nradius = 0.7\nspeed = 4\ncapacity = 2\n"
    "[unit priest]\nhealth = 50\nspeed = 3\npools = 20 shields, 100 mana, 3 bolts, 99 fame, 5 secret\nabilities = "
    "mend, preach, veil, rally-cry, study\n"
    "[ability mend]\ntargets = friend and damaged\nautocast = friend and health < 10%\nrange = 6\ndo = heal 7\n"
    "[ability preach]\ntargets = enemy and not building\nrange = 9\ncost = 80 mana\ndo = convert\n"
    "[ability veil]\ntrigger = toggle\napplies = veiled\n"
    "[modifier veiled]\nflags = cloaked\n"
    "[ability rally-cry]\nwhen = health < 50%\ndo = area 2 friend: heal 5\n"
    "[ability study]\ndo = apply learned\n"
    "[modifier learned]\nlasts = 3\nstacks = 3\nrank = yes\nabilities = trance\n"
    "[ability trance]\ndo = apply dazed\n"
    "[modifier dazed]\nlasts = 2\nflags = stunned\n"
    "[unit cart]\nhealth = 80\nspeed = 2\nabilities = deploy\n"
    "[ability deploy]\ndo = morph into mortar\n"
    "[unit mortar]\nhealth = 80\nweapon = shell, dart\nabilities = pack-up\n"
    "[ability pack-up]\ndo = morph into cart\n"
    "[weapon shell]\ndamage = 30\nrange = 9\nmin_range = 3\nhits = ground\n"
    "[weapon dart]\ndamage = 4\nrange = 5\nhits = air\n"
    "[unit squire]\nhealth = 50\nspeed = 3\nmodifiers = equipped\n"
    "[modifier equipped]\nweapon = shell\ncapacity = +1\n"
    "[unit bard]\nhealth = 50\nspeed = 3\nabilities = echo\n"
    "[ability echo]\ndo = run echo\n"
    "[unit dummy]\nhealth = 500\nspeed = 1\n";

Pilot *mechanics_start(Pilot *pilot, const char *level) {
    pilot->rules_text = RULES;
    return pilot_start(pilot, level);
}

const ViewDetail *mechanics_detail(const Pilot *pilot, int player, const char *type) {
    int32_t row = pilot_row(pilot, player, type);
    assert_true(row >= 0);
    return view_detail(&pilot->view, pilot->view.units.id[row]);
}

void mechanics_rest_on(Pilot *pilot, vec2s pixel) {
    pilot_hover(pilot, pixel);
    pilot_frame(pilot);
    pilot->seconds += 2;
    pilot_frame(pilot);
}

vec2s mechanics_button(const Pilot *pilot, int key) {
    return pilot_widget(pilot, "hotkey", (int)bindings_hotkey(&pilot->settings.bindings, (Key)key));
}
