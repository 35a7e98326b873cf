-- The tutorial. Each lesson ends when something is true of the world, not when something happens, so a player who is
-- ahead of it or does things in another order is never left waiting.

local GUIDE = "Captain Reyes"
local ORE_TO_GATHER, WORKERS, SQUAD, ARMY = 100, 8, 8, 20
local SOLDIERS = {"trooper", "brawler", "scout", "tank", "flak", "artillery", "gunship"}
local REMINDER = 60 -- seconds on one lesson before it is said again

---@param types string|string[]
---@return integer
local function count(types)
    return units.count {side = "mine", type = types, finished = true}
end

---@param region string
---@return boolean
local function has_reached(region)
    return units.count {side = "mine", region = region} > 0
end

---@class Lesson
---@field name string
---@field task string
---@field says string
---@field mark? string A region.
---@field label? string
---@field begin? fun()
---@field progress fun(): integer|boolean, integer? How far the player is and has to get, or just whether it is done.

---@type Lesson[]
local LESSONS = {
    {
        name = "move", task = "Move your troopers to the mark.", mark = "path", label = "Go here",
        says = "Welcome ashore. Drag a box round your troopers with the left button, then right-click on the mark.",
        progress = function() return has_reached("path") or state.core ~= nil end,
    },
    {
        name = "camp", task = "Find the old camp.", mark = "camp", label = "Old camp",
        says = "Good. Our old camp is up the ramp to the north. The arrow keys move your view, and the wheel zooms.",
        progress = function() return state.core ~= nil end,
    },
    {
        name = "gather", task = "Gather ore", mark = "veins", label = "Ore",
        says = "The core still works, and so do its workers. Select them, and right-click on an orange ore vein.",
        progress = function() return state.gathered, ORE_TO_GATHER end,
    },
    {
        name = "workers", task = "Make more workers",
        says = "Ore pays for everything, and more workers bring it faster. Click the core, and press Q for each.",
        progress = function() return count("worker"), WORKERS end,
    },
    {
        name = "build", task = "Build a barracks.", mark = "yard", label = "Room to build",
        says = "Now we need soldiers. Select a worker, press E for a barracks, and click on open ground.",
        progress = function() return count("barracks") > 0 end,
    },
    {
        name = "train", task = "Train a squad",
        says = "Click the barracks, and press Q for troopers. A right click sets where they gather.",
        progress = function() return count(SOLDIERS), SQUAD end,
    },
    {
        name = "fight", task = "Beat off the raiders.", mark = "east-ramp", label = "Meet them here",
        says = "Raiders are on their way! Press F2 for your army, then A, and click on the mark. "
            .. "That is an attack-move: they fight whatever they meet.",
        begin = function()
            state.raiders = mission.wave(2, {trooper = 3, brawler = 1}, "raiders", "camp")
            order.attack_move(state.raiders, "camp", {together = true})
        end,
        progress = function() return units.count {among = state.raiders} == 0 end,
    },
    {
        name = "helper", task = "Raise an army",
        says = "Well fought. Leave the clicking to a helper: select the barracks, press G for the helpers, "
            .. "and choose Keep producing. It queues soldiers for as long as there is ore.",
        progress = function() return count(SOLDIERS), ARMY end,
    },
    {
        name = "outpost", task = "Destroy the raiders' outpost.", mark = "outpost", label = "Outpost",
        says = "That will do. Their outpost is over the ford and up the hill. "
            .. "Attack-move there, and leave nothing standing.",
        progress = function() return units.count {player = 2, tag = "building"} == 0 end,
    },
}

---@param lesson Lesson
local function teach(lesson)
    mission.say(GUIDE, lesson.says)
    state.said_at = game.time()
end

---Shows how far the lesson is, and tells whether it is over.
---@param lesson Lesson
---@return boolean
local function follow(lesson)
    local have, need = lesson.progress()
    if not need then
        mission.objective(lesson.name, lesson.task)
        return have == true
    end
    mission.objective(lesson.name, ("%s: %d of %d."):format(lesson.task, math.min(have --[[@as integer]], need), need))
    return have >= need
