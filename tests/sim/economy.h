/* A scene whose rules have workers, buildings and two resources. */
#pragma once

#include "sim/scene.h"

enum { ORE, GAS, START_ORE = 1000, START_GAS = 100 };

/* Units with one of each kind of ability and modifier. */
extern const char ABILITY_RULES[];

/* `more_rules` adds to those in economy.c. */
Scene *economy_open(void **state, int32_t width, int32_t depth, const char *more_rules);

Group scene_one(Scene *scene, int player, const char *type, Spot at);
/* The living ones, as of the last tick. */
Group scene_all(Scene *scene, int player, const char *type);
const ViewDetail *scene_detail(const Scene *scene, UnitId id);
const PlayerEconomy *scene_standing(const Scene *scene, int player);
int32_t scene_stock(const Scene *scene, int player, int32_t resource);

/* A type or an upgrade. */
Product scene_product(const Scene *scene, const char *name);
Command scene_build(const Scene *scene, const char *type, Spot at);
Command scene_make(const Scene *scene, const char *product, int32_t count);
Command scene_cast(const Scene *scene, const char *ability, Spot at);
Command command_on(CommandKind kind, Group target);

/* Ticks once with the command, and gives the refusal that it met. */
Refusal scene_try(Scene *scene, Group group, Command command);
#define assert_obeyed(scene, group, ...) assert_int_equal(scene_try(scene, group, __VA_ARGS__), REFUSAL_NONE)
