local demo = require "demo"

demo.at(1, "The trooper blinks over the woods.", function()
    order.cast(demo.unit("trooper"), "blink", {15, 6})
end)

demo.at(1.5, "It is there.", function()
    demo.expect("its x", demo.x("trooper"), 15)
end)

demo.at(3, "It tries to blink back.", function()
    order.cast(demo.unit("trooper"), "blink", {8, 6})
end)

demo.at(4, "It must wait for the cooldown.", function()
    demo.expect("its x", demo.x("trooper"), 15)
end)
