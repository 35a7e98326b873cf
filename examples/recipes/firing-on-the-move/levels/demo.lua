local demo = require "demo"

demo.at(1, "The tank and the trooper are sent past the dummy.", function()
    order.move(demo.unit("tank"), {22, 3})
    order.move(demo.unit("trooper"), {22, 9})
    order.stance({demo.unit("tank"), demo.unit("trooper")}, "defensive")
end)

demo.at(4.5, "Only the tank fired, twice, and it did not stop.", function()
    demo.expect("the dummy's health", demo.health("dummy"), 20)
    demo.expect("the tank's x", demo.x("tank"), 12.5, 13.1)
end)
