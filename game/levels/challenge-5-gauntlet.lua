-- Challenge 5: a winding way is drawn at random across a moor, and the rest is filled with turrets.

local challenge = require "challenge"

local LIMIT = 120 -- seconds
local LEGS, LEG_LENGTH = 3, 37 -- the way runs east along one side of the moor, crosses to the other, and so on
local CLEARANCE = 11.5 -- tiles from the way to a turret, which reaches about 9
local APART = 7 -- tiles between turrets

---Points along the safe way, two tiles apart.
---@return Point[]
local function draw_way()
    local moor = map.region("moor")
    local corners = {units.position(state.scout)}
    local side = math.random(2) == 1 and 1 or -1
    for leg = 0, LEGS - 1 do
        local z = moor.z + side * math.random(12, 26)
        table.insert(corners, {x = moor.x0 - 10 + leg * LEG_LENGTH, z = z})
        table.insert(corners, {x = moor.x0 - 10 + (leg + 1) * LEG_LENGTH, z = z})
        side = -side
    end
    table.insert(corners, map.region("goal"))
    local way = {}
    for index = 2, #corners do
        for ahead = 0, place.distance(corners[index - 1], corners[index]), 2 do
            table.insert(way, place.toward(corners[index - 1], corners[index], ahead))
        end
    end
    return way
end

---@param at Point
---@param others Point[]
---@param distance number
---@return boolean
local function is_clear_of(at, others, distance)
    for _, other in ipairs(others) do
        local x, z = other.x - at.x, other.z - at.z
        if x * x + z * z < distance * distance then return false end
    end
    return true
end

function on_start()
    state.scout = units.find({side = "mine"})[1]
    local moor, way, turrets = map.region("moor"), draw_way(), {}
    for _ = 1, 600 do
        local at = {x = math.random(moor.x0 // 1, moor.x1 // 1), z = math.random(moor.z0 // 1, moor.z1 // 1)}
        if map.can_build("turret", at) and is_clear_of(at, turrets, APART) and is_clear_of(at, way, CLEARANCE) then
            table.insert(turrets, at)
            mission.spawn(2, "turret", at)
        end
    end
    mission.mark("goal", "goal", "Stone circle")
    mission.say("Quartermaster", "There is always a way through. A scout sees 13 tiles, and a turret reaches about 9.")
end

function on_think()
    local task = "Bring the scout to the stone circle unhurt."
    if not units.position(state.scout) then return end
    if units.count {among = state.scout, region = "goal"} > 0 then return challenge.pass(task) end
    local why = "The scout is %.0f tiles from the goal. Search the whole map for a way, and again at each new turret."
    challenge.keep_time(task, LIMIT, why:format(place.distance(state.scout, "goal")))
end

---@param unit Unit
---@param at Point
function on_attacked(unit, _, _, at)
    if unit ~= state.scout then return end
    local turret, distance = units.nearest(at, {type = "turret"})
    local from = units.position(turret --[[@as Unit]]) --[[@as Point]]
    challenge.fail(("The scout was hit at (%.0f, %.0f), %.1f tiles from the turret at (%.0f, %.0f). "
        .. "order.move takes the shortest way, so plan your own, and give it in short steps.")
        :format(at.x, at.z, distance, from.x, from.z))
end
