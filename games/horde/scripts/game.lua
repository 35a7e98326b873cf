-- What the infected do in every match: they wander, and follow noise. A level's script adds the days and the waves.
-- Each think looks at a few small areas, so its cost does not grow with the number of infected on the map.

local noise = require "noise"
local wandering = require "wandering"

---@param event Event
function hear(event)
    noise.add(event.place, event.name)
end

function on_start()
    for kind in pairs(noise.LOUDNESS) do trigger.event("tell", {name = kind}, hear) end
end

function on_think()
    noise.draw_infected()
    wandering.stir()
end
