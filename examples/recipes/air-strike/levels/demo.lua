local demo = require "demo"

demo.at(1, "The strike is called on two dummies, far away.", function()
    order.cast(demo.unit("lab"), "strike", {42, 6})
end)

demo.at(2, "One of them runs.", function()
    order.move(demo.unit("dummy", 1), {34, 5})
end)

demo.at(5, "It got away.", function()
    demo.expect("the runner's health", demo.health("dummy", 1), 100)
    demo.expect("the other's health", demo.health("dummy", 2), 20)
end)
