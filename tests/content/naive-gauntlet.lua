-- Heads for the goal, pushed away by the turrets that are near.
function on_think()
    local scout = units.find({side = "mine"})[1]
    local to = place.toward(scout, "goal", 3)
    for _, turret in ipairs(units.find {type = "turret", near = scout, within = 13}) do
        to = place.toward(to, turret, -2 * (13 - place.distance(scout, turret)))
    end
    order.move(scout, to)
end
