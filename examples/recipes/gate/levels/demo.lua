local demo = require "demo"

demo.at(1, "Our dummy and their scout are sent through the gate.", function()
    order.move(demo.unit("dummy"), {6, 18})
    order.move(demo.unit("scout"), {8, 18})
end)

demo.at(7, "Only ours got through.", function()
    demo.expect("the dummy's z", units.position(demo.unit("dummy")).z, 17, 19)
    demo.expect("the scout's z", units.position(demo.unit("scout")).z, 3, 11)
end)
