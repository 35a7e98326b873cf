-- The layout of the game's panels. Their buttons call the handlers in survival.lua.

local panels = {}

local DIFFICULTIES = {
    {"easy", "Easy", "Waves of half the size."},
    {"normal", "Normal", "A fair fight for a colony that keeps growing."},
    {"hard", "Hard", "Waves that are 70% larger."},
    {"nightmare", "Nightmare", "Waves of nearly three times the size."},
}

---@param plan Plan
---@param chosen string The match's option, which Enter keeps.
---@return Panel
function panels.briefing(plan, chosen)
    local panel, buttons = {at = "screen", title = plan.title}, {}
    for _, paragraph in ipairs(plan.briefing) do table.insert(panel, paragraph) end
    for _, choice in ipairs(DIFFICULTIES) do
        local name, title, tip = table.unpack(choice)
        local button = {button = title, tip = tip, click = "choose_difficulty", value = name, primary = name == chosen}
        table.insert(buttons, button)
    end
    table.insert(panel, {text = "Choose how hard it will be.", colour = "muted"})
    table.insert(panel, {row = buttons})
    return panel
end

---@return Panel
function panels.invitation()
    return {
        at = "centre", title = "Join the defence",
        "You get a headquarters and people of your own, beside your allies. The waves grow with each player.",
        {button = "Found my headquarters", click = "join", primary = true},
    }
end

---@class Calendar
---@field day integer
---@field days integer
---@field progress number Of the whole level, from 0 to 1.
---@field wave integer The next one.
---@field waves integer
---@field from? string[] Its sides, once it is announced.
---@field seconds number Until it sets out, or after the last until the end.

---@param now Calendar
---@return Panel
function panels.calendar(now)
    local seconds = math.max(math.ceil(now.seconds), 0)
    local clock = ("%d:%02d"):format(seconds // 60, seconds % 60)
    local news = {text = {"Wave {1} of {2} in {3}", now.wave, now.waves, clock}, colour = now.from and "bad" or "muted"}
    if now.wave > now.waves then news = {text = {"Relief arrives in {1}", clock}, colour = "good"} end
    local sides = now.from and (#now.from == 4 and "every side" or "the " .. table.concat(now.from, " and "))
    return {
        title = {"Day {1} of {2}", now.day, now.days},
        {bar = math.floor(100 * now.progress), of = 100, height = 8},
        news,
        sides and {text = {"From {1}", sides}, colour = "bad"},
    }
end

return panels
