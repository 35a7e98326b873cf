local demo = require "demo"

demo.at(1, "Eight troopers fire five shots of 10 each.", function()
    order.attack(units.find {type = "trooper"}, demo.unit("core"))
end)

demo.at(5.7, "About ten of the 40 did 20 more.", function()
    local extra = 1000 - 400 - demo.health("core")
    demo.expect("the extra damage", extra, 60, 360)
    demo.expect("its remainder by 20", extra % 20, 0)
end)
