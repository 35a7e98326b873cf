-- Harrowgate: build a town while the attacks grow, then burn the camp that sends them.

local edric = require "edric"
local tasks = require "tasks"

local HOST = 2
local FIRST_ATTACK, BETWEEN_ATTACKS = 170, 100 -- seconds

-- The last attack repeats.
local ATTACKS = {
    {army = {militia = 6, archer = 2}, warning = "Men on foot, at the gate! Archers shoot from inside a tower."},
    {army = {outrider = 7, militia = 4}, warning = "Riders! Spearmen to the front!"},
    {army = {swordsman = 7, archer = 5, ram = 1}, warning = "A ram! Arrows will not stop it. Go out with blades."},
    {army = {knight = 6, ["horse-archer"] = 4, ram = 1}, warning = "Knights, and archers on horseback!"},
    {army = {swordsman = 10, archer = 6, ram = 2, catapult = 1}, warning = "A catapult! Ride it down, or rush it."},
    {army = {swordsman = 10, knight = 5, ["horse-archer"] = 4, ram = 2}, warning = "Again! We must burn that camp."},
}

local TASKS = {
    {name = "villagers", text = "Have 14 villagers. The town hall trains them.", is_done = tasks.owns(14, "villager")},
    {name = "farms", text = "Build three farms beside the town hall.", is_done = tasks.owns(3, "farm")},
    {name = "range", text = "Build an archery range, and mine gold.", is_done = tasks.owns(1, "archery-range")},
    {name = "age", text = "Research the town age at the town hall.", is_done = tasks.has("town-age")},
    {name = "workshop", text = "Build a siege workshop, for rams.", is_done = tasks.owns(1, "workshop")},
}

function on_start()
    edric.arrive(place.offset("town", 7, 0))
    edric.allow_return()
    mission.objective("hold", "Keep a town hall standing.")
    mission.objective("camp", "Raze the hall in the enemy's camp.")
    mission.mark("camp", "camp", "Enemy camp")
    mission.say("Reeve Maud", "We have three minutes, if that. More hands first, my lord, and houses for them.")
    state.attacks, state.next_attack = 0, FIRST_ATTACK
    timer.after(FIRST_ATTACK, attack)
    trigger.gone(units.find {player = HOST, tag = "seat"}, burn_camp)
    ui.show("siege", countdown)
end

function countdown()
    local left = math.max(math.ceil(state.next_attack - game.time()), 0)
    local span = state.attacks == 0 and FIRST_ATTACK or BETWEEN_ATTACKS
    return {{bar = left, of = span, text = {"Attack {1} in {2} s", state.attacks + 1, left}, colour = "bad"}}
end

function attack()
    state.attacks, state.next_attack = state.attacks + 1, game.time() + BETWEEN_ATTACKS
    local next = ATTACKS[math.min(state.attacks, #ATTACKS)]
    mission.say("Watchman", next.warning)
    mission.wave(HOST, next.army, "muster", "town")
    timer.after(BETWEEN_ATTACKS, attack)
end

function burn_camp()
    mission.complete_objective("camp")
    mission.complete_objective("hold")
    edric.win("The siege is broken. Batur is running for the coast.")
end

function on_think()
    edric.follow()
    tasks.advance(TASKS)
    local hall = units.nearest("town", {player = 1, tag = "seat"})
    if not hall then
        mission.fail_objective("hold")
        return mission.lose("Harrowgate has fallen.")
    end
    -- Attackers who have stopped short go on to the hall.
    local stalled = units.find {player = HOST, idle = true, region = {0, 0, map.region("muster").x0, 80}}
    if #stalled > 0 then order.attack_move(stalled, hall) end
end
