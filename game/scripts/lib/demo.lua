-- Makes a mission that tests rules: it takes timed steps, and is won if all that they expect holds. The fog is
-- lifted and every unit holds fire, so nothing happens until a step orders it. See docs/recipes.md.

local demo = {}

local SECONDS_TO_READ = 3

local steps = {}
local steps_taken = 0
local starting_units = {}
local failure

---Adds a step. Call it at the top of the file, in order of time.
---@param seconds number
---@param text string What to tell whoever watches.
---@param act fun()
function demo.at(seconds, text, act)
    steps[#steps + 1] = {seconds = seconds, text = text, act = act}
end

---A unit that began the level as this type, even if it has since died or morphed.
---@param type string
---@param number? integer Which of them, counted from the left and then from the top. It is 1 by default.
---@return integer
function demo.unit(type, number)
    local found = (starting_units[type] or {})[number or 1]
    return found or error(("the level has no %s number %d"):format(type, number or 1), 2)
end

---The health of `demo.unit(type, number)`, or 0 if it is dead.
---@param type string
---@param number? integer
---@return integer
function demo.health(type, number)
    return units.health(demo.unit(type, number)) or 0
end

---Where `demo.unit(type, number)` is along x, or -1 if it is dead.
---@param type string
---@param number? integer
---@return number
function demo.x(type, number)
    local at = units.position(demo.unit(type, number))
    return at and at.x or -1
end

---Fails the mission unless `found` is `wanted`, or with `most`, from `wanted` to that.
---@param what string
---@param found any
---@param wanted any
---@param most? number
function demo.expect(what, found, wanted, most)
    if found == wanted or (most and found and found >= wanted and found <= most) then return end
    local range = most and ("from %s to %s"):format(wanted, most) or tostring(wanted)
    failure = failure or ("At %.1f s, %s is %s, but should be %s."):format(game.time(), what, found, range)
end

local function is_left_of(a, b)
    local p, q = units.position(a) --[[@as table]], units.position(b) --[[@as table]]
    return p.x < q.x or (p.x == q.x and p.z < q.z)
end

function on_start()
    assert(#steps > 0, "a demo needs a step; add one with `demo.at`")
    game.think_every(0)
    for _, player in ipairs(game.players()) do
        mission.reveal(player)
        order.stance(units.find {player = player}, "hold-fire")
    end
    for _, type in ipairs(game.types()) do
        starting_units[type] = units.find {type = type}
        table.sort(starting_units[type], is_left_of)
    end
end

function on_think()
    local step = steps[steps_taken + 1]
    if not step and game.time() >= steps[#steps].seconds + SECONDS_TO_READ then mission.win("All went as expected.") end
    if not step or game.time() < step.seconds then return end
    steps_taken = steps_taken + 1
    mission.say(step.text)
    step.act()
    if failure then mission.lose(failure) end
end

return demo
