local demo = require "demo"

demo.at(1, "The tank opens fire.", function()
    order.stance(demo.unit("tank"), "defensive")
end)

demo.at(2, "The trooper burrows.", function()
    demo.expect("the trooper's health", demo.health("trooper"), 60)
    order.cast(demo.unit("trooper"), "burrow")
end)

demo.at(2.3, "That takes a moment.", function()
    demo.expect("whether it is hidden", units.has_flag(demo.unit("trooper"), "cloaked"), false)
    order.stance(demo.unit("trooper"), "defensive")
end)

demo.at(11, "It has healed, and neither has fired. It comes up.", function()
    demo.expect("the trooper's health", demo.health("trooper"), 100)
    demo.expect("the tank's health", demo.health("tank"), 200)
    order.cast(demo.unit("trooper"), "burrow")
end)

demo.at(11.9, "They fight again.", function()
    demo.expect("the trooper's health", demo.health("trooper"), 60)
    demo.expect("the tank's health", demo.health("tank"), 190)
end)
