local demo = require "demo"

demo.at(1, "The mage takes the tank.", function()
    order.cast(demo.unit("mage"), "dominate", demo.unit("tank"))
end)

demo.at(5.5, "It is ours.", function()
    demo.expect("the number of our tanks", units.count {player = 1, type = "tank"}, 1)
end)

demo.at(6.6, "It has gone back.", function()
    demo.expect("the number of their tanks", units.count {player = 2, type = "tank"}, 1)
end)
