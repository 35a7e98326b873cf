-- A level's story: the briefing, the days, the waves, and the end. A level's script gives its plan to `survival.begin`
-- in `on_start`, and the timers do the rest.

local colony = require "colony"
local infected = require "infected"
local panels = require "panels"
local waves = require "waves"

---@class Plan
---@field title string
---@field briefing string[] Paragraphs.
---@field days integer The colony wins at the end of the last.
---@field waves Wave[] In order of day.
---@field advice table<integer, string> By day.

local survival = {}

local DAY_SECONDS = 40
local WARNING_DAYS = 2
local MARK_DAYS = 2 -- how long a wave's marks stay after it has set out
local BRIEFING_SECONDS = 15 -- in a networked match, which does not wait for it
local JOINING_DAYS = 4
local SCALES = {easy = 0.5, normal = 1, hard = 1.7, nightmare = 2.8}
local SCALE_FOR_AN_ALLY = 0.7 -- what each further player adds to a wave

---@return Panel
function calendar()
    local plan, due = state.plan, nil
    local wave = plan.waves[state.launched + 1]
    if wave then due = (wave.day - 1) * DAY_SECONDS - game.time() end
    return panels.calendar {
        day = state.day, days = plan.days, progress = game.time() / (plan.days * DAY_SECONDS),
        wave = state.launched + 1, waves = #plan.waves,
        from = wave and wave.day - state.day <= WARNING_DAYS and wave.from or nil,
        seconds = due or plan.days * DAY_SECONDS - game.time(),
    }
end

function close_briefing()
    ui.hide("briefing")
    timer.cancel(close_briefing)
    if state.plan.advice[1] then mission.say("Warden", state.plan.advice[1]) end
end

---@param _ integer
---@param difficulty string
function choose_difficulty(_, difficulty)
    state.difficulty = difficulty
    close_briefing()
end

---@param player integer
function join(player)
    ui.hide("join", player)
    colony.found(player)
    mission.say("Warden", ("Player %d has joined the defence."):format(player))
end

function dawn()
    local plan = state.plan
    if state.day == plan.days then
        mission.complete_objective("survive")
        return mission.win(("The relief column is here. The colony held for %d days."):format(plan.days))
    end
    state.day = state.day + 1
    mission.play_sound("dawn")
    if state.day > JOINING_DAYS then ui.hide("join") end
    if plan.advice[state.day] then mission.say("Warden", plan.advice[state.day]) end
    for _, wave in ipairs(plan.waves) do
        if state.day == wave.day + MARK_DAYS then waves.unmark(wave) end
        local announced_on = math.max(wave.day - WARNING_DAYS, 2) -- the first day has no dawn
        if state.day == announced_on then waves.announce(wave) end
        -- Each day anew, since an earlier wave may just have taken a side's mark away.
        if state.day >= announced_on and state.day < wave.day + MARK_DAYS then waves.mark(wave) end
        if state.day == wave.day then
            state.launched = state.launched + 1
            mission.say("Lookout", "They are on the move!")
            waves.launch(wave, SCALES[state.difficulty] * (1 + SCALE_FOR_AN_ALLY * (colony.player_count() - 1)))
        end
    end
end

function advance_waves()
    waves.advance()
end

---The infected that have broken in do not rest while a headquarters stands.
function press_the_attack()
    local box = map.region("colony")
    local goal = colony.headquarters(box)
    if not goal then
        mission.fail_objective("survive")
        return mission.lose(("The colony fell on day %d of %d."):format(state.day, state.plan.days))
    end
    if state.launched > 0 then infected.send(infected.idle {near = box, within = (box.x1 - box.x0) * 0.4}, goal) end
end

---Each script that runs gets its own copy of the world, so these take ticks in which the game's script does not think.
function start_the_march()
    timer.every(0.2, advance_waves)
    timer.every(2, press_the_attack)
end

function warn_of_infection()
    if state.warned_on == state.day then return end
    state.warned_on = state.day
    mission.say("Warden", "A building has turned! Destroy it before it breeds.")
end

---@param plan Plan
function survival.begin(plan)
    state.plan, state.day, state.launched, state.difficulty = plan, 1, 0, game.option("difficulty")
    game.think_every(1)
    mission.objective("survive", ("Keep a headquarters standing for %d days."):format(plan.days))
    ui.show("calendar", calendar)
    ui.show("briefing", panels.briefing(plan, state.difficulty), 1)
    for _, player in ipairs(game.players()) do
        if player > 1 then
            mission.remove(units.find {player = player}) -- they only open the seat, which nobody may be in
            ui.show("join", panels.invitation(), player)
        end
    end
    trigger.event("tell", {name = "turned"}, warn_of_infection)
    timer.after(BRIEFING_SECONDS, close_briefing)
    timer.every(DAY_SECONDS, dawn)
    timer.after(1 / 30, start_the_march)
end

return survival
