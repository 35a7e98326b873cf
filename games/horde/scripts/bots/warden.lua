-- Warden
-- A plain defence. It fills the valley with homes, walls off each side, and puts towers and soldiers where the next
-- wave will come. It never leaves its walls.

-- Try it:  myriad play holdout --game games/horde --players games/horde/scripts/bots/warden.lua

local fronts = require "fronts"

local COLONISTS = 30
local BUILDERS = 5 -- at most this many are at work on buildings at once
local HOMES = 30
local IRON_SHARE = 0.4 -- of the colonists, once there is a foundry
---@type [string, string, number][] An upgrade, its maker, and the second from which it is wanted.
local RESEARCH = {
    {"steam-saws", "sawmill", 200}, {"blasting", "foundry", 380}, {"broadheads", "barracks", 450},
    {"winches", "workshop", 700}, {"iron-bracing", "workshop", 760}, {"fine-powder", "workshop", 820},
}
local RICH = 3000 -- with this much scrip it researches at once

---@param type_name string|string[]
---@param idle? boolean
---@return Unit[]
local function mine(type_name, idle)
    return units.find {side = "mine", type = type_name, idle = idle}
end

---The nearest colonist that is not building or repairing.
---@param at Place
---@return Unit?
local function free_colonist(at)
    local free, busy = {}, 0
    for _, colonist in ipairs(mine("colonist")) do
        local doing = units.order(colonist)
        if doing == "build" or doing == "repair" or state.sent[colonist] then
            busy = busy + 1
        else
            table.insert(free, colonist)
        end
    end
    if busy >= math.min(BUILDERS, 1 + #free // 2) then return nil end
    return (units.nearest(at, {among = free}))
end

---Counts those that a colonist is still walking to.
---@param type_name string
---@return integer
local function owned(type_name)
    local count = units.count {side = "mine", type = type_name}
    for _, plan in pairs(state.plans) do
        if plan.type == type_name then count = count + 1 end
    end
    return count
end

---@param type_name string
---@param at Point?
---@return boolean begun
local function build(type_name, at)
    local colonist = at and game.can_make(type_name) and free_colonist(at)
    if not at or not colonist then return false end
    order.build(colonist, type_name, at)
    state.sent[colonist], state.plans[colonist] = true, {type = type_name, at = at}
    return true
end

local function forget_plans()
    state.sent = {}
    for colonist, plan in pairs(state.plans) do
        local founded = units.count {side = "mine", type = plan.type, near = plan.at, within = 1} > 0
        if founded or units.order(colonist) ~= "build" then state.plans[colonist] = nil end
    end
end

---@param type_name string
---@return Unit?
local function nearest_deposit(type_name)
    local box = map.region("colony")
    return (units.nearest(state.home, {type = type_name, near = box, within = (box.x1 - box.x0) / 2}))
end

local function gather()
    local diggers = 0
    for _, colonist in ipairs(mine("colonist")) do
        if state.digs[colonist] then diggers = diggers + 1 end
    end
    for _, colonist in ipairs(mine("colonist", true)) do
        local others = diggers - (state.digs[colonist] and 1 or 0)
        local digs = game.has("foundry") and others < IRON_SHARE * #mine("colonist")
        local deposit = digs and nearest_deposit("iron-seam") or nearest_deposit("timber-stand")
        if deposit and not state.sent[colonist] then order.gather(colonist, deposit) end
        state.digs[colonist], diggers = digs or nil, others + (digs and 1 or 0)
    end
    if #mine("colonist") < COLONISTS and game.can_make("colonist") then
        for _, headquarters in ipairs(mine("headquarters", true)) do order.make(headquarters, "colonist") end
    end
end

---@param type_name string
---@param near Place?
---@param from number The second of the match from which it is wanted.
---@return boolean saving Whether it is wanted, and not yet begun.
local function ensure(type_name, near, from)
    if game.time() < from or owned(type_name) > 0 or not near then return false end
    return not build(type_name, map.find_site(type_name, near))
end

---@return boolean saving
local function build_works()
    return ensure("sawmill", nearest_deposit("timber-stand"), 70) or ensure("barracks", state.home, 130)
        or ensure("foundry", nearest_deposit("iron-seam"), 250) or ensure("workshop", state.home, 520)
end

local function build_homes()
    if owned("tent") + owned("cottage") < HOMES then
        if game.can_make("tent") then build("tent", map.find_site("tent", state.home)) end
    elseif game.has("sawmill") and game.stock("timber") >= 100 and game.stock("scrip") >= 100 then
        local tent = units.find({side = "mine", type = "tent", finished = true})[1]
        if tent then order.cast(tent, "rebuild") end
    end
end

---@param front Front
---@param behind integer
---@return boolean whole
local function close_row(front, behind)
    local gaps = fronts.gaps(front, behind)
    if #gaps == 0 then return true end
    local colonist = free_colonist(gaps[1])
    if not colonist or units.count {tag = "infected", near = gaps[1], within = 5} > 0 then return false end
    -- It starts from inside, so as not to wall itself out.
    order.move(colonist, fronts.place(front, 3, 0))
    for _, gap in ipairs(gaps) do
        local piece = game.can_make("wall") and "wall" or "palisade"
        if game.can_make(piece) then order.build(colonist, piece, gap, {queue = true}) end
    end
    state.sent[colonist] = true
    return false
end

---@param front Front
---@return integer
local function towers_at(front)
    local reach = front.length / 2 + 9
    return units.count {side = "friends", type = {"ballista", "cannon"}, near = front.middle, within = reach}
end

---@param threatened Front[]
local function fortify(threatened)
    for _, front in ipairs(threatened) do close_row(front, 0) end
    for _, front in ipairs(game.time() > 150 and state.fronts or {}) do
        if close_row(front, 0) and game.time() > 480 and close_row(front, 1) and game.time() > 800 then
            close_row(front, 2)
        end
    end
    local weakest, fewest = nil, math.huge
    for _, front in ipairs(state.fronts) do
        local towers = towers_at(front) / (map.mark(front.side) and 2 or 1) + (map.mark(front.side) and 0 or 1)
        if towers < fewest then weakest, fewest = front, towers end
    end
    if not weakest or (#mine("cottage") < HOMES / 2 and fewest >= game.time() / 240 and game.stock("scrip") < RICH) then
        return
    end
    -- One search for a site is enough for a tick.
    local tower = game.can_make("cannon") and math.floor(game.time()) % 3 > 0 and "cannon" or "ballista"
    if game.can_make(tower) and free_colonist(weakest.middle) then
        build(tower, fronts.tower_site(weakest, tower, tower == "cannon" and 8 or 5))
    end
end

local function repair()
    for _, front in ipairs(state.fronts) do
        local pieces = units.find {side = "mine", tag = "building", near = front.middle, within = front.length / 2 + 4}
        for _, piece in ipairs(pieces) do
            local health, most = units.health(piece)
            local needs_work = health < most / 2 and units.is_finished(piece)
            local colonist = needs_work and units.count {tag = "infected", near = piece, within = 1.5} == 0
                and free_colonist(piece)
            if colonist then
                order.repair(colonist, piece)
                state.sent[colonist] = true
                break
            end
        end
    end
end

---@return boolean saving
local function research()
    for _, step in ipairs(RESEARCH) do
        local upgrade, maker, from = step[1], step[2], step[3]
        local is_time = game.time() >= from or game.stock("scrip") > RICH
        if is_time and not state.researched[upgrade] and game.has(maker) then
            if not game.can_make(upgrade) then return true end
            order.make(mine(maker), upgrade)
            state.researched[upgrade] = true
        end
    end
    return false
end

local function train()
    local soldiers = units.count {side = "mine", tag = "soldier"}
    if soldiers > game.time() / 20 and game.stock("scrip") < 600 then return end
    for _, barracks in ipairs(mine("barracks", true)) do
        local wanted = soldiers % 5 == 0 and "sharpshooter" or soldiers % 5 == 1 and "flamer" or "rifleman"
        local soldier = game.can_make(wanted) and wanted or "ranger"
        if game.can_make(soldier) and units.is_finished(barracks) then order.make(barracks, soldier) end
    end
end

---Soldiers hunt what is inside the walls, and otherwise share the sides that are threatened.
---@param threatened Front[]
local function post_soldiers(threatened)
    local idle = units.find {side = "mine", tag = "soldier", idle = true}
    local box = map.region("colony")
    local intruder = units.nearest(box, {tag = "infected", near = box, within = (box.x1 - box.x0) * 0.42})
    if intruder then return order.attack_move(idle, intruder) end
    local posts = #threatened > 0 and threatened or state.fronts
    for _, soldier in ipairs(idle) do
        local front = posts[soldier % #posts + 1]
        local post = fronts.place(front, 3.5, (soldier // 4 % 9 - 4) * front.length / 10)
        if place.distance(soldier, post) > 5 then order.attack_move(soldier, post) end
    end
end

-- What comes first gets the resources first.
function decide()
    local threatened = {}
    for _, front in ipairs(state.fronts) do
        if map.mark(front.side) then table.insert(threatened, front) end
    end
    forget_plans()
    repair()
    if not build_works() then
        if not research() or #threatened > 0 then
            fortify(threatened)
            train()
        end
        build_homes()
    end
    gather()
    post_soldiers(threatened)
end

function start_deciding()
    timer.every(1, decide)
end

-- Each script that runs gets its own copy of all that it sees, so it takes a tick in which no other runs.
function on_start()
    state.home = map.start()
    state.fronts, state.plans, state.digs, state.researched = fronts.all(), {}, {}, {}
    timer.after((6 * game.me() - 3) / 30, start_deciding)
end
