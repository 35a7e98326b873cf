local demo = require "demo"

demo.at(1, "The brawler stomps.", function()
    order.cast(demo.unit("brawler"), "stomp")
end)

demo.at(1.3, "The trooper is told to shoot, and the dummy to run.", function()
    order.attack(demo.unit("trooper"), demo.unit("brawler"))
    order.move(demo.unit("dummy"), {20, 7})
end)

demo.at(3.9, "Neither could.", function()
    demo.expect("the brawler's health", demo.health("brawler"), 100)
    demo.expect("the dummy's x", demo.x("dummy"), 12)
end)

demo.at(4.8, "The stun has worn off, and both carry on.", function()
    demo.expect("the brawler's health", demo.health("brawler"), 90)
    demo.expect("the dummy's x", demo.x("dummy"), 13, 15)
end)
