-- Tower defence: waves walk from the marsh to the gate by the shortest way, which the player's buildings reshape.

local LIVES = 20 -- the keep's health
local STOCK = 260
local FIRST_PAUSE, PAUSE = 90, 20 -- seconds before a wave, unless the horn calls it
local REFUND = 0.75
local BREACH_DELAY = 1.5 -- seconds between the blasts of creeps that are walled in

-- Each group is a type, a count and the seconds between two of them. A wave's groups come one after another.
local WAVES = {
    {{"td-grunt", 10, 1}},
    {{"td-grunt", 18, 0.7}},
    {{"td-runner", 16, 0.6}, hint = "Runners. A frost tower gives your guns time for them."},
    {{"td-grunt", 16, 0.4}, {"td-brute", 4, 1.5}, hint = "Brutes shrug off bullets. Cannons break them."},
    {{"td-wasp", 16, 0.7}, hint = "Wasps fly straight over the maze. Put flak or guns along the road."},
    {{"td-grunt", 50, 0.2}, {"td-juggernaut", 1, 1}, hint = "A juggernaut. It costs five lives if it gets through."},
    {{"td-runner", 50, 0.2}, hint = "The keep researches upgrades for every tower at once."},
    {{"td-brute", 24, 0.6}, {"td-runner", 20, 0.2}},
    {{"td-wasp", 50, 0.2}, hint = "A whole swarm of wasps this time."},
    {{"td-juggernaut", 3, 2}, {"td-grunt", 60, 0.2}},
    {{"td-brute", 40, 0.3}, {"td-wasp", 40, 0.15}, {"td-runner", 40, 0.15}},
    {{"td-brute", 30, 0.3}, {"td-juggernaut", 9, 1}, {"td-runner", 50, 0.15}, hint = "This is all that they have."},
}

---@param wave integer
---@return string
local function describe(wave)
    local parts = {}
    for _, group in ipairs(WAVES[wave]) do
        local title, count = game.rules(group[1]).title:lower(), group[2]
        table.insert(parts, ("%d %s%s"):format(count, title, count > 1 and "s" or ""))
    end
    return table.concat(parts, ", ")
end

---@param pause number
local function announce(pause)
    state.next_at = game.time() + pause
    local hint = WAVES[state.wave + 1].hint
    if hint then mission.say("Warden", hint) end
end

---@param type_name string
function release(type_name)
    local marsh = map.region("marsh")
    local at = {marsh.x, marsh.z0 + math.random() * (marsh.z1 - marsh.z0)}
    order.move(mission.spawn(2, type_name, at), "gate")
    state.to_come = state.to_come - 1
end

local function start_wave()
    state.wave, state.next_at = state.wave + 1, nil
    local delay = 0
    for _, group in ipairs(WAVES[state.wave]) do
        for _ = 1, group[2] do
            delay = delay + group[3]
            timer.after(delay, release, group[1])
        end
        state.to_come = state.to_come + group[2]
    end
end

local function end_wave()
    if state.wave == #WAVES then
        for _, objective in ipairs {"lives", "wave", "maze"} do mission.complete_objective(objective) end
        return mission.win(("The keep stands, with %d of %d lives."):format(state.lives, LIVES))
    end
    mission.add_stock(1, "ore", 20 + 5 * state.wave)
    announce(PAUSE)
end

---@param arrivals Unit[]
function leak(arrivals)
    for _, creep in ipairs(arrivals) do
        state.lives = math.max(state.lives - (units.type(creep) == "td-juggernaut" and 5 or 1), 0)
    end
    mission.remove(arrivals)
    mission.set_health(state.keep, state.lives)
    if state.lives > 0 then return end
    mission.fail_objective("lives")
    mission.lose(("The keep fell in wave %d of %d."):format(state.wave, #WAVES))
end

---A creep stands still only when it can get no nearer. If it is walled in, it blasts what is in its way.
function unstick()
    local stuck = units.find {player = 2, idle = true}
    order.move(stuck, "gate")
    local first = units.nearest("gate", {among = stuck, tag = "ground"})
    if not first or map.steps(first, "gate") then return end
    local obstacle = units.nearest(place.toward(first, "gate", 1), {side = "mine", tag = "building", region = "field"})
    if not obstacle then return end
    state.blasted = obstacle
    mission.set_health(obstacle, 0)
    if state.warned_in ~= state.wave then mission.say("Warden", "They are blasting through! Leave them a way.") end
    state.warned_in = state.wave
end

---A creep's cost is its bounty. Nothing shoots at a building, so one that was not blasted was sold.
---@param unit Unit
---@param type_name string
---@param player integer
function on_death(unit, type_name, player)
    local cost = game.rules(type_name).cost.ore
    if player == 2 then
        mission.add_stock(1, "ore", cost)
    elseif unit ~= state.blasted and state.finished[unit] then
        mission.add_stock(1, "ore", math.floor(cost * REFUND))
    end
    state.finished[unit] = nil
end

---@param unit Unit
function on_finished(unit)
    state.finished[unit] = true
end

function show_status()
    local steps = map.steps("marsh", "gate")
    mission.objective("lives", ("Hold the keep. Lives: %d."):format(state.lives))
    local wave = state.next_at and state.wave + 1 or state.wave
    local wait = state.next_at and (" in %d s"):format(math.ceil(state.next_at - game.time())) or ""
    mission.objective("wave", ("Wave %d of %d%s: %s."):format(wave, #WAVES, wait, describe(wave)))
    mission.objective("maze", steps and ("Make their walk long: %d steps."):format(steps)
        or "The way is shut, so they will blast through. Sell a piece.")
end

function on_start()
    mission.reveal(1)
    mission.reveal(2) -- the creeps route by the buildings that their side knows
    state.keep = units.find({type = "td-keep"})[1]
    state.lives, state.wave, state.to_come, state.finished = LIVES, 0, 0, {}
    mission.set_stock(1, "ore", STOCK)
    mission.look_at("field")
    mission.mark("marsh", "marsh", "Marsh")
    mission.say("Warden", "Select the mason, and build towers by the road. Walls are cheap: drag out rows of them, "
        .. "so that the enemy must wind past your guns. Hold Shift to queue more work.")
    mission.say("Warden", "When you are ready, select the keep and call the wave. The sooner, the more ore.")
    announce(FIRST_PAUSE)
    trigger.enter("gate", {player = 2}, leak)
    timer.every(BREACH_DELAY, unstick)
    timer.every(0.5, show_status)
    show_status()
end

function on_think()
    if state.lives == 0 then return end
    local ready = units.is_ready(state.keep, "td-horn")
    local sounded = state.horn_was_ready and not ready
    state.horn_was_ready = ready
    if state.next_at and (sounded or game.time() >= state.next_at) then
        mission.add_stock(1, "ore", math.max(math.floor(state.next_at - game.time()), 0))
        mission.unmark("marsh")
        start_wave()
    elseif not state.next_at and state.to_come == 0 and units.count {player = 2} == 0 then
        -- One that was released in this tick is not yet counted, so the field must be empty twice running.
        if state.was_empty then end_wave() end
        state.was_empty = not state.was_empty
    else
        state.was_empty = false
    end
end
