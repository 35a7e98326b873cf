-- Counters, solved
-- Shares the budget among the counters of what it sees, and waits for the enemy in front of the base.

local COUNTERS = {trooper = "tank", tank = "brawler", gunship = "flak", brawler = "trooper"}
local MAKERS = {tank = "factory", flak = "factory", brawler = "barracks", trooper = "barracks"}
local POST = 9 -- tiles from the core
local ALARM = 16 -- tiles from the post

---@param type_name string
---@return integer
local function price_of(type_name)
    return game.rules(type_name).cost.ore
end

---@param enemies Unit[]
local function recruit(enemies)
    local worth, total = {}, 0
    for _, enemy in ipairs(enemies) do
        local kind = units.type(enemy) --[[@as string]]
        local weight = price_of(kind) * (kind == "gunship" and 1 or 2) -- flak wins cheaply, but needs an escort
        worth[kind] = (worth[kind] or 0) + weight
        total = total + weight
    end
    local budget = game.stock("ore")
    for kind, share in pairs(worth) do
        local counter = COUNTERS[kind]
        local makers = units.find {side = "mine", type = MAKERS[counter]}
        order.rally(makers, state.post)
        order.make(makers, counter, budget * share // (total * price_of(counter)))
    end
end

---@param types string[]
---@param layer "ground"|"air"
local function engage(types, layer)
    local enemy, distance = units.nearest(state.post, {side = "enemies", tag = layer})
    if not enemy or distance > ALARM then return end
    order.attack_move(units.find {side = "mine", type = types, idle = true}, enemy)
end

function on_think()
    local enemies = units.find {side = "enemies"}
    if #enemies == 0 then
        state.post = nil
    elseif not state.post then
        local core = units.find({side = "mine", type = "core"})[1]
        state.post = place.toward(core, units.centre(enemies) --[[@as Point]], POST)
        recruit(enemies)
    else
        engage({"trooper", "brawler", "tank"}, "ground")
        engage({"flak"}, "air")
    end
end
