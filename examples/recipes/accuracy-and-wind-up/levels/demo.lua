local demo = require "demo"

demo.at(1, "Both attack.", function()
    order.attack(demo.unit("trooper"), demo.unit("dummy", 1))
    order.attack(demo.unit("scout"), demo.unit("dummy", 2))
end)

demo.at(2.8, "The sniper is still taking aim.", function()
    demo.expect("the upper dummy's health", demo.health("dummy", 1), 100)
end)

demo.at(3.5, "Now it has fired.", function()
    demo.expect("the upper dummy's health", demo.health("dummy", 1), 50)
end)

demo.at(11, "About half of the machine gun's 100 shots have hit.", function()
    demo.expect("the lower dummy's health", demo.health("dummy", 2), 30, 70)
end)
