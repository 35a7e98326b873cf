local demo = require "demo"

demo.at(1, "A trooper and a guard are ordered.", function()
    order.make(demo.unit("barracks"), "trooper")
    order.make(demo.unit("barracks"), "guard")
end)

demo.at(4, "Only the trooper came. Training is researched.", function()
    demo.expect("the number of troopers", units.count {type = "trooper"}, 2)
    demo.expect("the number of guards", units.count {type = "guard"}, 0)
    order.make(demo.unit("barracks"), "training")
end)

demo.at(6, "Both are guards. One of each is ordered again.", function()
    demo.expect("the first one's health", demo.health("trooper"), 150)
    demo.expect("whether troopers can be made", game.can_make("trooper"), false)
    order.make(demo.unit("barracks"), "trooper")
    order.make(demo.unit("barracks"), "guard")
end)

demo.at(9, "Only the guard came.", function()
    demo.expect("the number of troopers", units.count {type = "trooper"}, 0)
    demo.expect("the number of guards", units.count {type = "guard"}, 3)
end)
