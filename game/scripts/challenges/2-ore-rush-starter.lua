-- Ore rush
-- Have 3,000 ore in stock within 150 seconds. You start with a core, four workers and 500 ore, and the veins are in
-- one of four far quarries.
--
-- Useful: game.can_make, order.make, order.build, order.repair, map.find_site, units.centre, and `state` to remember
-- what you have done.

function on_think()
    local core = units.find({side = "mine", type = "core"})[1]
    local vein = units.nearest(core, {type = "ore-vein"})
    if vein then order.gather(units.find {side = "mine", type = "worker", idle = true}, vein) end
end
