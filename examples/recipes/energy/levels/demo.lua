local demo = require "demo"

demo.at(1, "The mage has energy for one fireball.", function()
    order.cast(demo.unit("mage"), "fireball", {14, 6})
end)

demo.at(3, "It has too little for a second.", function()
    demo.expect("the dummy's health", demo.health("dummy"), 75)
    order.cast(demo.unit("mage"), "fireball", {14, 6})
end)

demo.at(4, "Nothing happened.", function()
    demo.expect("the dummy's health", demo.health("dummy"), 75)
end)

demo.at(7, "Now it has gained enough.", function()
    order.cast(demo.unit("mage"), "fireball", {14, 6})
end)

demo.at(8, "The second fireball has landed.", function()
    demo.expect("the dummy's health", demo.health("dummy"), 50)
end)
