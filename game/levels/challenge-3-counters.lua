-- Challenge 3: five armies attack in a random order. Each round starts afresh, with a budget and no soldiers.

local challenge = require "challenge"

local LIMIT = 480 -- seconds
local MUSTER = 45 -- seconds for which an army waits in plain sight
local ORE, CRYSTAL = 600, 150
local CAMPS = {"west", "north", "east"}
local SOLDIERS = {"trooper", "brawler", "scout", "tank", "flak"}
local KINDS = {
    {type = "trooper", count = 34, advice = "Shells tear through a crowd of troopers."},
    {type = "tank", count = 10, advice = "Hammers go through a tank's armour."},
    {type = "gunship", count = 14, advice = "Flak shreds a flock of gunships."},
    {type = "brawler", count = 16, advice = "Massed rifles stop brawlers before they arrive."},
}
local GUNSHIPS = 3 -- their place in KINDS
local ROUNDS = #KINDS + 1

---Each kind once, shuffled, and then gunships together with troopers or tanks.
---@return table<integer, number>[] rounds For each, the share of each kind's full count, by its place in KINDS.
local function draw_rounds()
    local rounds = {}
    for kind = 1, #KINDS do table.insert(rounds, math.random(kind), {[kind] = 1}) end
    table.insert(rounds, {[GUNSHIPS] = 0.4, [math.random(2)] = 0.3})
    return rounds
end

function muster()
    state.round = state.round + 1
    local camp = CAMPS[math.random(#CAMPS)]
    local army, names, advice = {}, {}, {}
    for kind, share in pairs(state.rounds[state.round]) do
        local count = math.floor(KINDS[kind].count * share + 0.5)
        army[KINDS[kind].type] = count
        table.insert(names, ("%d %ss"):format(count, KINDS[kind].type))
        table.insert(advice, KINDS[kind].advice)
    end
    state.army = mission.wave(2, army, camp, camp)
    state.foe, state.advice = table.concat(names, " and "), table.concat(advice, " ")
    mission.set_stock(1, "ore", ORE)
    mission.set_stock(1, "crystal", CRYSTAL)
    mission.mark("camp", camp, state.foe)
    mission.say("Lookout", ("%s to the %s. They march in %d seconds."):format(state.foe, camp, MUSTER))
    timer.after(MUSTER, march)
    trigger.gone(state.army, end_round)
end

function march()
    mission.unmark("camp")
    order.attack_move(state.army, state.core)
end

---Sends the survivors home, repairs the base and empties the queues, so that nothing is carried over.
function end_round()
    timer.cancel(march)
    state.beaten = state.round
    mission.remove(units.find {side = "mine", type = SOLDIERS})
    for _, building in ipairs(units.find {side = "mine", tag = "building"}) do
        mission.set_health(building, select(2, units.health(building)))
        order.set_repeat(building, false)
        for _ = 1, #units.queue(building) do order.cancel(building) end
    end
    mission.set_stock(1, "ore", 0)
    if state.round < ROUNDS then timer.after(2, muster) end
end

function on_start()
    mission.reveal(1)
    state.core = units.find({type = "core"})[1]
    state.rounds, state.round, state.beaten = draw_rounds(), 0, 0
    muster()
end

function on_think()
    local task = ("Beat %d armies and lose no building: %d."):format(ROUNDS, state.beaten)
    if state.beaten == ROUNDS then return challenge.pass(task) end
    challenge.keep_time(task, LIMIT, ("You beat %d of %d armies. Go out to meet them."):format(state.beaten, ROUNDS))
end

---@param type_name string
---@param player integer
function on_death(_, type_name, player)
    if player ~= 1 or game.rules(type_name).footprint == 0 then return end
    challenge.fail(("In round %d, %s destroyed your %s. %s"):format(state.round, state.foe, type_name, state.advice))
end
