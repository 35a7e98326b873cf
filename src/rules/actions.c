/* The table of actions. One row gives an action its grammar, its worth and its line in the reference. */
#include "rules/action.h"

const ActionSchema ACTIONS[ACTION_KINDS] = {
    [ACTION_DAMAGE] = {"damage", "AMOUNT [DAMAGE-TYPE]", INTENT_HARM, 0,
                       "Hits the target, through its armour and its pools that absorb."},
    [ACTION_DRAIN] = {"drain", "AMOUNT", INTENT_HARM, 0, "Takes the target's health, whatever protects it."},
    [ACTION_HEAL] = {"heal", "AMOUNT", INTENT_HELP, 0, "Gives the target health."},
    [ACTION_KILL] = {"kill", "", INTENT_HARM, 100, "The target dies."},
    [ACTION_VANISH] = {"vanish", "", INTENT_HARM, 100, "The target is gone, with no death and no triggers."},
    [ACTION_ADD] = {"add", "AMOUNT to STORE", INTENT_HELP, 0,
                    "Adds to a pool of the target, or to a resource of the target's player."},
    [ACTION_TAKE] = {"take", "AMOUNT from STORE", INTENT_HARM, 0, "Takes from one, as far as it has any."},
    [ACTION_SET] = {"set", "STORE to AMOUNT", INTENT_NEUTRAL, 0, "Sets one."},
    [ACTION_APPLY] = {"apply", "MODIFIER", INTENT_NEUTRAL, 0, "Puts a modifier on the target."},
    [ACTION_DISPEL] = {"dispel", "[MODIFIER]", INTENT_NEUTRAL, 10,
                       "Takes a modifier off the target; with none named, all that would wear off."},
    [ACTION_SPAWN] = {"spawn", "[COUNT] UNIT", INTENT_NEUTRAL, 0,
                      "Finished units or buildings appear at the place, for self's player."},
    [ACTION_MORPH] = {"morph", "[into] UNIT", INTENT_NEUTRAL, 0,
                      "The target becomes another type, and keeps its id, orders, pools and share of health."},
    [ACTION_CONVERT] = {"convert", "", INTENT_HARM, 200, "The target goes over to self's player, under a new id."},
    [ACTION_CONTAIN] = {"contain", "", INTENT_NEUTRAL, 50, "The target goes inside self, if self has room for it."},
    [ACTION_RELEASE] = {"release", "", INTENT_NEUTRAL, 0,
                        "The target's cargo comes out. A target that is itself inside comes out."},
    [ACTION_TELEPORT] = {"teleport", "", INTENT_NEUTRAL, 10, "The target jumps to the free ground nearest to the aim."},
    [ACTION_SUMMON] = {"summon", "", INTENT_NEUTRAL, 10, "The target jumps to self's side."},
    [ACTION_PUSH] = {"push", "TILES", INTENT_HARM, 5,
                     "Throws the target away from the middle of the area, or else from self. Walls stop it."},
    [ACTION_PULL] = {"pull", "TILES", INTENT_HARM, 5, "The same, toward it."},
    [ACTION_REVEAL] = {"reveal", "TILES for SECONDS", INTENT_NEUTRAL, 0, "Self's team sees all around the place."},
    [ACTION_DETECT] = {"detect", "TILES for SECONDS", INTENT_NEUTRAL, 0, "The same, and it sees the cloaked there."},
    [ACTION_ORDER] =
        {"order", "ORDER", INTENT_NEUTRAL, 10,
         "Makes the target `stop`, `hold`, `move` or `attack-move` to the aim, `attack` self or `flee` it."},
    [ACTION_FIRE] = {"fire", "WEAPON", INTENT_HARM, 0,
                     "Self shoots at the target, or else at the place. A weapon of its own must be loaded."},
    [ACTION_RESEARCH] = {"research", "UPGRADE", INTENT_HELP, 0, "The target's player gains an upgrade."},
    [ACTION_TELL] = {"tell", "NAME", INTENT_NEUTRAL, 0, "Sends the scripts an event with this name."},
    [ACTION_RUN] = {"run", "ABILITY", INTENT_NEUTRAL, 0,
                    "Runs an ability's actions and plays its effect, with no cost or cooldown."},
    [ACTION_SELF] = {"self", ":", .doc = "Makes self the target."},
    [ACTION_SWAP] = {"swap", ":", .doc = "Self and the target change roles."},
    [ACTION_KILLER] = {"killer", ":", .doc = "At a death, makes the killer the target."},
    [ACTION_CARRIER] = {"carrier", ":", .doc = "Makes the unit that the target is inside the target."},
    [ACTION_CARGO] = {"cargo", "[CONDITION] :", .doc = "Runs for each unit inside the target."},
    [ACTION_IF] = {"if", "CONDITION :", .doc = "Runs if the target fits."},
    [ACTION_CHANCE] = {"chance", "PERCENT :", .doc = "Runs this often."},
    [ACTION_AREA] = {"area", "TILES [CONDITION] :", .doc = "Runs for each unit whose edge is this near to the place."},
    [ACTION_LINE] = {"line", "TILES [CONDITION] :",
                     .doc = "Runs for each other unit whose edge is this near to the line from self to the place."},
    [ACTION_NEAREST] = {"nearest", "[COUNT] within TILES [CONDITION] :",
                        .doc = "Runs for the other units that are nearest to the place."},
    [ACTION_CHAIN] = {"chain", "COUNT within TILES [CONDITION] :",
                      .doc =
                          "Jumps from the target to the nearest unit not yet met, this many times, and runs for each."},
    [ACTION_AFTER] = {"after", "SECONDS :", .doc = "Runs later, even if self has died."},
    [ACTION_REPEAT] = {"repeat", "COUNT every SECONDS :", .doc = "Runs now and then again, this many times in all."},
};

/* NOLINTNEXTLINE(misc-no-recursion): scopes nest at most RULES_MAX_SCOPES deep */
void actions_visit(const Action *list, void (*visit)(const Action *action, void *context), void *context) {
    for (const Action *action = list; action; action = action->next) {
        visit(action, context);
        actions_visit(action->inner, visit, context);
    }
}
