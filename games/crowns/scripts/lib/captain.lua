-- Leads the army for the campaign's solutions.

local captain = {}

---Everyone who marches: soldiers, engines and monks, unless they are aboard or indoors.
---@param region? Region
---@return Unit[]
function captain.army(region)
    local army = {}
    for _, filter in ipairs {{tag = "soldier"}, {tag = "siege"}, {type = "monk"}} do
        filter.side, filter.inside, filter.region = "mine", false, region
        for _, unit in ipairs(units.find(filter)) do table.insert(army, unit) end
    end
    return army
end

---Attack-moves the idle to a goal. The hero cries out in a fight, and falls back when he is badly hurt.
---@param army Unit[]
---@param goal Place
---@param refuge Place
function captain.advance(army, goal, refuge)
    local idle = {}
    for _, unit in ipairs(army) do
        local health, most = units.health(unit)
        local is_hero = units.type(unit) == "hero"
        if is_hero and health < most * 0.8 and units.is_ready(unit, "war-cry") then order.cast(unit, "war-cry") end
        if is_hero and health < most * 0.45 then
            if place.distance(unit, refuge) > 3 then order.move(unit, refuge) end
        elseif units.order(unit) == "idle" and place.distance(unit, goal) > 5 then
            table.insert(idle, unit)
        end
    end
    if #idle > 0 then order.attack_move(idle, goal, {together = true}) end
end

return captain
