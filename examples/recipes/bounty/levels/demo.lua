local demo = require "demo"

demo.at(1, "Our trooper kills the rat.", function()
    order.attack(demo.unit("trooper"), demo.unit("rat"))
end)

demo.at(2, "We were paid, and they were not.", function()
    demo.expect("our ore", game.stock("ore", 1), 25)
    demo.expect("their ore", game.stock("ore", 2), 0)
end)
