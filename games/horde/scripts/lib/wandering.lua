-- The infected drift about in small knots.

local infected = require "infected"

local wandering = {}

local KNOTS = 3 -- stirred in each think
local KNOT_RADIUS = 3.5
local STROLL = 6 -- tiles along each axis, at most
local NEAR_HOME = 70 -- one knot is always within this many tiles of the first start, where players are looking

---@param reach number
---@return number
local function either_way(reach)
    return (2 * math.random() - 1) * reach
end

function wandering.stir()
    local width, depth = map.size()
    local home = map.start(1)
    for knot = 1, KNOTS do
        local at = {x = math.random() * width, z = math.random() * depth}
        if knot == 1 and home then at = place.offset(home, either_way(NEAR_HOME), either_way(NEAR_HOME)) end
        local to = place.offset(at, either_way(STROLL), either_way(STROLL))
        if map.is_open(at) and map.is_open(to) and map.is_open(place.toward(at, to, place.distance(at, to) / 2)) then
            infected.send(infected.idle {near = at, within = KNOT_RADIUS}, to)
        end
    end
end

return wandering
