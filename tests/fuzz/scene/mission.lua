-- Gives saves a script's state, a timer and a bulletin.

function press(player, value)
    state.pressed = not state.pressed and player .. value
end

function board()
    return {title = game.time(), {row = {{button = "Press", click = press, value = 1}, state.pressed}}}
end

function on_start()
    ui.show("board", board)
    state.relief = {count = 0, names = {"first", "second"}, share = 0.5, open = true}
    mission.objective("hold", "Hold the hall.")
    mission.mark("hall", {x = 5, z = 7}, "Hall")
    timer.after(0.5, reinforce)
end

function reinforce()
    state.relief.count = state.relief.count + 1
    mission.spawn(1, "soldier", {x = 3, z = 12})
    mission.say("Scout", "Wave " .. state.relief.count)
    timer.after(0.5, reinforce)
end
