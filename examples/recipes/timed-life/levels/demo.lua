local demo = require "demo"

demo.at(1, "The mage summons two drones.", function()
    order.cast(demo.unit("mage"), "summon-drones")
end)

demo.at(5, "They are still here.", function()
    demo.expect("the number of drones", units.count {type = "drone"}, 2)
end)

demo.at(6.6, "Their time is up.", function()
    demo.expect("the number of drones", units.count {type = "drone"}, 0)
end)
