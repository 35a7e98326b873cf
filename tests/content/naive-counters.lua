-- Makes some of everything, whatever is coming, and defends with it.
local ARMY = {tank = 2, flak = 2, brawler = 5, trooper = 8}

function on_think()
    if game.stock("ore") == 600 then
        for name, count in pairs(ARMY) do
            local maker = game.rules(name).tags.vehicle and "factory" or "barracks"
            order.rally(units.find {type = maker}, "base")
            order.make(units.find {type = maker}, name, count)
        end
    end
    local enemy, distance = units.nearest("base", {side = "enemies"})
    local soldiers = units.find {side = "mine", type = {"tank", "flak", "brawler", "trooper"}, idle = true}
    if enemy and distance < 16 then order.attack_move(soldiers, enemy) end
end
