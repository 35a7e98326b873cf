-- Runs in every match: shows each player their age, and announces each advance to all.

local AGES = {["town-age"] = "Town age", ["castle-age"] = "Castle age"}

function on_start()
    for _, player in ipairs(game.players()) do ui.show("age", age_panel, player) end
    if game.is_mission() then return end
    for age in pairs(AGES) do trigger.event("finished", {name = age}, announce_age) end
end

---@param player integer
function age_panel(player)
    local age = game.has("castle-age", player) and "castle-age" or game.has("town-age", player) and "town-age"
    return {width = 130, {text = AGES[age] or "Village age", align = "centre"}}
end

---@param event Event
function announce_age(event)
    mission.say("Herald", ("Player %d has reached the %s."):format(event.player, AGES[event.name]:lower()))
end
