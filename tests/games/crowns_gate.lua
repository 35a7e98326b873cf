-- Two walls of five pieces: one is cut in its middle, and the other first at its end and then in its middle.

function on_start()
    for along = 4.5, 8.5 do
        mission.spawn(1, "wall", {along, 4.5})
        mission.spawn(1, "wall", {16.5, along})
    end
    timer.after(1, begin)
end

function begin()
    cut({6.5, 4.5})
    cut({16.5, 8.5})
    timer.after(15, check_end)
    timer.after(30, check_gates)
end

function cut(at)
    order.cast(mission.spawn(1, "villager", {at[1] + 1, at[2] + 1}), "cut-gate", (units.nearest(at, {type = "wall"})))
end

function check_end()
    if units.count {type = "gate"} ~= 1 then mission.lose("Only the middle of a wall should take a gate.") end
    cut({16.5, 6.5})
end

function check_gates()
    local across = units.find {type = "gate", near = {6.5, 4.5}, within = 0.1}
    local along = units.find {type = "gate", near = {16.5, 6.5}, within = 0.1}
    if #across ~= 1 or #along ~= 1 or units.is_turned(across[1]) or not units.is_turned(along[1]) then
        return mission.lose("A gate is missing, or out of line with its wall.")
    end
    if units.count {type = "wall"} ~= 4 or game.stock("stone", 1) ~= 100 then
        return mission.lose("A gate should take three walls and 25 stone.")
    end
    mission.win()
end
