local demo = require "demo"

demo.at(1, "Two troopers enter the bunker.", function()
    order.enter(units.find {type = "trooper"}, demo.unit("bunker"))
end)

demo.at(4, "All open fire.", function()
    order.stance({demo.unit("trooper", 1), demo.unit("trooper", 2), demo.unit("tank")}, "defensive")
end)

demo.at(6.8, "The troopers have fired three shots each, and only the bunker was hit.", function()
    demo.expect("the tank's health", demo.health("tank"), 140)
    demo.expect("the bunker's health", demo.health("bunker"), 320)
    demo.expect("the troopers' health", demo.health("trooper", 1) + demo.health("trooper", 2), 200)
end)
