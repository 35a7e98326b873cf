local demo = require "demo"

demo.at(1, "The flak opens fire.", function()
    order.stance(demo.unit("flak"), "defensive")
end)

demo.at(2.8, "Each weapon has hit its own target twice.", function()
    demo.expect("the dummy's health", demo.health("dummy"), 80)
    demo.expect("the drone's health", demo.health("drone"), 50)
end)
