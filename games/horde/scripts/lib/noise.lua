-- Noise gathers in the cells of a coarse grid, and the infected come to the loudest. rules/noise.ini makes it.

local infected = require "infected"

local noise = {LOUDNESS = {quiet = 1, loud = 6, deafening = 17}}

local CELL = 12 -- tiles
local CELLS_IN_A_ROW = 256
local REACH = 6 -- tiles for a loudness of 1. The area that hears it grows in step with the loudness
local MAX_REACH = 34
local GATHER_SECONDS = 3 -- how long a cell gathers noise before the infected turn to it

---@type table<integer, {loudness: number, at: Point, since: number}>
local cells = {}

---@param at Point
---@param kind string
function noise.add(at, kind)
    local key = math.floor(at.z / CELL) * CELLS_IN_A_ROW + math.floor(at.x / CELL)
    cells[key] = cells[key] or {loudness = 0, at = at, since = game.time()}
    cells[key].loudness = cells[key].loudness + noise.LOUDNESS[kind]
end

---Sends the infected within earshot to the cell that has waited longest.
function noise.draw_infected()
    local oldest
    for key, cell in pairs(cells) do
        if not oldest or cell.since < cells[oldest].since then oldest = key end
    end
    if not oldest or game.time() < cells[oldest].since + GATHER_SECONDS then return end
    local cell = cells[oldest]
    cells[oldest] = nil
    local reach = math.min(REACH * math.sqrt(cell.loudness), MAX_REACH)
    infected.send(infected.idle {near = cell.at, within = reach}, cell.at)
end

return noise
