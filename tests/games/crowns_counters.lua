-- Fights the counters that Crowns' tooltips promise, at equal cost, and then has a monk convert a knight.

local BUDGET, WEST, EAST = 1400, {22, 24}, {42, 24}

-- The first of each pair must beat the second.
local COUNTERS = {
    {"spearman", "outrider"}, {"spearman", "knight"}, {"pikeman", "paladin"},
    {"militia", "spearman"}, {"champion", "pikeman"},
    {"archer", "militia"}, {"archer", "spearman"}, {"crossbowman", "pikeman"}, {"longbowman", "crossbowman"},
    {"outrider", "archer"}, {"knight", "archer"}, {"paladin", "crossbowman"}, {"paladin", "longbowman"},
    {"knight", "catapult"}, {"catapult", "archer"}, {"swordsman", "ram"}, {"ram", "tower"},
}

---@param player integer
---@param type string
local function field(player, type, from, to)
    local price = 0
    for _, amount in pairs(game.price(type, player)) do price = price + amount end
    local army = mission.spawn(player, type, from, BUDGET // price)
    if type ~= "tower" then order.attack_move(army, to) end
end

function on_start()
    state.fight, state.upsets = 0, {}
    next_fight()
end

function next_fight()
    mission.remove(units.find())
    state.fight = state.fight + 1
    local pair = COUNTERS[state.fight]
    if not pair then return preach() end
    field(1, pair[1], WEST, EAST)
    field(2, pair[2], EAST, WEST)
    timer.after(70, judge)
end

function judge()
    local pair, winners, losers = COUNTERS[state.fight], units.count {player = 1}, units.count {player = 2}
    print(pair[1], winners, pair[2], losers)
    if winners == 0 or losers > 0 then table.insert(state.upsets, pair[1] .. " does not beat " .. pair[2]) end
    next_fight()
end

function preach()
    local monk, knight = mission.spawn(1, "monk", WEST)[1], mission.spawn(2, "knight", place.offset(WEST, 7, 0))[1]
    order.hold(knight)
    timer.after(1, pray, {monk = monk, knight = knight})
end

function pray(pair)
    order.cast(pair.monk, "convert", pair.knight)
    timer.after(8, finish)
end

function finish()
    if units.count {player = 1, type = "knight"} == 0 then table.insert(state.upsets, "the monk converts nobody") end
    if #state.upsets > 0 then return mission.lose(table.concat(state.upsets, "; ")) end
    mission.win()
end
