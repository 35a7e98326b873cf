-- Kite
-- Give it soldiers with guns. They shoot, and fall back while they reload from enemies of shorter range. They still
-- take your orders, and a plain move is never interrupted.

local THINK = 0.1 -- seconds
local MARGIN = 2.5 -- tiles beyond its range at which a unit still minds an enemy
local SLACK = 0.3 -- tiles inside its range at which it gives way
local STRIDE = 4 -- tiles in one step back
local BUDGET = 1000000 -- steps for one think; an army that needs more is served in turns
local SWERVES = {0, 0.5, -0.5, 1, -1, 1.5, -1.5, 2, -2} -- radians from straight back

local known = {} -- rules by type; emptied at each think, since a reload can change them

---@param name string
---@return Facts
local function rules_of(name)
    known[name] = known[name] or game.rules(name)
    return known[name]
end

---@param unit Unit
---@return Facts
local function facts_of(unit)
    return rules_of(units.type(unit) --[[@as string]])
end

---A step back on open, level ground, which swerves along whatever is in the way.
---@param from Point
---@param danger Place
---@param flies boolean
---@return Point?
local function way_out(from, danger, flies)
    local level = map.height(from)
    for _, swerve in ipairs(SWERVES) do
        local to = place.toward(from, danger, -STRIDE * math.cos(swerve), STRIDE * math.sin(swerve))
        local halfway = place.toward(from, to, STRIDE / 2)
        if flies or (map.is_open(to) and map.is_open(halfway) and map.height(to) == level) then return to end
    end
end

---@param shooter Facts
---@param victim Facts
---@return boolean
local function can_hit(shooter, victim)
    return shooter.hits[victim.tags.air and "air" or "ground"]
end

---@param unit Unit
---@param other Unit
---@return number tiles Between their edges, as a weapon's range is measured.
local function gap_between(unit, other)
    return place.distance(unit, other) - facts_of(unit).radius - facts_of(other).radius
end

---The nearest enemy, if it is close, dangerous and outranged.
---@param unit Unit
---@return Unit?
local function chaser_of(unit)
    local mine = facts_of(unit)
    local enemy = units.nearest(unit, {side = "enemies", near = unit, within = mine.range + MARGIN})
    local theirs = enemy and facts_of(enemy)
    if theirs and can_hit(theirs, mine) and can_hit(mine, theirs) and theirs.range < mine.range then return enemy end
end

---The enemy that the player named, while it is in sight.
---@param unit Unit
---@return Unit?
local function chosen_target(unit)
    local task = state.tasks[unit]
    return task and task.target and units.find({among = task.target, side = "enemies", in_sight = true})[1]
end

---Goes on with the player's last order.
---@param unit Unit
local function resume(unit)
    local target, task = chosen_target(unit), state.tasks[unit]
    state.kiting[unit] = nil
    if target then
        order.attack(unit, target)
    elseif task then
        order.attack_move(unit, task.place)
    else
        order.stop(unit)
    end
end

---@param unit Unit
local function steer(unit)
    local kiting, reloading = state.kiting[unit], game.time() < (state.loaded_at[unit] or 0)
    if not kiting and (not reloading or units.order(unit) == "hold" or units.order(unit) == "move") then return end
    local enemy, range = chaser_of(unit), facts_of(unit).range
    if not enemy then
        if kiting and not reloading then resume(unit) end
        return
    end
    local to = reloading and gap_between(unit, enemy) < range - SLACK
        and way_out(units.position(unit) --[[@as Point]], enemy, facts_of(unit).tags.air)
    state.kiting[unit] = true
    if to then return order.move(unit, to) end
    -- An attack fires at once, where an attack-move would walk on for a moment before it picked a target.
    local target = chosen_target(unit)
    order.attack(unit, target and gap_between(unit, target) <= range and target or enemy)
end

function on_start()
    game.think_every(THINK)
    state.loaded_at, state.kiting, state.tasks, state.served = {}, {}, {}, 0
    for _, unit in ipairs(helper.units()) do
        local facts = facts_of(unit)
        if facts.speed == 0 or facts.range < 1 then helper.release(unit) end
    end
    if #helper.units() == 0 then print("Kite needs units that move and shoot.") end
end

---@param unit Unit
---@param type_name string
function on_shot(unit, type_name)
    state.loaded_at[unit] = game.time() + rules_of(type_name).reload
end

-- These orders name no enemy and no place to fight for.
local LEFT_ALONE = {move = true, follow = true, guard = true, ["force-attack"] = true}

---@param who Unit[]
---@param name string
---@param at Point?
---@param target Unit?
function on_order(who, name, at, target)
    local task = at and not LEFT_ALONE[name] and {place = at, target = target} or nil
    for _, unit in ipairs(who) do
        state.tasks[unit], state.kiting[unit] = task, nil
    end
end

function on_think()
    known = {}
    local army = helper.units()
    local steps_for_each = 2000 + units.count() // 4
    for _ = 1, math.min(#army, BUDGET // steps_for_each) do
        state.served = state.served % #army + 1
        steer(army[state.served])
    end
end
