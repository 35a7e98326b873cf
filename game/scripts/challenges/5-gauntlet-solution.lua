-- Gauntlet, solved
-- Floods a coarse grid from the goal, round the reach of every known turret, and walks downhill. It takes unseen
-- ground to be safe, and floods again whenever it finds a turret.

local CELL = 2 -- tiles
local DANGER = 10.3 -- tiles from a turret: its reach, and a little for cut corners

---Cells are numbered row by row. The map's rim is blocked, so no step wraps round to another row.
---@param at Point
---@return integer
local function cell_at(at)
    return math.floor(at.z / CELL) * state.columns + math.floor(at.x / CELL)
end

---@param cell integer
---@return Point
local function middle_of(cell)
    return {x = (cell % state.columns + 0.5) * CELL, z = (cell // state.columns + 0.5) * CELL}
end

---@param turret Unit
local function close_around(turret)
    local reach = math.ceil(DANGER / CELL) * CELL
    for z = -reach, reach, CELL do
        for x = -reach, reach, CELL do
            local cell = cell_at(place.offset(turret, x, z))
            if place.distance(middle_of(cell), turret) < DANGER then state.open[cell] = nil end
        end
    end
end

---Breadth first: how many steps each cell is from the goal.
---@return table<integer, integer>
local function flood()
    local goal = cell_at(map.region("goal"))
    local steps, queue, sides = {[goal] = 0}, {goal}, {1, -1, state.columns, -state.columns}
    for _, cell in ipairs(queue) do
        for _, side in ipairs(sides) do
            if state.open[cell + side] and not steps[cell + side] then
                steps[cell + side] = steps[cell] + 1
                table.insert(queue, cell + side)
            end
        end
    end
    return steps
end

---Of a cell and the eight around it, the one that is nearest to the goal.
---@param cell integer
---@return integer?
local function downhill_from(cell)
    local best
    for row = -1, 1 do
        for column = -1, 1 do
            local other = cell + row * state.columns + column
            if state.steps[other] and (not best or state.steps[other] < state.steps[best]) then best = other end
        end
    end
    return best
end

function on_start()
    game.think_every(0.1)
    local width, depth = map.size()
    state.columns, state.open, state.seen = width // CELL, {}, {}
    for cell = 0, state.columns * (depth // CELL) - 1 do state.open[cell] = map.is_open(middle_of(cell)) or nil end
end

function on_think()
    for _, turret in ipairs(units.find {type = "turret"}) do
        if not state.seen[turret] then
            state.seen[turret], state.steps = true, nil
            close_around(turret)
        end
    end
    state.steps = state.steps or flood()
    local scout = units.find({side = "mine"})[1]
    local cell = downhill_from(cell_at(units.position(scout) --[[@as Point]]))
    if cell then order.move(scout, middle_of(cell)) else order.stop(scout) end
end
