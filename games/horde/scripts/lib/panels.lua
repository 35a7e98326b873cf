-- The layout of the game's panels. Their buttons call the handlers in survival.lua.

local panels = {}

---@param plan Plan
---@return Panel
function panels.briefing(plan)
    local panel = {at = "screen", title = plan.title}
    for _, paragraph in ipairs(plan.briefing) do table.insert(panel, paragraph) end
    table.insert(panel, {button = "Begin", click = "close_briefing", primary = true})
    return panel
end

---@class Calendar
---@field day integer
---@field days integer
---@field progress number Of the whole level, from 0 to 1.
---@field wave integer The next one.
---@field waves integer
---@field from? string[] Its sides, once it is announced.
---@field size? integer How many come, once it is announced. Nil if the whole country does.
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
        sides and {text = now.size and {"{1} from {2}", now.size, sides} or {"From {1}", sides}, colour = "bad"},
    }
end

return panels
