-- Plays the tower defence with a winding maze, and towers in the middle of its walls.

local COLUMNS = {27, 30, 33, 36}
local TOWERS = {
    {"td-gun", 30, 21}, {"td-gun", 30, 23}, {"td-gun", 33, 21}, {"td-gun", 33, 23}, {"td-frost", 30, 19},
    {"td-cannon", 33, 19}, {"td-gun", 27, 21}, {"td-flak", 27, 23}, {"td-cannon", 30, 25}, {"td-flak", 36, 21},
    {"td-frost", 33, 25}, {"td-cannon", 36, 23}, {"td-cannon", 30, 17}, {"td-powder"}, {"td-flak", 36, 19},
    {"td-cannon", 33, 17}, {"td-cannon", 27, 19}, {"td-cannon", 27, 25}, {"td-loaders"}, {"td-cannon", 36, 25},
    {"td-cannon", 33, 27}, {"td-cannon", 30, 27}, {"td-lenses"}, {"td-cannon", 27, 17}, {"td-cannon", 36, 17},
    {"td-cannon", 27, 27}, {"td-cannon", 36, 27},
}

---The first towers, then the walls of two columns, and so on. A tower replaces the wall that kept its place.
local function draw_plan()
    local plan = {}
    for index, tower in ipairs(TOWERS) do
        table.insert(plan, tower)
        local column = ({[3] = 2, [4] = 3, [6] = 1, [7] = 4})[index]
        for z = 11, column and 31 or 0, 2 do table.insert(plan, {"td-wall", COLUMNS[column], z + column % 2 * 2}) end
    end
    return plan
end

function on_start()
    state.plan, state.next = draw_plan(), 1
end

function on_think()
    local mason = units.find({side = "mine", type = "td-mason", idle = true})[1]
    local item = state.plan[state.next]
    if not mason or not item or not game.can_make(item[1]) then return end
    local name, at = item[1], {item[2], item[3]}
    if not item[2] then
        order.make(units.find {type = "td-keep"}, name)
    elseif map.can_build(name, at) then
        order.build(mason, name, at)
    elseif name ~= "td-wall" then
        return order.cast(units.find {type = "td-wall", near = at, within = 1}, "td-sell")
    end
    state.next = state.next + 1
end
