local demo = require "demo"

demo.at(1, "The tank wounds the dummy.", function()
    order.attack(demo.unit("tank"), demo.unit("dummy"))
end)

demo.at(2, "The medic is sent near it.", function()
    order.stop(demo.unit("tank"))
    demo.expect("the dummy's health", demo.health("dummy"), 60)
    order.move(demo.unit("medic"), {9, 6})
    order.stance(demo.unit("medic"), "defensive")
end)

demo.at(9, "It has healed the dummy unasked.", function()
    demo.expect("the dummy's health", demo.health("dummy"), 100)
end)
