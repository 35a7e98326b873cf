-- Plays the tutorial as it is taught, one lesson after another.

local function mine(type_name) return units.find {side = "mine", type = type_name, finished = true} end

local function make(maker, name, wanted)
    local idle = units.find {among = mine(maker), idle = true}
    if #idle > 0 and #mine(name) < wanted and game.can_make(name) then order.make(idle[1], name) end
end

function on_think()
    local workers, troopers = mine("worker"), units.find {side = "mine", type = "trooper", idle = true}
    if #workers == 0 then
        state.walked = state.walked or units.count {side = "mine", region = "path"} > 0
        return order.move(troopers, state.walked and "camp" or "path")
    end
    local vein = units.nearest("hearth", {type = "ore-vein"})
    if vein then order.gather(units.find {among = workers, idle = true}, vein) end
    make("core", "worker", 8)
    if #workers >= 8 and not state.built and game.can_make("barracks") then
        state.built = true
        order.build(workers, "barracks", "yard")
    end
    make("barracks", "trooper", 22)
    local raider = units.nearest("camp", {side = "enemies", region = "camp"})
    state.marching = state.marching or #mine("trooper") >= 22
    local target = raider or state.marching and (units.nearest("outpost", {side = "enemies"}) or "outpost")
    if target then order.attack_move(troopers, target) end
end
