local demo = require "demo"

demo.at(1, "Our worker builds a farm.", function()
    order.build(demo.unit("worker", 1), "farm", {10.5, 6.5})
end)

demo.at(4, "Both players' workers are sent to it.", function()
    local farm = units.find {type = "farm"}[1]
    demo.expect("whether its ground is open", map.is_open(farm), true)
    order.gather(demo.unit("worker", 1), farm)
    order.gather(demo.unit("worker", 2), farm)
end)

demo.at(20, "We have all of its harvest.", function()
    demo.expect("our ore", game.stock("ore", 1), 20)
    demo.expect("their ore", game.stock("ore", 2), 0)
end)
