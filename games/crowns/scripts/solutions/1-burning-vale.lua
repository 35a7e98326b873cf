-- The Burning Vale, solved
-- Marches to each mark in turn, and rests after each fight until the hero is well.

local captain = require "captain"

function on_start()
    game.think_every(1)
end

function on_think()
    local hero, goal = units.find({side = "mine", type = "hero"})[1], map.mark("goal")
    if not hero or not goal then return end
    if not state.goal or place.distance(goal, state.goal) > 1 then
        state.goal, state.refuge, state.rests_until = goal, units.position(hero), game.time() + 20
    end
    if game.time() < state.rests_until then return end
    local army = captain.army()
    local enemy = units.nearest(goal, {side = "enemies", player = 2, near = goal, within = 12})
    captain.advance(army, enemy or goal, state.refuge)
end
