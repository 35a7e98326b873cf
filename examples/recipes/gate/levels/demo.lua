local demo = require "demo"

demo.at(1, "Our dummy and their scout are sent through the gate.", function()
    order.move(demo.unit("dummy"), {18, 6})
    order.move(demo.unit("scout"), {18, 8})
end)

demo.at(7, "Only ours got through.", function()
    demo.expect("the dummy's x", demo.x("dummy"), 17, 19)
    demo.expect("the scout's x", demo.x("scout"), 3, 11)
end)
