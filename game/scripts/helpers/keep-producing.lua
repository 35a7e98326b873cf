-- Keep producing
-- Give it buildings. Each makes its soldiers in turn, or workers until its mine is full, and pays for only one at a
-- time. Queue some units yourself, and that becomes the building's mix.

local PATIENCE = 10 -- seconds for which a building saves up for a unit, before it tries its next
local MINE_RADIUS = 14 -- tiles over which workers spread

---@class Line What one building does.
---@field mix string[]
---@field turn integer The place in `mix` of what comes next.
---@field queue string[] Its queue as last seen, with what has been ordered since.
---@field since number When it last ordered or passed over something.
---@field ours? string What the helper put at the head of the queue.

---Its soldiers; or, if it has none, such as a maker of workers, all of its units.
---@param building Unit
---@return string[]
local function usual_mix(building)
    local soldiers, all = {}, {}
    for _, name in ipairs(game.rules(units.type(building) --[[@as string]]).makes) do
        local facts = game.rules(name)
        if not facts.is_upgrade then table.insert(all, name) end
        if facts.damage > 0 and not next(facts.gathers) then table.insert(soldiers, name) end
    end
    return #soldiers > 0 and soldiers or all
end

---A queue that has grown, or has something new at its end, was added to by the player.
---@param line Line
---@param queue string[]
local function learn_mix(line, queue)
    local added = #queue > #line.queue or (#queue > 0 and queue[#queue] ~= line.queue[#line.queue])
    if added then
        local mix = {}
        for index, name in ipairs(queue) do
            local is_ours = index == 1 and #queue > 1 and name == line.ours
            if not is_ours and not game.rules(name).is_upgrade then table.insert(mix, name) end
        end
        if #mix > 0 then
            line.mix, line.turn = mix, 1
        end
    end
    if queue[1] ~= line.ours or #queue < #line.queue then line.ours = nil end
    line.queue = queue
end

---Whether it is a gatherer, and the deposits around the building have no room for another.
---@param name string
---@param building Unit
---@return boolean
local function is_surplus(name, building)
    local gathers, room = game.rules(name).gathers, 0
    if not next(gathers) then return false end
    for _, deposit in ipairs(units.find {side = "neutral", near = building, within = MINE_RADIUS}) do
        local facts = game.rules(units.type(deposit) --[[@as string]])
        if gathers[facts.resource] then room = room + facts.crew end
    end
    return units.count {side = "mine", type = name, near = building, within = MINE_RADIUS} >= room
end

---@param name string
---@param saved table<string, integer>
---@return boolean
local function leaves_savings(name, saved)
    for resource, amount in pairs(game.rules(name).cost) do
        if amount > 0 and game.stock(resource) - amount < (saved[resource] or 0) then return false end
    end
    return true
end

---@param building Unit
---@param line Line
---@param saved table<string, integer> What the buildings before this one are saving up for, by resource.
local function produce(building, line, saved)
    local name = line.mix[line.turn]
    local can_make, lacking = game.can_make(name)
    local wanted = lacking ~= "prerequisite" and not is_surplus(name, building)
    if wanted and can_make and leaves_savings(name, saved) then
        order.make(building, name)
        line.queue, line.ours = {name}, name
    elseif wanted and game.time() - line.since < PATIENCE then
        for resource, amount in pairs(game.rules(name).cost) do saved[resource] = (saved[resource] or 0) + amount end
        return
    end
    line.turn = line.turn % #line.mix + 1
    line.since = game.time()
end

function on_start()
    state.lines = {}
    for _, building in ipairs(helper.units()) do
        local line = {mix = usual_mix(building), turn = 1, queue = {}, since = game.time()}
        if #line.mix > 0 then state.lines[building] = line else helper.release(building) end
    end
    if not next(state.lines) then print("Keep producing needs buildings that make units.") end
end

function on_think()
    local waiting = {}
    for _, building in ipairs(units.find {among = helper.units(), finished = true}) do
        local line = state.lines[building]
        learn_mix(line, units.queue(building) or {})
        if #line.queue == 0 then table.insert(waiting, building) else line.since = game.time() end
    end
    -- The longest wait goes first, or cheap units would take all the money.
    table.sort(waiting, function(a, b) return state.lines[a].since < state.lines[b].since end)
    local saved = {}
    for _, building in ipairs(waiting) do produce(building, state.lines[building], saved) end
end
