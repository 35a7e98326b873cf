local demo = require "demo"

demo.at(1, "A dock fits only on the shore.", function()
    demo.expect("whether it fits inland", map.can_build("dock", {3.5, 2.5}), false)
    order.build(demo.unit("worker"), "dock", {8.5, 6.5})
end)

demo.at(4, "It makes a ship.", function()
    order.make(units.find {type = "dock"}, "ship")
end)

demo.at(6, "The ship is sent to the land beyond the water.", function()
    state.ship = units.find {type = "ship"}[1]
    order.move(state.ship, {23, 6})
end)

demo.at(10, "It has stopped at the far shore.", function()
    demo.expect("the ship's x", units.position(state.ship).x, 18.5, 20)
end)
