-- Challenge 1: crystals lie at random over a meadow, and a scout must visit them all.

local challenge = require "challenge"

local CRYSTALS = 20
local LIMIT = 30 -- seconds
local REACH = 2.5 -- tiles from a crystal's centre
local NEAREST, FARTHEST, APART = 5, 18, 5 -- tiles from the middle, and from each other

---@param at Point
---@param others Point[]
---@return boolean
local function is_apart(at, others)
    for _, other in ipairs(others) do
        if place.distance(at, other) < APART then return false end
    end
    return true
end

function on_start()
    mission.reveal(1)
    game.think_every(0.1)
    local sites = {}
    while #sites < CRYSTALS do
        local at = place.offset("meadow", math.random(-FARTHEST, FARTHEST), math.random(-FARTHEST, FARTHEST))
        local distance = place.distance(at, "meadow")
        local fits = distance >= NEAREST and distance <= FARTHEST and map.can_build("crystal-spire", at)
        if fits and is_apart(at, sites) then
            table.insert(sites, at)
            mission.spawn(0, "crystal-spire", at)
        end
    end
    state.left = CRYSTALS
    state.scout = units.find({side = "mine"})[1]
    mission.say("Quartermaster", "Drive the scout up to each crystal. There is no time for detours.")
end

function on_think()
    local found = units.find {type = "crystal-spire", near = state.scout, within = REACH}
    mission.set_health(found, 0)
    state.left = state.left - #found
    local task = ("Pick up the crystals: %d of %d."):format(CRYSTALS - state.left, CRYSTALS)
    if state.left == 0 then return challenge.pass(task) end
    local advice = state.left == CRYSTALS and "Send the scout to one with order.move."
        or units.order(state.scout) == "idle" and "The scout is standing still: send it on in on_think."
        or "A shorter round would do it: try going to the nearest one each time."
    challenge.keep_time(task, LIMIT, ("%d of the crystals are left. %s"):format(state.left, advice))
end
