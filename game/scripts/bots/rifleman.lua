-- Rifleman
-- An example bot. It fills its mines, builds barracks, and attacks whenever it has forty troopers at home.

-- Try it:  myriad play duel --players game/scripts/bots/rifleman.lua,ai:easy
-- Each think it looks at the world afresh and does what is missing, so it needs almost no memory, and it recovers
-- from losses by itself. It never expands, scouts or counters: those are good things to add.

local plots = require "plots"

local WORKERS = 24 -- three for each ore vein at a start
local BARRACKS = 4
local SPARE_SUPPLY = 12
local ATTACK_SIZE = 40
local HOME_RADIUS = 30

---@param type_name string
---@return Unit[]
local function mine(type_name)
    return units.find {side = "mine", type = type_name}
end

---@param type_name string
---@return Unit[]
local function idle(type_name)
    return units.find {side = "mine", type = type_name, idle = true, finished = true}
end

---Idle workers go to the nearest ore, and the core makes more until the veins are full.
local function run_economy()
    local vein = units.nearest(state.home, {type = "ore-vein"})
    if vein then order.gather(idle("worker"), vein) end
    for _, core in ipairs(idle("core")) do
        if #mine("worker") < WORKERS and game.can_make("worker") then order.make(core, "worker") end
    end
end

---@return string?
local function next_building()
    local used, limit = game.supply()
    if limit - used < SPARE_SUPPLY then return "relay" end
    if #mine("barracks") < BARRACKS then return "barracks" end
end

---One building at a time, since `units` does not list one until its worker has got there.
---@return boolean? saving Whether it is saving up for one.
local function build_base()
    local workers, building = mine("worker"), next_building()
    if not building or #workers == 0 then return end
    for _, worker in ipairs(workers) do
        if units.order(worker) == "build" then return end
    end
    if not game.can_make(building) then return true end
    local site = plots.find(building, state.home)
    if site then order.build(workers, building, site) end
end

local function train_army()
    for _, barracks in ipairs(idle("barracks")) do
        if game.can_make("trooper") then order.make(barracks, "trooper") end
    end
end

---An enemy building that it knows of; or else a start, or at last a mine, that it has not looked at.
---@param from Place
---@return Place
local function next_target(from)
    local building = units.nearest(from, {side = "enemies", tag = "building"})
    if building then return building end
    for _, player in ipairs(game.players()) do
        local start = map.start(player)
        if start and game.team(player) ~= game.team(game.me()) and not map.is_explored(start) then return start end
    end
    local hidden = units.find {side = "neutral", in_sight = false}
    return #hidden > 0 and hidden[math.random(#hidden)] or from
end

---Those at home defend it, or leave together once they are enough. Those abroad fight on.
local function command_army()
    local guard, raiders = {}, {}
    for _, trooper in ipairs(idle("trooper")) do
        table.insert(place.distance(trooper, state.home) < HOME_RADIUS and guard or raiders, trooper)
    end
    local invader = units.nearest(state.home, {side = "enemies", near = state.home, within = HOME_RADIUS})
    if invader then
        order.attack_move(guard, invader)
    elseif #guard >= ATTACK_SIZE then
        order.attack_move(guard, next_target(state.home))
    end
    if #raiders > 0 then order.attack_move(raiders, next_target(raiders[1])) end
end

function on_start()
    game.think_every(0.5)
    state.home = map.start() or units.centre(units.find {side = "mine"})
end

-- What comes first gets the ore first.
function on_think()
    run_economy()
    local saving = build_base()
    if not saving then train_army() end
    command_army()
end
