local demo = require "demo"

demo.at(1, "Two flak open fire. One is nearer to its drone, and one to its dummy.", function()
    order.stance(units.find {type = "flak"}, "defensive")
end)

demo.at(2.8, "Each weapon has hit its own target twice.", function()
    for pair = 1, 2 do
        demo.expect("a dummy's health", demo.health("dummy", pair), 80)
        demo.expect("a drone's health", demo.health("drone", pair), 50)
    end
end)
