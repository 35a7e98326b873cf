-- Counters
-- Beat five armies, and lose no building. Each waits in sight for 45 seconds, and then attacks. For each you get 600
-- ore and 150 crystal, and your soldiers leave when it is beaten. The last army is of two kinds.
--
-- Barracks make "trooper", "brawler" and "scout", and factories make "tank" and "flak".
-- Useful: units.type, game.rules, order.make, order.rally, order.attack_move, place.toward.

function on_think()
    local enemies = units.find {side = "enemies"}
    if #enemies == 0 then return end
    for _, barracks in ipairs(units.find {side = "mine", type = "barracks", idle = true}) do
        order.rally(barracks, "base")
        if game.can_make("trooper") then order.make(barracks, "trooper") end
    end
end
