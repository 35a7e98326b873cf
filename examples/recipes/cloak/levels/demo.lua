local demo = require "demo"

demo.at(1, "The scout cloaks.", function()
    order.cast(demo.unit("scout"), "cloak")
end)

demo.at(1.5, "The trooper may fire at will.", function()
    order.stance(demo.unit("trooper"), "defensive")
end)

demo.at(3, "It sees nothing, so a detector comes.", function()
    demo.expect("the scout's health", demo.health("scout"), 100)
    order.move(demo.unit("drone"), {11, 6})
end)

demo.at(5.2, "The trooper has fired once. The detector leaves.", function()
    demo.expect("the scout's health", demo.health("scout"), 90)
    order.move(demo.unit("drone"), {20, 6})
end)

demo.at(10.5, "The scout is hidden again.", function()
    demo.expect("the scout's health", demo.health("scout"), 80, 90)
    state.health = demo.health("scout")
end)

demo.at(12, "Its energy has run out, and it is shot.", function()
    demo.expect("the scout's health", demo.health("scout"), state.health - 10)
end)
