local demo = require "demo"

demo.at(1, "The workers stop, and we research all three.", function()
    order.stop({demo.unit("worker", 1), demo.unit("worker", 2)})
    order.make(demo.unit("lab"), "vigour")
    order.make(demo.unit("lab"), "mass-production")
    order.make(demo.unit("lab"), "sharp-picks")
end)

demo.at(5, "Our trooper has more health. We buy another.", function()
    demo.expect("the trooper's health", demo.health("trooper"), 150)
    demo.expect("the worker's health", demo.health("worker"), 100)
    order.make(demo.unit("lab"), "trooper")
end)

demo.at(6, "It cost 30, not 40. Both players' workers go to work.", function()
    demo.expect("our ore", game.stock("ore", 1), 70)
    demo.expect("the price of a worker", game.price("worker").ore, 40)
    order.gather(demo.unit("worker", 1), demo.unit("ore-vein", 1))
    order.gather(demo.unit("worker", 2), demo.unit("ore-vein", 2))
end)

demo.at(15.5, "Ours has brought four loads of 10, and theirs two of 5.", function()
    demo.expect("our ore", game.stock("ore", 1), 110)
    demo.expect("their ore", game.stock("ore", 2), 110)
end)
