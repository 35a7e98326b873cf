-- The objectives that lead a new colony through its first days. None of them decides the level.

local chores = {}

local HOMES = 12
local SIDES = {"north", "east", "south", "west"}
local PASS_DEPTH = 9 -- tiles to either side of its line, within which a wall counts
local DETOUR = 50 -- steps. A walk through an open pass is shorter
local DONE_SECONDS = 20 -- how long one that is done stays on the list

---A gate is open to the walk, so a pass that has one counts once it has a row's worth of pieces.
---@param side string
---@return boolean
local function is_walled(side)
    local pass = map.region(side .. "-pass")
    local area = {pass.x0 - PASS_DEPTH, pass.z0 - PASS_DEPTH, pass.x1 + PASS_DEPTH, pass.z1 + PASS_DEPTH}
    local pieces = units.count {side = "friends", tag = "barrier", region = area, finished = true}
    if pieces == 0 or units.count {side = "friends", tag = "barrier", region = area} > pieces then return false end
    local gates = units.count {side = "friends", type = "gate", region = area}
    if gates > 0 then return pieces + 2 * gates >= math.max(pass.x1 - pass.x0, pass.z1 - pass.z0) end
    local steps = map.steps(place.toward(pass, "colony", -PASS_DEPTH), place.toward(pass, "colony", PASS_DEPTH))
    return not steps or steps > DETOUR
end

---Counts the passes that have been walled, and keeps a mark on each of the rest.
---@return integer
local function count_walled()
    local count = 0
    for _, side in ipairs(SIDES) do
        local pass = side .. "-pass"
        state.walled[side] = state.walled[side] or is_walled(side)
        count = count + (state.walled[side] and 1 or 0)
        -- A wave's own mark stands at the same place.
        if state.walled[side] or map.mark(side) then
            if map.mark(pass) then mission.unmark(pass) end
        elseif not map.mark(pass) then
            mission.mark(pass, pass, "Pass")
        end
    end
    return count
end

---@param name string
function drop_chore(name)
    mission.drop_objective(name)
end

---@param name string
---@param text string
---@param count integer
---@param needed integer
local function report(name, text, count, needed)
    local before = state.chores[name]
    if before == needed or before == count then return end
    state.chores[name] = math.min(count, needed)
    mission.objective(name, ("%s (%d of %d)"):format(text, state.chores[name], needed))
    if count < needed then return end
    mission.complete_objective(name)
    timer.after(DONE_SECONDS, drop_chore, name)
end

function check_chores()
    report("homes", "Build tents, for their rent", units.count {side = "friends", tag = "home", finished = true}, HOMES)
    report("passes", "Wall off the passes", count_walled(), #SIDES)
    if state.chores.homes == HOMES and state.chores.passes == #SIDES then timer.cancel(check_chores) end
end

function chores.begin()
    state.chores, state.walled = {}, {}
    check_chores()
    timer.every(2, check_chores)
end

return chores
