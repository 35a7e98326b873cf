local demo = require "demo"

demo.at(1, "The tank wounds the brawler.", function()
    order.attack(demo.unit("tank"), demo.unit("brawler"))
end)

demo.at(2, "The brawler strikes the dummy four times.", function()
    order.stop(demo.unit("tank"))
    demo.expect("the brawler's health", demo.health("brawler"), 60)
    order.attack(demo.unit("brawler"), demo.unit("dummy"))
end)

demo.at(5.7, "It has gained half of what it dealt.", function()
    demo.expect("the dummy's health", demo.health("dummy"), 60)
    demo.expect("the brawler's health", demo.health("brawler"), 80)
end)
