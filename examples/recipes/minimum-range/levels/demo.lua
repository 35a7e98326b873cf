local demo = require "demo"

demo.at(1, "The artillery holds its ground, and fires at will.", function()
    order.stance(demo.unit("artillery"), "defensive")
    order.hold(demo.unit("artillery"))
end)

demo.at(4, "It passed over the nearer dummy.", function()
    demo.expect("the near dummy's health", demo.health("dummy", 1), 100)
    demo.expect("the far dummy's health", demo.health("dummy", 2), 60)
end)
