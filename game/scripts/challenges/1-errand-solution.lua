-- Errand, solved
-- Always drives to the nearest crystal.

function on_think()
    local scout = units.find({side = "mine"})[1]
    local crystal = units.nearest(scout, {type = "crystal-spire"})
    if crystal then order.move(scout, place.toward(crystal, scout, 1.8)) end
end
