local demo = require "demo"

demo.at(1, "The trooper kills one rat, and shoots the dummy.", function()
    order.attack(demo.unit("trooper"), demo.unit("rat", 1))
    order.attack(demo.unit("trooper"), demo.unit("dummy"), {queue = true})
end)

demo.at(2.5, "One kill is no rank. It kills the other three.", function()
    demo.expect("the dummy's health", demo.health("dummy"), 90)
    order.attack(demo.unit("trooper"), demo.unit("rat", 2))
    order.attack(demo.unit("trooper"), demo.unit("rat", 3), {queue = true})
    order.attack(demo.unit("trooper"), demo.unit("rat", 4), {queue = true})
end)

demo.at(7, "With two ranks, it shoots the dummy again.", function()
    order.attack(demo.unit("trooper"), demo.unit("dummy"))
end)

demo.at(7.5, "That did twice the damage.", function()
    demo.expect("the dummy's health", demo.health("dummy"), 70)
end)
