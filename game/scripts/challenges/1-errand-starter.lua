-- Errand
-- Drive the scout up to all 20 crystals in 30 seconds. They lie somewhere else with each seed.
--
-- Useful: units.find, units.nearest, order.move, print.

-- The engine calls this five times a second.
function on_think()
    local scout = units.find({side = "mine"})[1]
    local crystals = units.find {type = "crystal-spire"}
    -- This gets there in the end, but is the first in the list the best one to go to?
    if crystals[1] then order.move(scout, crystals[1]) end
end
