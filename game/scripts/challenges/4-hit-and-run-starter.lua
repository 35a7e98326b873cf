-- Hit and run
-- Destroy 12 brawlers with 8 scouts in 100 seconds. A scout does 6 tiles a second and shoots 4 tiles, twice a
-- second, but not while it is told to move. A brawler does 4.5, and must touch. The region "crater" is the floor.
--
-- Useful: game.think_every, on_shot, game.time, units.nearest, place.toward, place.distance, map.is_open.

function on_think()
    for _, scout in ipairs(units.find {side = "mine", idle = true}) do
        local brawler = units.nearest(scout, {side = "enemies"})
        if brawler then order.attack(scout, brawler) end
    end
end
