-- Where to build: on a grid of plots around home, with streets between them and the mining lanes left clear.

local plots = {}

local PITCH = 6 -- tiles from one plot to the next
local RINGS = 5
local CLEAR_OF_DEPOSITS = 6

---@param at Place
---@return boolean
local function is_near_deposit(at)
    for _, unit in ipairs(units.find {side = "neutral", near = at, within = CLEAR_OF_DEPOSITS}) do
        if game.rules(units.type(unit) --[[@as string]]).resource then return true end
    end
    return false
end

---A site on the free plot that is nearest to `wish`, with an open tile all round it. Plots on home's level come first.
---@param building string
---@param home Point
---@param wish? Place Home, by default.
---@return Point?
function plots.find(building, home, wish)
    local candidates = {}
    for row = -RINGS, RINGS do
        for column = -RINGS, RINGS do
            local at = place.offset(home, column * PITCH, row * PITCH)
            if map.can_build(building, at) then
                local climb = math.abs(map.height(at) - map.height(home))
                table.insert(candidates, {at = at, cost = place.distance(at, wish or home) + climb * RINGS * PITCH})
            end
        end
    end
    table.sort(candidates, function(a, b) return a.cost < b.cost end)
    for _, plot in ipairs(candidates) do
        local site = not is_near_deposit(plot.at) and map.find_site(building, plot.at)
        if site and place.distance(site, plot.at) < 1 and map.steps(site, home) then return site end
    end
end

return plots
