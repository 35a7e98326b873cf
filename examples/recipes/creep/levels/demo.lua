local demo = require "demo"

demo.at(1, "The tumour spreads.", function()
    order.cast(demo.unit("tumour"), "spread", {11.5, 2.5})
end)

demo.at(3, "It cannot do so twice. Two brawlers race.", function()
    order.cast(demo.unit("tumour"), "spread", {8.5, 8.5})
    order.move(demo.unit("brawler", 1), {23, 4})
    order.move(demo.unit("brawler", 2), {23, 14})
end)

demo.at(5, "The one on the creep has gone twice as far.", function()
    demo.expect("the number of tumours", units.count {type = "tumour"}, 2)
    demo.expect("the upper brawler's x", demo.x("brawler", 1), 14, 15.1)
    demo.expect("the lower brawler's x", demo.x("brawler", 2), 8.5, 9.1)
end)
