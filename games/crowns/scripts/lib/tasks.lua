-- Objectives that are shown one at a time, each until its test holds. One that is already met is passed over.

local tasks = {}

---@class Task
---@field name string
---@field text string
---@field is_done fun(): boolean

---Call it in each think.
---@param list Task[]
function tasks.advance(list)
    state.task = state.task or 1
    local task = list[state.task]
    if not task then return end
    if state.task_shown ~= state.task then mission.objective(task.name, task.text) end
    state.task_shown = state.task
    if not task.is_done() then return end
    mission.complete_objective(task.name)
    if state.task > 1 then mission.drop_objective(list[state.task - 1].name) end
    state.task = state.task + 1
end

---A test that the player has this many finished units of a type.
---@param count integer
---@param type string
---@return fun(): boolean
function tasks.owns(count, type)
    return function() return units.count {player = 1, type = type, finished = true} >= count end
end

---A test that the player has researched an upgrade.
---@param upgrade string
---@return fun(): boolean
function tasks.has(upgrade)
    return function() return game.has(upgrade, 1) end
end

return tasks
