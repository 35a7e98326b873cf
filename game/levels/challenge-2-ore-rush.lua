-- Challenge 2: the only ore is far from the core, in a quarry chosen at random.

local challenge = require "challenge"

local GOAL = 3000
local LIMIT = 150 -- seconds
local STOCK = 500
local QUARRIES = {"north-west", "north-east", "south-west", "south-east"}
local VEINS, RADIUS = 7, 7 -- on an arc that opens toward the core

function on_start()
    mission.reveal(1)
    local core = units.find({type = "core"})[1]
    state.quarry = place.offset(QUARRIES[math.random(#QUARRIES)], math.random(-2, 2), math.random(-2, 2))
    for vein = 1, VEINS do
        local angle = (vein - (VEINS + 1) / 2) * 0.55
        local at = place.toward(state.quarry, core, -RADIUS * math.cos(angle), RADIUS * math.sin(angle))
        mission.spawn(0, "ore-vein", at)
    end
    mission.set_stock(1, "ore", STOCK)
    mission.mark("quarry", state.quarry, "Ore")
    mission.say("Quartermaster", "Only what is in stock counts, so all that you buy must earn its price back in time.")
end

---@return string
local function advice()
    local workers = units.count {side = "mine", type = "worker"}
    if game.stock("ore") == STOCK then return "Put the workers on a vein with order.gather." end
    if units.count {type = "core", finished = true, near = state.quarry, within = 2 * RADIUS} == 0 then
        return "Your workers spend their time walking. They can build a core beside the ore."
    end
    if workers < 2 * VEINS then return ("You have %d workers, and each vein has room for three."):format(workers) end
    if workers > 4 * VEINS then return ("%d workers are more than the veins have room for."):format(workers) end
    return "Start the second core sooner, with several workers on it, and let nobody stand idle."
end

function on_think()
    local ore = game.stock("ore")
    local task = ("Have %d ore in stock: %d."):format(GOAL, ore)
    if ore >= GOAL then return challenge.pass(task) end
    challenge.keep_time(task, LIMIT, ("You have %d of %d ore. %s"):format(ore, GOAL, advice()))
end
