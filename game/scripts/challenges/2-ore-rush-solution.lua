-- Ore rush, solved
-- Everyone builds a core among the veins, which then makes workers until the veins are full.

local WORKERS_FOR_A_VEIN = 3

function on_think()
    local veins = units.find {type = "ore-vein"}
    local workers = units.find {side = "mine", type = "worker"}
    local idle = units.find {among = workers, idle = true}
    if #veins == 0 then return end

    if not state.site then
        state.site = map.find_site("core", units.centre(veins) --[[@as Point]])
        order.move(workers, state.site)
        order.build(workers[1], "core", state.site)
        return
    end

    local core = units.nearest(state.site, {side = "mine", type = "core", near = state.site, within = 1})
    if not core then return end
    if not units.is_finished(core) then return order.repair(idle, core) end

    order.gather(idle, veins[1])
    if #workers < WORKERS_FOR_A_VEIN * #veins and #units.queue(core) == 0 and game.can_make("worker") then
        order.make(core, "worker")
    end
end
