-- The script of rescue.level. Save it while you play, and the match goes on with the new text.

local AMBUSH = {trooper = 4, brawler = 1}

-- The engine calls this once.
function on_start()
    mission.objective("find", "Find the tank.")
    mission.mark("goal", "clearing", "Last seen")
    mission.say("Captain", "One of our tanks is hiding from raiders up the road. Go and get it.")
    trigger.enter("clearing", {side = "mine"}, reach_tank)
end

-- Timers and triggers call global functions like this one. A trigger fires for every arrival until it is cancelled.
function reach_tank()
    trigger.cancel(reach_tank)
    -- Whatever must be remembered goes in `state`, which a saved game keeps.
    state.tank = mission.spawn(1, "tank", place.offset("clearing", 3, 0))[1]
    mission.complete_objective("find")
    mission.objective("return", "Bring the tank home.")
    mission.mark("goal", "home", "Home")
    trigger.enter("home", {among = {state.tank}}, come_home)
    timer.after(2, send_ambush, AMBUSH)
end

---@param army table<string, integer>
function send_ambush(army)
    mission.say("Driver", "Something is moving in the woods!")
    mission.wave(2, army, "hideout", "clearing")
end

function come_home()
    mission.complete_objective("return")
    mission.win("The tank is home.")
end

-- The engine calls this five times a second.
function on_think()
    if units.count {side = "mine", type = {"trooper", "tank"}} == 0 then mission.lose("Nobody came back.") end
end

-- And this whenever a unit dies.
---@param unit Unit
function on_death(unit)
    if unit == state.tank then mission.lose("The tank is lost.") end
end
