-- Queues a visit to every crystal, in the order of the list.
function on_think()
    local scout = units.find({side = "mine", idle = true})[1]
    if not scout then return end
    for _, crystal in ipairs(units.find {type = "crystal-spire"}) do order.move(scout, crystal, {queue = true}) end
end
