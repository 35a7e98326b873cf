local demo = require "demo"

demo.at(1, "One squad is ordered.", function()
    order.make(demo.unit("barracks"), "trooper")
end)

demo.at(3, "Five troopers came for one price.", function()
    demo.expect("the number of troopers", units.count {type = "trooper"}, 5)
    demo.expect("our ore", game.stock("ore"), 40)
end)
