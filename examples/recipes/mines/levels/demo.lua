local demo = require "demo"

demo.at(1, "The scout lays a mine, and leaves.", function()
    order.cast(demo.unit("scout"), "lay-mine", {10, 6})
    order.move(demo.unit("scout"), {1, 1}, {queue = true})
end)

demo.at(2, "A drone flies over it.", function()
    order.move(demo.unit("drone"), {9, 6})
end)

demo.at(5, "That did not set it off. A trooper comes, ready to shoot.", function()
    demo.expect("the number of mines", units.count {type = "mine"}, 1)
    order.stance(demo.unit("trooper"), "defensive")
    order.attack_move(demo.unit("trooper"), {10, 6})
end)

demo.at(9, "It never saw the mine.", function()
    demo.expect("the trooper's health", demo.health("trooper"), 40)
    demo.expect("the drone's health", demo.health("drone"), 100)
    demo.expect("the number of mines", units.count {type = "mine"}, 0)
end)
