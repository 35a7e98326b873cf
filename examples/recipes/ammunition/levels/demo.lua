local demo = require "demo"

demo.at(1, "The gunship attacks.", function()
    order.attack(demo.unit("gunship"), demo.unit("dummy"))
end)

demo.at(6, "It ran dry after three rockets, and flies home.", function()
    demo.expect("the dummy's health", demo.health("dummy"), 70)
    order.move(demo.unit("gunship"), {4, 6})
end)

demo.at(12, "Rearmed, it goes back.", function()
    order.attack(demo.unit("gunship"), demo.unit("dummy"))
end)

demo.at(20, "It had three more.", function()
    demo.expect("the dummy's health", demo.health("dummy"), 40)
end)
