-- The players' side. Player 1 starts with a headquarters, and each other player founds one by pressing a button.

local colony = {}

local SETTLERS = {colonist = 6, ranger = 4}

---@type table<integer, boolean>
local joined = {true}

---@return integer
function colony.player_count()
    local count = 0
    for _ in pairs(joined) do count = count + 1 end
    return count
end

---The headquarters that is nearest to a place, while one stands.
---@param from Place
---@return Unit?
function colony.headquarters(from)
    return (units.nearest(from, {side = "friends", type = "headquarters"}))
end

---@param player integer
function colony.found(player)
    local camp = "camp-" .. player
    joined[player] = true
    mission.spawn(player, "headquarters", camp)
    for type_name, count in pairs(SETTLERS) do mission.spawn(player, type_name, place.offset(camp, 0, 4), count) end
end

return colony
