-- The ford
-- A briefing with a choice, a counter, and a shop. docs/panels.md explains them.
local DAYS, DAY_SECONDS = 3, 20
local PRICES = {trooper = 20, medic = 40, tank = 90}

function on_start()
    state.day, state.gold = 0, 80
    ui.show("briefing", {
        at = "screen", title = "The ford",
        {row = {
            {icon = "core", height = 96},
            "They will come out of the woods at every dawn, and more of them each day. Choose your escort.",
        }},
        {row = {
            {button = "Tanks", icon = "tank", height = 44, click = begin, value = "tank", primary = true},
            {button = "Brawlers", icon = "brawler", height = 44, click = begin, value = "brawler"},
        }},
    })
end

function begin(player, escort)
    mission.spawn(player, escort, "camp", 3)
    mission.objective("hold", "Hold out for three days.")
    timer.every(DAY_SECONDS, dawn)
    dawn()
    ui.hide("briefing")
    ui.show("clock", clock)
    ui.show("shop", shop)
end

function dawn()
    if state.day == DAYS then return mission.win("The ford is safe.") end
    state.day, state.dawn = state.day + 1, game.time()
    state.gold = state.gold + 30
    mission.play_sound("alarm", "woods")
    mission.wave(2, {trooper = 3 * state.day}, "woods", "camp")
end

function clock()
    return {
        at = "top",
        {text = {"Day {1} of {2}", state.day, DAYS}, size = "large", align = "centre"},
        {bar = game.time() - state.dawn, of = DAY_SECONDS, tip = "How much of the day has passed"},
    }
end

local function offer(name)
    return {
        button = {"{1}: {2}", game.rules(name).title, PRICES[name]}, icon = name,
        click = hire, value = name, enabled = state.gold >= PRICES[name],
    }
end

function shop()
    return {
        title = "Mercenaries",
        {row = {{icon = "ore"}, {text = state.gold, size = "large"}}},
        {bar = units.count {side = "mine"}, of = 12, text = "Garrison", colour = "good"},
        offer "trooper", offer "medic", offer "tank",
    }
end

function hire(player, name)
    state.gold = state.gold - PRICES[name]
    mission.spawn(player, name, "camp")
end

function on_think()
    if units.count {side = "mine"} == 0 then mission.lose("The ford has fallen.") end
end
