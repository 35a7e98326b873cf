local demo = require "demo"

demo.at(1, "Two heroes are ordered.", function()
    order.make(demo.unit("barracks"), "hero", 2)
end)

demo.at(4, "Only one came. It hunts four rats.", function()
    demo.expect("the number of heroes", units.count {type = "hero"}, 1)
    state.hero = units.find {type = "hero"}[1]
    order.stance(state.hero, "hold-fire")
    for number = 1, 4 do order.attack(state.hero, demo.unit("rat", number), {queue = true}) end
end)

demo.at(12, "They were worth two levels. It strikes the dummy.", function()
    demo.expect("the hero's health", units.health(state.hero), 200)
    order.attack(state.hero, demo.unit("dummy"))
end)

demo.at(13.2, "It hits harder.", function()
    demo.expect("the dummy's health", demo.health("dummy"), 80)
end)
