-- Last stand: a walled town among a hundred thousand infected, who come in ever larger parts.

local survival = require "survival"

local STOCK = {scrip = 4000, timber = 2000, iron = 1500}

---@type Plan
local PLAN = {
    title = "Last stand",
    days = 15,
    briefing = {
        "This is the last town, and a hundred thousand infected stand round it. Zoom out, and see for yourself.",
        "The walls will hold at first, but not against all of them. Spend the stores now: on the workshop's research, "
            .. "on cannons, and on more walls. Keep colonists at hand to repair.",
    },
    advice = {
        "The stores are full. Start the workshop's research, and have the colonists build cannons behind the walls.",
        [6] = "When they all come, they will come for minutes on end. Thicken the walls, and cover the corners.",
    },
    waves = {
        {day = 3, from = {"north"}, rouses = 110, army = {runner = 100}},
        {day = 5, from = {"east", "west"}, rouses = 110, army = {runner = 150, bloater = 10}},
        {
            day = 8, from = {"north", "east", "south", "west"}, rouses = 400,
            army = {runner = 400, spitter = 40, bloater = 30, brute = 10}, warning = "It is every last one of them.",
        },
    },
}

---Each further player takes over the towers and soldiers of one side, and the cottages behind it.
---@param player integer
local function take_over_front(player)
    for _, unit in ipairs(units.find {player = 1, region = "front-" .. player}) do
        if not game.rules(units.type(unit) --[[@as string]]).tags.barrier then mission.set_owner(unit, player) end
    end
    mission.set_owner(units.find {player = 1, type = "cottage", region = "homes-" .. player}, player)
end

function on_start()
    for _, player in ipairs(game.players()) do
        for resource, amount in pairs(STOCK) do mission.set_stock(player, resource, amount) end
        if player > 1 then take_over_front(player) end
    end
    mission.reveal(1)
    survival.begin(PLAN)
end
