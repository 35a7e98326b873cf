-- The Burning Vale: a march with no base. Each place that Edric frees gives him what the next fight needs.

local edric = require "edric"

local RAIDERS, VALE = 2, 3

local RESCUES = {
    {
        region = "hamlet",
        label = "Hamlet",
        objective = "Drive the raiders from the hamlet.",
        recruits = {spearman = 7, archer = 3},
        speaker = "Reeve Maud",
        thanks = "Bless you, Edric! Their riders went north to the abbey. Take our spears: no horse will face them.",
    },
    {
        region = "abbey",
        label = "Abbey",
        objective = "Free the abbey. Spearmen beat riders.",
        recruits = {monk = 2, archer = 3},
        speaker = "Brother Anselm",
        thanks = "We will tend your wounded, and may win a foe over. The carpenters are held beyond the ford.",
    },
    {
        region = "yard",
        label = "Carpenters",
        objective = "Cross the ford, and free the carpenters.",
        recruits = {ram = 2, militia = 4},
        speaker = "Carpenter",
        thanks = "They had us build these rams. Send them in first, my lord. Arrows only stick in the hides.",
    },
}

function on_start()
    edric.arrive("arrival")
    for _, resource in ipairs(game.resources()) do mission.set_stock(1, resource, 0) end
    mission.objective("live", "Edric must survive.")
    mission.say("Edric", "That smoke is from the hamlet. With me! If it goes hard, my war cry will rally you.")
    mission.say("Sergeant", "Drag a box round us all, my lord, and right-click where we are to go or whom to fight.")
    for index, rescue in ipairs(RESCUES) do
        trigger.gone(units.find {player = RAIDERS, region = rescue.region}, free, index)
    end
    trigger.gone(units.find {player = RAIDERS, tag = "seat"}, burn_hall)
    mission.apply_modifier(units.find {player = VALE, type = {"monastery", "workshop", "lumber-camp"}}, "spared")
    state.freed = {}
    point_the_way()
end

function point_the_way()
    for index, rescue in ipairs(RESCUES) do
        if not state.freed[index] then
            mission.objective(rescue.region, rescue.objective)
            return mission.mark("goal", rescue.region, rescue.label)
        end
    end
    mission.objective("hall", "Break into the stockade, and raze the raiders' hall.")
    mission.mark("goal", "stockade", "Stockade")
end

---@param index integer
function free(index)
    local rescue = RESCUES[index]
    state.freed[index] = true
    mission.objective(rescue.region, rescue.objective)
    mission.complete_objective(rescue.region)
    mission.say(rescue.speaker, rescue.thanks)
    -- The hamlet's houses give the supply that monks need for their converts.
    mission.set_owner(units.find {player = VALE, region = rescue.region, type = "house"}, 1)
    for type, count in pairs(rescue.recruits) do mission.spawn(1, type, rescue.region, count) end
    point_the_way()
end

function burn_hall()
    mission.objective("hall", "Break into the stockade, and raze the raiders' hall.")
    mission.complete_objective("hall")
    mission.complete_objective("live")
    edric.win("The vale is free, and word of it is on its way to Batur.")
end

function on_think()
    edric.follow()
end

---@param unit Unit
function on_death(unit)
    if unit ~= state.hero then return end
    mission.fail_objective("live")
    mission.lose("Edric has fallen, and the vale with him.")
end
