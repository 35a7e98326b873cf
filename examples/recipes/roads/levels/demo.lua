local demo = require "demo"

demo.at(1, "Two dummies race. The upper one has a road nearby.", function()
    order.move(demo.unit("dummy", 1), {30, 5.5})
    order.move(demo.unit("dummy", 2), {30, 16.5})
end)

demo.at(7.5, "It took the road, and has arrived.", function()
    demo.expect("the upper dummy's x", demo.x("dummy", 1), 29, 31)
    demo.expect("the lower dummy's x", demo.x("dummy", 2), 20, 22)
end)
