local demo = require "demo"

demo.at(1, "Each trooper fires one shot of 10.", function()
    order.attack(demo.unit("trooper", 1), demo.unit("dummy"))
    order.attack(demo.unit("trooper", 2), demo.unit("scout"))
    order.attack(demo.unit("trooper", 3), demo.unit("tank"))
    order.attack(demo.unit("trooper", 4), demo.unit("relay"))
end)

demo.at(1.8, "They did 10, 15, 6 and 2.", function()
    demo.expect("the dummy's health", demo.health("dummy"), 90)
    demo.expect("the scout's health", demo.health("scout"), 85)
    demo.expect("the tank's health", demo.health("tank"), 194)
    demo.expect("the relay's health", demo.health("relay"), 198)
end)
