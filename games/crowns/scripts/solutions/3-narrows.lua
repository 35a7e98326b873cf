-- The Narrows, solved
-- Fishes behind a screen of galleys, burns the docks, and ferries champions and rams to the unguarded beach.

local captain = require "captain"
local steward = require "steward"

local ISLAND = {84, 0, 136, 88}
local FLEET = {["fishing-boat"] = 3, galley = 7, transport = 3}
local SAIL_WITH, STORM_WITH = 30, 40
local WISHES = {
    {name = "dock", at = {48, 38}},
    {name = "castle-age"},
    {name = "workshop", at = {36, 30}},
    {name = "barracks", count = 2, at = {36, 58}},
}

function on_start()
    game.think_every(1)
end

local function run_fleet()
    for _, type in ipairs {"fishing-boat", "galley", "transport"} do
        if #steward.mine(type) < FLEET[type] then
            steward.train("dock", {type})
            break
        end
    end
    for _, boat in ipairs(units.find {side = "mine", type = "fishing-boat", idle = true}) do
        local shoal = units.nearest(boat, {type = "fish-shoal"})
        if shoal then order.gather(boat, shoal) end
    end
    local galleys = steward.mine("galley")
    local dock = units.find({player = 2, type = "dock"})[1]
    captain.advance(galleys, #galleys >= FLEET.galley and (dock or "harbour") or "bay", "bay")
end

-- Each transport fills at the quay, and unloads on the beach.
local function ferry()
    local waiting = captain.army("mainland")
    state.sailing = state.sailing or #waiting >= SAIL_WITH
    if not state.sailing then return end
    for _, transport in ipairs(units.find {side = "mine", type = "transport", idle = true}) do
        local aboard = #units.cargo(transport)
        if aboard >= 4 and aboard == state.aboard then
            order.unload(transport, "beach")
        elseif place.distance(transport, "quay") > 9 then
            order.move(transport, place.offset("quay", 5, 0))
        else
            if game.time() >= (state.called or 0) then
                state.called, state.aboard = game.time() + 8, aboard
                if #waiting > 0 then order.enter(waiting, transport) end
            end
            return
        end
    end
end

function on_think()
    local at_home = captain.army("mainland")
    if steward.run(WISHES) then
        if #steward.mine("ram") < 4 then steward.train("workshop", {"ram"}) end
        steward.train("archery-range", {"crossbowman", "archer"})
        steward.train("barracks", {"champion", "swordsman", "pikeman"})
    end
    run_fleet()
    ferry()
    captain.advance(at_home, units.nearest("town", {player = 2, region = "mainland"}) or "quay", "town")
    local landed = captain.army(ISLAND)
    state.storming = #landed >= STORM_WITH or (state.storming and #landed > STORM_WITH / 4)
    local castle = units.find({player = 2, type = "castle"})[1]
    captain.advance(landed, state.storming and (castle or "keep") or "beach", "beach")
end
