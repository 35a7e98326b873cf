-- Challenge 4: packs of brawlers come from random sides of a crater, and hunt the scouts.

local challenge = require "challenge"

local LIMIT = 100 -- seconds
local PACKS, PACK = 2, 6
local DISTANCE = 20 -- tiles from the middle

function on_start()
    mission.reveal(1)
    local angle = math.random() * 2 * math.pi
    for _ = 1, PACKS do
        local at = place.offset("crater", DISTANCE * math.cos(angle), DISTANCE * math.sin(angle))
        mission.spawn(2, "brawler", at, PACK)
        angle = angle + 1 + math.random()
    end
    timer.every(1, hunt)
    mission.say("Quartermaster", "Scouts are quicker than brawlers, and reach further. That is all that they have.")
end

function hunt()
    for _, brawler in ipairs(units.find {player = 2}) do
        local prey = units.nearest(brawler, {side = "mine"})
        if prey then order.attack_move(brawler, prey) end
    end
end

function on_think()
    local left = units.count {player = 2}
    local task = ("Destroy the brawlers: %d of %d."):format(PACKS * PACK - left, PACKS * PACK)
    if left == 0 then return challenge.pass(task) end
    local why = "%d brawlers are left. A scout shoots only when it is not told to move."
    challenge.keep_time(task, LIMIT, why:format(left))
    if units.count {side = "mine"} > 0 then return end
    challenge.fail(("Your scouts are dead, and %d brawlers are left. Run while reloading (on_shot tells when), "
        .. "stop only to fire, and turn before you reach the wall."):format(left))
end
