-- The four lines that a bot defends, from the level's regions `north-pass` and so on.

local fronts = {}

---@class Front
---@field side string
---@field middle Point Of the line of wall.
---@field out Point A step away from the colony.
---@field length integer
---@field cut_off table<string, boolean> The sites for towers that could not be walked to.

local WAYS = {{"north", 0, -1}, {"east", 1, 0}, {"south", 0, 1}, {"west", -1, 0}}

---@return Front[]
function fronts.all()
    local list = {}
    for _, way in ipairs(WAYS) do
        local box = map.region(way[1] .. "-pass")
        local length = math.floor(math.max(box.x1 - box.x0, box.z1 - box.z0))
        local middle, out = {x = box.x, z = box.z}, {x = way[2], z = way[3]}
        table.insert(list, {side = way[1], middle = middle, out = out, length = length, cut_off = {}})
    end
    return list
end

---The place `behind` tiles inside the line, and `along` it from its middle.
---@param front Front
---@param behind number
---@param along number
---@return Point
function fronts.place(front, behind, along)
    local out = front.out
    return place.offset(front.middle, -out.x * behind - out.z * along, -out.z * behind + out.x * along)
end

---The open tiles in a row of wall.
---@param front Front
---@param behind integer
---@return Point[]
function fronts.gaps(front, behind)
    local gaps = {}
    for tile = 1, front.length do
        local at = fronts.place(front, behind, tile - (front.length + 1) / 2)
        if map.can_build("palisade", at) then table.insert(gaps, at) end
    end
    return gaps
end

---A free site for a tower. Rows fill from the wall inward, and from the middle outward, with lanes between.
---Finding that a site cannot be walked to floods the whole map, so a call tries one, and remembers a bad one.
---@param front Front
---@param type_name string
---@param nearest number Tiles behind the line.
---@return Point?
function fronts.tower_site(front, type_name, nearest)
    for behind = nearest + 0.5, 14, 3 do
        for step = 0, front.length // 3 + 1 do
            local at = fronts.place(front, behind, (step % 2 * 2 - 1) * (1.5 + step // 2 * 3))
            local key = at.x .. " " .. at.z
            if not front.cut_off[key] and map.can_build(type_name, at) then
                if map.steps(fronts.place(front, 3, 0), at) then return at end
                front.cut_off[key] = true
                return nil
            end
        end
    end
end

return fronts
