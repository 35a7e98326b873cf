local demo = require "demo"

demo.at(1, "The tank attacks, with shells of 40.", function()
    order.attack(demo.unit("tank"), demo.unit("trooper"))
end)

demo.at(6, "The third killed the trooper, but it is back.", function()
    demo.expect("the trooper's health", demo.health("trooper"), 100)
end)

demo.at(12, "The sixth killed it for good.", function()
    demo.expect("the trooper's health", demo.health("trooper"), 0)
end)
