local demo = require "demo"

demo.at(0.5, "A building cannot be converted.", function()
    order.cast(demo.unit("mage"), "convert", demo.unit("relay"))
end)

demo.at(1, "The mage begins on the tank.", function()
    demo.expect("its order", units.order(demo.unit("mage")), "idle")
    order.cast(demo.unit("mage"), "convert", demo.unit("tank"))
end)

demo.at(3.8, "It is still chanting.", function()
    demo.expect("the number of our tanks", units.count {player = 1, type = "tank"}, 0)
end)

demo.at(4.5, "The tank is ours.", function()
    demo.expect("the number of our tanks", units.count {player = 1, type = "tank"}, 1)
end)
