local demo = require "demo"

demo.at(1, "The worker is sent to capture the barracks.", function()
    order.cast(demo.unit("worker"), "capture", demo.unit("barracks"))
end)

demo.at(2, "It has to walk there.", function()
    demo.expect("the number of our barracks", units.count {player = 1, type = "barracks"}, 0)
end)

demo.at(5, "The barracks is ours, and the worker is gone.", function()
    demo.expect("the number of our barracks", units.count {player = 1, type = "barracks"}, 1)
    demo.expect("the number of workers", units.count {type = "worker"}, 0)
end)