end

---Only the last lesson that was passed stays on the list.
local function next_lesson()
    if state.lesson > 1 then mission.drop_objective(LESSONS[state.lesson - 1].name) end
    state.lesson = state.lesson + 1
    state.said_at = nil
    local lesson = LESSONS[state.lesson]
    if lesson.begin then lesson.begin() end
    if lesson.mark then mission.mark("lesson", lesson.mark, lesson.label) else mission.unmark("lesson") end
    mission.objective(lesson.name, lesson.task)
end

local function wake_camp()
    state.core = mission.set_owner(units.find {player = 0, type = "core"}, 1)[1]
    mission.spawn(1, "worker", "hearth", 5)
    mission.look_at("hearth")
end

---Whatever the player has lost or squandered, there is a way on.
function rescue()
    if not state.core then
        if count(SOLDIERS) > 0 then return end
        mission.say(GUIDE, "That was the wrong way. Here is another squad: take it to the mark.")
        mission.look_at("beach")
        return mission.spawn(1, "trooper", "beach", 4)
    end
    local used, limit = game.supply()
    local core = units.nearest("hearth", {side = "mine", type = "core", finished = true})
    if not core then
        mission.say(GUIDE, "We have lost the core. The fleet is dropping another.")
        mission.spawn(1, "core", "hearth")
    elseif count("worker") == 0 then
        mission.say(GUIDE, "We are out of workers, so the fleet has sent three.")
        mission.spawn(1, "worker", "hearth", 3)
    elseif units.count {type = "ore-vein"} == 0 then
        mission.say(GUIDE, "The veins are spent, but the surveyors have found another.")
        -- In the core's sight, or the player would not know of it.
        mission.spawn(0, "ore-vein", place.toward(core, "veins", 7))
    elseif used >= limit and state.full_at ~= limit then
        state.full_at = limit
        mission.say(GUIDE, "We are out of supply. Select a worker, press W for a relay, and click on open ground.")
    end
end

---A player cannot take down a finished building, so the newest goes if the camp has been walled in.
function clear_the_way()
    for _, worker in ipairs(units.find {side = "mine", type = "worker"}) do
        if units.order(worker) == "build" then return end
    end
    if #state.built == 0 or map.steps("hearth", "ford") then return end
    local building = table.remove(state.built)
    local type_name = units.type(building)
    if not type_name then return end
    mission.say(GUIDE, "That building shut us in. I have had it taken down, and you have its price back.")
    for resource, amount in pairs(game.rules(type_name).cost) do mission.add_stock(1, resource, amount) end
    mission.remove(building)
end

---@param unit Unit
---@param name string
---@param player integer
function on_finished(unit, name, player)
    if player == 1 and game.rules(name).footprint > 0 then table.insert(state.built, unit) end
end

function on_start()
    state.lesson, state.gathered, state.ore, state.built = 0, 0, 0, {}
    mission.set_stock(1, "ore", 0)
    order.stance(units.find {player = 2}, "defensive")
    mission.look_at("beach")
    timer.every(3, rescue)
    timer.every(3, clear_the_way)
    next_lesson()
end

function on_think()
    state.gathered = state.gathered + math.max(game.stock("ore") - state.ore, 0)
    state.ore = game.stock("ore")
    if not state.core and has_reached("camp") then wake_camp() end

    local lesson = LESSONS[state.lesson]
    local passed = follow(lesson)
    if passed then mission.complete_objective(lesson.name) end
    if units.count {player = 2, tag = "building"} == 0 then
        mission.win("The shore is ours. Try the tower defence next, or a skirmish against the easy opponent.")
    elseif passed then
        next_lesson()
    elseif not state.said_at or game.time() - state.said_at > REMINDER then
        teach(lesson)
    end
end
