local demo = require "demo"

demo.at(1, "One mage is sent to merge with the other.", function()
    order.cast(demo.unit("mage", 1), "merge", demo.unit("mage", 2))
end)

demo.at(4, "There is one giant.", function()
    demo.expect("the number of mages", units.count {type = "mage"}, 0)
    demo.expect("the number of giants", units.count {type = "giant"}, 1)
end)
