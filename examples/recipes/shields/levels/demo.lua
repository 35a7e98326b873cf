local demo = require "demo"

demo.at(1, "The trooper fires four shots of 10.", function()
    order.attack(demo.unit("trooper"), demo.unit("scout"))
end)

demo.at(4.5, "The shields took the first three.", function()
    order.stop(demo.unit("trooper"))
    demo.expect("the scout's health", demo.health("scout"), 90)
    demo.expect("its shields", units.pool(demo.unit("scout"), "shields"), 0)
end)

demo.at(6.9, "They wait for three seconds after the last hit.", function()
    demo.expect("its shields", units.pool(demo.unit("scout"), "shields"), 0)
end)

demo.at(11, "The shields have come back. Two more shots follow.", function()
    order.attack(demo.unit("trooper"), demo.unit("scout"))
end)

demo.at(12.5, "Both were absorbed.", function()
    demo.expect("the scout's health", demo.health("scout"), 90)
end)
