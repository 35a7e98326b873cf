-- Harrowgate, solved
-- Holds the gate with swords and bows, reaches the town age, and marches out with rams.

local captain = require "captain"
local steward = require "steward"

local MARCH_WITH = 45
local WISHES = {
    {name = "archery-range", at = {38, 33}},
    {name = "barracks", count = 2, at = {33, 48}},
    {name = "town-age"},
    {name = "workshop", at = {38, 26}},
}

function on_start()
    game.think_every(1)
end

function on_think()
    local army = captain.army()
    if steward.run(WISHES) or #army < game.time() / 14 then
        if #steward.mine("ram") < 3 then steward.train("workshop", {"ram"}) end
        steward.train("archery-range", {"archer"})
        steward.train("barracks", {"swordsman", "militia", "spearman"})
    end
    state.marching = #army >= MARCH_WITH or (state.marching and #army > MARCH_WITH / 3)
    local attacker = units.nearest("gate", {player = 2, near = "gate", within = 10})
    local hall = units.find({player = 2, tag = "seat"})[1]
    captain.advance(army, state.marching and (hall or "camp") or attacker or "gate", "town")
end
