local demo = require "demo"

demo.at(1, "The tank fires once.", function()
    order.attack(demo.unit("tank"), demo.unit("dummy"))
end)

demo.at(2, "The dummy has been thrown three tiles.", function()
    demo.expect("the dummy's x", demo.x("dummy"), 12.9, 13.1)
end)
