-- Gives the stored files a script's state, a timer and the host's commands.

function on_start()
    state.waves = 0
    mission.objective("hold", "Hold the hall.")
    timer.after(20, reinforce)
end

function reinforce()
    state.waves = state.waves + 1
    mission.spawn(1, "soldier", {x = 12, z = 14})
    mission.say("Scout", "Wave " .. state.waves)
    timer.after(20, reinforce)
end
