local demo = require "demo"

demo.at(1, "The tanks kill both troopers.", function()
    order.attack(units.find {type = "tank"}, demo.unit("trooper", 1))
end)

demo.at(2, "One is down.", function()
    order.attack(units.find {type = "tank"}, demo.unit("trooper", 2))
end)

demo.at(4, "The mage raises the first.", function()
    demo.expect("whether a corpse is in the way", not map.is_open(demo.unit("trooper", 1)), false)
    demo.expect("the number of corpses", units.count {type = "corpse"}, 2)
    order.stop(units.find {type = "tank"})
    order.cast(demo.unit("mage"), "raise", demo.unit("trooper", 1))
end)

demo.at(10, "It lives, and the other has rotted away.", function()
    demo.expect("the first trooper's health", demo.health("trooper", 1), 100)
    demo.expect("the number of corpses", units.count {type = "corpse"}, 0)
end)
