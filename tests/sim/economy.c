#include "sim/economy.h"

#include <string.h>

static const char RULES[] =
    "[resource ore]\nstart = 1000\norder = 1\n"
    "[resource gas]\nstart = 100\norder = 2\n"
    "[unit vein]\nhealth = 1\nfootprint = 2\nsight = 1\nholds = 1000 ore\nload = 10\nload_time = 2\ncrew = 2\n"
    "[unit pebble]\ninherits = vein\nholds = 25 ore\n"
    "[unit vent]\ninherits = vein\nholds = 1000 gas\nload = 4\n"
    "[unit peon]\nhealth = 40\nradius = 0.3\nspeed = 3\ncost = 50 ore\ntime = 2\nsupply = 1\n"
    "gathers = ore, gas\nbuilds = hall, farm, works, tower\nrepairs = 30\n"
    "[unit hall]\nhealth = 1000\nfootprint = 4\nsight = 12\ncost = 400 ore\ntime = 10\ngives_supply = 10\n"
    "makes = peon\naccepts = ore, gas\n"
    "[unit farm]\nhealth = 200\nfootprint = 2\ncost = 100 ore\ntime = 4\ngives_supply = 100\n"
    "[unit works]\nhealth = 500\nfootprint = 3\ncost = 150 ore, 50 gas\ntime = 5\nrequires = hall\n"
    "makes = soldier, truck, bird, sharp-shot, long-shot, boots\n"
    "[unit tower]\nhealth = 300\nfootprint = 2\ncost = 100 ore\ntime = 6\nweapon = rifle\n"
    "[unit bastion]\ninherits = tower\nfootprint = 8 1\nmade_by = peon\n"
    "[unit soldier]\ninherits = trooper\ncost = 20 ore\ntime = 1\nsupply = 2\ntags = foot\n"
    "[unit truck]\ninherits = hauler\ncost = 10 ore, 60 gas\ntime = 1\nrequires = farm\n"
    "[unit bird]\nhealth = 100\nradius = 0.5\nspeed = 5\nflies = yes\ncost = 30 ore\nweapon = rifle\n"
    "[unit slinger]\ninherits = trooper\nweapon = sling\n"
    "[weapon sling]\ndamage = 10\nrange = 5\nhits = ground\nsplash = 2\nprojectile_speed = 20\n"
    "[upgrade sharp-shot]\ncost = 100 ore\ntime = 2\naffects = foot\ndamage = +50%\narmour = 2\n"
    "[upgrade long-shot]\ncost = 100 ore\nrequires = sharp-shot\nrange = 2\n"
    "[upgrade boots]\naffects = foot\nspeed = +100%\n";

const char ABILITY_RULES[] =
    "[unit medic]\ninherits = walker\nabilities = mend\n"
    "[ability mend]\ntrigger = pulse\ncooldown = 1\narea = 3\nwhom = friends\naffects = foot\nheal = 5\ncost = 1 gas\n"
    "[unit witch]\ninherits = walker\nabilities = snare, bolt, summon, haste\n"
    "[ability snare]\ncooldown = 20\nrange = 6\narea = 2\nwhom = enemies\napplies = slowed\n"
    "[modifier slowed]\nlasts = 4\nspeed = -50%\n"
    "[ability bolt]\ncooldown = 5\nrange = 6\narea = 1\nwhom = enemies\ndamage = 23\ncost = 60 gas\n"
    "[ability summon]\nrange = 4\nspawns = 3 soldier\n"
    "[ability haste]\ncooldown = 9\napplies = hasty\n"
    "[modifier hasty]\nlasts = 2\nspeed = +100%\n"
    "[unit banner]\nhealth = 10\nabilities = rouse\n"
    "[ability rouse]\ntrigger = pulse\narea = 3\nwhom = friends\napplies = roused\n"
    "[modifier roused]\nlasts = 1.5\nfire_rate = +100%\n"
    "[unit viper]\ninherits = trooper\nweapon = fang\n"
    "[weapon fang]\ndamage = 1\nrange = 5\nreload = 60\napplies = poisoned\n"
    "[modifier poisoned]\nlasts = 4\nhealth_per_second = -7\narmour = -4\n"
    "[unit keg]\nhealth = 10\nabilities = burst\n"
    "[ability burst]\ntrigger = death\narea = 1.5\nwhom = friends\ndamage = 30\n"
    "[unit egg]\nhealth = 10\nabilities = hatch\n"
    "[ability hatch]\ntrigger = death\nspawns = 2 mite\n";

Scene *economy_open(void **state, int32_t width, int32_t depth, const char *more_rules) {
    TextFile files[] = {{"economy", RULES, sizeof RULES - 1}, {"more", more_rules, strlen(more_rules)}};
    return scene_open_with(state, width, depth, files, COUNT_OF(files));
}

Group scene_one(Scene *scene, int player, const char *type, Spot at) {
    return scene_spawn(scene, player, type, at, 1, 1);
}

Group scene_all(Scene *scene, int player, const char *type) {
    const ViewUnits *units = &scene->view.units;
    Group group = {ARENA_ARRAY(&scene->arena, UnitId, units->count + 1), 0, player};
    for (int32_t i = 0; i < units->count; i++)
        if (units->player[i] == player && units->type[i] == scene_type(scene, type))
            group.ids[group.count++] = units->id[i];
    return group;
}

const ViewDetail *scene_detail(const Scene *scene, UnitId id) {
    assert_true(scene_has(scene, id));
    return view_detail(&scene->view, id);
}

const PlayerEconomy *scene_standing(const Scene *scene, int player) {
    return world_economy(scene->world, player);
}

int32_t scene_stock(const Scene *scene, int player, int32_t resource) {
    return scene_standing(scene, player)->stock[resource];
}

Product scene_product(const Scene *scene, const char *name) {
    for (int32_t upgrade = 0; upgrade < scene->rules.upgrade_count; upgrade++)
        if (!strcmp(scene->rules.upgrades[upgrade].name, name)) return FIRST_UPGRADE + upgrade;
    return scene_type(scene, name);
}

Command scene_build(const Scene *scene, const char *type, Spot at) {
    return (Command){.kind = COMMAND_BUILD, .product = scene_type(scene, type), .goal = point_of(at)};
}

Command scene_make(const Scene *scene, const char *product, int32_t count) {
    return (Command){.kind = COMMAND_MAKE, .product = scene_product(scene, product), .count = count};
}

Command scene_cast(const Scene *scene, const char *ability, Spot at) {
    int32_t index = 0;
    while (index < scene->rules.ability_count && strcmp(scene->rules.abilities[index].name, ability) != 0) index++;
    assert_true(index < scene->rules.ability_count);
    return (Command){.kind = COMMAND_CAST, .ability = index, .goal = point_of(at)};
}

Command command_on(CommandKind kind, Group target) {
    return (Command){.kind = kind, .target = target.ids[0]};
}

Refusal scene_try(Scene *scene, Group group, Command command) {
    scene_run(scene, 0);
    scene->refused = (Verdict){0};
    scene_command(scene, group, command);
    scene_tick(scene);
    return scene->refused.refusal;
}
