local demo = require "demo"

demo.at(1, "The trooper fires two shots of 10.", function()
    order.attack(demo.unit("trooper"), demo.unit("mage"))
end)

demo.at(2.7, "The first did 30 more, and the second found no energy.", function()
    demo.expect("the mage's health", demo.health("mage"), 50)
end)
