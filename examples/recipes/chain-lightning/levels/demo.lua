local demo = require "demo"

demo.at(1, "The trooper fires one shot of 10.", function()
    order.attack(demo.unit("trooper"), demo.unit("dummy", 1))
end)

demo.at(1.8, "It jumped twice, and passed over the friend.", function()
    demo.expect("the first dummy's health", demo.health("dummy", 1), 90)
    demo.expect("the second's health", demo.health("dummy", 2), 95)
    demo.expect("the third's health", demo.health("dummy", 3), 95)
    demo.expect("the fourth's health", demo.health("dummy", 4), 100)
    demo.expect("the scout's health", demo.health("scout"), 100)
end)
