-- Runs in every match: the panel with a player's age and next step, the herald, and the cutting of gates.

local AGES = {["town-age"] = "Town age", ["castle-age"] = "Castle age"}
local GATE_STONE = 25

-- A skirmish's advice is the first of these for which the player has none of the things named.
local COUNSEL = {
    {{"lumber-camp", "town-age"}, "Everything is built of wood. Put a lumber camp beside the trees."},
    {{"farm", "fishing-boat", "town-age"}, "Berries run out. Lay farms round your town hall."},
    {{"barracks", "archery-range", "stable", "town-age"}, "A barracks opens the way to the town age."},
    {{"town-age"}, "With 350 food, your town hall can begin the town age."},
    {{"castle-age"}, "With 500 food and 200 gold, your town hall can begin the castle age."},
}

function on_start()
    for _, player in ipairs(game.players()) do ui.show("age", age_panel, player) end
    trigger.event("tell", {name = "cut-gate"}, cut_gate)
    if game.is_mission() then return end
    for age in pairs(AGES) do trigger.event("finished", {name = age}, announce_age) end
end

---@param player integer
local function counsel_for(player)
    for _, step in ipairs(COUNSEL) do
        local done = false
        for _, name in ipairs(step[1]) do done = done or game.has(name, player) end
        if not done then return step[2] end
    end
end

---@param player integer
function age_panel(player)
    local age = game.has("castle-age", player) and "castle-age" or game.has("town-age", player) and "town-age"
    local counsel = not game.is_mission() and counsel_for(player)
    return {
        width = counsel and 200 or 130,
        {text = AGES[age] or "Village age", align = "centre"},
        counsel and {text = counsel, size = "small", colour = "muted", align = "centre"},
    }
end

local function herald(label, player)
    ui.show("herald", {at = "top", width = 380, {text = label, align = "centre"}}, player)
    timer.cancel(dismiss_herald)
    timer.after(8, dismiss_herald)
end

function dismiss_herald()
    ui.hide("herald")
end

---@param event Event
function announce_age(event)
    herald {"Player {1} has reached the {2}.", event.player, AGES[event.name]:lower()}
end

---@param event Event
function cut_gate(event)
    local player, at = event.player, event.other and units.position(event.other)
    if not at or event.other_player ~= player then return end
    if game.stock("stone", player) < GATE_STONE then return herald({"A gate takes {1} stone.", GATE_STONE}, player) end
    for _, turned in ipairs {false, true} do
        local x, z = turned and 0.25 or 1.25, turned and 1.25 or 0.25
        local walls = units.find {player = player, type = "wall", region = {at.x - x, at.z - z, at.x + x, at.z + z}}
        if #walls == 3 then
            mission.remove(walls)
            mission.add_stock(player, "stone", -GATE_STONE)
            return mission.spawn(player, "gate", at, 1, turned)
        end
    end
    herald("A gate needs three pieces of wall in a straight line.", player)
end
