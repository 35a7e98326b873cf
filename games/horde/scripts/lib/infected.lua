-- Finds and sends the infected, who belong to the neutral player.

local infected = {PLAYER = 0}

---Those with no order that pass a filter, which must have an area.
---@param filter Filter
---@return Unit[]
function infected.idle(filter)
    filter.player, filter.tag, filter.idle = infected.PLAYER, "walker", true
    return units.find(filter)
end

---The headquarters that is nearest to a place, while one stands.
---@param from Place
---@return Unit?
function infected.prey(from)
    return (units.nearest(from, {side = "friends", type = "headquarters"}))
end

---One order for the whole crowd, which then shares one flow field.
---@param crowd Unit[]
---@param to Place
function infected.send(crowd, to)
    if #crowd > 0 then order.attack_move(crowd, to, {swarm = true}) end
end

return infected
