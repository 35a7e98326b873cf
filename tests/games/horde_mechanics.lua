-- Checks the scenes of horde_mechanics.level against Horde's rules and its game script.

---@param type_name string
---@param region? Region
---@return Unit[]
local function infected(type_name, region)
    return units.find {player = 0, type = type_name, region = region}
end

---@param claim string
---@param holds any
local function expect(claim, holds)
    if not holds then error("expected that " .. claim) end
end

---@param crowd Unit[]
---@return integer
local function marching(crowd)
    return #crowd - units.count {among = crowd, idle = true}
end

function on_start()
    state.wall = units.find({type = "wall"})[1]
    mission.set_health(state.wall, 100)
    mission.set_health(infected("nest"), 50)
    order.hold(units.find {player = 1, tag = "person"})
    timer.after(4.5, check_noise)
    timer.after(14, check_the_rest)
end

function check_noise()
    expect("a bow is not heard from 13 tiles", marching(infected("shambler", {0, 50, 15, 70})) == 0)
    expect("a rifle is heard from 13 tiles", marching(infected("shambler", {60, 50, 75, 70})) == 5)
end

function check_the_rest()
    expect("a broken tent turns", #infected("infested-house", {9, 9, 11, 11}) == 1)
    expect("its people come out", #infected("runner", {0, 0, 30, 30}) == 6)
    expect("a dead colonist rises", #infected("runner", {35, 0, 70, 30}) == 1)
    expect("a nest is plundered", #infected("nest") == 0 and game.stock("iron") == 150)
    expect("stakes kill", #infected("runner", {130, 80, 170, 120}) == 0)
    expect("a wall mends", units.health(state.wall) > 100)
    expect("the infected wander", units.count {player = 0, region = {19.9, 94.9, 39.5, 114.5}} < 625)
    mission.win()
end
