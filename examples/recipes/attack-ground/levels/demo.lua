local demo = require "demo"

demo.at(1, "The artillery bombards an empty place.", function()
    order.cast(demo.unit("artillery"), "bombard", {14, 6})
end)

demo.at(7, "Two shells have splashed the dummy beside it.", function()
    demo.expect("the near dummy's health", demo.health("dummy", 1), 20)
    demo.expect("the far dummy's health", demo.health("dummy", 2), 100)
end)
