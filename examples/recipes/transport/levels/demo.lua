local demo = require "demo"

demo.at(1, "The tank boards.", function()
    order.enter(demo.unit("tank"), demo.unit("dropship"))
end)

demo.at(2, "Three troopers try to.", function()
    order.enter(units.find {type = "trooper"}, demo.unit("dropship"))
end)

demo.at(5, "The dropship crosses the woods, and unloads.", function()
    order.unload(demo.unit("dropship"), {18, 6})
end)

demo.at(10, "It had room for the tank and two troopers.", function()
    demo.expect("the tanks across", units.count {type = "tank", region = "far-side"}, 1)
    demo.expect("the troopers across", units.count {type = "trooper", region = "far-side"}, 2)
    order.move(demo.unit("tank"), {22, 6})
end)

demo.at(13, "They are out, and can move.", function()
    demo.expect("the tank's x", demo.x("tank"), 21, 23)
end)
