local demo = require "demo"

demo.at(1, "The tank digs in.", function()
    order.cast(demo.unit("tank"), "siege")
end)

demo.at(2.8, "That takes a while.", function()
    demo.expect("its type", units.type(demo.unit("tank")), "tank")
end)

demo.at(3.5, "Now it reaches the dummy.", function()
    order.attack(demo.unit("tank"), demo.unit("dummy"))
end)

demo.at(4.5, "It is told to move.", function()
    demo.expect("the dummy's health", demo.health("dummy"), 30)
    order.move(demo.unit("tank"), {10, 6})
end)

demo.at(5.5, "It cannot, so it packs up first.", function()
    demo.expect("its x", demo.x("tank"), 5)
    order.cast(demo.unit("tank"), "pack-up")
end)

demo.at(7.3, "That takes as long.", function()
    demo.expect("its type", units.type(demo.unit("tank")), "sieged-tank")
end)

demo.at(8, "It is a tank again.", function()
    order.move(demo.unit("tank"), {10, 6})
end)

demo.at(11, "It has moved.", function()
    demo.expect("its x", demo.x("tank"), 9.5, 10.5)
end)
