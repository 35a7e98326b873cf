local demo = require "demo"

demo.at(1, "A barracks fits only near the pylon.", function()
    order.build(demo.unit("worker"), "barracks", {19.5, 6.5})
end)

demo.at(1.5, "The worker has not set out for the far site.", function()
    demo.expect("its order", units.order(demo.unit("worker")), "idle")
    order.build(demo.unit("worker"), "barracks", {9.5, 6.5})
end)

demo.at(4, "The pylon is lost.", function()
    order.demolish(demo.unit("pylon"))
end)

demo.at(4.5, "A trooper is ordered.", function()
    order.make(units.find {type = "barracks"}, "trooper")
end)

demo.at(7, "None came. The worker builds another pylon.", function()
    demo.expect("the number of troopers", units.count {type = "trooper"}, 0)
    order.build(demo.unit("worker"), "pylon", {5, 9})
end)

demo.at(12, "With power, the barracks has carried on.", function()
    demo.expect("the number of troopers", units.count {type = "trooper"}, 1)
end)
