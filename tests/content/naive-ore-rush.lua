-- Makes twenty workers, and has them all walk to the far ore.
function on_think()
    local core = units.find({side = "mine", type = "core"})[1]
    local vein = units.nearest(core, {type = "ore-vein"})
    order.gather(units.find {side = "mine", type = "worker", idle = true}, vein)
    local wanted = units.count {type = "worker"} < 20 and #units.queue(core) == 0
    if wanted and game.can_make("worker") then order.make(core, "worker") end
end
