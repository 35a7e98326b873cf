-- A level's story: the briefing, the days, the waves, and the end. A level's script gives its plan to `survival.begin`
-- in `on_start`, and the timers do the rest.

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
local BRIEFING_SECONDS = 25 -- in a networked match, which does not wait for it
local SCALES = {easy = 0.5, normal = 1, hard = 1.4, nightmare = 2}
local SCALE_FOR_AN_ALLY = 0.7 -- what each further player adds to a wave

---@return number
local function wave_scale()
    return SCALES[game.option("difficulty")] * (1 + SCALE_FOR_AN_ALLY * (#game.players() - 1))
end

---@return Panel
function calendar()
    local plan, due = state.plan, nil
    local wave = plan.waves[state.launched + 1]
    if wave then due = (wave.day - 1) * DAY_SECONDS - game.time() end
    return panels.calendar {
        day = state.day, days = plan.days, progress = game.time() / (plan.days * DAY_SECONDS),
        wave = state.launched + 1, waves = #plan.waves,
        from = wave and wave.day - state.day <= WARNING_DAYS and wave.from or nil,
        size = wave and not wave.rouses and waves.size(wave, wave_scale()) or nil,
        seconds = due or plan.days * DAY_SECONDS - game.time(),
    }
end

---@param player integer
function close_briefing(player)
    ui.hide("briefing", player)
    if not state.is_briefed and state.plan.advice[1] then mission.say("Warden", state.plan.advice[1]) end
    state.is_briefed = true
end

function advance_waves()
    if not waves.advance() then timer.cancel(advance_waves) end
end

---A wave takes ticks in which the game's script does not think, so that no tick has the work of both.
function start_the_march()
    timer.cancel(advance_waves)
    timer.every(0.2, advance_waves)
end

function dawn()
    local plan = state.plan
    if state.day == plan.days then
        mission.complete_objective("survive")
        return mission.win(("The relief column is here. The colony held for %d days."):format(plan.days))
    end
    state.day = state.day + 1
    mission.play_sound("dawn")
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
            if state.launched == #plan.waves then mission.reveal(1) end -- the last wave is a sight to see
            waves.launch(wave, wave_scale())
            timer.after(1 / 30, start_the_march)
        end
    end
end

---The infected that have broken in do not rest while a headquarters stands.
function press_the_attack()
    local box = map.region("colony")
    local goal = infected.prey(box)
    if not goal then
        mission.fail_objective("survive")
        return mission.lose(("The colony fell on day %d of %d."):format(state.day, state.plan.days))
    end
    if state.launched > 0 then infected.send(infected.idle {near = box, within = (box.x1 - box.x0) * 0.4}, goal) end
end

function start_pressing()
    timer.every(2, press_the_attack)
end

function warn_of_infection()
    if state.warned_on == state.day then return end
    state.warned_on = state.day
    mission.say("Warden", "A building has turned! Destroy it before it breeds.")
end

---@param plan Plan
function survival.begin(plan)
    state.plan, state.day, state.launched = plan, 1, 0
    game.think_every(1)
    mission.objective("survive", ("Keep a headquarters standing for %d days."):format(plan.days))
    ui.show("calendar", calendar)
    for _, player in ipairs(game.players()) do
        ui.show("briefing", panels.briefing(plan), player)
        timer.after(BRIEFING_SECONDS, close_briefing, player)
    end
    trigger.event("tell", {name = "turned"}, warn_of_infection)
    timer.every(DAY_SECONDS, dawn)
    timer.after(2 / 30, start_pressing)
end

return survival
