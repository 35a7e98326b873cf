local demo = require "demo"

demo.at(1, "The bomber attacks.", function()
    order.attack(demo.unit("bomber"), demo.unit("dummy", 2))
end)

demo.at(4, "It is gone, and has hurt the three that stood together.", function()
    demo.expect("the bomber's health", demo.health("bomber"), 0)
    for number = 1, 3 do demo.expect("a near dummy's health", demo.health("dummy", number), 40) end
    demo.expect("the far dummy's health", demo.health("dummy", 4), 100)
end)
