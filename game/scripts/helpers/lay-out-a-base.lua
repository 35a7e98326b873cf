-- Lay out a base
-- Give it a few workers. They put up one of each building in tidy rows, with supply as you need it and two towers at
-- the front, and gather in between.

local plots = require "plots"

local TOWERS = 2
local TOWER_DISTANCE = 16 -- tiles from home
local BASE_RADIUS = 36 -- buildings within this count as part of the base
local SPARE_SUPPLY = 8

---What a building is for. A depot starts a new base, and its place is the player's choice.
---@param name string
---@return "depot"|"maker"|"tower"|"supply"|nil
local function role_of(name)
    local facts = game.rules(name)
    if next(facts.accepts) then return "depot" end
    if #facts.makes > 0 then return "maker" end
    if facts.damage > 0 then return "tower" end
    if facts.gives_supply > 0 then return "supply" end
end

---@param unit Unit
---@return Facts
local function facts_of(unit)
    return game.rules(units.type(unit) --[[@as string]])
end

---@param name string
---@return integer
local function price_of(name)
    local sum = 0
    for _, amount in pairs(game.rules(name).cost) do sum = sum + amount end
    return sum
end

---@param name string
---@return Unit[]
local function builders_of(name)
    return units.find {among = helper.units(), type = state.builders[name]}
end

---@param name string
---@return boolean
local function is_unlocked(name)
    return select(2, game.can_make(name)) ~= "prerequisite"
end

---Whether the base has fewer of a building than it should.
---@param name string
---@return boolean
local function is_wanted(name)
    local role = role_of(name)
    if role == "supply" then
        local used, limit = game.supply()
        return limit - used < SPARE_SUPPLY and limit ~= state.supply_when_built
    end
    local wanted = role == "maker" and 1 or role == "tower" and TOWERS or 0
    return units.count {side = "mine", type = name, near = state.home, within = BASE_RADIUS} < wanted
end

---Supply comes first, and then the cheapest that is unlocked.
---@return string?
local function next_building()
    local choice
    for _, name in ipairs(state.buildings) do
        if #builders_of(name) > 0 and is_unlocked(name) and is_wanted(name) then
            if role_of(name) == "supply" then return name end
            choice = choice or name
        end
    end
    return choice
end

---Sends the workers to the nearest deposit of a resource, unless they are at it already.
---@param resource string
local function gather(resource)
    local deposit = state.deposits[resource] and units.nearest(state.home, {type = state.deposits[resource]})
    if not deposit then return end
    for _, worker in ipairs(helper.units()) do
        local at_it = state.gathering == resource and units.order(worker) ~= "idle"
        if facts_of(worker).gathers[resource] and not at_it then order.gather(worker, deposit) end
    end
    state.gathering = resource
end

---@return boolean
local function is_building()
    for _, worker in ipairs(helper.units()) do
        local job = units.order(worker)
        if job == "build" or job == "repair" then return true end
    end
    return false
end

---@param name string
local function build(name)
    local width, depth = map.size()
    local wish = role_of(name) == "tower" and place.toward(state.home, {width / 2, depth / 2}, TOWER_DISTANCE) or nil
    local site = plots.find(name, state.home, wish)
    if not site then
        print(("There is no room for a %s."):format(game.rules(name).title))
        return helper.stop()
    end
    -- A limit that does not rise afterwards is the game's cap, and more of these would be wasted.
    if role_of(name) == "supply" then state.supply_when_built = select(2, game.supply()) end
    state.gathering = nil
    order.build(builders_of(name), name, site)
    state.site = site
end

---Learns from the rules who builds what, and which deposits hold what.
local function survey()
    state.buildings, state.builders, state.deposits = {}, {}, {}
    for _, type_name in ipairs(game.types()) do
        local facts = game.rules(type_name)
        if facts.resource then
            state.deposits[facts.resource] = state.deposits[facts.resource] or {}
            table.insert(state.deposits[facts.resource], type_name)
        end
        for _, name in ipairs(units.count {among = helper.units(), type = type_name} > 0 and facts.builds or {}) do
            if not state.builders[name] then
                state.builders[name] = {}
                table.insert(state.buildings, name)
            end
            table.insert(state.builders[name], type_name)
        end
    end
    table.sort(state.buildings, function(a, b) return price_of(a) < price_of(b) end)
end

function on_start()
    game.think_every(1)
    survey()
    for _, unit in ipairs(helper.units()) do
        if #facts_of(unit).builds == 0 then helper.release(unit) end
    end
    local crew = units.centre(helper.units())
    if not crew then return print("Lay out a base needs units that can build.") end
    local depots = {}
    for _, name in ipairs(game.types()) do
        if role_of(name) == "depot" then table.insert(depots, name) end
    end
    local depot = units.nearest(crew, {side = "mine", type = depots, near = crew, within = BASE_RADIUS})
    state.home = depot and units.position(depot) or crew
end

function on_think()
    if not state.home then return end
    -- The others lend a hand once work has begun.
    local site = state.site and units.find({side = "mine", finished = false, near = state.site, within = 1})[1]
    if site then
        order.repair(helper.units(), site)
        state.site = nil
    end
    if site or is_building() then return end

    local name = next_building()
    if not name then
        print("The base is laid out.")
        gather(game.resources()[1])
        return helper.stop()
    end
    for _, resource in ipairs(game.resources()) do
        if game.stock(resource) < game.rules(name).cost[resource] then return gather(resource) end
    end
    build(name)
end
