local demo = require "demo"

demo.at(1, "The brawler is let loose.", function()
    order.stance(demo.unit("brawler"), "aggressive")
    order.attack(demo.unit("brawler"), demo.unit("dummy"))
end)

demo.at(2.4, "It has crossed five tiles, and struck for 30.", function()
    demo.expect("the dummy's health", demo.health("dummy"), 70)
end)

demo.at(3.4, "Its second blow was a plain one.", function()
    demo.expect("the dummy's health", demo.health("dummy"), 60)
end)
