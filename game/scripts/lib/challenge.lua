-- What the programming challenges' missions share: a clock, and an ending that says how long it took.

local challenge = {}

---Shows the task and the time that is left, and loses when there is none. Call it in `on_think`.
---@param task string
---@param limit integer Seconds.
---@param why string What to tell a player who runs out of time.
function challenge.keep_time(task, limit, why)
    local left = math.ceil(limit - game.time())
    mission.objective("task", task)
    mission.objective("clock", ("Time left: %d:%02d"):format(left // 60, left % 60))
    if left <= 0 then challenge.fail("Time is up. " .. why) end
end

---@param task string The task as it now stands.
function challenge.pass(task)
    mission.objective("task", task)
    mission.complete_objective("task")
    mission.drop_objective("clock")
    mission.win(("It took %.1f seconds."):format(game.time()))
end

---@param why string
function challenge.fail(why)
    mission.fail_objective("task")
    mission.lose(why)
end

return challenge
