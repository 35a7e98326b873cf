local demo = require "demo"

demo.at(1, "Both larvae become eggs.", function()
    order.cast(units.find {type = "larva"}, "pupate")
end)

demo.at(3, "One of them is smashed.", function()
    demo.expect("our ore", game.stock("ore"), 20)
    order.demolish(demo.unit("larva", 2))
end)

demo.at(6, "The other has hatched.", function()
    demo.expect("the number of eggs", units.count {type = "egg"}, 0)
    demo.expect("the number of brawlers", units.count {type = "brawler"}, 2)
end)
