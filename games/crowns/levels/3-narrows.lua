-- The Narrows: win the strait, and land an army that can break a castle. Raids come while Batur has a dock.

local edric = require "edric"
local tasks = require "tasks"

local BATUR = 2
local FIRST_RAID, BETWEEN_RAIDS, BOARDING = 200, 130, 12 -- seconds
local MOST_GALLEYS, MOST_RIDERS = 4, 7

local TASKS = {
    {name = "dock", text = "Build a dock on the shore.", is_done = tasks.owns(1, "dock")},
    {name = "fish", text = "Build three fishing boats, for the shoals.", is_done = tasks.owns(3, "fishing-boat")},
    {name = "fleet", text = "Build four war galleys.", is_done = tasks.owns(4, "galley")},
    {name = "age", text = "Research the castle age.", is_done = tasks.has("castle-age")},
    {name = "ferry", text = "Build transports. Right-click one to board it.", is_done = tasks.owns(1, "transport")},
}

function on_start()
    edric.arrive(place.offset("town", 9, 0))
    edric.allow_return()
    mission.research(1, "town-age")
    mission.research(BATUR, "town-age")
    mission.research(BATUR, "castle-age")
    for _, resource in ipairs(game.resources()) do mission.add_stock(1, resource, 200) end
    mission.objective("castle", "Raze Batur's castle.")
    mission.objective("docks", "Burn his two docks, to end the raids.")
    mission.mark("castle", "keep", "Batur's castle")
    mission.mark("beach", "beach", "Unguarded beach")
    mission.say("Edric", "I can see his banner from here. We need a dock, and then every plank that will float.")
    state.raids = 0
    timer.after(FIRST_RAID, raid)
    trigger.gone(units.find {player = BATUR, type = "dock"}, end_raids)
    trigger.gone(units.find {player = BATUR, type = "castle"}, take_crown)
    trigger.enter("keep", {player = 1}, taunt)
end

-- Galleys come each time, and every second time a transport of riders as well.
function raid()
    state.raids = state.raids + 1
    timer.after(BETWEEN_RAIDS, raid)
    mission.wave(BATUR, {galley = math.min(state.raids, MOST_GALLEYS)}, "harbour", "bay")
    if state.raids % 2 == 1 then return mission.say("Watchman", "Sails in the strait!") end
    mission.say("Watchman", "Galleys, and a transport behind them. They mean to land!")
    local transport = mission.spawn(BATUR, "transport", place.offset("pier", -5, 0))[1]
    order.enter(mission.spawn(BATUR, "horse-archer", "pier", math.min(state.raids + 1, MOST_RIDERS)), transport)
    timer.after(BOARDING, set_sail, transport)
end

---@param transport Unit
function set_sail(transport)
    if units.position(transport) then order.unload(transport, "quay") end
end

function end_raids()
    timer.cancel(raid)
    mission.complete_objective("docks")
    mission.say("Edric", "The strait is ours. Now the castle.")
end

function taunt()
    trigger.cancel(taunt)
    mission.say("Batur", "You have come a long way to kneel, Edric. Riders, out!")
    mission.wave(BATUR, {paladin = 3, ["horse-archer"] = 3}, place.offset("keep", 6, 0), place.offset("keep", -10, 0))
end

function take_crown()
    mission.complete_objective("castle")
    edric.win("The crown is pulled from the rubble, and the army will hear of no head for it but Edric's.")
end

function on_think()
    edric.follow()
    tasks.advance(TASKS)
    local hall = units.nearest("town", {player = 1, tag = "seat"})
    if not hall then return mission.lose("The town is ashes, and Batur keeps the crown.") end
    local landed = units.find {player = BATUR, tag = "soldier", idle = true, inside = false, region = "mainland"}
    if #landed > 0 then order.attack_move(landed, hall) end
end
