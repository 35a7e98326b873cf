-- Gauntlet
-- Take the scout to the region "goal" in two minutes, without being hit. The moor is full of turrets, which reach about
-- 9 tiles from their centres. The scout sees 13, and remembers them. There is always a way.
--
-- Useful: map.size, map.is_open, map.region, units.position, place.distance, and a breadth-first search. A script has
-- 2,000,000 instructions in a tick.

function on_think()
    local scout = units.find({side = "mine"})[1]
    local turret, distance = units.nearest(scout, {type = "turret"})
    -- This is safe, but never gets past the first turret.
    if turret and distance < 12 then order.stop(scout) else order.move(scout, "goal") end
end
