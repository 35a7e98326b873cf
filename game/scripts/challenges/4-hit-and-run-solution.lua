-- Hit and run, solved
-- Each scout stops only for the moment that a shot takes. Between shots it runs to whichever place nearby is furthest
-- from the brawlers, and not too near the wall.

local TOO_CLOSE = 1.5 -- tiles at which even a loaded scout runs
local SAFE = 4.5
local STRIDE = 3
local DIRECTIONS = 12
local ROOM = 17 -- tiles from the middle, beyond which the wall begins to count

---@param scout Unit
---@return Point
local function safest_step(scout)
    local best, best_score = nil, -math.huge
    for direction = 1, DIRECTIONS do
        local angle = 2 * math.pi * direction / DIRECTIONS
        local to = place.offset(scout, STRIDE * math.cos(angle), STRIDE * math.sin(angle))
        local _, distance = units.nearest(place.toward(scout, to, 1), {side = "enemies"})
        local score = distance - 0.03 * math.max(place.distance(to, "crater") - ROOM, 0) ^ 2
        if score > best_score then
            best, best_score = to, score
        end
    end
    return best --[[@as Point]]
end

function on_start()
    game.think_every(0.066)
    state.loaded_at = {}
end

---@param scout Unit
function on_shot(scout)
    state.loaded_at[scout] = game.time() + game.rules("scout").reload
end

function on_think()
    for _, scout in ipairs(units.find {side = "mine"}) do
        local brawler, distance = units.nearest(scout, {side = "enemies"})
        if not brawler then return end
        local loaded = game.time() >= (state.loaded_at[scout] or 0)
        if distance < (loaded and TOO_CLOSE or SAFE) then
            order.move(scout, safest_step(scout))
        elseif loaded then
            order.attack(scout, brawler)
        end
    end
end
