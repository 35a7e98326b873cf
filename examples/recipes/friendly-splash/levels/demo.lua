local demo = require "demo"

demo.at(1, "One shell of 40 is fired at the first dummy.", function()
    order.attack(demo.unit("artillery"), demo.unit("dummy", 1))
end)

demo.at(3, "Half way to the edge, friend and enemy lost 30.", function()
    demo.expect("the target's health", demo.health("dummy", 1), 60)
    demo.expect("its neighbour's health", demo.health("dummy", 2), 70)
    demo.expect("the friendly scout's health", demo.health("scout"), 70)
    demo.expect("the far dummy's health", demo.health("dummy", 3), 100)
end)
