local demo = require "demo"

demo.at(1, "The zombie bites once.", function()
    order.attack(demo.unit("zombie"), demo.unit("dummy"))
end)

demo.at(1.7, "Then it leaves the dummy alone.", function()
    order.move(demo.unit("zombie"), {4, 6})
end)

demo.at(8, "The dummy has died, and risen.", function()
    demo.expect("the dummy's health", demo.health("dummy"), 0)
    demo.expect("the number of our zombies", units.count {player = 1, type = "zombie"}, 2)
end)
