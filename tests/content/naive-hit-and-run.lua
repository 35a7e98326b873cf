-- Backs straight away from a brawler that is near, and otherwise attacks.
function on_think()
    for _, scout in ipairs(units.find {side = "mine"}) do
        local brawler, distance = units.nearest(scout, {side = "enemies"})
        if not brawler then return end
        if distance < 4 then order.move(scout, place.toward(scout, brawler, -4)) else order.attack(scout, brawler) end
    end
end
