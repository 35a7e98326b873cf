-- Holdout: build a colony from nothing, and hold it for thirty days.

local chores = require "chores"
local survival = require "survival"

---@type Plan
local PLAN = {
    title = "Holdout",
    days = 30,
    briefing = {
        "The infected have the whole country, but for this valley. A relief column is thirty days away.",
        "Put up tents, whose rent pays for everything. Wall off the four passes before the waves come, and put "
            .. "towers and soldiers behind the walls.",
        "Gunfire draws the infected, and bows hardly do. Whoever they kill joins them, and so does every house that "
            .. "they break.",
    },
    advice = {
        "Select a colonist and build tents, as many as you can. Train more colonists at the headquarters, for timber.",
        "Rangers can clear the valley quietly. Then build a barracks, and drag a palisade across each pass.",
        [6] = "A sawmill allows ballistas and cottages. A foundry by the iron allows stone walls and riflemen.",
        [11] = "Our timber and iron will not last. There is more beyond the passes, and plunder in the nests.",
        [15] = "We will need cannons before the end. They take a workshop.",
    },
    waves = {
        {day = 5, from = {"north"}, army = {shambler = 40}},
        {day = 9, from = {"east"}, army = {shambler = 130, runner = 15}, warning = "Some of them can run."},
        {
            day = 13, from = {"south"}, army = {shambler = 400, runner = 50, bloater = 8},
            warning = "Shoot the bloaters before they reach the wall.",
        },
        {
            day = 17, from = {"west", "north"}, army = {shambler = 500, runner = 80, bloater = 8, spitter = 16},
            warning = "Their spitters can reach over a wall.",
        },
        {
            day = 21, from = {"east", "south"},
            army = {shambler = 1000, runner = 160, bloater = 30, spitter = 50, brute = 9},
            warning = "There are brutes among them.",
        },
        {
            day = 26, from = {"north", "east", "south", "west"}, rouses = 200,
            army = {shambler = 1600, runner = 260, bloater = 50, spitter = 90, brute = 22},
            warning = "It is all of them, from the whole country.",
        },
    },
}

function on_start()
    survival.begin(PLAN)
    chores.begin()
end
