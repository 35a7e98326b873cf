local demo = require "demo"

demo.at(1, "Each side orders a trooper and a brawler.", function()
    demo.expect("the human trooper's health", demo.health("trooper"), 120)
    demo.expect("an orc brawler's health", demo.health("brawler"), 100)
    for side = 1, 2 do
        order.make(demo.unit("barracks", side), "trooper")
        order.make(demo.unit("barracks", side), "brawler")
    end
end)

demo.at(1.8, "The orcs are quicker.", function()
    demo.expect("the orcs' brawlers", units.count {player = 2, type = "brawler"}, 3)
    demo.expect("the humans' troopers", units.count {player = 1, type = "trooper"}, 1)
end)

demo.at(4, "Each got only its own unit.", function()
    demo.expect("the humans' troopers", units.count {player = 1, type = "trooper"}, 2)
    demo.expect("the humans' brawlers", units.count {player = 1, type = "brawler"}, 0)
    demo.expect("the orcs' troopers", units.count {player = 2, type = "trooper"}, 0)
end)
