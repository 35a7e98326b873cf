local demo = require "demo"

demo.at(1, "The tank takes 40 of the scout's 50 shields.", function()
    order.attack(demo.unit("tank"), demo.unit("scout"))
    order.stance(demo.unit("battery"), "defensive")
end)

demo.at(2, "The battery refills them.", function()
    order.stop(demo.unit("tank"))
end)

demo.at(7, "It had energy for 30.", function()
    demo.expect("the scout's shields", units.pool(demo.unit("scout"), "shields"), 40)
    demo.expect("the battery's energy", units.pool(demo.unit("battery"), "energy"), 0)
end)
