local demo = require "demo"

demo.at(1, "The brawler and the trooper each hit the tank three times.", function()
    order.attack({demo.unit("brawler"), demo.unit("trooper")}, demo.unit("tank"))
end)

demo.at(3.7, "Only the brawler was pricked.", function()
    demo.expect("the tank's health", demo.health("tank"), 140)
    demo.expect("the brawler's health", demo.health("brawler"), 85)
    demo.expect("the trooper's health", demo.health("trooper"), 100)
end)
