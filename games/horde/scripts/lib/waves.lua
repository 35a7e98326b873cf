-- Waves: their announcement, and their march on the colony, a part in each think so that no tick has much to do.

local infected = require "infected"

---@class Wave
---@field day integer It sets out at the dawn of this day.
---@field from string[] Among "north", "east", "south" and "west", which are regions at the map's edge.
---Each has another region, such as `north-pass`, where it enters the region `colony`.
---@field army table<string, integer> What enters at each of those, for one player at the normal difficulty.
---@field rouses? number The infected on those sides join it, up to this many tiles from the colony.
---@field warning? string What the lookout says of it.

local waves = {}

local BATCH = 120 -- units that enter together
local BATCH_SECONDS = 2
local BEHIND_THE_PASS = 5 -- tiles
local AREA = 48 -- tiles along the side of a square whose infected are roused together

---@type {at: number, side: string, army: table<string, integer>}[]
local batches = {}
---@type {box: number[], side: string}[]
local areas = {}

---@param wave Wave
function waves.announce(wave)
    local where = #wave.from == 4 and "every side" or "the " .. table.concat(wave.from, " and the ")
    mission.say("Lookout", ("A horde is gathering, and will come from %s. %s"):format(where, wave.warning or ""))
    mission.play_sound("wave-horn")
end

---@param wave Wave
function waves.mark(wave)
    for _, side in ipairs(wave.from) do
        mission.mark(side, place.toward(side .. "-pass", "colony", -4), "Horde")
    end
end

---@param wave Wave
function waves.unmark(wave)
    for _, side in ipairs(wave.from) do mission.unmark(side) end
end

---About how many enter the map, on all of its sides.
---@param wave Wave
---@param scale number
---@return integer
function waves.size(wave, scale)
    local total = 0
    for _, count in pairs(wave.army) do total = total + count end
    return 10 * math.floor(total * #wave.from * scale / 10 + 0.5)
end

---Splits a side's army into batches with the same mix.
---@param side string
---@param army table<string, integer>
---@param scale number
local function queue_batches(side, army, scale)
    local total = 0
    for _, count in pairs(army) do total = total + count * scale end
    local parts = math.ceil(total / BATCH)
    for part = 1, parts do
        local batch = {}
        for type_name, count in pairs(army) do
            local share = count * scale / parts
            batch[type_name] = math.floor(share * part + 0.5) - math.floor(share * (part - 1) + 0.5)
        end
        table.insert(batches, {at = game.time() + (part - 1) * BATCH_SECONDS, side = side, army = batch})
    end
    table.sort(batches, function(a, b) return a.at < b.at end)
end

---@param at Point
---@return string
local function side_of(at)
    local centre = map.region("colony")
    local x, z = at.x - centre.x, at.z - centre.z
    if math.abs(x) > math.abs(z) then return x > 0 and "east" or "west" end
    return z > 0 and "south" or "north"
end

---@param side string
---@param reach number
local function queue_areas(side, reach)
    local width, depth = map.size()
    for z = 0, depth - 1, AREA do
        for x = 0, width - 1, AREA do
            local middle = {x = x + AREA / 2, z = z + AREA / 2}
            if side_of(middle) == side and place.distance(middle, "colony") <= reach then
                table.insert(areas, {box = {x, z, x + AREA, z + AREA}, side = side})
            end
        end
    end
end

---@param wave Wave
---@param scale number Of its army.
function waves.launch(wave, scale)
    for _, side in ipairs(wave.from) do
        queue_batches(side, wave.army, scale)
        if wave.rouses then queue_areas(side, wave.rouses) end
    end
end

---Sends a crowd through its own side's pass, and then on to a headquarters. Each takes its own part of the pass,
---so that the whole wall is attacked.
---@param crowd Unit[]
---@param side string
local function march(crowd, side)
    local pass = map.region(side .. "-pass")
    local across = 0.15 + 0.7 * math.random()
    local entry = {x = pass.x0 + across * (pass.x1 - pass.x0), z = pass.z0 + across * (pass.z1 - pass.z0)}
    local goal = infected.prey(entry)
    if #crowd == 0 or not goal then return end
    infected.send(crowd, place.toward(entry, "colony", BEHIND_THE_PASS))
    order.attack_move(crowd, goal, {swarm = true, queue = true})
end

---Sends one batch that is due, or else rouses one area.
---@return boolean more Whether any are left.
function waves.advance()
    if batches[1] and batches[1].at <= game.time() then
        local batch = table.remove(batches, 1)
        march(mission.wave(infected.PLAYER, batch.army, batch.side, "colony", {swarm = true}), batch.side)
    elseif areas[1] then
        local area = table.remove(areas)
        march(units.find {player = infected.PLAYER, region = area.box, tag = "walker"}, area.side)
    end
    return #batches + #areas > 0
end

return waves
