-- Runs a town for the campaign's solutions: villagers, houses, farms, and a list of things to buy in order.

local steward = {}

local VILLAGERS = 30
local SHARES = {food = 0.42, wood = 0.33, gold = 0.25}
local DEPOSITS = {food = {"berry-bush", "farm"}, wood = {"tree", "ancient-oak"}, gold = {"gold-mine"}}

---@param type string|string[]
---@return Unit[]
function steward.mine(type)
    return units.find {side = "mine", type = type}
end

---@return Unit[]
local function gatherers()
    local list = {}
    for _, villager in ipairs(steward.mine("villager")) do
        local doing = units.order(villager)
        if doing == "gather" or doing == "idle" then table.insert(list, villager) end
    end
    return list
end

---Builds one, unless one is on its way. False if it cannot be paid for yet.
---@param type string
---@param near Place
---@return boolean
function steward.build(type, near)
    state.ordered = state.ordered or {}
    if game.time() < (state.ordered[type] or 0) then return true end
    if not game.can_make(type) then return false end
    local site, builders = map.find_site(type, near, type == "farm" and 0 or 1), gatherers()
    if site and #builders > 0 then order.build(builders, type, site) end
    state.ordered[type] = game.time() + (type == "farm" and 5 or 16)
    return true
end

---Queues a product in each idle building of a type.
---@param maker string|string[]
---@param products string[] The first that can be made is.
function steward.train(maker, products)
    for _, building in ipairs(units.find {side = "mine", type = maker, idle = true, finished = true}) do
        for _, product in ipairs(products) do
            if game.can_make(product) then
                order.make(building, product)
                break
            end
        end
    end
end

---Sends one villager, an idle one if there is any, to the resource that is furthest behind its share.
---@param hall Unit
local function employ(hall)
    state.jobs = state.jobs or {}
    local villagers, working = gatherers(), {food = 0, wood = 0, gold = 0}
    local free
    for _, villager in ipairs(villagers) do
        local job = state.jobs[villager]
        if job and units.order(villager) ~= "idle" then working[job] = working[job] + 1 else free = villager end
    end
    if not free then return end
    local neediest = "food"
    for resource, share in pairs(SHARES) do
        if working[resource] / share < working[neediest] / SHARES[neediest] then neediest = resource end
    end
    local deposit = units.nearest(hall, {type = DEPOSITS[neediest], finished = true})
    state.jobs[free] = neediest
    if deposit then order.gather(free, deposit) end
end

---One think. True when everything on the list has been bought, and so the rest may go on soldiers.
---@param wishes {name: string, count: integer?, at: Place?}[] Buildings have a place, and ages have none.
---@return boolean
function steward.run(wishes)
    local hall = units.find({side = "mine", tag = "hall"})[1]
    if not hall then return false end
    local villagers, is_idle = #steward.mine("villager"), #units.queue(hall) == 0
    employ(hall)
    local used, limit = game.supply()
    if limit - used < 6 and limit < 150 then steward.build("house", place.offset(hall, 10, -16)) end
    if #steward.mine("farm") < villagers // 4 then steward.build("farm", hall) end
    if is_idle and villagers < VILLAGERS then steward.train(units.type(hall) --[[@as string]], {"villager"}) end
    if is_idle and villagers >= VILLAGERS and game.can_make("hero") then order.make(hall, "hero") end
    for _, wish in ipairs(wishes) do
        if wish.at then
            if #steward.mine(wish.name) < (wish.count or 1) then return steward.build(wish.name, wish.at) end
        elseif not game.has(wish.name) then
            local queue = units.queue(hall) or {}
            if queue[1] == wish.name or queue[2] == wish.name then return true end
            if game.can_make(wish.name) then order.make(hall, wish.name) end
            return false
        end
    end
    return true
end

return steward
