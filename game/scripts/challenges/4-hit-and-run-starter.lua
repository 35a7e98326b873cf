-- Hit and run
-- Destroy 12 brawlers with 8 scouts in 100 seconds. A scout does 6 tiles a second and shoots 4 tiles, twice a
-- second, but not while it is told to move. A brawler does 4.5, and must touch. The region "crater" is the floor.
--
--   myriad play challenge-4-hit-and-run --players my.lua
--   myriad run challenge-4-hit-and-run --players my.lua --must-win --seed 3
--
-- Useful: game.think_every, on_shot, game.time, units.nearest, place.toward, place.distance, map.is_open.

function on_think()
    for _, scout in ipairs(units.find {side = "mine", idle = true}) do
        local brawler = units.nearest(scout, {side = "enemies"})
        if brawler then order.attack(scout, brawler) end
    end
end
