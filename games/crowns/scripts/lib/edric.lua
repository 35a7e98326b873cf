-- Edric, the campaign's hero. His level and experience go from mission to mission in the profile.
-- luacheck: globals profile

local edric = {}

---Gives a hero the level and the experience that Edric last had.
---@param unit Unit
function edric.restore(unit)
    state.hero = unit
    mission.set_stacks(unit, "level", state.renown.level)
    mission.set_pool(unit, "experience", state.renown.experience)
end

---Brings him on, as the mission before left him.
---@param at Place
function edric.arrive(at)
    local carried = profile.hero or {level = 0, experience = 0}
    state.renown = {level = carried.level, experience = carried.experience}
    edric.restore(mission.spawn(1, "hero", at)[1])
    mission.look_at(at)
end

---Notes his progress while he lives. Call it in each think.
function edric.follow()
    local experience = units.pool(state.hero, "experience")
    if experience then state.renown = {level = units.stacks(state.hero, "level"), experience = experience} end
end

---Ends the mission, and carries him to the next.
---@param reason string
function edric.win(reason)
    profile.hero = state.renown
    mission.win(reason)
end

---Lets the town hall bring him back after he falls, with all his levels.
function edric.allow_return()
    trigger.event("death", {player = 1, type = "hero"}, edric_fell)
    trigger.event("finished", {player = 1, type = "hero"}, edric_returned)
end

function edric_fell()
    mission.say("Brother Anselm", "Edric is down, but he breathes. Train the hero at the town hall to bring him back.")
end

---@param event Event
function edric_returned(event)
    if event.name == "hero" and event.unit ~= state.hero then edric.restore(event.unit) end
end

return edric
