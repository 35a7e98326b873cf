local demo = require "demo"

demo.at(5, "The carrier has built three interceptors. It attacks.", function()
    demo.expect("its cargo", #units.cargo(demo.unit("carrier")), 3)
    order.attack(demo.unit("carrier"), demo.unit("dummy"))
end)

demo.at(8, "They are out, and pass over the nearer scout.", function()
    demo.expect("the scout's health", demo.health("scout"), 100)
    demo.expect("its cargo", #units.cargo(demo.unit("carrier")), 0)
    demo.expect("the dummy's health", demo.health("dummy"), 50, 85)
end)

demo.at(20, "The dummy is dead, and they are back.", function()
    demo.expect("the dummy's health", demo.health("dummy"), 0)
    demo.expect("its cargo", #units.cargo(demo.unit("carrier")), 3)
end)
